// Getting the engine's large files, and having the site kept for use offline.

import { clearBanner, showBanner, showProgress } from "./banner.js";
import { ENGINE } from "./engine.js";

const ROOT = new URL("../..", import.meta.url);
const CACHE = `overtrick ${ROOT.pathname}`; // as in service-worker.js
const FAILED = "The download failed. Check your connection, and try again. Your games are kept.";

/** Null where there is none, as over plain HTTP or where storage is forbidden. Each visit then downloads again. */
const openCache = async () => caches.open(CACHE);

async function fetched(address, bytes, onBytes) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(response.statusText);
  const counter = new TransformStream({
    transform(chunk, stream) {
      onBytes(chunk.length);
      stream.enqueue(chunk);
    },
  });
  const blob = await new Response(response.body.pipeThrough(counter)).blob();
  if (blob.size !== bytes) throw new Error("the file is not whole");
  return blob;
}

async function download(engine) {
  const cache = await openCache().catch(() => null);
  const total = Object.values(ENGINE).reduce((sum, { bytes }) => sum + bytes, 0);
  let [done, percent] = [0, null];
  const onBytes = (count) => {
    done += count;
    if (percent === Math.floor((100 * done) / total)) return;
    percent = Math.floor((100 * done) / total);
    showProgress(`Downloading Overtrick: ${percent}%`, done, total);
  };
  for (const [name, { address, bytes }] of Object.entries(ENGINE)) {
    const url = new URL(address, ROOT);
    engine[name] ??= await cache
      ?.match(url)
      .then((kept) => kept?.blob())
      .catch(() => null);
    if (engine[name]) done += bytes;
    else {
      onBytes(0);
      engine[name] = await fetched(url, bytes, onBytes);
      await cache?.put(url, new Response(engine[name])).catch(() => {}); // `keepForOffline` finds it missing
    }
  }
}

/** Each file as a blob, by its name. After a failure it waits for the player, and goes on where it stopped. */
export async function downloadEngine() {
  const engine = {};
  for (;;) {
    try {
      await download(engine);
      clearBanner("start");
      return engine;
    } catch {
      await new Promise((resolve) => showBanner("start", FAILED, { "Try again": resolve }));
    }
  }
}

/** Resolves to whether the site now works offline. */
export async function keepForOffline() {
  try {
    const { active, installing, waiting } = await navigator.serviceWorker.register(new URL("service-worker.js", ROOT));
    const coming = active ?? waiting ?? installing;
    while (!["activated", "redundant"].includes(coming.state))
      await new Promise((resolve) => coming.addEventListener("statechange", resolve, { once: true }));
    return coming.state === "activated";
  } catch {
    return false;
  }
}
