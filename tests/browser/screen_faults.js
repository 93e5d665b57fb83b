// What test_every_screen.py looks for on a page. Each check gives a list of faults.

const all = (selector) => [...document.querySelectorAll(selector)];
const quote = (element) => element.outerHTML.slice(0, 150);

// Where two crews have a card each, a phone shows the first.
const NEXT_STEP = `:is(#now.card, #now:not(.card) > :first-child)
  :is(.primary, .thumb :is(.odds, .chip, .exposure))`;
const TARGETS = "button, .button, .chip, summary, select, .tabs a";
const checked = new Set();

/** What lies behind an element's text, as far down as the first solid colour. */
function ground(element) {
  if (!element) return "";
  const { backgroundColor, backgroundImage } = getComputedStyle(element);
  if (backgroundColor.startsWith("rgb(")) return backgroundColor + backgroundImage;
  const clear = backgroundColor === "rgba(0, 0, 0, 0)" && backgroundImage === "none";
  return (clear ? "" : backgroundColor + backgroundImage) + ground(element.parentElement);
}

const opacity = (element) =>
  element ? getComputedStyle(element).opacity * opacity(element.parentElement) : 1;

/** All that decides whether its contrast is enough. */
function colours(element) {
  const { color, fontSize, fontWeight } = getComputedStyle(element);
  const size = Number.parseFloat(fontSize);
  const large = size >= 24 || (size >= 18.67 && fontWeight >= 700);
  return String([color, large, ground(element), opacity(element)]);
}

async function violations(context, options) {
  const found = await axe.run(context, { resultTypes: ["violations"], ...options });
  return found.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)}`);
}

window.faults = {
  /** The main button and what informs it are on the first screenful, with nothing over them. */
  nextStep: () =>
    all(NEXT_STEP)
      .filter((part) => part.checkVisibility() && !document.querySelector("dialog[open]"))
      .filter((part) => {
        const { x, y, width, height } = part.getBoundingClientRect();
        const at = (down) => document.elementFromPoint(x + width / 2, y + down);
        return !(part.contains(at(3)) && part.contains(at(height - 3)));
      })
      .map((part) => `out of view: ${quote(part)}`),

  unfold() {
    for (const fold of all("details")) fold.open = true;
    return [];
  },

  brokenWords() {
    const walker = document.createTreeWalker(document.getElementById("root"), NodeFilter.SHOW_TEXT);
    const range = new Range();
    const broken = [];
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      if (node.parentElement.closest(".unseen, textarea, pre, svg")) continue;
      for (const { 0: word, index } of node.data.matchAll(/(?<!\S)\w{2,13}(?=[.,:]?(\s|$))/g)) {
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        const lines = new Set([...range.getClientRects()].map(({ top }) => Math.round(top)));
        if (lines.size > 1) broken.push(`“${word}” breaks in ${quote(node.parentElement)}`);
      }
    }
    return broken;
  },

  /** No mark on a floor plan lies over a room's name. A line's box is a little taller than its ink. */
  coveredNames: () =>
    all(".sketch .sign circle").flatMap((mark) => {
      const { x, y, width } = mark.getBoundingClientRect();
      const gap = (at, from, to) => Math.max(from - at, at - to, 0);
      return [...mark.closest("svg").querySelectorAll("text")]
        .filter((name) => {
          const { left, right, top, bottom } = name.getBoundingClientRect();
          const apart = [gap(x + width / 2, left, right), gap(y + width / 2, top, bottom)];
          return Math.hypot(...apart) < width / 4;
        })
        .map((name) => `a mark covers “${name.textContent}”`);
    }),

  smallTargets: () =>
    all(TARGETS)
      .filter((control) => {
        const { width, height } = control.getBoundingClientRect();
        return width && Math.min(width, height) < 43.5;
      })
      .map((control) => `small: ${quote(control)}`),

  sideways() {
    const { scrollWidth, clientWidth } = document.documentElement;
    return scrollWidth > clientWidth ? [`scrolls sideways to ${scrollWidth}`] : [];
  },

  largeText() {
    document.documentElement.style.fontSize = "200%";
    const found = this.sideways().map((fault) => `${fault} with text at 200%`);
    document.documentElement.style.fontSize = "";
    return found;
  },

  markup() {
    const icons = all("use").map(({ href }) => href.baseVal);
    const ids = all("[id]").map((element) => element.getAttribute("id"));
    return [
      ...icons.filter((icon) => !document.querySelector(icon)).map((icon) => `no icon ${icon}`),
      ...ids.filter((id, at) => ids.indexOf(id) < at).map((id) => `two #${id}`),
    ];
  },

  /** All of axe but contrast, and the size of targets, for which `smallTargets` asks more. */
  axe: (tags) =>
    violations(document, {
      runOnly: tags,
      rules: { "color-contrast": { enabled: false }, "target-size": { enabled: false } },
    }),

  /** This is axe's slowest rule, so it skips text in colours that it has seen. */
  contrast() {
    const hasText = (node) => node.nodeType === Node.TEXT_NODE && node.data.trim();
    const fresh = all(document.querySelector("dialog[open]") ? "dialog *" : "#root *")
      .filter((element) => element.matches("input") || [...element.childNodes].some(hasText))
      .filter((element) => element.checkVisibility())
      .filter((element) => !element.closest(".unseen, [aria-disabled=true], :disabled, svg"))
      .filter((element) => checked.size < checked.add(colours(element)).size);
    return fresh.length ? violations(fresh, { runOnly: ["color-contrast"] }) : [];
  },
};
