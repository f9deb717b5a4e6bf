// Copies of the files that were opened last, since an address holds only one board, and none of its notes.

import { attempt, PREFIX } from "./memory.js";

const MOST_FILES = 20;
const STORE = "files";

/** This tab's own, which Back must find even where the browser keeps nothing. */
const opened = new Map();

const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = request.oncomplete = () => resolve(request.result);
    request.onerror = request.onabort = () => reject(request.error);
  });

let database;

async function shelf(mode) {
  database ??= result(
    Object.assign(indexedDB.open(PREFIX + STORE), {
      onupgradeneeded: ({ target }) => target.result.createObjectStore(STORE, { keyPath: "id" }),
    }),
  );
  return (await database).transaction(STORE, mode).objectStore(STORE);
}

/** Later files have greater ones. */
export const newFileId = () => Date.now() + Math.random();

/** Whether the browser took it. */
export async function shelve(file) {
  opened.set(file.id, file);
  try {
    const store = await shelf("readwrite");
    store.put(file);
    for (const id of (await result(store.getAllKeys())).slice(0, -MOST_FILES)) store.delete(id);
    await result(store.transaction);
    return true;
  } catch {
    return false;
  }
}

const ask = async (question) => result(question(await shelf("readonly")));

export const shelved = async (id) => opened.get(id) ?? (await ask((store) => store.get(id)).catch(() => undefined));

export async function latestShelved(fits) {
  const ids = await ask((store) => store.getAllKeys()).catch(() => []);
  for (const id of ids.reverse()) {
    const file = await shelved(id);
    if (fits(file)) return file;
  }
}

/** The first release kept a tab's file for the session, with each board's variations in its `lines`. */
export function firstReleasesFile() {
  const file = attempt(() => JSON.parse(sessionStorage.getItem(`${PREFIX}file`)), null);
  const withComment = ({ lines, ...board }) =>
    lines ? { ...board, comments: [...board.comments, [0, `Overtrick variations v1: ${lines}`]] } : board;
  return file && { ...file, boards: file.boards.map(withComment) };
}
