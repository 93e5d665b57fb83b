// The conversation with Python: a message goes in, and its reply is put on the page.

import { device, stayAwake } from "./device.js";
import { perform } from "./effects.js";
import { showProblem } from "./fields.js";
import { keepLastScreen } from "./last-screen.js";
import { loadImporters } from "./python.js";
import { address, draw, drawKeypad } from "./screen.js";
import { announce, hideToast, toast } from "./toast.js";

let answer;
let origin; // the form of the action that is waiting for real dice
let fetching = false;
let drawing = false;

export const state = { unsaved: false };

export function connect(python) {
  answer = python;
}

/** With no action, draws the screen at the current address. `form` is the one being sent. */
export function send(action, fields, form) {
  if (drawing) {
    // Removing a field that has the focus fires its change event in the middle of a redraw.
    return;
  }
  if (!answer || (fetching && action)) return;
  const reply = JSON.parse(answer(JSON.stringify({ address: address(), device, action, fields })));
  if (reply.error) console.error(reply.error);
  if (reply.need) {
    fetchImporters(() => send(action, fields, form));
  } else if (reply.problem) {
    showProblem(reply.problem, form);
  } else {
    drawing = true;
    try {
      show(reply, action, form);
    } finally {
      drawing = false;
    }
  }
}

async function fetchImporters(again) {
  fetching = true;
  toast("Fetching the importers…");
  try {
    await loadImporters();
    device.importers = true;
  } catch (error) {
    toast(error.message, { problem: true });
  }
  fetching = false;
  if (device.importers) again();
}

function show(reply, action, form) {
  const answering = action?.startsWith("keypad.");
  if (action && !answering) origin = form;
  if (reply.address !== address()) {
    history[reply.moved ? "pushState" : "replaceState"](null, "", `#${reply.address}`);
  }
  if (!reply.keypad) drawKeypad(""); // first, or the page behind it could not take the focus
  draw(reply, reply.waiting ? undefined : answering ? origin : form);
  if (reply.keypad) drawKeypad(reply.keypad);
  if (reply.say) toast(reply.say, { offer: reply.offer });
  else if (action) hideToast();
  if (reply.say || reply.announce) announce(reply.say || reply.announce);
  for (const effect of reply.effects ?? []) perform(effect);
  state.unsaved = reply.unsaved;
  stayAwake(reply.awake);
  keepLastScreen(reply);
}
