// Keys: a command's own, or a card's suit and rank in either order.

import { dialog } from "../dialogs/window.js";
import { RANKS, SUITS } from "../words.js";
import { COMMANDS, perform } from "./commands.js";
import { legalCards } from "./rules.js";

const SECOND_KEY_MS = 2000;
let pending = null;

/** In following suit, the rank is enough. */
function typeCard(desk, letter, time) {
  const { moment } = desk.study;
  const earlier = pending?.moment === moment && time - pending.time < SECOND_KEY_MS ? pending.letter : "";
  const paired = earlier && SUITS.includes(earlier) !== SUITS.includes(letter);
  const { position } = moment;
  const cards = legalCards(position).filter((card) => card.includes(letter) && (!paired || card.includes(earlier)));
  const following = position.trick.length > 0 && cards[0]?.[0] === position.trick[0].card[0];
  const complete = cards.length === 1 && (paired || (following && RANKS.includes(letter)));
  pending = complete ? null : { moment, letter, time };
  if (complete) perform(desk, "play", cards[0]);
}

export function onKey(desk, event) {
  const { key, target } = event;
  if (dialog.open || event.ctrlKey || event.metaKey || event.altKey || target.closest("input, select, textarea"))
    return;
  const letter = key === "1" ? "T" : key.toUpperCase();
  const name = Object.keys(COMMANDS).find((each) => COMMANDS[each].keys?.some((own) => own.toUpperCase() === letter));
  if (name) perform(desk, name);
  else if (desk.study.moment && !desk.editing && [...SUITS, ...RANKS].includes(letter))
    typeCard(desk, letter, event.timeStamp);
  else return;
  event.preventDefault();
}
