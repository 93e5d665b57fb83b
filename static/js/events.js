// One listener for each kind of event, for the whole page.

import { perform } from "./effects.js";
import { gather, isText, markTyped, readFile, showProblem } from "./fields.js";
import { send, state } from "./messages.js";
import { address } from "./screen.js";
import { PREFIX } from "./storage.js";
import { announce, hideToast, toast } from "./toast.js";
import { isReady, turnAway } from "./waking.js";

const CONTROLS = "a, button, input, select, textarea, summary, label";

/** Run the action in `data-do`, with the form's fields and the arguments of form and button. */
function act(element, form, extra = {}) {
  const [action, own] = element.dataset.do.split("?");
  const shared = form?.dataset.do?.split("?")[1];
  const sources = [new URLSearchParams(shared), new FormData(form), new URLSearchParams(own)];
  send(action, { ...gather(...sources), ...extra }, form);
}

function query(form) {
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

function click(event) {
  const control = event.target.closest(CONTROLS);
  if (!control) {
    if (event.target.closest("#toast")) hideToast();
  } else if (!isReady() && !control.closest("aside")) {
    event.preventDefault();
    turnAway();
  } else if (control.dataset.shell) {
    perform({ do: control.dataset.shell, text: control.dataset.text });
  } else if (control.dataset.why) {
    toast(control.dataset.why, { problem: true });
    announce(control.dataset.why);
  } else if (control.dataset.do) {
    event.preventDefault();
    act(control, control.form ?? undefined);
  } else if (control.matches("a[href^='#']:not([target])") && !event.metaKey && !event.ctrlKey) {
    // Drawn in this very frame. `hashchange` would come a task later.
    event.preventDefault();
    if (control.hash !== location.hash) history.pushState(null, "", control.hash);
    hideToast();
    send();
    if ("top" in control.dataset) scrollTo(0, 0);
  }
}

function submit(event) {
  event.preventDefault();
  const form = event.target;
  if (!isReady()) turnAway();
  else if (form.dataset.do) act(form, form);
  else query(form);
}

function input({ target: field }) {
  markTyped(field);
  if (isReady() && field.form?.matches("[data-query]") && isText(field)) query(field.form);
}

async function change({ target: field }) {
  const form = field.form;
  if (!form?.isConnected || !isReady()) return;
  if (field.type === "file" && field.files.length) {
    try {
      act(form, form, { [field.name]: await readFile(field) });
    } catch (error) {
      showProblem({ message: error.message, field: field.name }, form);
    }
    field.value = "";
  } else if (form.matches("[data-live]")) act(form, form);
  else if (form.matches("[data-query]") && !isText(field)) query(form);
}

export function listen() {
  history.scrollRestoration = "manual";
  for (const handler of Object.entries({ click, submit, input, change })) {
    document.addEventListener(...handler);
  }
  document.getElementById("keypad").addEventListener("cancel", (event) => {
    event.preventDefault();
    send("keypad.cancel", {});
  });
  addEventListener("hashchange", () => {
    hideToast();
    send();
  });
  addEventListener("storage", ({ key }) => {
    if (key === null || key === `${PREFIX}revision`) send();
  });
  addEventListener("pageshow", ({ persisted }) => persisted && send());
  addEventListener("beforeunload", (event) => state.unsaved && event.preventDefault());
}
