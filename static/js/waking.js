// The time before Python answers: progress, what waits for it, and a start that fails.

import { playHeldTaps } from "./early-tap.js";
import { abandonSnapshot, trustSnapshot } from "./snapshot.js";

const PATIENCE = 30_000; // without any progress
const html = document.documentElement;
const byId = (id) => document.getElementById(id);
const early = [];
let watchdog;

export const isReady = () => html.hasAttribute("data-ready");

export function progress(share, patience = PATIENCE) {
  if (isReady()) return;
  byId("progress").value = Math.max(byId("progress").value, share);
  clearTimeout(watchdog);
  watchdog = setTimeout(
    () => fail(new Error("Loading has stalled. The connection may be down, or memory short.")),
    patience,
  );
}

/** What is typed or switched before Python answers is dealt with as soon as it does. */
export function whenReady(act) {
  if (isReady()) act();
  else early.push(act);
}

export function awake() {
  clearTimeout(watchdog);
  trustSnapshot();
  byId("waking").hidden = true;
  byId("failed").hidden = true;
  html.setAttribute("data-ready", "");
  performance.mark("ready");
  for (const act of early.splice(0)) act();
  playHeldTaps();
}

/** Python did not come up. If it was from a snapshot, an ordinary start comes first. */
export function fail(error) {
  if (isReady() || !byId("failed").hidden) return;
  if (abandonSnapshot()) location.reload();
  else giveUp(error);
}

export function giveUp(error) {
  if (isReady() || !byId("failed").hidden) return;
  clearTimeout(watchdog);
  const lines = String(error?.message ?? error).trim();
  byId("failed-why").textContent = lines.split("\n").pop().replace(/\.?$/, ".");
  byId("waking").hidden = true;
  byId("failed").hidden = false;
}
