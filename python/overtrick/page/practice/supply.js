// Where the next problem comes from: first those that are due, and then the engine's, found while the player thinks.

import { ask } from "./asking.js";

export const [ALL, ERRORS] = ["all", "errors"];

const newSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

/** The problems on one `theme`, or ALL, or the player's ERRORS. `report` is told how the search is going. */
export function createSupply(theme, firstSeed, report) {
  const stopping = new AbortController();
  const { signal } = stopping;
  const named = [ALL, ERRORS].includes(theme) ? null : theme;
  let seed = firstSeed ?? newSeed();
  let examined = Boolean(named);
  let examining = null;
  let finding = null;

  /** One more of the game's deals, however many are waiting for it. */
  function examine() {
    examining ??= ask("examine", {}, signal)
      .then(({ left }) => {
        examined = left === 0;
        if (left) report(`Looking for your errors in the game: ${left} more to go`);
      })
      .finally(() => (examining = null));
    return examining;
  }

  async function find() {
    const own = seed++;
    for (let batch = 0; ; batch++) {
      const { problem, deals } = await ask("find", { theme: named, seed: own, batch }, signal);
      if (problem) return problem;
      report(`Finding a problem: ${deals} deals tried`);
    }
  }

  function found() {
    finding ??= find();
    return finding;
  }

  /** Whatever fails here is tried again, and told, when the problem is wanted. */
  async function prepare() {
    try {
      if (theme !== ERRORS) await found();
      while (!examined) await examine();
    } catch {
      finding = null;
    }
  }

  const due = () => ask("due", { theme: named, own: theme === ERRORS }, signal);

  /** An attempt at the next problem; null if there is none. */
  async function next() {
    let attempt = await due();
    while (!attempt && theme === ERRORS && !examined) attempt = await examine().then(due);
    if (attempt || theme === ERRORS) return attempt;
    const problem = await found().finally(() => (finding = null));
    return ask("open", { problem }, signal);
  }

  return { next, prepare, signal, stop: () => stopping.abort() };
}
