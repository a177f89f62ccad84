// The offline cache: one release, whole. The build fills in the two slots.

const RELEASE = "{{release}}";
const FILES = "{{files}}".split(" ");

const service = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = service.registration;
const PREFIX = `gomoku ${scope} `;
const CACHE = PREFIX + RELEASE;

/** Caches every file or none. A deployment that is half uploaded fails here, and is tried again later. */
async function install() {
  const page = await fetch(scope, { cache: "no-cache" });
  if (!page.ok || !(await page.clone().text()).includes(RELEASE)) throw new Error("The page belongs to another release");
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  await cache.put(scope, page);
  // Pages that are open keep their own release's files, so nothing has to wait or reload.
  await service.skipWaiting();
}

/** @param {Request} request */
async function respond(request) {
  const { origin, pathname } = new URL(request.url);
  const address = (origin + pathname).replace(/index\.html$/, "");
  return (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ?? (await caches.match(address, { ignoreVary: true })) ?? fetch(request);
}

/**
 * Forgets earlier releases once the only page open runs this one.
 * @param {unknown} release The release of the page that has just started.
 */
async function tidy(release) {
  const pages = await service.clients.matchAll({ includeUncontrolled: true });
  if (release !== RELEASE || pages.filter((page) => page.url.startsWith(scope)).length > 1) return;
  // A later release may be filling its cache just now.
  if (service.registration.installing || service.registration.waiting) return;
  const stale = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(stale.map((name) => caches.delete(name)));
}

service.addEventListener("install", (event) => event.waitUntil(install()));
service.addEventListener("activate", (event) => event.waitUntil(service.clients.claim()));
service.addEventListener("message", (event) => event.waitUntil(tidy(event.data)));
service.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) event.respondWith(respond(event.request));
});
