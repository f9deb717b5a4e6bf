// Overtrick's solver in one classic script, which can stand inside a page opened from disk.
// It defines `Overtrick`, with what the package exports. MIT licence.
globalThis.Overtrick = (() => {
  // The page runs this function, and its text is the worker's source.
  function library() {
    // @MODULES
    return { BridgeError, connect, instantiate, listenTo, memoryLimit, serve };
  }

  const GZIPPED_WASM = "@WASM";
  const { BridgeError, connect, instantiate, listenTo, memoryLimit } = library();
  let workerAddress;

  function wasmBytes() {
    const gzipped = new Blob([Uint8Array.from(atob(GZIPPED_WASM), (letter) => letter.charCodeAt(0))]);
    return new Response(gzipped.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  }

  function spawn(...listeners) {
    workerAddress ??= URL.createObjectURL(new Blob([`(${library})().serve(self);`], { type: "text/javascript" }));
    return listenTo(new Worker(workerAddress), ...listeners);
  }

  return {
    BridgeError,
    load: async (options) => instantiate(await wasmBytes(), memoryLimit(options)),
    start: async (options) => connect(spawn, await wasmBytes(), memoryLimit(options)),
  };
})();
