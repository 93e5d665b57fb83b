// A double tap is one tap: the second would land on whatever the first put under the finger.

import { isText } from "./fields.js";

const MOMENT = 330; // ms: longer than a double tap, and shorter than seeing and deciding
const SAME_SPOT = 32; // px: less than the distance between two controls' middles
const COUNTERS = ".stepper, .keys, [data-repeats], [data-do*='?by='], [data-do*='&by=']";

let last; // the latest tap that counted
let changedAt = 0;
let press; // the one under way. The keyboard has none, so it is never held up.

export const repeats = (control) => Boolean(control.closest(COUNTERS));

/** What quick taps must have in common to count: one stepper, or one keypad. */
function counterOf(control) {
  const action = (repeats(control) && control.dataset.do) || "";
  return control.closest(".keys") ? action.split("?")[0] : action.replace(/\bby=[^&]*/, "");
}

function isEcho(event, control) {
  if (!last || event.timeStamp > changedAt + MOMENT) return false;
  if (Math.hypot(event.clientX - last.x, event.clientY - last.y) > SAME_SPOT) return false;
  const counter = counterOf(control);
  // A Rummage's keys hand over to the keypad, where the same face may lie under the finger.
  const sameKey = control.closest(".keys") && control.textContent === last.text;
  return !(counter && (counter === last.counter || sameKey));
}

export function noteChange() {
  changedAt = performance.now();
}

/** Stops an echo before any other listener sees it. */
export function ignoreDoubleTaps(controls) {
  const first = (type, listener) => addEventListener(type, listener, true);
  const stop = (event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  first("pointerdown", (event) => {
    const control = event.target.closest(controls);
    press = control && { control, echo: isEcho(event, control) };
  });
  first("keydown", () => {
    press = undefined;
  });
  first("mousedown", (event) => press?.echo && stop(event));
  first("click", (event) => {
    const { control, echo } = press ?? {};
    press = undefined;
    if (echo) stop(event);
    else if (control) {
      const tap = { x: event.clientX, y: event.clientY, text: control.textContent };
      last = isText(control) ? undefined : { ...tap, counter: counterOf(control) };
      noteChange();
    }
  });
}
