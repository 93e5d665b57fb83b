// Our own keys in local storage. Other sites may share the origin, and any call may throw.

export const PREFIX = "pickings:";

export const storage = {
  get: (key) => localStorage.getItem(PREFIX + key),
  set(key, text) {
    try {
      localStorage.setItem(PREFIX + key, text);
    } catch ({ name, message }) {
      // Python tells a full store by the name, which Pyodide drops from an error with no stack.
      throw Object.assign(new Error(message), { name });
    }
  },
  remove: (key) => localStorage.removeItem(PREFIX + key),
  entries: () =>
    Object.fromEntries(
      Object.keys(localStorage)
        .filter((key) => key.startsWith(PREFIX))
        .map((key) => [key.slice(PREFIX.length), localStorage.getItem(key)]),
    ),
  json: () => JSON.stringify(storage.entries()),
};

/** For what is only a convenience: gives undefined where storage refuses. */
export function attempt(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}
