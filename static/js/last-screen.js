// A picture of the last screen, to read and tap while Python wakes.

import { appFolder } from "./build.js";
import { device } from "./device.js";
import { address, draw } from "./screen.js";
import { attempt, storage } from "./storage.js";

const KEY = "screen:last";
const LARGEST = 80_000;
let latest;
let timer;

function write() {
  if (!latest) return;
  const { html, title, theme, address } = latest;
  const picture = JSON.stringify({ build: appFolder, html, title, theme, address });
  const keep = picture.length <= LARGEST && !latest.unsaved;
  attempt(() => storage.remove(KEY));
  if (keep) attempt(() => storage.set(KEY, picture));
  latest = undefined;
}

export function keepLastScreen(reply) {
  latest = reply;
  clearTimeout(timer);
  timer = setTimeout(write, 500);
}

export function showLastScreen() {
  addEventListener("pagehide", write);
  document.addEventListener("visibilitychange", write);
  attempt(() => {
    const picture = JSON.parse(storage.get(KEY));
    document.documentElement.dataset.theme = picture.theme;
    // An installed app always opens at the bare address.
    if (device.installed && !location.hash) history.replaceState(null, "", `#${picture.address}`);
    if (picture.build !== appFolder || picture.address !== address()) return;
    draw(picture)();
    requestAnimationFrame(() => setTimeout(() => performance.mark("readable")));
  });
}
