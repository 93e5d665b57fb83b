// The conversation with Python: a message goes in, and its reply is put on the page.

import { device, stayAwake } from "./device.js";
import { markSaved } from "./drafts.js";
import { perform } from "./effects.js";
import { isText } from "./fields.js";
import { keepLastScreen } from "./last-screen.js";
import { checkOfflineCopy } from "./offline.js";
import { fieldCalled, showProblem } from "./problem.js";
import { loadArchive } from "./python.js";
import { address, draw, drawKeypad, goTo } from "./screen.js";
import { announce, hideToast, toast } from "./toast.js";

const QUIET_WAIT = 300; // for an archive, before saying so

let answer;
let origin; // the action, with its form, that is waiting for real dice
let shown; // the address last drawn
let fetching = 0;
let drawing = false;

export const state = { unsaved: false };

export function connect(python) {
  answer = python;
}

/**
 * With no action, draws the screen at the current address. `form` is the one being sent.
 * Gives false if something was refused, and a promise if the reply has to wait for an archive.
 */
export function send(action, fields, form, { at = address(), refused = [], unfetched, done } = {}) {
  if (drawing) {
    // Removing a field that has the focus fires its change event in the middle of a redraw.
    return;
  }
  // A tap while another waits is impatience, but a self-saving form has no second chance.
  const saving = action && form?.matches("[data-live]") && isOwn(action, form);
  if (!answer || (fetching && action && !saving)) return;
  const message = { address: at, device, action, fields, unfetched };
  const reply = { ...done, ...JSON.parse(answer(JSON.stringify(message))) };
  if (reply.error) console.error(reply.error);
  if (reply.need) {
    return fetchArchive(reply.need).then((unfetched) => {
      const again = action && !reply.done && address() === message.address;
      if (again) return send(action, fields, form, { unfetched });
      return send(undefined, undefined, undefined, { unfetched, done: reply.done ?? done });
    });
  }
  const problems = reply.problem ? [...refused, reply.problem] : refused;
  const wrong = form?.matches("[data-live]") && fieldCalled(reply.problem?.field, form);
  if (wrong && isText(wrong) && fields?.[wrong.name]?.some((text) => text !== wrong.defaultValue)) {
    // One wrong entry must not hold back the others: send them with its old value.
    const others = { ...fields, [wrong.name]: [wrong.defaultValue] };
    if (isOwn(action, form)) return send(action, others, form, { at, refused: problems });
  }
  if (!reply.problem)
    take(problems.length ? { ...reply, say: "" } : reply, message, form, problems);
  if (problems.length) showProblem(problems[0], form);
  return !problems.length;
}

const isOwn = (action, form) => action === form.dataset.do?.split("?")[0];

function take(reply, { action, address: at }, form, problems) {
  const answering = action?.startsWith("keypad.");
  if (action && !answering) origin = { action, form };
  const sent = answering ? (origin ?? {}) : { action, form };
  for (const field of reply.waiting ? [] : (sent.form?.elements ?? [])) {
    // Another button in the form may have had no use for what was typed, which then stays.
    const taken = isOwn(sent.action, sent.form) || reply.read?.includes(field.name);
    if (taken && !problems.some((problem) => problem.field === field.name)) markSaved(field);
  }
  if (at !== address()) return; // saved on the way out
  drawing = true;
  try {
    show(reply, action, sent.form);
  } finally {
    drawing = false;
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
  // These two screens say whether the page works with no signal.
  if (reply.address !== shown && ["/", "/data"].includes(reply.address)) checkOfflineCopy();
  shown = reply.address;
  if (reply.address !== address()) goTo(reply.address, reply.moved ? "pushState" : "replaceState");
  if (action) hideToast();
  if (!reply.keypad) drawKeypad(""); // first, or the page behind it could not take the focus
  const settle = draw(reply, form);
  if (reply.say) toast(reply.say, { offer: reply.offer, problem: reply.unsaved });
  if (reply.say || reply.announce) announce(reply.say || reply.announce);
  settle();
  if (reply.keypad) drawKeypad(reply.keypad, Boolean(action));
  for (const effect of reply.effects ?? []) perform(effect);
  state.unsaved = reply.unsaved;
  stayAwake(reply.awake);
  keepLastScreen(reply);
}
