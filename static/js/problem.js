// Says what is wrong, beside the field that it concerns.

import { markSaved } from "./drafts.js";
import { FIELDS, isText, savedValue, showValue } from "./fields.js";
import { announce, toast } from "./toast.js";

export const fieldCalled = (name, form) =>
  [...(form?.elements ?? [])].find((one) => name && one.name === name && one.type !== "hidden");

export function showProblem({ message, field: name }, form) {
  document.getElementById("problem")?.remove();
  for (const old of document.querySelectorAll("[aria-invalid]")) {
    old.removeAttribute("aria-invalid");
    old.removeAttribute("aria-describedby");
  }
  const field = fieldCalled(name, form);
  const dialog = document.querySelector("dialog[open]");
  if (form?.matches("[data-live]")) {
    // A switch that was refused must not look as if it had been taken.
    for (const control of [...form.elements].filter((one) => one.matches(FIELDS) && !isText(one))) {
      markSaved(control);
      showValue(control, savedValue(control));
    }
  }
  if (!field && !dialog) {
    toast(message, { problem: true });
    announce(message);
    return;
  }
  const note = Object.assign(document.createElement("p"), { id: "problem", textContent: message });
  note.setAttribute("role", "alert");
  if (!field) {
    dialog.append(note);
    return;
  }
  (field.closest(".field, .check") ?? field).after(note);
  for (let fold = field.closest("details"); fold; fold = fold.parentElement.closest("details")) {
    fold.open = true;
  }
  field.setAttribute("aria-invalid", "true");
  field.setAttribute("aria-describedby", "problem");
  field.focus({ preventScroll: true });
  note.scrollIntoView({ block: "nearest" });
}
