// The page as one file. The WebAssembly package's script comes before this one, and defines `Overtrick`.

import { wasmEngine } from "./engines/wasm.js";
import { startPage } from "./page.js";

await startPage(wasmEngine(globalThis.Overtrick));
