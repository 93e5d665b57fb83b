// What only the browser can do: files, the clipboard, the share sheet, printing and scrolling.

import { send } from "./messages.js";
import { applyUpdate } from "./offline.js";
import { focusOn } from "./screen.js";
import { storage } from "./storage.js";
import { announce, isToasting, toast } from "./toast.js";

function tell(message, problem = false) {
  toast(message, { problem });
  announce(message);
}

/** Chromium's share sheet refuses .json and .md. Our own files read as well under .txt. */
function forShareSheet(file) {
  const fussy =
    /Chrome|Android/.test(navigator.userAgent) || !navigator.canShare({ files: [file] });
  if (!fussy || !/^pickings-.*\.json$|\.md$/.test(file.name)) return file;
  return new File([file], file.name.replace(/\w+$/, "txt"), { type: "text/plain" });
}

/** Gives the name under which the file left the page, if it did. */
async function handOver(file) {
  if (matchMedia("(pointer: coarse)").matches && navigator.canShare) {
    const files = [forShareSheet(file)];
    try {
      await navigator.share({ files });
      return files[0].name;
    } catch (error) {
      if (error.name === "AbortError") return undefined;
    }
  }
  const link = Object.assign(document.createElement("a"), { download: file.name });
  link.href = URL.createObjectURL(file);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return file.name;
}

/** Python draws only SVG, which some virtual tabletops do not take. */
async function asPng(svg) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svg) });
  await image.decode();
  URL.revokeObjectURL(image.src);
  const { width, height } = image;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d").drawImage(image, 0, 0);
  const png = await new Promise((resolve) => canvas.toBlob(resolve));
  return new File([png], svg.name, { type: "image/png" });
}

async function download({ name, text, type, after }) {
  const file = new File([text], name, { type });
  const sent = await handOver(name.endsWith(".png") ? await asPng(file) : file);
  if (sent && after) send(after, {});
  if (!sent) tell(`${name} was not sent anywhere.`, true);
  else if (!after || !isToasting()) tell(`Exported ${sent}.`);
}

/** Plain http has no clipboard API, but the old command still works there. */
function copyByCommand(text) {
  const fill = (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
  };
  const selection = getSelection();
  selection.selectAllChildren(document.querySelector("h1")); // Safari copies only a selection
  document.addEventListener("copy", fill);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  selection.removeAllRanges();
  return copied;
}

async function copy({ text, after }) {
  const copied = await (navigator.clipboard?.writeText(text) ?? Promise.reject()).then(
    () => true,
    () => copyByCommand(text),
  );
  if (copied && after) send(after, {});
  tell(copied ? "Copied." : "This browser did not allow copying.", !copied);
}

function reveal({ id }) {
  const element = document.getElementById(id);
  if (!element) return;
  // Of a result too tall to show whole, the beginning matters most.
  element.scrollIntoView({ block: "nearest" });
  if (element.getBoundingClientRect().top < 60) element.scrollIntoView({ block: "start" });
  focusOn(element);
}

/** A backup made without Python. The app's import finishes any journal in it. */
function rescue() {
  try {
    const entries = Object.entries(storage.entries()).filter(
      ([key]) => !/^(undo|screen):/.test(key),
    );
    const text = JSON.stringify({
      format: "pickings-rescue",
      entries: Object.fromEntries(entries),
    });
    download({ name: "pickings-rescue.json", text, type: "application/json" });
  } catch {
    tell("This browser is blocking storage, so there is nothing to read.", true);
  }
}

const effects = {
  copy,
  download,
  rescue,
  reveal,
  back: () => history.back(),
  later: () => document.getElementById("update").setAttribute("hidden", ""),
  print: () => print(),
  retry: () => applyUpdate(),
  share: ({ text }) => navigator.share({ url: text }).catch(() => {}),
  update: () => applyUpdate(),
};

export const perform = (effect) => effects[effect.do](effect);
