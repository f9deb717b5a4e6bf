// Hands and deals from text.

import { cardText, RANKS, SEAT_NAMES, SEATS, SUITS, SYMBOLS } from "../words.js";
import { bySeat, inSuit, PACK, sorted } from "./rules.js";

const SUIT_LETTERS = { "♠": "S", "♤": "S", "♥": "H", "♡": "H", "♦": "D", "♢": "D", "♣": "C", "♧": "C" };

/** In capitals, with letters for the suits and T for 10. */
export const plain = (text) =>
  text
    .replace(/[♠-♧]/g, (symbol) => SUIT_LETTERS[symbol])
    .replace(/\p{Variation_Selector}|[\u200b\ufeff]/gu, "")
    .replace(/[–—−]/g, "-")
    .toUpperCase()
    .replaceAll("10", "T")
    .trim();

function holdingsOf(text) {
  if (!/[SHDC]/.test(text)) return text.includes(".") ? text.split(".") : text.split(/[\s,]+/);
  if (!/^[SHDC]/.test(text)) return null;
  const runs = (suit) => [...text.matchAll(new RegExp(`${suit}([^SHDC]*)`, "g"))];
  return SUITS.map((suit) => runs(suit).reduce((ranks, run) => ranks + run[1].replace(/^[.:\s]+|[.:\s]+$/g, ""), ""));
}

/**
 * "AK3.Q82.J9.T7654", "AKx Qxx void 107654" or "♠AK3 ♥Q82 …", with a card such as "SX" for each x.
 * In a hand that `isBeingTyped`, the suits that are still to come are empty.
 */
export function readHand(text, seat, isBeingTyped = false) {
  const fault = (cause) => new Error(`${SEAT_NAMES[seat]}’s hand: ${cause}`);
  const holdings = holdingsOf(plain(text).replaceAll("VOID", "-"));
  if (!holdings || holdings.length > 4 || (holdings.length < 4 && !isBeingTyped))
    throw fault(`“${text.trim()}” is not four suits, as in AK3.Q82.J9.T7654`);
  const cards = holdings.flatMap((ranks, place) =>
    [...ranks.replace(/[\s,]/g, "").replace(/^-+$/, "")].map((rank) => SUITS[place] + rank),
  );
  const strange = cards.find((card) => !PACK.includes(card) && card[1] !== "X");
  if (strange) throw fault(`“${strange.slice(1)}” is not a rank`);
  const twice = cards.find((card, place) => card[1] !== "X" && cards.indexOf(card) !== place);
  if (twice) throw fault(`${cardText(twice)} is there twice`);
  return cards;
}

export const restOfPack = (hands) => PACK.filter((card) => !Object.values(hands).flat().includes(card));

/** Each x becomes the lowest card that is free. A hand that names a low card chooses first, to stay below it. */
export function withSmallCards(written) {
  const hands = bySeat((seat) => sorted(written[seat]));
  for (const suit of SUITS) {
    const lowest = (seat) => Math.max(RANKS.indexOf("T"), RANKS.indexOf(inSuit(hands[seat], suit).at(-1)?.[1]));
    const free = inSuit(restOfPack(hands), suit);
    for (const seat of SEATS.toSorted((a, b) => lowest(b) - lowest(a))) {
      const count = written[seat].filter((card) => card === `${suit}X`).length;
      if (count > free.length) throw new Error(`with the x’s, the hands have more than 13 cards in ${SYMBOLS[suit]}`);
      hands[seat] = sorted([...hands[seat], ...free.splice(free.length - count)]);
    }
  }
  return hands;
}

/** Hands clockwise from `first`. One that is left out gets the rest of the pack, if the others are whole. */
export function seated(texts, first) {
  const hands = withSmallCards(
    bySeat((seat, place) => {
      const text = texts[(place + 4 - SEATS.indexOf(first)) % 4] ?? "";
      return /[^-?\s]/.test(text) ? readHand(text, seat) : [];
    }),
  );
  const [empty, ...more] = SEATS.filter((seat) => !hands[seat].length);
  if (empty && !more.length && restOfPack(hands).length === 13) hands[empty] = restOfPack(hands);
  return hands;
}

/** A deal as PBN writes it, "N:AJ975.4.987.AQ54 K642.…", whose hands need not be of one size. */
export function readDeal(text) {
  const [, first = "N", rest] = text.trim().match(/^(?:([NESW])\s*:)?\s*(.*)$/is);
  const words = rest.split(/[\s,;|/]+/).filter(Boolean);
  const texts = words.length > 4 ? rest.split(/[\n,;|/]+/).filter((part) => part.trim()) : words;
  if (texts.length < 3 || texts.length > 4)
    throw new Error("this is not a deal; expected a seat and four hands, as in N:AJ975.4.987.AQ54 …");
  return seated(texts, first.toUpperCase());
}

/** The hands of a deal that this page or the server wrote. */
export const handsOf = (deal) => {
  const texts = deal.slice(2).split(" ");
  return bySeat((_, place) => {
    const holdings = texts[place].split(".");
    return SUITS.flatMap((suit, index) => [...holdings[index]].map((rank) => suit + rank));
  });
};
