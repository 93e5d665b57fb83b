// The service worker. Each hashed folder has a cache of its own, so builds never mix, and a
// folder that two builds share is fetched once. The bundler fills in BUILD.

const scope = self.registration.scope;
const prefix = `pickings ${scope} `;
const cacheOf = (folder) => prefix + folder;

async function isWhole(folder, files) {
  return (await (await caches.open(cacheOf(folder))).keys()).length >= files.length;
}

async function fill(folder, files) {
  if (await isWhole(folder, files)) return;
  const cache = await caches.open(cacheOf(folder));
  // Only files outside the hashed folders can be stale in the browser's own cache.
  const request = (file) => new Request(file, { cache: file.includes("/") ? "default" : "reload" });
  await cache.addAll(files.map(request));
  const page = await cache.match("index.html");
  if (page && !(await page.text()).includes(BUILD.app)) {
    await caches.delete(cacheOf(folder));
    throw new Error("The host is between two builds.");
  }
}

async function install() {
  for (const [folder, files] of Object.entries(BUILD.folders)) await fill(folder, files);
}

/** Any site on this origin can wipe our caches. Tells the page whether the copy is whole. */
async function refill(port) {
  const folders = await Promise.all(Object.entries(BUILD.folders).map((one) => isWhole(...one)));
  if (!folders.every(Boolean)) {
    port.postMessage(false);
    await install();
  }
  port.postMessage(true);
}

async function activate() {
  const wanted = Object.keys(BUILD.folders).map(cacheOf);
  for (const name of await caches.keys()) {
    if (name.startsWith(prefix) && !wanted.includes(name)) await caches.delete(name);
  }
  await self.clients.claim();
}

async function respond(request, file) {
  const folder = file.includes("/") ? file.split("/")[0] : BUILD.top;
  const kept = await caches.match(scope + file, { cacheName: cacheOf(folder), ignoreVary: true });
  if (!kept) return fetch(request);
  // Some hosts redirect index.html to its folder, and a navigation refuses such a response.
  return kept.redirected ? new Response(kept.body, kept) : kept;
}

/** Chromium reuses the wasm's compiled code only if it reads the cache without asking us. */
async function routeWasm(event) {
  for (const [folder, files] of Object.entries(BUILD.folders)) {
    const urlPattern = files.find((file) => file.endsWith(".wasm"));
    const source = { cacheName: cacheOf(folder) };
    if (urlPattern) await event.addRoutes?.({ condition: { urlPattern }, source });
  }
}

self.addEventListener("install", (event) => {
  // The route only saves time. A browser that refuses it must still work offline.
  event.waitUntil(Promise.all([routeWasm(event).catch(() => {}), install()]));
});
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) => {
  if (event.data === "refill") event.waitUntil(refill(event.ports[0]).catch(() => {}));
  else self.skipWaiting();
});
self.addEventListener("fetch", (event) => {
  const url = event.request.url.split(/[?#]/)[0];
  if (event.request.method === "GET" && url.startsWith(scope)) {
    event.respondWith(respond(event.request, url.slice(scope.length) || "index.html"));
  }
});
