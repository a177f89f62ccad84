// The offline cache: one release, whole. The build fills in the slots.

const RELEASE = "{{release}}";

const service = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = service.registration;
const PREFIX = `gomoku ${scope} `;
const CACHE = PREFIX + RELEASE;
const ADDRESSES = [scope, ..."{{files}}".split(" ")];
/** The other rules' weights. worker.js adds each to the cache when its rule is first used. */
const WEIGHTS = "{{weights}}".split(" ");

/** @param {string} address */
async function download(address) {
  const response = await fetch(address, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${address} is missing`);
  // A copy, since a browser refuses to open a page from a response that was redirected.
  return new Response(await response.blob(), { headers: response.headers });
}

/** This release's weights for the rules that were used with an earlier one. */
async function weightsInUse() {
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  const kept = (await Promise.all(names.map(async (name) => (await caches.open(name)).keys()))).flat();
  return WEIGHTS.filter((path) => kept.some(({ url }) => url.endsWith(path.slice(RELEASE.length))));
}

/** Caches every file or none. A deployment that is half uploaded fails here, and is tried again later. */
async function fill() {
  const addresses = [...ADDRESSES, ...(await weightsInUse())];
  const responses = await Promise.all(addresses.map(download));
  if (!(await responses[0].clone().text()).includes(RELEASE)) throw new Error("The page belongs to another release");
  const cache = await caches.open(CACHE);
  await Promise.all(responses.map((response, place) => cache.put(addresses[place], response)));
}

/** Anything else on the origin may have deleted the cache, or a part of it. */
async function repair() {
  const cached = await Promise.all(ADDRESSES.map((address) => caches.match(address, { cacheName: CACHE, ignoreVary: true })));
  if (!cached.every(Boolean)) await fill().catch(console.warn);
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

// Pages that are open keep their own release's files, so nothing has to wait or reload.
service.addEventListener("install", (event) => event.waitUntil(fill().then(() => service.skipWaiting())));
service.addEventListener("activate", (event) => event.waitUntil(service.clients.claim()));
service.addEventListener("message", (event) => event.waitUntil(repair().then(() => tidy(event.data))));
service.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) event.respondWith(respond(event.request));
});
