// Begins every download and the wasm's compilation before Pyodide or PyScript asks for them.

import { appFolder, bytesToLoad, library, pyscriptFiles, runtime } from "./build.js";
import { giveUp, progress } from "./waking.js";

const WASM = `${runtime}pyodide.asm.wasm`;
const LARGE = [WASM, library, `${appFolder}app.zip`];
const plainFetch = window.fetch.bind(window);
let loaded = 0;

export async function fetchWhole(url) {
  const name = url.split("/").pop();
  const response = await plainFetch(url).catch(() => {
    throw new Error(`${name} could not be fetched. Check the connection.`);
  });
  if (!response.ok) throw new Error(`${name} could not be fetched (error ${response.status}).`);
  return response;
}

async function count(response) {
  const reader = response.clone().body.getReader();
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    loaded += part.value.length;
    progress((0.8 * loaded) / bytesToLoad);
  }
}

/** Pyodide wraps 260 functions in tiny modules, of only 30 kinds. */
function reusing(Module) {
  const made = new Map();
  return new Proxy(Module, {
    construct(_, [bytes]) {
      const kind = new Uint8Array(bytes).join();
      if (!made.has(kind)) made.set(kind, new Module(bytes));
      return made.get(kind);
    },
  });
}

/** `counting` shows the bytes as progress. Gives the function that puts the globals back. */
export function headStart(counting) {
  const begun = new Map();
  for (const url of [...LARGE, `${appFolder}pyscript.toml`, `${appFolder}main.py`]) {
    const response = fetchWhole(url);
    begun.set(url, response);
    response.then((arrived) => counting && LARGE.includes(url) && count(arrived)).catch(giveUp);
  }
  for (const name of pyscriptFiles) {
    const link = document.createElement("link");
    link.rel = "modulepreload";
    link.href = runtime + name;
    document.head.append(link);
  }
  window.fetch = (wanted, options) => {
    const url = new URL(wanted, location.href).href;
    const response = begun.get(url) ?? plainFetch(wanted, options);
    begun.delete(url);
    return response;
  };

  const { instantiateStreaming, Module } = WebAssembly;
  const compiling = WebAssembly.compileStreaming(begun.get(WASM));
  compiling.catch(giveUp);
  WebAssembly.Module = reusing(Module);
  WebAssembly.instantiateStreaming = async (_response, imports) => {
    const module = await compiling;
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
  return () => {
    window.fetch = plainFetch;
    Object.assign(WebAssembly, { instantiateStreaming, Module });
  };
}
