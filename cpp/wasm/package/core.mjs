// Calls into the compiled code, and looks after its memory.
//
// A browser may charge for all the memory that a module asks for, used or not. So an instance starts small, and one
// with more takes over when a question is filling it.

import { BridgeError } from "./arguments.mjs";

const FIRST_MEMORY = 32 * 2 ** 20;
const GROWTH = 4;

class Outgrown extends Error {}

export class Core {
  #module;
  #most;
  #memory;
  #smaller; // the last size that the host granted
  #exports;

  constructor(module, most) {
    this.#module = module;
    this.#most = most;
    this.#memory = Math.min(FIRST_MEMORY, most);
    this.#start();
  }

  get bytes() {
    return this.#exports?.memory.buffer.byteLength ?? 0;
  }

  call(name, input, ...numbers) {
    for (;;) {
      if (!this.#exports) this.#start();
      try {
        const start = this.#exports.input_of_size(input.length);
        new Uint8Array(this.#exports.memory.buffer).set(input, start);
        return JSON.parse(this.#textAt(this.#exports[name](...numbers)));
      } catch (error) {
        this.#exports = undefined; // it was left in mid-call
        if (!(error instanceof Outgrown)) throw error;
        this.#memory = Math.min(GROWTH * this.#memory, this.#most);
      }
    }
  }

  #start() {
    try {
      this.#exports = new WebAssembly.Instance(this.#module, this.#imports()).exports;
      this.#exports._initialize();
      this.#exports.reserve(this.#memory, this.#memory < this.#most);
      this.#smaller = this.#memory;
    } catch (cause) {
      this.#exports = undefined;
      if (!(this.#smaller < this.#memory)) {
        throw new Error(`the solver could not get ${this.#memory} bytes of memory`, { cause });
      }
      this.#most = this.#memory = this.#smaller; // which costs only time
      this.#start();
    }
  }

  #imports() {
    // The C library imports a few system calls. Nothing reads or writes, so none has work to do.
    const imports = {};
    for (const { module, name } of WebAssembly.Module.imports(this.#module)) {
      imports[module] = { ...imports[module], [name]: () => 0 };
    }
    imports.env.refuse = (cause) => {
      throw new BridgeError(this.#textAt(cause));
    };
    imports.env.outgrow = () => {
      throw new Outgrown();
    };
    return imports;
  }

  #textAt(address) {
    const bytes = new Uint8Array(this.#exports.memory.buffer, address);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }
}
