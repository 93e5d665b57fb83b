// Makes the memory snapshot, or reads and checks it, off the main thread.

import { appFolder } from "./build.js";
import { mount, openPyodide } from "./pyodide.js";
import { get, put } from "./snapshot-shelf.js";

const { job, ...traits } = JSON.parse(self.name);

async function make() {
  // Pyodide knows an iPad by these, and a worker lacks one. It must start as the page's will.
  for (const [name, value] of Object.entries(traits)) {
    Object.defineProperty(navigator, name, { value });
  }
  const pyodide = await openPyodide({ _makeSnapshot: true });
  mount(pyodide, "app.zip", await (await fetch(`${appFolder}app.zip`)).arrayBuffer());
  pyodide.runPython("import sys; sys.path.append('/lib/app.zip'); import app.warm; app.warm.up()");
  await put(pyodide.makeMemorySnapshot());
  return true;
}

(job === "make" ? make() : get()).then(
  (result) => postMessage(result, result?.pages ? [result.pages] : []),
  (error) => {
    console.warn("There is no snapshot, so Python starts the ordinary way.", error);
    postMessage(undefined);
  },
);
