// The game's data folder in the worker's memory, kept in step with the browser's storage and so with other tabs.

import { storageTrouble, storedFolder, storedVersion, storeFolder } from "./storage.js";

const sameBytes = (one, other) => one.length === other?.length && one.every((byte, at) => byte === other[at]);

export class Folder {
  #version; // of what is stored, as it was last seen
  #files = {};
  #trouble = null; // why the latest changes are only in memory

  /** `forget()` is called before the files are replaced. `tell` is given news for the player. */
  constructor(fileSystem, path, forget, tell) {
    Object.assign(this, { fileSystem, path, forget, tell: (news) => tell(news) });
    fileSystem.mkdir(path);
  }

  #read() {
    const { fileSystem, path } = this;
    const names = fileSystem.readdir(path).filter((name) => fileSystem.isFile(fileSystem.stat(`${path}/${name}`).mode));
    return Object.fromEntries(names.map((name) => [name, fileSystem.readFile(`${path}/${name}`)]));
  }

  /** Takes up what another tab has stored, unless that would lose something. */
  async refresh() {
    if (this.#trouble) return;
    const changed = async () => (await storedVersion()) !== this.#version && storedFolder();
    const stored = await changed().catch(() => null); // saving will meet the same fault, and tell of it
    if (!stored) return;
    this.forget();
    for (const name of Object.keys(this.#read())) this.fileSystem.unlink(`${this.path}/${name}`);
    for (const [name, bytes] of Object.entries(stored.files)) this.fileSystem.writeFile(`${this.path}/${name}`, bytes);
    [this.#version, this.#files] = [stored.version, stored.files];
  }

  /** False if another tab was first, so that the request must be made again on what that tab stored. */
  async save() {
    const files = this.#read();
    if (Object.entries(files).every(([name, bytes]) => sameBytes(bytes, this.#files[name]))) return true;
    try {
      const stored = await storeFolder(files, { over: this.#version, orSetAside: Boolean(this.#trouble) });
      if (!stored) return false;
      const aside = stored.setAside
        ? " Other games had been stored meanwhile; the front page keeps a copy of them."
        : "";
      if (this.#trouble) this.tell({ storage: `Saving works again, and everything is saved.${aside}` });
      [this.#version, this.#files, this.#trouble] = [stored.version, files, null];
    } catch (error) {
      this.#trouble = storageTrouble(error);
      this.tell({ storage: `${this.#trouble} You can play on, but export your games before you leave.`, files });
    }
    return true;
  }
}
