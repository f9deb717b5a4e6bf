// The data folder in IndexedDB. A folder is its files' bytes by name. Each write is whole, or is not made.

const NAME = "overtrick-site";
const FORMAT = 1;

/** Other tabs, and this tab's worker, say here that they have stored something. */
export const changes = new BroadcastChannel(NAME);

let connection = null;

const outcome = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function connect() {
  const request = indexedDB.open(NAME, FORMAT);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("current");
    request.result.createObjectStore("aside", { keyPath: "id", autoIncrement: true });
  };
  const database = await outcome(request);
  database.onversionchange = () => database.close();
  return database;
}

/** Gives what `work(current, aside)` does, once it is committed. */
async function transact(mode, work) {
  try {
    connection ??= connect();
    const transaction = (await connection).transaction(["current", "aside"], mode);
    const committed = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error ?? new Error("the write was given up"));
    });
    const done = work(transaction.objectStore("current"), transaction.objectStore("aside"));
    return (await Promise.all([done, committed]))[0];
  } catch (error) {
    connection = null; // browsers close it at times, so the next try opens another
    throw error;
  }
}

export const storedVersion = () => transact("readonly", (current) => outcome(current.get("version")));

export const storedFolder = () =>
  transact("readonly", async (current) => ({
    version: await outcome(current.get("version")),
    files: (await outcome(current.get("files"))) ?? {},
  }));

/** Stores `files` in place of the version `over`. Any other that is there is set aside, or else this gives null. */
export async function storeFolder(files, { over, orSetAside }) {
  const stored = await transact("readwrite", async (current, aside) => {
    const found = await outcome(current.get("version"));
    const setAside = found !== undefined && found !== over;
    if (found !== over && !orSetAside) return null;
    if (setAside) aside.add({ time: Date.now(), files: await outcome(current.get("files")) });
    const version = crypto.getRandomValues(new Uint32Array(2)).join();
    current.put(files, "files");
    current.put(version, "version");
    return { version, setAside };
  });
  if (stored) changes.postMessage(null);
  return stored;
}

export const foldersAside = () => transact("readonly", (_, aside) => outcome(aside.getAll()));
export const deleteAside = (id) => transact("readwrite", (_, aside) => outcome(aside.delete(id)));

export const storageTrouble = (error) =>
  error.name === "QuotaExceededError"
    ? "The browser’s storage is full, so nothing new is saved."
    : "The browser does not let this site store anything, so nothing is saved.";
