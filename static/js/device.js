// What Python is told about the browser, and the screen's wake lock.

import { site } from "./build.js";
import { send } from "./messages.js";

const installed = matchMedia("(display-mode: standalone)").matches || navigator.standalone === true;
// An iPad calls itself a Mac.
const apple = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1;

// Wide enough for a desk, as in visiting.css.
const wide = matchMedia("(min-width: 1100px)");

export const device = {
  wide: wide.matches,
  site,
  installed,
  get utc_offset() {
    return -60 * new Date().getTimezoneOffset();
  },
  erasing: apple && !installed,
  secure: isSecureContext,
  wake: "wakeLock" in navigator,
  offline: false,
  persistent: false,
};

let wanted = false;
let lock;

export function learn(facts) {
  if (Object.entries(facts).every(([name, value]) => device[name] === value)) return;
  Object.assign(device, facts);
  send();
}

export function stayAwake(playing) {
  wanted = playing;
  if (wanted && !lock && !document.hidden) {
    lock = navigator.wakeLock?.request("screen").catch(() => undefined);
  } else if (lock && (!wanted || document.hidden)) {
    lock.then((held) => held?.release());
    lock = undefined;
  }
}

export function watchDevice() {
  wide.addEventListener("change", () => learn({ wide: wide.matches }));
  document.documentElement.classList.toggle("can-share", "share" in navigator);
  document.addEventListener("visibilitychange", () => stayAwake(wanted));
  const note = (asking) => asking?.then((persistent) => learn({ persistent })).catch(() => {});
  note(navigator.storage?.persisted?.());
  // Some browsers prompt, so ask only once the player has done something.
  const ask = (event) => {
    if (!event.target.closest("[data-do]")) return;
    document.removeEventListener("click", ask, true);
    note(navigator.storage?.persist?.());
  };
  document.addEventListener("click", ask, true);
}
