// Leaving a screen that is meant for other eyes takes a long press, or Shift+Enter.

const HOLD = 800; // ms, as long as the button takes to fill

let timer;
let held = false;

const lockAt = (event) => event.target.closest?.("[data-hold]");

function leave(lock) {
  location.hash = lock.dataset.hold;
}

function release() {
  clearTimeout(timer);
  document.querySelector(".holding")?.classList.remove("holding");
}

export function listenForHolds() {
  const first = (type, listener) => addEventListener(type, listener, true);
  first("pointerdown", (event) => {
    const lock = lockAt(event);
    release();
    held = false;
    if (!lock) return;
    lock.classList.add("holding");
    timer = setTimeout(() => {
      held = true;
      leave(lock);
    }, HOLD);
  });
  first("pointerup", release);
  first("pointercancel", release);
  first("contextmenu", (event) => (held || lockAt(event)) && event.preventDefault());
  // The finger lifts from whatever the next screen has put under it.
  first("click", (event) => {
    if (!held) return;
    held = false;
    event.preventDefault();
    event.stopImmediatePropagation();
  });
  first("keydown", (event) => {
    const lock = lockAt(event);
    held = false;
    if (!lock || event.key !== "Enter" || !event.shiftKey) return;
    event.preventDefault();
    leave(lock);
  });
}
