// Passing messages, and what is read out to screen readers.

const SHOWN_FOR = 6000;
const strip = document.getElementById("toast");
const announcer = document.getElementById("announcer");
let timer;

export const isToasting = () => !strip.hidden;

export function hideToast() {
  clearTimeout(timer);
  strip.hidden = true;
}

export function toast(message, { offer, problem = false } = {}) {
  strip.replaceChildren(Object.assign(document.createElement("p"), { textContent: message }));
  if (offer) {
    const button = Object.assign(document.createElement("button"), { textContent: offer.label });
    button.dataset.do = `${offer.action}?${new URLSearchParams(offer.fields)}`;
    strip.append(button);
  }
  strip.classList.toggle("danger", problem);
  strip.hidden = false;
  clearTimeout(timer);
  timer = setTimeout(hideToast, SHOWN_FOR + 30 * message.length);
}

export function announce(message) {
  // The same words twice would not be read again.
  announcer.textContent = announcer.textContent === message ? `${message}\u00a0` : message;
}
