// The engine of the offline file: the WebAssembly solver, in workers, so that the page never waits for it.

import { readSources } from "../reading/texts.js";

/** `overtrick` is the WebAssembly package. */
export function wasmEngine(overtrick) {
  const idle = [];

  // Each question has a worker to itself, since cancelling ends all that a worker has been asked.
  async function ask(question, signal) {
    const solver = idle.pop() ?? (await overtrick.start());
    const cancel = () => solver.cancel();
    signal.addEventListener("abort", cancel);
    try {
      signal.throwIfAborted();
      return await question(solver);
    } finally {
      signal.removeEventListener("abort", cancel);
      idle.push(solver);
    }
  }

  const each = (items, question, signal) =>
    ask((solver) => Promise.all(items.map((item) => question(solver, item))), signal);
  const everyResult = [...Array(14).keys()];

  return {
    opened: null,
    reads: "a deal, a Bridge Base link, or the text of a PBN or LIN file",
    values: (positions, signal) => each(positions, (solver, position) => solver.cardValues(position), signal),
    table: (deal, signal) => ask((solver) => solver.solve(deal), signal),
    par: (table, dealer, vulnerable, signal) => ask((solver) => solver.par(table, dealer, vulnerable), signal),
    scores: (contract, vulnerable, signal) =>
      each(everyResult, (solver, tricks) => solver.score(contract, tricks, vulnerable), signal),
    read: readSources,
  };
}
