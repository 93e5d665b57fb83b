// Typing that was never sent comes back when its screen does, until the page closes.

import { isText, isTyped, markTyped } from "./fields.js";
import { toast } from "./toast.js";

const drafts = new Map();

const fieldsOf = (screen) =>
  [...screen.querySelectorAll("form:not([data-live], [data-query]) [name]")].filter(isText);

// A draft of a value that has since changed is stale, so the old value is part of the key.
const keyOf = (field) => [field.form.getAttribute("id"), field.name, field.defaultValue].join("\n");

/** `sent` is a form whose action led away from the screen. */
export function keepDrafts(path, screen, sent) {
  const unsent = fieldsOf(screen).filter(
    (field) => field.form !== sent && isTyped(field) && field.value !== field.defaultValue,
  );
  if (unsent.length) drafts.set(path, new Map(unsent.map((field) => [keyOf(field), field.value])));
}

export function restoreDrafts(path, screen) {
  const kept = drafts.get(path);
  if (!drafts.delete(path)) return;
  for (const field of fieldsOf(screen).filter((one) => kept.has(keyOf(one)))) {
    field.value = kept.get(keyOf(field));
    markTyped(field);
    field.closest("details")?.setAttribute("open", "");
    toast("What you typed here is back, but not yet saved.");
  }
}
