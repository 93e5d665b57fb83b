// Puts Python's HTML on the page, keeping focus, scroll, open folds and what is being typed.

import { Idiomorph } from "idiomorph";
import { appFolder } from "./build.js";
import { keepDrafts, restoreDrafts } from "./drafts.js";
import { isTyped, settle } from "./fields.js";

const root = document.getElementById("root");
const keypad = document.getElementById("keypad");
const scrolled = new Map();
let shownPath;

export const address = () => location.hash.slice(1) || "/";

const morphing = {
  morphStyle: "innerHTML",
  callbacks: {
    beforeNodeMorphed: (old, fresh) => !old.isEqualNode(fresh),
    beforeAttributeUpdated: (name, element) =>
      !(name === "open" || (["value", "checked", "selected"].includes(name) && isTyped(element))),
  },
};

function morph(element, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  Idiomorph.morph(element, template.content, morphing);
}

/** What `:has()` on the root would do, without restyling the whole page at every change. */
function noteBars() {
  const { classList } = document.documentElement;
  classList.toggle("with-tabs", Boolean(document.getElementById("tabs")));
  classList.toggle("with-thumb", Boolean(root.querySelector(".thumb")));
}

/** `form` is the one whose action has just succeeded. */
export function draw({ html, title, theme, address }, form) {
  const path = address.split("?")[0];
  document.title = title === "Pickings" ? title : `${title} · Pickings`;
  if (document.documentElement.dataset.theme !== theme) {
    document.documentElement.dataset.theme = theme;
  }
  if (path === shownPath) {
    const focused = document.activeElement;
    const card = root.contains(focused) && focused.closest("section[id], li[id]");
    settle(form, () => morph(root, html));
    noteBars();
    if (focused !== document.body && document.activeElement === document.body) {
      focusOn(root.querySelector("[data-next]") ?? (card?.isConnected ? card : undefined));
    }
  } else {
    const first = shownPath === undefined;
    if (!first) scrolled.set(shownPath, scrollY);
    keepDrafts(shownPath, root, form);
    // Two screens have little in common but the bars, which are cheaper to keep than to lay out.
    root.querySelector("main").remove();
    morph(root, html);
    restoreDrafts(path, root);
    noteBars();
    shownPath = path;
    if (!first) {
      scrollTo(0, history.state?.left ? (scrolled.get(path) ?? 0) : 0);
      focusOn();
    }
  }
  // Marks this entry, so that coming Back to it is told from following a link.
  if (!history.state?.left) history.replaceState({ left: true }, "");
  drawCodes();
}

export function focusOn(element = document.getElementById("title")) {
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus({ preventScroll: true });
}

export function drawKeypad(html) {
  if (!html) {
    if (keypad.open) keypad.close();
    keypad.replaceChildren();
    return;
  }
  settle(keypad.querySelector("form"), () => morph(keypad, html));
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
