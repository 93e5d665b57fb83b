// Runs bytecode.py inside Pyodide, since the page's bytecode has to be that Python's own.
// Usage: node bytecode.mjs WORK_FOLDER FUNCTION [STANDARD_LIBRARY_ZIP]

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [work, step, stdLibURL] = process.argv.slice(2);
// Tracebacks keep their lines. Their columns would be a quarter of the bytecode.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ stdLibURL, env });
pyodide.mountNodeFS("/work", work);
try {
  pyodide.runPython(readFileSync(new URL("bytecode.py", import.meta.url), "utf8"));
  pyodide.runPython(`${step}()`);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
