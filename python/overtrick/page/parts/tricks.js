// Cards that are only looked at, and a trick laid out as it was played.

import { cardFace } from "../art/cards.js";
import { html } from "../dom.js";
import { SEAT_NAMES, cardName, clockwise } from "../words.js";

export const PLACES = ["bottom", "left", "top", "right"];

/** Where a seat is on the screen, for a player who sits at `bottom`. */
export const placeOf = (seat, bottom) => PLACES.find((_, steps) => clockwise(bottom, steps) === seat);

export function playedCard({ seat, card }, bottom) {
  const attributes = { role: "img", "aria-label": `${SEAT_NAMES[seat]}: ${cardName(card)}`, "data-played": card };
  return html(`span.card.at-${placeOf(seat, bottom)}`, attributes, cardFace(card));
}

export function trickCross({ cards, winner }, bottom) {
  const laid = cards.map((play) => playedCard(play, bottom));
  laid[cards.findIndex((play) => play.seat === winner)]?.classList.add("winner");
  return html("div.cross", laid);
}

export function trickSummary(trick, bottom) {
  const [led, won] = [trick.cards[0].seat, trick.winner].map((seat) => SEAT_NAMES[seat]);
  return html(
    "div.last-trick",
    trickCross(trick, bottom),
    html("p", `${led} led.`, html("br"), html("b", `${won} won.`)),
  );
}
