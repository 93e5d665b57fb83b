// Starts Pyodide at once, rather than when PyScript gets round to it, and then PyScript.

import { appFolder, pyodideVersion } from "./build.js";
import { fetchWhole, headStart } from "./head-start.js";
import { mount, openPyodide, restorePyodide } from "./pyodide.js";
import { loadPyScript, skipItsUnpacking } from "./pyscript.js";
import { fail, progress } from "./waking.js";

export const version = pyodideVersion;

const SNAPSHOT_PATIENCE = 10_000;
let started;

async function start(snapshot) {
  snapshot?.then((read) => read && progress(0.8, SNAPSHOT_PATIENCE));
  const pyodide = await (snapshot ? restorePyodide(snapshot) : openPyodide());
  skipItsUnpacking(pyodide);
  progress(0.9);
  return pyodide;
}

export async function startPython(snapshot) {
  if (!window.WebAssembly) throw new Error("This browser has WebAssembly switched off.");
  progress(0);
  // With a snapshot the files are on the device, and counting them would only copy them.
  addEventListener("py:done", headStart(!snapshot));
  addEventListener("unhandledrejection", (event) => fail(event.reason));
  started = start(snapshot);
  await Promise.all([started, loadPyScript()]);
}

export const loadPyodide = () => started;

const archives = new Map();

async function addArchive(name) {
  const archive = await (await fetchWhole(`${appFolder}${name}.zip`)).arrayBuffer();
  const pyodide = mount(await started, `${name}.zip`, archive);
  pyodide.runPython(`import app.archives; app.archives.add("${name}")`);
}

/** One of app/archives.py's. It is fetched once, unless that fails. */
export function loadArchive(name) {
  if (!archives.has(name)) {
    archives.set(name, addArchive(name));
    archives.get(name).catch(() => archives.delete(name));
  }
  return archives.get(name);
}
