// Keeps one whole release for use offline. The bundler puts before this file:
//   const release = { id: string, files: string[], named: string[] };
// where named lists the files that the page itself names.
//
// The page is fetched from the network first, and names every other file by its
// hash. So a new release shows at the next visit, and two are never mixed.

// Other sites, and other copies of this one, may share the origin's caches.
const cachePrefix = `cardtable ${registration.scope} `;
const cacheName = cachePrefix + release.id;
const pageURL = registration.scope;

// How long a classroom's Wi-Fi may hang before the kept page is shown.
const patienceMs = 3000;

/** @returns {Promise<void>} rejects unless the whole release was kept. */
async function keepRelease() {
  const page = await fetch(`${pageURL}index.html`, { cache: "no-cache" });
  const html = await page.text();
  if (!page.ok || !release.named.every((name) => html.includes(name))) {
    throw new Error("the host's page belongs to another release");
  }
  const cache = await caches.open(cacheName);
  await cache.addAll(release.files.map((name) => new Request(name, { cache: "no-cache" })));
  // A copy, as a response that was redirected cannot answer a navigation.
  await cache.put(pageURL, new Response(html, { headers: page.headers }));
  await skipWaiting();
}

/** @returns {Promise<void>} */
async function dropOlderReleases() {
  for (const name of await caches.keys()) {
    if (name.startsWith(cachePrefix) && name !== cacheName) {
      await caches.delete(name);
    }
  }
  await clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function fetchPage(request) {
  const fresh = fetch(request, { cache: "no-cache" });
  const kept = await caches.match(pageURL, { cacheName });
  if (!kept) {
    return fresh;
  }
  const usable = (response) =>
    response.ok || response.type === "opaqueredirect" ? response : kept;
  return Promise.race([
    fresh.then(usable, () => kept),
    new Promise((resolve) => setTimeout(resolve, patienceMs, kept)),
  ]);
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function fetchFile(request) {
  const options = { cacheName, ignoreSearch: true, ignoreVary: true };
  return (await caches.match(request, options)) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(keepRelease()));
addEventListener("activate", (event) => event.waitUntil(dropOlderReleases()));
addEventListener("fetch", (event) => {
  const name = event.request.url.replace(/[?#].*/, "").replace(pageURL, "");
  if (name === "" || name === "index.html") {
    event.respondWith(fetchPage(event.request));
  } else if (release.files.includes(name)) {
    event.respondWith(fetchFile(event.request));
  }
});
