// What Python is told about the browser, and the screen's wake lock.

import { site } from "./build.js";
import { send } from "./messages.js";

const installed = matchMedia("(display-mode: standalone)").matches || navigator.standalone === true;
const agent = navigator.userAgent;
// An iPad calls itself a Mac. Every browser on it, and on an iPhone, has Safari's engine.
const ios = /iPhone|iPad/.test(agent) || (/Macintosh/.test(agent) && navigator.maxTouchPoints > 1);
const mac = !ios && /Macintosh.*Safari/.test(agent) && !/Chrome/.test(agent);

// Wide enough for a desk, as in visiting.css.
const wide = matchMedia("(min-width: 1100px)");

export const device = {
  wide: wide.matches,
  site,
  installed,
  get utc_offset() {
    return -60 * new Date().getTimezoneOffset();
  },
  erasing: (ios || mac) && !installed,
  mac,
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
    // WebKit denies one that no tap asked for, and any may be taken away. The next tap asks again.
    const forget = () => {
      if (lock === asked) lock = undefined;
    };
    const asked = navigator.wakeLock?.request("screen").then((held) => {
      held.onrelease = forget;
      return held;
    }, forget);
    lock = asked;
  } else if (lock && (!wanted || document.hidden)) {
    lock.then((held) => held?.release());
    lock = undefined;
  }
}

export function watchDevice() {
  // Paper is narrow to a media query, but has room for all that a laptop shows.
  let printing = false;
  const measure = ({ type }) => {
    if (type !== "change") printing = type === "beforeprint";
    learn({ wide: printing || wide.matches });
  };
  wide.addEventListener("change", measure);
  for (const type of ["beforeprint", "afterprint"]) addEventListener(type, measure);
  document.documentElement.classList.toggle("can-share", "share" in navigator);
  for (const type of ["visibilitychange", "click"]) {
    document.addEventListener(type, () => stayAwake(wanted));
  }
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
