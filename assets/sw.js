// The offline cache: one release, whole, in the languages visited. The build fills in the slots.

const RELEASE = "{{release}}";

const service = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = service.registration;
const PREFIX = `gomoku ${scope} `;
const CACHE = PREFIX + RELEASE;
const SHARED = "{{files}}".split(" ");
/** Where each language's page is. English is first, at the top. */
const FOLDERS = "{{folders}}".split(" ");

/** @param {string} address */
async function download(address) {
  const response = await fetch(address, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${address} is missing`);
  // A copy, since a browser refuses to open a page from a response that was redirected.
  return new Response(await response.blob(), { headers: response.headers });
}

/** @param {string} url */
function addressOf(url) {
  const { origin, pathname } = new URL(url);
  return (origin + pathname).replace(/index\.html$/, "");
}

/** The shared files, and those of each language that is open now or was used with any release. */
async function addressesInUse() {
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const kept = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
  const pages = await service.clients.matchAll({ includeUncontrolled: true });
  const used = [...kept.flat(), ...pages].map(({ url }) => addressOf(url));
  const visited = FOLDERS.filter((folder) => used.some((address) => [address, `${address}/`].includes(scope + folder)));
  const own = visited.flatMap((folder) => [scope + folder, `${folder}manifest.webmanifest`, `${RELEASE}/${folder}lessons.bin`]);
  return [...own, ...SHARED];
}

/**
 * Caches every file that is missing, or none. A deployment that is half uploaded fails here, and is tried again later.
 * Anything else on the origin may have deleted the cache, or a part of it, so each page calls for this too.
 */
async function fill() {
  const addresses = await addressesInUse();
  const cached = await Promise.all(addresses.map((address) => caches.match(address, { cacheName: CACHE, ignoreVary: true })));
  const missing = addresses.filter((_, place) => !cached[place]);
  const responses = await Promise.all(missing.map(download));
  for (const page of responses.filter((_, place) => missing[place].endsWith("/"))) {
    if (!(await page.clone().text()).includes(RELEASE)) throw new Error("The page belongs to another release");
  }
  const cache = await caches.open(CACHE);
  await Promise.all(responses.map((response, place) => cache.put(missing[place], response)));
}

/** @param {Request} request */
async function respond(request) {
  const address = addressOf(request.url);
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
service.addEventListener("message", (event) => event.waitUntil(fill().catch(console.warn).then(() => tidy(event.data))));
service.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) event.respondWith(respond(event.request));
});
