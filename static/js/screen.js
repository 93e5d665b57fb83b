// Puts Python's HTML on the page, keeping focus, scroll, open folds and what is being typed.

import { Idiomorph } from "idiomorph";
import { appFolder } from "./build.js";
import { noteChange } from "./double-tap.js";
import { isTyped, noteDrafts, showDrafts } from "./drafts.js";
import { isText } from "./fields.js";

const root = document.getElementById("root");
const keypad = document.getElementById("keypad");
const scrolled = new Map();
let shownPath;
let leaving; // the focused part, once a redraw has no more use for it
let typing; // the field whose text and caret a redraw must leave alone

export let shownAddress;

export const address = () => location.hash.slice(1) || "/";

const morphing = {
  morphStyle: "innerHTML",
  callbacks: {
    beforeNodeMorphed(old, fresh) {
      if (old === typing && old.name !== fresh.name) typing = undefined;
      if (old === typing) old.defaultValue = fresh.defaultValue;
      return !old.isEqualNode(fresh);
    },
    // Removing the focus makes the browser lay the page out, so that is left until last.
    beforeNodeRemoved(old) {
      if (old.contains(document.activeElement)) leaving = old;
      return old !== leaving;
    },
    beforeAttributeUpdated: (name, element) =>
      !(name === "open" || (name === "value" && element === typing)),
  },
};

function parsed(html) {
  return Object.assign(document.createElement("template"), { innerHTML: html }).content;
}

function morph(element, fresh) {
  Idiomorph.morph(element, fresh, morphing);
  leaving?.remove();
  leaving = undefined;
}

/** A new entry starts at the top. Only coming Back to one finds its scroll. */
export function goTo(address, how = "pushState") {
  const path = address.split("?")[0];
  if (path !== shownPath) scrolled.delete(path);
  history[how]({ left: true }, "", `#${address}`);
}

/** What `:has()` on the root would do, without restyling the whole page at every change. */
function noteBars() {
  const { classList } = document.documentElement;
  classList.toggle("with-tabs", Boolean(document.getElementById("tabs")));
  classList.toggle("with-thumb", Boolean(root.querySelector(".thumb")));
}

/**
 * `form` is the one that has just been sent. Gives the function that settles the focus and scroll:
 * that lays the page out, so call it after every other change.
 */
export function draw({ html, title, theme, address }, form) {
  const path = address.split("?")[0];
  document.title = title === "Pickings" ? title : `${title} · Pickings`;
  if (document.documentElement.dataset.theme !== theme) {
    document.documentElement.dataset.theme = theme;
  }
  const focused = document.activeElement;
  const sending = form?.matches("[data-live], [data-query]") && focused.form === form;
  typing = isText(focused) && (sending || isTyped(focused)) ? focused : undefined;
  const card = root.contains(focused) && focused.closest("section[id], li[id]");
  const [first, staying, fresh] = [shownPath === undefined, path === shownPath, parsed(html)];
  const top = history.state?.left ? (scrolled.get(path) ?? 0) : 0;
  shownAddress = address;
  shownPath = path;
  noteDrafts();
  if (staying) morph(root, fresh);
  else {
    // Two screens have little in common but the bars, which are cheaper to keep than to lay out.
    const main = fresh.querySelector("main");
    for (const one of [main, root.querySelector("main")]) one.remove();
    morph(root, fresh);
    root.append(main);
  }
  showDrafts(path, staying && sending ? typing : undefined);
  noteBars();
  // Marks an entry that the browser made, so that coming Back to it is told from arriving.
  if (!history.state?.left) history.replaceState({ left: true }, "");
  drawCodes();
  return () => {
    if (!staying && !first) {
      scrollTo(0, top);
      scrolled.set(path, top);
      focusOn();
    } else if (staying && focused !== document.body && document.activeElement === document.body) {
      focusOn(root.querySelector("[data-next]") ?? (card?.isConnected ? card : undefined));
    }
    noteChange();
  };
}

// Reading it during a redraw would lay the page out once more.
addEventListener("scroll", () => scrolled.set(shownPath, scrollY));

export function focusOn(element = document.getElementById("title")) {
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus({ preventScroll: true });
}

export function drawKeypad(html, answered) {
  if (!html) {
    if (keypad.open) keypad.close();
    keypad.replaceChildren();
    return;
  }
  morph(keypad, parsed(html));
  if (answered) keypad.querySelector("form").reset();
  const opening = !keypad.open;
  if (opening) keypad.showModal();
  if (opening || !keypad.contains(document.activeElement)) {
    keypad.querySelector(".keys button, input").focus();
  }
}

async function drawCodes() {
  for (const place of root.querySelectorAll("[data-qr]:empty")) {
    const { renderSVG } = await import(`${appFolder}qr.js`);
    place.innerHTML = renderSVG(place.dataset.qr, { ecc: "L", border: 4 });
  }
}
