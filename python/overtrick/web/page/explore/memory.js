// What the browser keeps: the work on each board, the open file, and the reader's choices.

const PREFIX = "overtrick.explore.1."; // the format's version
const WORK = `${PREFIX}work.`;
const MOST_BOARDS = 1000;

/** A browser may forbid storage, or run out of it. The address still holds the board on the table. */
function attempt(action, otherwise) {
  try {
    return action();
  } catch {
    return otherwise;
  }
}

const read = (storage, key) => attempt(() => JSON.parse(window[storage].getItem(key)), null);
const write = (storage, key, value) =>
  attempt(() => window[storage].setItem(key, JSON.stringify(value)) ?? true, false);

export const recall = (name) => read("localStorage", PREFIX + name);
export const remember = (name, value) => write("localStorage", PREFIX + name, value);

/** The file is kept for each tab, so that two tabs can show two files. */
export const recallFile = () => read("sessionStorage", `${PREFIX}file`);
export const rememberFile = (file) => write("sessionStorage", `${PREFIX}file`, file);

const unsaved = new Map();

export const recallWork = (board) => unsaved.get(board) ?? read("localStorage", WORK + board) ?? undefined;

export function rememberWork(board, work) {
  if (write("localStorage", WORK + board, { ...work, time: Date.now() })) unsaved.delete(board);
  else unsaved.set(board, work);
}

/** Past the limit, boards that were only looked at go first, and then the oldest. */
export function forgetOldWork() {
  const keys = attempt(() => Object.keys(localStorage), []).filter((key) => key.startsWith(WORK));
  if (keys.length <= MOST_BOARDS) return;
  const kept = keys.map((key) => ({ key, ...read("localStorage", key) }));
  const hasLines = ({ trees = {} }) => Object.keys(trees).length > 0;
  kept.sort((a, b) => hasLines(b) - hasLines(a) || b.time - a.time);
  for (const { key } of kept.slice(MOST_BOARDS)) localStorage.removeItem(key);
}
