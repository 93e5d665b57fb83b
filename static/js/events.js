// One listener for each kind of event, for the whole page.

import { ignoreDoubleTaps } from "./double-tap.js";
import { isTyped, markTyped, noteDrafts, storeDrafts } from "./drafts.js";
import { holdTap } from "./early-tap.js";
import { perform } from "./effects.js";
import { isText, readFile } from "./fields.js";
import { messageOf, noteUnsaved, query, saveTyping } from "./forms.js";
import { send, state } from "./messages.js";
import { showProblem } from "./problem.js";
import { goTo } from "./screen.js";
import { PREFIX } from "./storage.js";
import { announce, hideToast, toast } from "./toast.js";
import { isReady, whenReady } from "./waking.js";

const LONG_FILE = 2e6; // bytes
const CONTROLS = "a, button, input, select, textarea, summary, label";

// Saving what was typed redraws the page, which must not move a button between press and release.
let pressing = false;
let leftField = false;

function follow(hash) {
  const wrong = document.querySelector("[data-live] [aria-invalid]");
  const reason = wrong && isTyped(wrong) && document.getElementById("problem")?.textContent;
  // Drawn in this very frame. `hashchange` would come a task later.
  if (hash !== undefined && hash !== location.hash) goTo(hash.slice(1));
  hideToast();
  send();
  if (reason) toast(`One entry was not saved. ${reason}`, { problem: true });
}

/** A row that opens is no new place for Back, and stays under the finger as another closes. */
function unfold(row, hash) {
  const { top } = row.getBoundingClientRect();
  goTo(hash.slice(1), "replaceState");
  follow();
  if (row.isConnected) scrollBy(0, row.getBoundingClientRect().top - top);
}

function click(event) {
  const control = event.target.closest(CONTROLS);
  const link = control?.matches("a[href^='#']:not([target])") && !event.metaKey && !event.ctrlKey;
  if (!control) {
    if (event.target.closest("#toast")) hideToast();
  } else if (control.dataset.shell) {
    const effect = { ...control.dataset, do: control.dataset.shell };
    if (saveTyping()) perform(effect);
  } else if (control.dataset.why && saveTyping()) {
    // What was just typed may have made it available.
    const { why } = control.dataset;
    if (why) toast(why, { problem: true });
    if (why) announce(why);
    else control.click();
  } else if (link || control.matches("button")) {
    press(event, control);
  }
}

function press(event, control) {
  const { form, dataset } = control;
  const hash = control.getAttribute("href") ?? undefined; // a link in a drawing has no `hash`
  const element = dataset.do ? control : control.type === "submit" && form?.dataset.do && form;
  if (!element && hash === undefined) return;
  event.preventDefault();
  if (!isReady()) return holdTap(control);
  // Read first: saving what was typed redraws the page, and with it this control.
  const message = element && messageOf(element, form ?? undefined);
  const top = "top" in dataset;
  if (!saveTyping()) return;
  if (message) send(...message);
  else if (control.matches(".unfolds")) unfold(control, hash);
  else follow(hash);
  if (top) scrollTo(0, 0);
}

function submit(event) {
  event.preventDefault();
  const form = event.target;
  whenReady(() => {
    if (form.matches("[data-live]")) noteUnsaved(form);
    if (form.matches("[data-query]")) query(form);
    else if (saveTyping() && !form.matches("[data-live]")) send(...messageOf(form, form));
  });
}

function input({ target: field }) {
  const { form } = field;
  markTyped(field);
  if (form?.matches("[data-live]")) whenReady(() => noteUnsaved(form));
  else if (form?.matches("[data-query]") && isText(field)) whenReady(() => query(form));
}

async function sendFile(field, form) {
  try {
    // Years of play take many seconds to check, and nothing is painted meanwhile.
    const long = field.files[0].size > LONG_FILE;
    const file = await readFile(field);
    if (long) {
      toast("Reading the file. This can take a minute…");
      await new Promise((painted) => setTimeout(painted, 100));
      hideToast();
    }
    send(...messageOf(form, form, { [field.name]: file }));
  } catch (error) {
    showProblem({ message: error.message, field: field.name }, form);
  }
  field.value = "";
}

function change({ target: field }) {
  const { form } = field;
  whenReady(() => {
    if (!form?.isConnected) return;
    if (field.type === "file" && field.files.length) sendFile(field, form);
    else if (form.matches("[data-query]") && !isText(field)) saveTyping() && query(form);
    else if (form.matches("[data-live]")) {
      if (!isText(field)) noteUnsaved(form);
      leftField = pressing && isText(field);
      if (!leftField) saveTyping();
    }
  });
}

function mousedown() {
  pressing = true;
}

function mouseup() {
  pressing = false;
  if (leftField) setTimeout(saveTyping); // after the click, if there is one
  leftField = false;
}

function leave() {
  saveTyping();
  noteDrafts();
  storeDrafts();
}

export function listen() {
  history.scrollRestoration = "manual";
  ignoreDoubleTaps(CONTROLS);
  for (const handler of Object.entries({ click, submit, input, change, mousedown, mouseup })) {
    document.addEventListener(...handler);
  }
  document.getElementById("keypad").addEventListener("cancel", (event) => {
    event.preventDefault();
    send("keypad.cancel", {});
  });
  addEventListener("hashchange", () => {
    saveTyping();
    follow();
  });
  addEventListener("storage", ({ key }) => {
    if (key === null || key === `${PREFIX}revision`) send();
  });
  // A phone may discard a hidden tab without another word.
  document.addEventListener("visibilitychange", () => document.hidden && leave());
  addEventListener("pagehide", leave);
  addEventListener("pageshow", ({ persisted }) => persisted && send());
  addEventListener("beforeunload", (event) => state.unsaved && event.preventDefault());
}
