// Our own keys in local storage. Other sites may share the origin, and any call may throw.

export const PREFIX = "pickings:";

export const storage = {
  get: (key) => localStorage.getItem(PREFIX + key),
  set: (key, text) => localStorage.setItem(PREFIX + key, text),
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
