// The service worker: it keeps one whole release, so that the game starts with no network.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const RELEASE = "@RELEASE@";
/** Another site on the same host has caches of its own. */
const FAMILY = `bullion ${worker.registration.scope} `;
const FILES = ["./", "manifest.json", "bullion.png", ..."@FILES@".split(" ").map((name) => `${RELEASE}/${name}`)];
/** After this long, a slow network counts as none. */
const PATIENCE_MS = 3000;

async function keepRelease() {
  const cache = await caches.open(FAMILY + RELEASE);
  // Only the page has the same name in every release.
  await cache.addAll(FILES.map((file) => new Request(file, { cache: file === "./" ? "reload" : "default" })));
}

/** This waits until no tab runs an older release. */
async function dropOlderReleases() {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== FAMILY + RELEASE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const cache = await caches.open(FAMILY + RELEASE);
  if (request.mode === "navigate") {
    const fresh = await fetch(request.url, { signal: AbortSignal.timeout(PATIENCE_MS), redirect: "manual" }).catch(
      () => null,
    );
    return (fresh && fresh.status < 500 ? fresh : await cache.match("./")) ?? Response.error();
  }
  const kept = await caches.match(request);
  if (kept) return kept;
  const response = await fetch(request);
  if (response.ok && request.url.endsWith(".otf")) {
    const release = new URL("..", request.url).pathname.split("/").at(-2);
    await (await caches.open(FAMILY + release)).put(request, response.clone());
  }
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(keepRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderReleases()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(worker.registration.scope)) {
    event.respondWith(answer(event.request));
  }
});
