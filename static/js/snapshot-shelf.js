// The one IndexedDB entry that holds this site's snapshot. Only the worker comes here.

import { appFolder, site } from "./build.js";

const STORE = "snapshots";
const PAGE = 4096;

const settled = (request, event) =>
  new Promise((resolve, reject) => {
    request[event] = () => resolve(request.result);
    request.onerror = request.onabort = () => reject(request.error);
  });

async function shelf(verb, ...entry) {
  const opening = indexedDB.open("pickings");
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
  const database = await settled(opening, "onsuccess");
  const transaction = database.transaction(STORE, verb === "get" ? "readonly" : "readwrite");
  const request = transaction.objectStore(STORE)[verb](...entry, site);
  await settled(transaction, "oncomplete");
  return request.result;
}

function checksum(buffer) {
  const words = new Int32Array(buffer);
  let sum = words.length;
  for (let at = 0; at < words.length; at++) sum = (Math.imul(sum, 31) + words[at]) | 0;
  return sum;
}

/** The stretches that are not all zeros, as [start, end]. A third of the heap is. */
function usedRuns(heap) {
  const runs = [];
  for (let at = 0; at < heap.length; at += PAGE) {
    if (!heap.subarray(at, at + PAGE).some(Boolean)) continue;
    if (runs.at(-1)?.[1] === at) runs.at(-1)[1] += PAGE;
    else runs.push([at, at + PAGE]);
  }
  return runs;
}

/** Pyodide's snapshot is a header, whose second word is its own length, and then the heap. */
export async function put(snapshot) {
  const header = snapshot.slice(0, new Uint32Array(snapshot.buffer)[1]);
  const heap = snapshot.subarray(header.length);
  const runs = usedRuns(heap);
  const blob = new Blob(runs.map((run) => heap.subarray(...run)));
  const buffer = await blob.arrayBuffer();
  const entry = { build: appFolder, header, size: heap.length, runs, sum: checksum(buffer) };
  // A blob is read back with one copy and a buffer with three, but WebKit can refuse a blob.
  await shelf("put", { ...entry, pages: blob }).catch(() =>
    shelf("put", { ...entry, pages: buffer }),
  );
}

/** Nothing, unless it is whole and of this build. */
export async function get() {
  const kept = await shelf("get");
  if (kept?.build !== appFolder) return undefined;
  const pages = kept.pages instanceof Blob ? await kept.pages.arrayBuffer() : kept.pages;
  return checksum(pages) === kept.sum ? { ...kept, pages } : undefined;
}
