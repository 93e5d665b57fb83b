// A memory snapshot of Python with the app imported. It is made on this device, in a worker that
// cannot see local storage, so it holds no user data.

import { appFolder } from "./build.js";
import { attempt, storage } from "./storage.js";

// Names the build whose snapshot is on the shelf. It is taken away for the length of each restore,
// so one that throws, hangs or kills the tab is not tried again.
const GOOD = "snapshot";
// When a start from a snapshot last failed here. None is made for a day after that.
const FAILED_AT = "snapshot-failed";
const DAY = 86_400_000;
const LONGEST_READ = 4000;
let restoring = false;

const trusted = () => attempt(() => storage.get(GOOD)) === appFolder;

function inWorker(job) {
  const { platform, maxTouchPoints } = navigator;
  const name = JSON.stringify({ job, platform, maxTouchPoints });
  const worker = new Worker(`${appFolder}snapshot-worker.js`, { type: "module", name });
  return new Promise((resolve) => {
    worker.onmessage = worker.onerror = ({ data }) => {
      worker.terminate();
      resolve(data);
    };
  });
}

/** A promise of the snapshot or of nothing, if there is reason to think that there is one. */
export function readSnapshot() {
  if (!trusted()) return undefined;
  attempt(() => storage.remove(GOOD));
  const late = new Promise((resolve) => setTimeout(resolve, LONGEST_READ));
  return Promise.race([inWorker("read"), late]).then((snapshot) => {
    restoring = Boolean(snapshot);
    return snapshot;
  });
}

export function trustSnapshot() {
  if (restoring) attempt(() => storage.set(GOOD, appFolder));
  document.documentElement.dataset.start = restoring ? "snapshot" : "ordinary";
}

/** Whether the start that failed was from a snapshot, so that an ordinary one is worth a try. */
export function abandonSnapshot() {
  if (restoring) attempt(() => storage.set(FAILED_AT, Date.now()));
  return restoring && !trusted();
}

export async function keepSnapshot() {
  const worthTrying = attempt(() => Math.abs(Date.now() - storage.get(FAILED_AT)) > DAY);
  if (!worthTrying || trusted()) return;
  const made = await inWorker("make");
  if (made) attempt(() => storage.set(GOOD, appFolder));
  document.documentElement.dataset.snapshot = made ? "kept" : "none";
}
