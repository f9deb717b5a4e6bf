// Serves the site from the browser's cache. The build puts `RELEASE` above, with its name and its files' addresses.
// A new release takes over once all of it has come. The player's data is in IndexedDB, which nothing here touches.

const ROOT = new URL(".", location.href);
const CACHE = `overtrick ${ROOT.pathname}`; // as in site/download.js
const LISTING = new URL("kept.json", ROOT).href;

/** The few files whose content changes between releases are kept under each release's own name. */
const keyOf = (file) => new URL(file.includes("/") ? file : `${RELEASE.name}/${file}`, ROOT).href;

async function install() {
  const cache = await caches.open(CACHE);
  const keep = async (file) => {
    if (await cache.match(keyOf(file))) return;
    const response = await fetch(new URL(file, ROOT), { cache: file.includes("/") ? "default" : "no-cache" });
    if (!response.ok) throw new Error(`${file}: ${response.status}`);
    // A copy, since a page cannot be answered with a response that a host has redirected.
    const content = await response.blob();
    if (file.endsWith(".html") && !(await content.text()).includes(RELEASE.name)) throw new Error(`${file} is stale`);
    await cache.put(keyOf(file), new Response(content, { headers: { "Content-Type": content.type } }));
  };
  await Promise.all(RELEASE.files.map(keep));
  await skipWaiting();
}

/** The release before stays too, for its pages that are still open. */
async function activate() {
  const cache = await caches.open(CACHE);
  const keys = RELEASE.files.map(keyOf);
  const kept = new Set([...keys, ...((await (await cache.match(LISTING))?.json()) ?? [])]);
  for (const request of await cache.keys()) if (!kept.has(request.url)) await cache.delete(request);
  await cache.put(LISTING, Response.json(keys));
  await clients.claim();
}

async function answer(request) {
  const file = new URL(request.url).pathname.slice(ROOT.pathname.length) || "index.html";
  const key = keyOf(file.includes(".") ? file : `${file}.html`);
  return (await caches.match(key, { cacheName: CACHE })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  if (event.request.url.startsWith(ROOT.href)) event.respondWith(answer(event.request));
});
