// What the player asked about the present position: a hint, double-dummy values, and what each call would show.
// All of it lapses when the position changes.

import { announce } from "./events.js";
import { refuse } from "./notices.js";
import { ask, state } from "./server.js";
import { actionText } from "./words.js";

/**
 * The answers `hint`, `values` and `meanings`, each null while it is awaited; `typed`, the first key of two;
 * `pointed` and `chosen`, a call of the box under the pointer or touched once; `made`, one of the auction;
 * `level`, the one that a small box shows; `option`, which of the hint's choices is shown. `chosen` may be a card.
 */
export let advice = {};

let position = null;
let redraw = null;

export function onAdvice(listener) {
  redraw = listener;
}

export function note(changes) {
  Object.assign(advice, changes);
  redraw();
}

/** Asks once for each position, and keeps the answer only if the position still stands. */
function fetchOnce(type, failed = () => {}) {
  const kept = advice;
  if (type in kept) return;
  kept[type] = null;
  ask(type).then(
    (answer) => {
      if (kept !== advice) return;
      if (type === "hint") announce(`Hint: ${actionText(answer.action)}. ${answer.reason}`);
      note({ [type]: answer, ...(type === "hint" && { level: null, chosen: null }) });
    },
    (error) => {
      if (kept === advice) failed(error);
    },
  );
}

/** The hint's own choice with its reason, and then the other calls or cards that were weighed. */
export function hintChoices() {
  if (!advice.hint) return [];
  const { action, reason, options } = advice.hint;
  return [{ action, text: reason }, ...options.filter((option) => option.action !== action)];
}

export const hinted = () => hintChoices()[advice.option ?? 0];

export function showChoice(option) {
  note({ option, level: null, chosen: null });
  announce(`${actionText(hinted().action)}: ${hinted().text}`);
}

/** Asked again, it goes on to the next choice. */
export function askHint() {
  if (advice.hint) return showChoice(((advice.option ?? 0) + 1) % hintChoices().length);
  fetchOnce("hint", (error) => {
    delete advice.hint;
    refuse(error.message);
    redraw();
  });
  redraw();
}

export function refreshAdvice() {
  const { phase, turn, auction, systems, hands, seat } = state;
  const held = Object.values(hands).map((hand) => (hand.yours ? hand.cards : hand.count));
  const now = JSON.stringify([phase, turn, auction, systems, held, hands[seat].cards]);
  if (now !== position) advice = {};
  position = now;
  if (state.waiting === "call") fetchOnce("meanings");
  if (state.settings.double_dummy && state.phase === "play" && state.legal.length) fetchOnce("values");
}
