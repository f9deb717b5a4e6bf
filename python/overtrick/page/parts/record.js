// The parts of a finished deal's record: the four hands, the play, and the double-dummy table.

import { button, html, table } from "../dom.js";
import {
  SEATS,
  SEAT_NAMES,
  STRAINS,
  SUITS,
  SYMBOLS,
  cardName,
  cardText,
  coloured,
  plural,
  rankText,
} from "../words.js";
import { placeOf } from "./tricks.js";

function handText(seat, cards) {
  const ranks = (suit) => cards.filter((card) => card[0] === suit).map((card) => rankText(card[1]));
  const suit = (letter) => html("p", coloured(SYMBOLS[letter]), " ", ranks(letter).join(" ") || "–");
  return html(`div.written.at-${placeOf(seat, "S")}`, html("p.name", SEAT_NAMES[seat]), SUITS.map(suit));
}

/** The hands as they were dealt, in plain type for a printer. */
export const diagram = ({ hands }) =>
  html(
    "div.diagram",
    SEATS.map((seat) => handText(seat, hands[seat])),
  );

/** A row a trick. With `go`, each card is a button that calls it with the card's place in the play. */
export function playTable({ steps, winners }, go = null) {
  const cell = (step, index) => {
    const content = [coloured(cardText(step.card)), step.cost > 0 && html("sup", `−${step.cost}`)];
    const marks = ["played", step.cost > 0 && "costly", winners[index >> 2] === step.seat && "won"]
      .filter(Boolean)
      .join(" ");
    const label = `${SEAT_NAMES[step.seat]}: ${cardName(step.card)}${step.cost > 0 ? `, cost ${plural(step.cost, "trick")}` : ""}`;
    return go
      ? button(content, () => go(index), { class: marks, "aria-label": label, "data-step": index, tabindex: -1 })
      : html("span", { class: marks }, content);
  };
  const rows = Array.from({ length: Math.ceil(steps.length / 4) }, (_, trick) => {
    const cards = steps.slice(4 * trick, 4 * trick + 4);
    return [`${trick + 1}`, cards[0].seat, ...cards.map((step, place) => cell(step, 4 * trick + place))];
  });
  return table("plays", ["Trick", "Led by", "1st", "2nd", "3rd", "4th"], rows);
}

/** With `onCell`, each figure is a button that calls it with the declarer and the strain. */
export function tricksTable({ table: tricks, par }, onCell = null) {
  const cell = (seat, strain) => {
    const text = `${tricks[seat][strain]}`;
    const label = `${SEAT_NAMES[seat]} in ${SYMBOLS[strain]}: ${text}`;
    return onCell ? button(text, () => onCell(seat, strain), { "aria-label": label, "data-key": seat + strain }) : text;
  };
  const rows = ["N", "S", "E", "W"].map((seat) => [SEAT_NAMES[seat], ...STRAINS.map((strain) => cell(seat, strain))]);
  return [
    table("makes", ["", ...STRAINS.map((strain) => coloured(SYMBOLS[strain]))], rows),
    par && html("p.par", html("b", "Par: "), coloured(par.text)),
  ];
}
