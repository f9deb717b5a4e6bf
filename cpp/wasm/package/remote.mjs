// The solver in a worker: both ends of the conversation.
//
// Without shared memory, which needs special headers from the server, a busy worker hears nothing. So a solve is
// cancelled by ending its worker, and the next call starts another.

import { BridgeError } from "./arguments.mjs";
import { instantiate } from "./solver.mjs";

export function serve(port) {
  let solver;
  port.addEventListener("message", async ({ data: { id, method, values, setUp } }) => {
    solver ??= instantiate(...setUp);
    try {
      const ready = await solver;
      port.postMessage({ id, answer: method ? ready[method](...values) : Object.keys(ready) });
    } catch (error) {
      port.postMessage({ id, failure: { name: error.name, message: error.message } });
    }
  });
}

// `spawn(onReply, onError)` gives a worker's `postMessage` and `terminate`, and in Node its `ref` and `unref`.
export async function connect(spawn, bytes, memory) {
  const pending = new Map();
  let worker;
  let calls = 0;
  let isClosed = false;

  function stop(error) {
    worker?.terminate();
    worker = undefined;
    for (const { reject } of pending.values()) reject(error);
    pending.clear();
  }

  function settle({ id, answer, failure }) {
    const call = pending.get(id);
    pending.delete(id);
    if (failure) call?.reject(new (failure.name === "BridgeError" ? BridgeError : Error)(failure.message));
    else call?.resolve(answer);
    if (pending.size === 0) worker?.unref?.(); // an idle worker does not keep Node alive
  }

  function newWorker() {
    const spawned = spawn(settle, (error) => {
      if (spawned === worker) stop(new Error(`the solver's worker failed: ${error.message ?? "it did not load"}`));
    });
    spawned.postMessage({ setUp: [bytes, memory] });
    return spawned;
  }

  function ask(method, ...values) {
    return new Promise((resolve, reject) => {
      if (isClosed) throw new Error("this solver is closed");
      worker ??= newWorker();
      const id = ++calls;
      try {
        worker.postMessage({ id, method, values });
      } catch (error) {
        throw new BridgeError(`an argument is not plain data: ${error.message}`);
      }
      pending.set(id, { resolve, reject });
      worker.ref?.();
    });
  }

  const cancelled = () => new DOMException("the call was cancelled", "AbortError");
  const methods = await ask().catch((error) => {
    stop(error);
    throw error;
  });
  return {
    ...Object.fromEntries(methods.map((method) => [method, (...values) => ask(method, ...values)])),
    cancel() {
      if (pending.size > 0) stop(cancelled());
    },
    close() {
      isClosed = true;
      stop(cancelled());
    },
  };
}

export function listenTo(worker, onReply, onError) {
  worker.onmessage = (event) => onReply(event.data);
  worker.onerror = onError;
  return worker;
}
