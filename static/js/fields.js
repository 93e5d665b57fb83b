// Form fields: reading them, keeping what is typed but not yet sent, and saying what is wrong.

import { announce, toast } from "./toast.js";

const typed = new WeakSet();

export const markTyped = (field) => typed.add(field);
export const isTyped = (element) => typed.has(element.closest("select") ?? element);
export const isText = (field) =>
  field.matches("textarea, input:not([type=checkbox], [type=radio], [type=file])");

/** Field names to lists of values. Later sources replace earlier ones. */
export function gather(...sources) {
  const fields = Object.create(null);
  for (const source of sources) {
    for (const name of new Set(source.keys())) {
      fields[name] = source.getAll(name).filter((value) => typeof value === "string");
    }
  }
  return fields;
}

/** A chosen file as its name and its bytes in base 64. */
export function readFile(input) {
  const [file] = input.files;
  const most = Number(input.dataset.most);
  return new Promise((resolve, reject) => {
    if (file.size > most) {
      reject(new Error(`${file.name} is larger than the limit of ${Math.floor(most / 1e6)} MB.`));
      return;
    }
    const reader = new FileReader();
    reader.onload = () => resolve([file.name, reader.result.split(";base64,")[1] ?? ""]);
    reader.onerror = () => reject(new Error(`${file.name} could not be read.`));
    reader.readAsDataURL(file);
  });
}

/** Redraw, after which the form that was sent shows what Python says it holds. */
export function settle(form, redraw) {
  const focused = document.activeElement;
  const inUse = form?.matches("[data-live], [data-query]") && isText(focused) ? focused : null;
  const sent = [...(form?.elements ?? [])].filter((field) => field !== inUse);
  for (const field of sent) typed.delete(field);
  redraw();
  for (const field of sent) restore(field);
}

function restore(field) {
  if (field.matches("[type=checkbox], [type=radio]")) field.checked = field.defaultChecked;
  else if (field.matches("select")) {
    field.selectedIndex = Math.max(
      0,
      [...field.options].findIndex((o) => o.defaultSelected),
    );
  } else if (field.matches("input, textarea") && field.value !== field.defaultValue) {
    field.value = field.defaultValue;
  }
}

export function showProblem({ message, field: name }, form) {
  document.getElementById("problem")?.remove();
  for (const old of document.querySelectorAll("[aria-invalid]")) {
    old.removeAttribute("aria-invalid");
    old.removeAttribute("aria-describedby");
  }
  const field = [...(form?.elements ?? [])].find(
    (candidate) => name && candidate.name === name && candidate.type !== "hidden",
  );
  const dialog = document.querySelector("dialog[open]");
  if (!field && form?.matches("[data-live]")) {
    // A switch that was refused must not look as if it had been taken.
    for (const control of [...form.elements].filter((one) => !isText(one))) {
      typed.delete(control);
      restore(control);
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
