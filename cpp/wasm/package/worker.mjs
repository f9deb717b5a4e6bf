import { serve } from "./remote.mjs";

const threads = "node:worker_threads"; // not a literal, which a bundler for browsers would go looking for
if (globalThis.postMessage) serve(globalThis);
else import(/* webpackIgnore: true */ /* @vite-ignore */ threads).then(({ parentPort }) => serve(parentPort));
