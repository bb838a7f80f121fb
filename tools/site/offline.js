// The service worker. It keeps one release whole, and serves it with no network.

/**
 * Each file has its checksum, and each that is packed has the type of what it holds.
 * @type {{ release: string, page: string, files: Record<string, string>, packed: Record<string, string> }}
 */
const { release, page, files, packed } = JSON.parse("{BUILT}");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const cacheName = `${scope} ${release}`;

/** If one file is missing or is not this release's, none is kept, and the browser tries again later. */
async function install() {
  const requests = Object.entries(files).map(([name, integrity]) => new Request(name, { integrity }));
  const cache = await caches.open(cacheName);
  const afresh = () => cache.addAll(requests.map((request) => new Request(request, { cache: "reload" })));
  await cache.addAll(requests).catch(afresh);
  // Once, rather than at every visit. The browser can then keep the compiled code as well.
  for (const [name, type] of Object.entries(packed)) {
    const body = (await cache.match(name, { ignoreVary: true }))?.body?.pipeThrough(new DecompressionStream("gzip"));
    await cache.put(name, new Response(await new Response(body).blob(), { headers: { "content-type": type, unpacked: "yes" } }));
  }
}

async function activate() {
  for (const name of await caches.keys()) if (name.startsWith(`${scope} `) && name !== cacheName) await caches.delete(name);
  await worker.clients.claim();
}

/** Another tab may be in mid-hole. With none, the release starts by itself when the last is closed. */
async function takeOver() {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(scope)).length <= 1) await worker.skipWaiting();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  const name = event.request.url.replace(/[?#].*/, "").replace(scope, "");
  if (name === "" || name === "index.html") {
    event.respondWith(new Response(page, { headers: { "content-type": "text/html; charset=utf-8" } }));
  } else if (name in files) {
    event.respondWith(caches.match(name, { cacheName, ignoreVary: true }).then((kept) => kept ?? fetch(event.request)));
  }
});
