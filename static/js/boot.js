// The shell's entry. It shows the last screen, starts Python, and hands it the page.

import { prefetched } from "./build.js";
import { watchDevice } from "./device.js";
import { listen } from "./events.js";
import { listenForHolds } from "./hold.js";
import { showLastScreen } from "./last-screen.js";
import { connect, send } from "./messages.js";
import { workOffline } from "./offline.js";
import { loadArchive, startPython } from "./python.js";
import { keepSnapshot, readSnapshot } from "./snapshot.js";
import { storage } from "./storage.js";
import { awake, fail } from "./waking.js";

// pyscript.toml names this module as the interpreter.
export { loadPyodide, version } from "./python.js";

window.pickings = {
  storage,
  async connect(answer) {
    connect(answer);
    const waiting = send();
    if (waiting) await waiting;
    awake();
    // One that fails now is tried again when it is needed.
    for (const name of prefetched) loadArchive(name).catch(() => {});
    setTimeout(async () => {
      await workOffline();
      keepSnapshot();
    }, 1000);
  },
};

const snapshot = readSnapshot();
listenForHolds();
listen();
showLastScreen();
watchDevice();
// After a frame, so that the last screen is painted before the heavy work. A hidden tab has none.
new Promise((go) => {
  requestAnimationFrame(() => setTimeout(go));
  setTimeout(go, 100);
})
  .then(() => startPython(snapshot))
  .catch(fail);
