// The conversation with Python: a message goes in, and its reply is put on the page.

import { device, stayAwake } from "./device.js";
import { perform } from "./effects.js";
import { showProblem } from "./fields.js";
import { keepLastScreen } from "./last-screen.js";
import { loadArchive } from "./python.js";
import { address, draw, drawKeypad } from "./screen.js";
import { announce, hideToast, toast } from "./toast.js";

const QUIET_WAIT = 300; // for an archive, before saying so

let answer;
let origin; // the form of the action that is waiting for real dice
let fetching = 0;
let drawing = false;

export const state = { unsaved: false };

export function connect(python) {
  answer = python;
}

/**
 * With no action, draws the screen at the current address. `form` is the one being sent.
 * Gives a promise if the reply has to wait for an archive.
 */
export function send(action, fields, form, { unfetched, done } = {}) {
  if (drawing) {
    // Removing a field that has the focus fires its change event in the middle of a redraw.
    return;
  }
  if (!answer || (fetching && action)) return;
  const message = { address: address(), device, action, fields, unfetched };
  const reply = { ...done, ...JSON.parse(answer(JSON.stringify(message))) };
  if (reply.error) console.error(reply.error);
  if (reply.need) {
    return fetchArchive(reply.need).then((unfetched) => {
      const again = action && !reply.done && address() === message.address;
      if (again) return send(action, fields, form, { unfetched });
      return send(undefined, undefined, undefined, { unfetched, done: reply.done ?? done });
    });
  }
  if (reply.problem) {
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

/** Gives the reason, if it could not be had. */
async function fetchArchive({ name, label }) {
  let told = false;
  const slow = setTimeout(() => {
    told = true;
    toast(`Fetching ${label}…`);
  }, QUIET_WAIT);
  fetching += 1;
  try {
    await loadArchive(name);
  } catch (error) {
    return error.message;
  } finally {
    fetching -= 1;
    clearTimeout(slow);
    if (told) hideToast();
  }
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
