// What happened between two states, said to screen readers and sounded.

import { byId, html } from "./dom.js";
import { sound } from "./sound.js";
import { SEAT_NAMES, callName, cardName } from "./words.js";

const KEPT = 12; // announcements

export function announce(text) {
  const log = byId("announcer");
  log.append(html("p", text));
  while (log.childElementCount > KEPT) log.firstChild.remove();
}

/** The cards of the last trick and this one, each once. */
function recentCards(state) {
  const plays = [...(state.last_trick?.cards ?? []), ...(state.trick?.cards ?? [])];
  return [...new Map(plays.map((play) => [play.card, play])).values()];
}

const unplayed = (state) => Object.values(state.hands).reduce((sum, hand) => sum + hand.count, 0);

function newCards(state, before) {
  if (before.phase !== "play" || (state.phase === "play" && unplayed(state) >= unplayed(before))) return [];
  const seen = new Set(recentCards(before).map((play) => play.card));
  return recentCards(state).filter((play) => !seen.has(play.card));
}

function soundOf(state, before, calls, cards) {
  if (state.result?.points && !before.result) return state.result.points > 0 ? "won" : "lost";
  if (state.phase === "auction" && before.phase === "finished") return "deal";
  if (cards.length) return "card";
  if (calls.length) return "call";
  return before.trick?.winner && !state.trick?.winner ? "collect" : null;
}

export function tellEvents(state, before) {
  if (!before) return announce(state.status);
  const calls = state.auction.slice(
    before.phase === "finished" && state.phase === "auction" ? 0 : before.auction.length,
  );
  const cards = newCards(state, before);
  for (const { seat, call } of calls) announce(`${SEAT_NAMES[seat]}: ${callName(call)}.`);
  for (const { seat, card } of cards) announce(`${SEAT_NAMES[seat]}: ${cardName(card)}.`);
  if (cards.length && state.trick?.winner) announce(`${SEAT_NAMES[state.trick.winner]} wins the trick.`);
  if (state.waiting && (state.status !== before.status || calls.length || cards.length)) announce(state.status);
  if (state.comment && state.comment !== before.comment) announce(state.comment);
  const name = soundOf(state, before, calls, cards);
  if (name && state.settings.sound) sound(name);
}
