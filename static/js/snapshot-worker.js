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
  for (const name of ["app.zip", "games.zip"]) {
    mount(pyodide, name, await (await fetch(appFolder + name)).arrayBuffer());
  }
  pyodide.runPython(`
import sys
sys.path.append("/lib/app.zip")
from app import archives, warm
archives.install()
archives.add(archives.GAMES)
warm.up()`);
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
