import { BridgeError, memoryLimit } from "./arguments.mjs";
import { connect, listenTo } from "./remote.mjs";
import { instantiate } from "./solver.mjs";

// By a computed name, so that a bundler for browsers does not go looking for it.
const fromNode = (name) => import(/* webpackIgnore: true */ /* @vite-ignore */ `node:${name}`);

async function wasmBytes() {
  const address = new URL("./overtrick.wasm", import.meta.url);
  if (address.protocol === "file:" && globalThis.process) return (await fromNode("fs/promises")).readFile(address);
  const response = await fetch(address);
  if (!response.ok) throw new Error(`could not fetch ${address}: status ${response.status}`);
  return response.arrayBuffer();
}

async function spawner() {
  if (globalThis.Worker) {
    return (...listeners) =>
      listenTo(new Worker(new URL("./worker.mjs", import.meta.url), { type: "module" }), ...listeners);
  }
  const threads = await fromNode("worker_threads");
  // Flags such as --input-type are for the program, and would stop the worker.
  return (onReply, onError) =>
    new threads.Worker(new URL("./worker.mjs", import.meta.url), { execArgv: [] })
      .on("message", onReply)
      .on("error", onError);
}

export async function load(options) {
  const memory = memoryLimit(options);
  return instantiate(await wasmBytes(), memory);
}

export async function start(options) {
  const memory = memoryLimit(options);
  return connect(await spawner(), await wasmBytes(), memory);
}

export { BridgeError };
