// Makes the memory snapshot, off the main thread.

import { appFolder } from "./build.js";
import { mount, openPyodide } from "./pyodide.js";
import { checksum, shelf } from "./snapshot-shelf.js";

async function make() {
  const pyodide = await openPyodide({ _makeSnapshot: true });
  mount(pyodide, "app.zip", await (await fetch(`${appFolder}app.zip`)).arrayBuffer());
  pyodide.runPython("import sys; sys.path.append('/lib/app.zip'); import app.warm; app.warm.up()");
  const memory = pyodide.makeMemorySnapshot().buffer;
  await shelf("put", { build: appFolder, memory, checksum: checksum(memory) });
}

make().then(
  () => postMessage(true),
  (error) => {
    console.warn("No snapshot was made, so the next start is an ordinary one.", error);
    postMessage(false);
  },
);
