// Runs before any module, in syntax that old browsers know, and stops a page that could not work.

{
  // A module whose one function uses a vector instruction.
  const simd = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11];
  const wasm = window.WebAssembly;
  const able =
    wasm !== undefined &&
    "Exception" in wasm &&
    wasm.validate(new Uint8Array(simd)) &&
    "toWellFormed" in String.prototype &&
    CSS.supports("color", "light-dark(red, red)");
  if (!able) {
    window.stop();
    const body = document.documentElement.appendChild(document.createElement("body"));
    body.style.cssText = "margin: 2em; font: 1.1em/1.5 sans-serif; color: #000; background: #fff";
    body.textContent =
      "This browser is too old for Overtrick, or has WebAssembly switched off. " +
      "Update it, or use a Chrome, Edge or Firefox from mid-2024 or later. Games that it has saved are kept.";
  }
}
