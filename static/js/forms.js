// Sending forms: by a button, into the address, or by themselves as they change.

import { gather } from "./fields.js";
import { send } from "./messages.js";
import { address, shownAddress } from "./screen.js";

let unsaved; // a self-saving form that has been typed into since it was last sent

/** The action in `data-do`, with the form's fields and the arguments of form and button. */
export function messageOf(element, form, extra = {}) {
  const [action, own] = element.dataset.do.split("?");
  const shared = form?.dataset.do?.split("?")[1];
  const sources = [new URLSearchParams(shared), new FormData(form), new URLSearchParams(own)];
  return [action, { ...gather(...sources), ...extra }, form];
}

export function noteUnsaved(form) {
  if (form !== unsaved) saveTyping();
  unsaved = form;
}

/** Tells whether all of it was taken. The address may already be that of the next screen. */
export function saveTyping() {
  const form = unsaved;
  unsaved = undefined;
  if (!form?.isConnected) return true;
  return send(...messageOf(form, form), { at: shownAddress }) !== false;
}

export function query(form) {
  const [path, old] = address().split("?");
  const wanted = new URLSearchParams(old);
  for (const { name } of [...form.elements, { name: "page" }]) wanted.delete(name);
  for (const [name, value] of new FormData(form)) wanted.append(name, value);
  // An empty group of checkboxes differs from one never touched.
  for (const { name } of form.querySelectorAll("[type=checkbox]")) {
    if (!wanted.has(name)) wanted.append(name, "");
  }
  history.replaceState(history.state, "", `#${path}?${wanted}`);
  send(undefined, undefined, form);
}
