// A tap on the picture of the last screen waits for Python, and is then carried out once.

import { repeats } from "./double-tap.js";
import { announce, toast } from "./toast.js";

const root = document.getElementById("root");
const waiting = [];

const nameOf = (control) => (control.getAttribute("aria-label") ?? control.textContent).trim();
const deedOf = (control) =>
  control.getAttribute("href") ?? control.dataset.do ?? control.form?.dataset.do;

/** A button means the same only amid the same words: "Apply" must still show the same damage. */
function meaningOf(control) {
  const around = control.matches("a") ? control : control.closest("section, header, main");
  return `${nameOf(control)}\n${around.textContent}`;
}

const find = ({ deed, meaning }, exactly) =>
  [...root.querySelectorAll("a, button")].find(
    (control) => deedOf(control) === deed && (!exactly || meaningOf(control) === meaning),
  );

export function holdTap(control) {
  const tap = { deed: deedOf(control), meaning: meaningOf(control), name: nameOf(control) };
  // Tapping again is impatience, unless the control is one that counts taps.
  if (repeats(control) || !control.classList.contains("held")) waiting.push(tap);
  control.classList.add("held");
  document.getElementById("waking-text").textContent = `${tap.name}: in a moment…`;
}

/** Call once the real screen is up. */
export function playHeldTaps() {
  const taps = waiting.splice(0).map((tap) => ({ ...tap, real: find(tap, true) }));
  for (const control of root.querySelectorAll(".held")) control.classList.remove("held");
  for (const tap of taps) {
    const control = tap.real && find(tap, !repeats(tap.real));
    if (control && !document.querySelector("dialog[open]")) control.click();
    else {
      const message = `“${tap.name}” was not done: the screen had changed. Look, and tap again.`;
      toast(message, { problem: true });
      announce(message);
      return;
    }
  }
}
