// What is typed but not yet saved outlasts a redraw, another screen and a reload.

import { FIELDS, isText, savedValue, shownValue, showValue } from "./fields.js";
import { attempt, storage } from "./storage.js";
import { toast } from "./toast.js";

const KEY = "screen:drafts";
const MOST_SCREENS = 10;
const LARGEST = 60_000; // characters in storage. A longer draft lasts until the page closes.

const root = document.getElementById("root");
const typed = new Set();
const tooLong = new Map();
let path;
let drafts = {}; // by field: the saved value that was typed over, and what was typed

export const markTyped = (field) => typed.add(field);
export const markSaved = (field) => typed.delete(field);
export const isTyped = (field) => typed.has(field) && shownValue(field) !== savedValue(field);

function keyOf(field) {
  const { form, name } = field;
  const namesakes = [...form.elements].filter((other) => other.name === name);
  const which = isText(field) || field.matches("select") ? namesakes.indexOf(field) : field.value;
  return [form.getAttribute("id"), form.dataset.do, name, which].join("\n");
}

/** Call before the page is redrawn or left. */
export function noteDrafts() {
  drafts = {};
  for (const field of typed) {
    if (field.form && root.contains(field) && field.type !== "file" && isTyped(field)) {
      drafts[keyOf(field)] = [savedValue(field), shownValue(field), "query" in field.form.dataset];
    }
  }
}

const stored = () => attempt(() => JSON.parse(storage.get(KEY))) ?? {};

export function storeDrafts() {
  if (path === undefined) return;
  // A search lives in the address, so it needs no keeping.
  const own = Object.fromEntries(Object.entries(drafts).filter(([, [, , query]]) => !query));
  const { [path]: old, ...others } = stored();
  const long = JSON.stringify(own).length > LARGEST / 2;
  const kept = !long && Object.keys(own).length;
  if (long) tooLong.set(path, own);
  if (!kept && !old) return;
  const screens = Object.entries(kept ? { ...others, [path]: own } : others).slice(-MOST_SCREENS);
  while (JSON.stringify(screens).length > LARGEST) screens.shift();
  const text = JSON.stringify(Object.fromEntries(screens));
  const written = attempt(
    () => (screens.length ? storage.set(KEY, text) : storage.remove(KEY)) ?? 1,
  );
  if (kept && !written) tooLong.set(path, own);
}

/**
 * Call after a redraw. Each field shows its draft, unless the value that it was typed over has
 * changed; and otherwise what is saved. `inUse` is left alone, since it is being typed into.
 */
export function showDrafts(shownPath, inUse) {
  const arriving = shownPath !== path;
  if (arriving) {
    storeDrafts();
    path = shownPath;
    drafts = tooLong.get(path) ?? stored()[path] ?? {};
    tooLong.delete(path);
  }
  const any = Object.keys(drafts).length > 0;
  const fields = [...root.querySelectorAll(FIELDS)].filter((one) => one.form && one !== inUse);
  const kept = new Map();
  for (const field of any ? fields : []) {
    const [over, value] = drafts[keyOf(field)] ?? [];
    if (over === savedValue(field)) kept.set(field, value);
  }
  // In this order, since ticking one radio button unticks another.
  for (const field of fields) if (!kept.has(field)) showValue(field, savedValue(field));
  for (const [field, value] of kept) showValue(field, value);
  typed.clear();
  for (const field of inUse ? [inUse, ...kept.keys()] : kept.keys()) typed.add(field);
  if (arriving && kept.size) {
    for (const field of kept.keys()) field.closest("details")?.setAttribute("open", "");
    toast("What you typed here is back, but not yet saved.");
  }
}
