// Opens our build of Pyodide, for the page and for the worker that makes the snapshot.
// Snapshots are a private interface, which is one reason why Pyodide's version is pinned.

import { library, runtime } from "./build.js";

const NO_SNAPSHOT = new Error("The snapshot is missing or damaged.");

export function mount(pyodide, name, archive) {
  pyodide.FS.writeFile(`/lib/${name}`, new Uint8Array(archive));
  return pyodide;
}

export async function openPyodide(options, prepare = () => {}) {
  const [{ loadPyodide }, { default: create }] = await Promise.all([
    import(`${runtime}pyodide.mjs`),
    import(`${runtime}pyodide.asm.mjs`),
  ]);
  return loadPyodide({
    indexURL: runtime,
    stdLibURL: library,
    lockFileContents: BUILD.lock,
    async createPyodideModule(settings) {
      const module = await create(settings);
      await prepare(module);
      return module;
    },
    ...options,
  });
}

function fillHeap(module, { size, runs, pages }) {
  const touched = module._sbrk(0);
  if (module.HEAP8.length < size) module._sbrk(size - touched);
  let from = 0;
  let filled = 0;
  for (const [start, end] of [...runs, [size, size]]) {
    module.HEAP8.fill(0, filled, Math.min(start, touched));
    module.HEAP8.set(new Int8Array(pages, from, end - start), start);
    from += end - start;
    filled = end;
  }
}

/** The wasm starts while the snapshot is still being read. If none comes, it starts afresh. */
export async function restorePyodide(reading) {
  const prepare = async (module) => {
    const snapshot = await reading;
    if (!snapshot) throw NO_SNAPSHOT;
    fillHeap(module, snapshot);
    snapshot.pages = undefined;
    // Given only the header, Pyodide restores all but the heap.
    const restore = module.API.restoreSnapshot;
    module.API.restoreSnapshot = () => restore(snapshot.header);
  };
  try {
    return await openPyodide({ _loadSnapshot: new Uint8Array(1) }, prepare);
  } catch (error) {
    if (error !== NO_SNAPSHOT) throw error;
    return openPyodide();
  }
}
