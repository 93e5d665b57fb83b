// The one IndexedDB entry that holds this site's snapshot.

import { site } from "./build.js";

const STORE = "snapshots";
// Taken before the shell puts a stand-in there for PyScript. Even looking can throw.
const factory = new Promise((resolve) => resolve(indexedDB)).catch(() => undefined);

const settled = (request, event) =>
  new Promise((resolve, reject) => {
    request[event] = () => resolve(request.result);
    request.onerror = request.onabort = () => reject(request.error);
  });

/** `shelf("get")`, or `shelf("put", entry)`. */
export async function shelf(verb, ...entry) {
  const opening = (await factory).open("pickings");
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
  const database = await settled(opening, "onsuccess");
  try {
    const transaction = database.transaction(STORE, verb === "get" ? "readonly" : "readwrite");
    const request = transaction.objectStore(STORE)[verb](...entry, site);
    await settled(transaction, "oncomplete");
    return request.result;
  } finally {
    database.close();
  }
}

export function checksum(buffer) {
  if (!(buffer instanceof ArrayBuffer)) return Number.NaN;
  const words = new Int32Array(buffer, 0, buffer.byteLength >> 2);
  let sum = buffer.byteLength;
  for (let at = 0; at < words.length; at++) sum = (Math.imul(sum, 31) + words[at]) | 0;
  return sum;
}
