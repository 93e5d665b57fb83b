// Loads PyScript, and spares it the work that this page has no use for.

import { runtime } from "./build.js";
import { fail } from "./waking.js";

const WRITING = /^(_path = _Path|_path\.write_text|if not _os\.path| +_path\.mkdir).*\n/gm;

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

/** PyScript would write out its package's source. Our library has it compiled. */
export function skipItsUnpacking(pyodide) {
  const run = pyodide.runPythonAsync;
  pyodide.runPythonAsync = (code, options) => run(code.replace(WRITING, ""), options);
}

export async function loadPyScript() {
  addEventListener("py:done", standInForItsCache());
  addEventListener("py:done", catchItsObservers());
  const { hooks } = await import(`${runtime}core.js`);
  // Its one worker hook is built with `Function`, which the content security policy forbids.
  hooks.worker.onBeforeRunAsync.clear();
  hooks.main.onReady.add(({ io }) => {
    io.stderr = (error) => {
      console.error(error);
      fail(error);
    };
  });
}
