// Where this build's files are. The bundler fills in BUILD.

export const appFolder = new URL("./", import.meta.url).href;
export const site = new URL("../", appFolder).href;
export const runtime = `${site}${BUILD.runtime}/`;
export const library = `${site}${BUILD.library}/python_stdlib.zip`;
export const pyodideVersion = BUILD.pyodide;
export const pyscriptFiles = BUILD.pyscript;
export const bytesToLoad = BUILD.bytes;
export const prefetched = BUILD.prefetched;
