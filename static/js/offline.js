// The service worker from the page's side: working with no signal, and moving to a new build.

import { site } from "./build.js";
import { learn } from "./device.js";
import { state } from "./messages.js";

const workers = attemptWorkers();
let registration;
let leaving = false;

function attemptWorkers() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined; // blocked along with storage
  }
}

const reached = (worker, states) =>
  new Promise((resolve) => {
    const check = () => (!worker || states.includes(worker.state)) && resolve();
    worker?.addEventListener("statechange", check);
    check();
  });

const settledIn = (worker) =>
  reached(worker, ["installed", "activating", "activated", "redundant"]);

/** Have the worker mend the offline copy, and say how it stands. */
export function checkOfflineCopy() {
  if (!registration?.active) return;
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) => learn({ offline: data });
  registration.active.postMessage("refill", [port2]);
}

export async function workOffline() {
  registration = await workers?.register(`${site}sw.js`).catch(() => undefined);
  if (!registration) return;
  const offer = async () => {
    const replacing = Boolean(registration.active);
    await settledIn(registration.installing);
    if (replacing && registration.waiting) document.getElementById("update").hidden = false;
  };
  registration.addEventListener("updatefound", offer);
  offer();
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    registration.update().catch(() => {});
    checkOfflineCopy();
  });
  addEventListener("online", checkOfflineCopy);
  let controlled = Boolean(workers.controller);
  workers.addEventListener("controllerchange", () => {
    // Another tab took the update. This build's files are gone, so follow it if nothing is lost.
    if (controlled && !state.unsaved && !leaving) location.reload();
    controlled = true;
    checkOfflineCopy();
  });
  if (registration.active) checkOfflineCopy();
  // Only then does the snapshot's worker read our cache, and leave the compiled wasm in it.
  else await reached(registration.installing, ["activated", "redundant"]);
}

/** Reload, into the newest build that has arrived whole. */
export async function applyUpdate() {
  leaving = true;
  registration = await workers?.getRegistration(site).catch(() => undefined);
  if (registration && !registration.waiting) {
    // A build that cannot start must not keep out the one that mends it.
    const looked = registration.update().then(() => settledIn(registration.installing));
    await Promise.race([looked, new Promise((go) => setTimeout(go, 5000))]).catch(() => {});
  }
  const waiting = registration?.waiting;
  waiting?.postMessage("activate");
  await reached(waiting, ["activated", "redundant"]);
  location.reload();
}
