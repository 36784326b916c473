// Keeps each build whole for use offline. The build puts this file at the site's root, and defines
// `self.build` in front of it: the name of its own folder.

/** @typedef {ServiceWorkerGlobalScope & { build: string }} Scope */

const worker = /** @type {Scope} */ (/** @type {unknown} */ (self));
const PREFIX = `parlour ${worker.registration.scope} `;
const OWN = PREFIX + worker.build;
const NETWORK_PATIENCE = 3000;

/** A cache gets its page last, so one that has a page is whole. @param {string} cacheName */
const pageIn = (cacheName) => caches.match("./", { cacheName });

/** The page of this build, or else of the last one that is whole. */
async function keptPage() {
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const pages = await Promise.all([...names, OWN].map(pageIn));
  return pages.findLast(Boolean);
}

/** Keeps the build that a page belongs to, and gives its cache's name. @param {Response} page */
async function keep(page) {
  const folder = /\bapp-[0-9a-f]{12}\b/.exec(await page.clone().text())?.[0];
  if (!folder || page.redirected) return undefined;
  const name = PREFIX + folder;
  if (!(await pageIn(name))) {
    const list = await fetch(`${folder}/files.json`);
    /** @type {string[]} */
    const files = await list.json();
    await (await caches.open(name)).addAll(files.map((file) => new Request(file, { cache: "no-cache" })));
  }
  // The page of a build that is kept may still change, since a host can edit its addresses.
  await (await caches.open(name)).put("./", page);
  return name;
}

const keepLatest = async () => keep(await fetch("./", { cache: "no-cache" }));

async function install() {
  // Half way through an upload, the page may still be another build's.
  if ((await keepLatest()) !== OWN) throw new Error("the site is being updated");
  await worker.skipWaiting();
}

async function activate() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== OWN);
  const pages = await Promise.all(others.map(pageIn));
  // The last whole build stays, since a page that is still open may yet ask for its worker.
  const last = others.findLast((_, index) => pages[index]);
  await Promise.all(others.filter((name) => name !== last).map((name) => caches.delete(name)));
  await worker.clients.claim();
  for (const client of await worker.clients.matchAll()) client.postMessage(worker.build);
}

/**
 * The newest page, if it and all that it needs come quickly. Otherwise one that is kept whole.
 * @param {FetchEvent} event
 */
async function page(event) {
  const fresh = fetch(event.request, { cache: "no-cache" });
  const kept = await keptPage();
  if (!kept) return fresh;
  const whole = fresh
    .then(async (response) => {
      // The site has moved, and the browser must be let to follow it.
      if (response.type === "opaqueredirect") return response;
      if (!response.ok) return kept;
      await keep(response.clone());
      return response;
    })
    .catch(() => kept);
  event.waitUntil(whole);
  return Promise.race([whole, new Promise((resolve) => setTimeout(resolve, NETWORK_PATIENCE, kept))]);
}

/** A build's folder is named for its contents, so whichever cache has a file has the right one. @param {Request} request */
async function file(request) {
  const own = await caches.match(request, { cacheName: OWN, ignoreVary: true });
  return own ?? (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

/** Fills the cache again if something has emptied it, and tells the page that asked. @param {ExtendableMessageEvent} event */
async function check({ source }) {
  if (!(await pageIn(OWN))) await keepLatest();
  source?.postMessage("checked");
}

/** A static site cannot take a POST, so the share sheet's picture waits here for the page. @param {Request} request */
async function takeShared(request) {
  const picture = (await request.formData()).get("picture");
  if (picture instanceof File) await (await caches.open("parlour-shared")).put("share", new Response(picture));
  return Response.redirect(`${worker.registration.scope}?shared`, 303);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(check(event)));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.slice(worker.registration.scope.length).replace(/[?#].*/, "");
  if (request.method === "POST" && path === "share") return event.respondWith(takeShared(request));
  // The page keeps the books itself.
  if (request.method !== "GET" || path.startsWith("books/")) return;
  event.respondWith(path === "" || path === "index.html" ? page(event) : file(request));
});
