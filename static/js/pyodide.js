// Opens our build of Pyodide, for the page and for the worker that makes the snapshot.

import { library, runtime } from "./build.js";

export function mount(pyodide, name, archive) {
  pyodide.FS.writeFile(`/lib/${name}`, new Uint8Array(archive));
  return pyodide;
}

/** `snapshot` is a promise of a memory snapshot, or of nothing. */
export async function openPyodide({ snapshot, ...options }) {
  const [{ loadPyodide }, { default: create }, memory] = await Promise.all([
    import(`${runtime}pyodide.mjs`),
    import(`${runtime}pyodide.asm.mjs`),
    snapshot,
  ]);
  const pyodide = await loadPyodide({
    indexURL: runtime,
    stdLibURL: library,
    lockFileContents: BUILD.lock,
    _loadSnapshot: memory,
    async createPyodideModule(settings) {
      const module = await create(settings);
      // Restoring does not grow the heap to the snapshot's size, so an allocation has to.
      while (memory && module.HEAP8.length < memory.length - 2 ** 16) {
        if (!module._sbrk(2 ** 20)) break;
      }
      return module;
    },
    ...options,
  });
  return pyodide;
}
