// Starts Pyodide at once, rather than when PyScript gets round to it, and then PyScript.

import {
  appFolder,
  bytesToLoad,
  library,
  pyodideVersion,
  pyscriptFiles,
  runtime,
} from "./build.js";
import { mount, openPyodide, restorePyodide } from "./pyodide.js";
import { fail, giveUp, progress } from "./waking.js";

export const version = pyodideVersion;

const SNAPSHOT_PATIENCE = 10_000;
const plainFetch = window.fetch.bind(window);
const begun = new Map();
let loaded = 0;
let started;

async function fetchWhole(url) {
  const name = url.split("/").pop();
  const response = await plainFetch(url).catch(() => {
    throw new Error(`${name} could not be fetched. Check the connection.`);
  });
  if (!response.ok) throw new Error(`${name} could not be fetched (error ${response.status}).`);
  return response;
}

async function count(response) {
  const reader = response.clone().body.getReader();
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    loaded += part.value.length;
    progress((0.8 * loaded) / bytesToLoad);
  }
}

/** Begin every download now, for Pyodide and PyScript to find under way when they ask. */
function fetchAhead() {
  const large = [`${runtime}pyodide.asm.wasm`, library, `${appFolder}app.zip`];
  for (const url of [...large, `${appFolder}pyscript.toml`, `${appFolder}main.py`]) {
    const response = fetchWhole(url);
    begun.set(url, response);
    response.then((arrived) => large.includes(url) && count(arrived)).catch(giveUp);
  }
  window.fetch = (wanted, options) => {
    const url = new URL(wanted, location.href).href;
    const response = begun.get(url) ?? plainFetch(wanted, options);
    begun.delete(url);
    return response;
  };
  for (const name of pyscriptFiles) {
    const link = document.createElement("link");
    link.rel = "modulepreload";
    link.href = runtime + name;
    document.head.append(link);
  }
}

/** PyScript awaits a package cache that we never fill, and stops if IndexedDB is blocked. */
function standInForItsCache() {
  const done = (result) => {
    const request = { result };
    queueMicrotask(() => request.onsuccess({ target: request }));
    return request;
  };
  const store = { getAllKeys: () => done([]) };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  const value = { open: () => done(database) };
  const real = Object.getOwnPropertyDescriptor(window, "indexedDB");
  Object.defineProperty(window, "indexedDB", { value, configurable: true });
  return () => real && Object.defineProperty(window, "indexedDB", real);
}

/** PyScript searches every change to the page for more Python to run. There must never be any. */
function catchItsObservers() {
  const Real = MutationObserver;
  const observers = [];
  window.MutationObserver = class extends Real {
    constructor(callback) {
      super(callback);
      observers.push(this);
    }
  };
  return () => {
    window.MutationObserver = Real;
    for (const observer of observers) observer.disconnect();
  };
}

async function start(snapshot) {
  snapshot?.then((read) => read && progress(0.8, SNAPSHOT_PATIENCE));
  const pyodide = await (snapshot ? restorePyodide(snapshot) : openPyodide());
  // PyScript writes its package's source to the working folder. Ours is compiled already.
  pyodide.runPython("import sys; sys.path[:] = filter(None, sys.path)");
  progress(0.9);
  return pyodide;
}

export async function startPython(snapshot) {
  if (!window.WebAssembly) throw new Error("This browser has WebAssembly switched off.");
  progress(0);
  fetchAhead();
  started = start(snapshot);
  const restoreDatabases = standInForItsCache();
  const stopObservers = catchItsObservers();
  addEventListener("py:done", () => {
    restoreDatabases();
    stopObservers();
    window.fetch = plainFetch;
  });
  addEventListener("unhandledrejection", (event) => fail(event.reason));
  const { hooks } = await import(`${runtime}core.js`);
  // Its one worker hook is built with `Function`, which the content security policy forbids.
  hooks.worker.onBeforeRunAsync.clear();
  hooks.main.onReady.add(({ io }) => {
    io.stderr = (error) => {
      console.error(error);
      fail(error);
    };
  });
  await started;
}

export const loadPyodide = () => started;

export async function loadImporters() {
  const archive = await (await fetchWhole(`${appFolder}importers.zip`)).arrayBuffer();
  mount(await started, "importers.zip", archive).runPython(
    "import app.archives; app.archives.add()",
  );
}
