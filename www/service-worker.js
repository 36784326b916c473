// Keeps each build whole for use offline. The build puts this file at the site's root, and defines
// `self.build` in front of it: the name of its own folder, and its files.

/** @typedef {ServiceWorkerGlobalScope & { build: { folder: string, files: string[] } }} Scope */

const worker = /** @type {Scope} */ (/** @type {unknown} */ (self));
const BUILD = worker.build;
const PREFIX = `parlour ${worker.registration.scope} `;
const NETWORK_PATIENCE = 3000;

async function install() {
  const requests = BUILD.files.map((file) => new Request(file, { cache: "no-cache" }));
  const page = await fetch("./", { cache: "no-cache" });
  // Half way through an upload, the page may still be another build's.
  if (!(await page.clone().text()).includes(BUILD.folder)) throw new Error("the site is being updated");
  const cache = await caches.open(PREFIX + BUILD.folder);
  await cache.addAll(requests);
  await cache.put("./", page);
  await worker.skipWaiting();
}

async function activate() {
  // The last build stays, since a page that is still open may yet ask for its worker.
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + BUILD.folder);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
  for (const client of await worker.clients.matchAll()) client.postMessage(BUILD.folder);
}

/** The newest page if the network is quick, and otherwise this build's. @param {Request} request */
async function page(request) {
  const kept = await caches.match("./", { cacheName: PREFIX + BUILD.folder });
  const fresh = fetch(request, { cache: "no-cache" });
  if (!kept) return fresh;
  const late = new Promise((resolve) => setTimeout(resolve, NETWORK_PATIENCE, kept));
  return Promise.race([
    late,
    fresh.then(
      (response) => (response.ok ? response : kept),
      () => kept,
    ),
  ]);
}

/** A build's folder is named for its contents, so whichever cache has a file has the right one. @param {Request} request */
async function file(request) {
  const own = await caches.match(request, { cacheName: PREFIX + BUILD.folder, ignoreVary: true });
  return own ?? (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.slice(worker.registration.scope.length).replace(/[?#].*/, "");
  // The engine's worker keeps the books itself.
  if (request.method !== "GET" || path.startsWith("books/")) return;
  event.respondWith(path === "" || path === "index.html" ? page(request) : file(request));
});
