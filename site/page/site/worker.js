// Python, in a worker. It is sent the engine's files, and then one request at a time.

import { PYODIDE } from "./engine.js";
import { Folder } from "./folder.js";
import createPyodideModule from "./pyodide.asm.js";
import { loadPyodide } from "./pyodide.js";

const DATA = "/data";
const SITE_PACKAGES = "/lib/python3.14/site-packages";
const SIGINT = 2;
const LOOK_EVERY_MS = 50;
const SIGNAL_EVERY_MS = 20; // seldom enough for the handler to finish

let lifeline = null;
let lookedAt = 0;
let cut = false;
let signalledAt = 0;

function cancelled() {
  if (cut || !lifeline || performance.now() - lookedAt < LOOK_EVERY_MS) return cut;
  const request = new XMLHttpRequest();
  request.open("GET", lifeline, false);
  try {
    request.send();
  } catch {
    cut = true;
  }
  lookedAt = performance.now();
  return cut;
}

// Pyodide expects shared memory here, which needs headers that a plain web host does not send.
const interrupts = {
  get 0() {
    if (!cancelled() || performance.now() - signalledAt < SIGNAL_EVERY_MS) return 0;
    signalledAt = performance.now();
    return SIGINT;
  },
  set 0(_) {},
};

const inflated = (blob) => new Response(blob.stream().pipeThrough(new DecompressionStream("gzip")));

function loadPython(engine) {
  return new Promise((resolve, reject) => {
    // Pyodide is given the files that the page has downloaded. It would only log a failure to instantiate, and hang.
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (...given) => instantiate(...given).catch(reject);
    globalThis.fetch = async (address) =>
      `${address}`.endsWith(".wasm")
        ? new Response(engine["pyodide.asm.wasm"], { headers: { "Content-Type": "application/wasm" } })
        : inflated(engine["stdlib.bin"]);
    const lockFileContents = { info: PYODIDE, packages: {} };
    loadPyodide({ indexURL: "./", createPyodideModule, lockFileContents }).then(resolve, reject);
  });
}

async function start(engine) {
  const python = await loadPython(engine);
  for (const name of ["libraries.bin", "overtrick.bin"])
    python.unpackArchive(await inflated(engine[name]).arrayBuffer(), "zip", { extractDir: SITE_PACKAGES });
  const { Worker, interrupt_only_thoughts } = python.pyimport("overtrick.web.worker");
  interrupt_only_thoughts();
  python.setInterruptBuffer(interrupts);
  const routes = Worker(DATA);
  return { python, routes, folder: new Folder(python.FS, DATA, () => routes.forget(), postMessage) };
}

function respond(routes, job) {
  [lifeline, lookedAt, cut] = [job.lifeline, performance.now(), false];
  const reply = routes.respond(job.path, job.body, cancelled);
  [lifeline, cut] = [null, false];
  const [status, text] = reply;
  reply.destroy();
  return { status, content: JSON.parse(text) };
}

async function answer({ routes, folder }, job) {
  for (;;) {
    await folder.refresh();
    const reply = respond(routes, job);
    if (await folder.save()) return reply;
  }
}

self.onmessage = async ({ data }) => {
  try {
    // A global, so that the benchmark can measure the heap.
    if (data.engine) globalThis.started = await start(data.engine);
    postMessage(data.engine ? {} : await answer(globalThis.started, data));
  } catch (error) {
    console.error(error);
    postMessage({ crashed: `${error.message ?? error}`.trim().split("\n").at(-1) || "no reason was given" });
  }
};
