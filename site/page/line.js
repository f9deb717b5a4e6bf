// The site's line from a page to the routes, which run in a worker. It takes the place of the servers' line.js.
//
// The worker has one thread and hears no message while it thinks, so the queue is here. Each request is sent with a
// blob address that the worker keeps asking for, and revoking the address cancels the request.

import { clearBanner, showBanner } from "./site/banner.js";
import { downloadEngine, keepForOffline } from "./site/download.js";
import { exportFile } from "./site/exporting.js";
import { changes } from "./site/storage.js";

export const FRONT_PAGE = "./";

const LATER = 202;
const FAILED = 500;
const INTERRUPTED = 503;
const CRASHED = {
  status: FAILED,
  content: { error: "Overtrick stopped, and is starting again. What was saved is kept" },
};

// Questions that nobody waits for.
const UNHURRIED = ["find", "examine", "verdicts"];

/** A move goes before a question, and both before the unhurried ones and the poll in which the robots think. */
const rankOf = (path, body) =>
  path === "api/act" ? 0 : path.includes("?after=") || UNHURRIED.includes(body?.type) ? 2 : 1;

const waiting = new Set();
let running = null;
let worker = null;
let timer = null;
let unsaved; // the data folder, while the browser will not store it
let answered = false; // until then the page is blank, and cannot show an error itself

/** As in the servers' line.js, except that a request waits for the worker however long that takes. */
export function exchange(path, body, signal) {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const job = { path, body: body ? JSON.stringify(body) : undefined, rank: rankOf(path, body), due: 0, resolve };
    signal?.addEventListener("abort", () => {
      waiting.delete(job);
      if (job === running) URL.revokeObjectURL(job.lifeline);
      reject(signal.reason);
    });
    waiting.add(job);
    if (job.rank < running?.rank) URL.revokeObjectURL(running.lifeline);
    sendNext();
  });
}

function sendNext() {
  clearTimeout(timer);
  if (running || !worker || !waiting.size) return;
  const [job] = [...waiting].sort((one, other) => one.rank - other.rank || one.due - other.due);
  const early = job.due - performance.now();
  if (early > 0) {
    timer = setTimeout(sendNext, early);
    return;
  }
  running = Object.assign(job, { lifeline: URL.createObjectURL(new Blob()) });
  worker.postMessage({ path: job.path, body: job.body, lifeline: job.lifeline });
}

function finish({ status, content }) {
  const job = running;
  running = null;
  URL.revokeObjectURL(job.lifeline);
  answered ||= status !== FAILED;
  if (answered) clearBanner("start");
  else showBanner("start", `${content.error}.`);
  if (status === LATER) job.due = performance.now() + 1000 * content;
  else if (status !== INTERRUPTED) {
    waiting.delete(job);
    job.resolve({ status, content });
  }
  if (job.rank === 0) askAgain();
  else sendNext();
}

/** The game may have changed, so a poll that was told to wait need not. */
function askAgain() {
  for (const job of waiting) job.due = 0;
  sendNext();
}

function hear({ data }) {
  if (data.crashed) return restart();
  if (data.status) return finish(data);
  unsaved = data.files;
  showBanner("storage", data.storage, unsaved && { Export: () => exportFile(unsaved) });
}

function restart() {
  worker.terminate();
  worker = null;
  if (running) finish(CRASHED);
  start();
}

async function start() {
  const engine = await downloadEngine();
  showBanner("start", "Starting…");
  const starting = new Worker(new URL("site/worker.js", import.meta.url), { type: "module" });
  const fault = await new Promise((resolve) => {
    starting.onmessage = ({ data }) => resolve(data.crashed);
    starting.onerror = () => resolve("its files could not be loaded");
    starting.postMessage({ engine });
  });
  if (fault) {
    starting.terminate();
    const advice = "Close some tabs, or try a newer browser. Your games are kept.";
    return showBanner("start", `Overtrick could not start: ${fault}. ${advice}`, { "Try again": start });
  }
  if (!waiting.size) clearBanner("start");
  worker = Object.assign(starting, { onmessage: hear, onerror: null });
  sendNext();
  keepForOffline();
}

window.addEventListener("beforeunload", (event) => unsaved && event.preventDefault());
changes.addEventListener("message", askAgain);
start();
