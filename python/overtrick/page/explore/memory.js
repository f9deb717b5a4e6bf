// What the browser keeps for all its tabs: the work on each board, and the reader's choices.

import { mergedLines } from "./tree.js";

export const PREFIX = "overtrick.explore.1."; // the format's version
const WORK = `${PREFIX}work.`;

/** A browser may forbid storage, or run out of it. */
export function attempt(action, otherwise) {
  try {
    return action();
  } catch {
    return otherwise;
  }
}

const read = (key) => attempt(() => JSON.parse(localStorage.getItem(key)), null);
const write = (key, value) => attempt(() => localStorage.setItem(key, JSON.stringify(value)) ?? true, false);
const storedKeys = () => attempt(() => Object.keys(localStorage), []).filter((key) => key.startsWith(WORK));

export const recall = (name) => read(PREFIX + name);
export const remember = (name, value) => write(PREFIX + name, value);

/** By key, the `work` that the browser would not take, and as its `base` the trees that were stored at the time. */
const unkept = new Map();

/** Two sets of trees that have both come from `base`, with what either has added and without what either deleted. */
function mergedTrees(base, ours, theirs) {
  const merged = (key) => [key, mergedLines(base[key], ours[key], theirs[key])];
  const trees = Object.keys({ ...ours, ...theirs }).map(merged);
  return Object.fromEntries(trees.filter(([, text]) => text));
}

function withOthers(work, base, other) {
  if (!other) return work;
  const contracts = { ...other.contracts, ...work.contracts };
  return { ...work, contracts, trees: mergedTrees(base, work.trees, other.trees ?? {}) };
}

function workAt(key) {
  const [stored, own] = [read(key), unkept.get(key)];
  return own ? withOthers(own.work, own.base, stored) : stored;
}

/** Lines or changed hands, as against the mere place at which a board was left. */
function isWork(key, work) {
  const changed = work?.setup && !key.includes(`&deal=${work.setup.deal.replaceAll(" ", "-")}`);
  return Boolean(changed) || Object.keys(work?.trees ?? {}).length > 0;
}

function store(key, work) {
  const stored = write(key, { ...work, time: Date.now() });
  if (stored) unkept.delete(key);
  return stored;
}

function forgetPlaces() {
  for (const key of storedKeys()) if (!isWork(key, read(key))) localStorage.removeItem(key);
}

function storeUnkept() {
  for (const key of unkept.keys()) if (!store(key, workAt(key))) return;
}

/** `board` is a board's address, here and below. */
export const recallWork = (board) => workAt(WORK + board) ?? undefined;

/** Merges `work`, which began from the trees of `base`, with whatever has been kept since, and gives the whole. */
export function rememberWork(board, work, base) {
  const key = WORK + board;
  const whole = withOthers(work, base, workAt(key));
  if (!store(key, whole)) {
    if (!unkept.size) forgetPlaces();
    unkept.set(key, { work: whole, base: read(key)?.trees ?? {} });
  }
  storeUnkept();
  return whole;
}

export function forgetWork(boards) {
  for (const board of boards) {
    unkept.delete(WORK + board);
    attempt(() => localStorage.removeItem(WORK + board));
  }
  storeUnkept();
}

/** The latest first. */
export function boardsWorkedOn() {
  const kept = [...new Set([...unkept.keys(), ...storedKeys()])].map((key) => ({ key, work: workAt(key) }));
  const worked = kept.filter(({ key, work }) => isWork(key, work));
  const time = ({ work }) => work.time ?? Date.now();
  return worked.sort((a, b) => time(b) - time(a)).map(({ key }) => key.slice(WORK.length));
}

/** How many boards have work that will go when this tab does. */
export const countUnkept = () => [...unkept].filter(([key, { work }]) => isWork(key, work)).length;

/** Calls `changed(board)` when another tab has kept work. */
export function watchWork(changed) {
  window.addEventListener("storage", ({ key }) => key?.startsWith(WORK) && changed(key.slice(WORK.length)));
}
