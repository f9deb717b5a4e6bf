// Hands and deals from text.

import { cardText, SEAT_NAMES, SEATS, SUITS, SYMBOLS } from "../words.js";
import { bySeat, PACK, sorted } from "./rules.js";

const plain = (text) =>
  text
    .toUpperCase()
    .replace(/[♠♥♦♣]/g, (symbol) => SUITS.find((suit) => SYMBOLS[suit] === symbol))
    .replace(/\p{Variation_Selector}/gu, "")
    .replaceAll("10", "T")
    .trim();

function holdingsOf(text) {
  if (!/[SHDC]/.test(text)) return text.includes(".") ? text.split(".") : text.split(/[\s,]+/);
  if (!/^[SHDC]/.test(text)) return null;
  return SUITS.map((suit) => [...text.matchAll(new RegExp(`${suit}([^SHDC]*)`, "g"))].map((run) => run[1]).join(""));
}

/** "AK3.Q82.J9.T7654", "AK3 Q82 - 107654" or "♠AK3 ♥Q82 …". Suits that have not been typed yet are empty. */
export function readHand(text, seat) {
  const fault = (cause) => new Error(`${SEAT_NAMES[seat]}’s hand: ${cause}`);
  const holdings = holdingsOf(plain(text));
  if (!holdings || holdings.length > 4) throw fault(`“${text.trim()}” is not four suits, as in AK3.Q82.J9.T7654`);
  const cards = holdings.flatMap((ranks, place) =>
    [...ranks.replace(/[-–—\s,.:]/g, "")].map((rank) => SUITS[place] + rank),
  );
  const strange = cards.find((card) => !PACK.includes(card));
  if (strange) throw fault(`“${strange.slice(1)}” is not a rank`);
  const twice = cards.find((card, place) => cards.indexOf(card) !== place);
  if (twice) throw fault(`${cardText(twice)} is there twice`);
  return sorted(cards);
}

export const restOfPack = (hands) => PACK.filter((card) => !Object.values(hands).flat().includes(card));

/** Hands clockwise from `first`. One that is null gets the rest of the pack, if the others are whole. */
export function seated(texts, first) {
  const hands = bySeat((seat, place) => {
    const text = texts[(place + 4 - SEATS.indexOf(first)) % 4];
    return text ? readHand(text, seat) : [];
  });
  const [empty, ...more] = SEATS.filter((seat) => !hands[seat].length);
  if (empty && !more.length && restOfPack(hands).length === 13) hands[empty] = restOfPack(hands);
  return hands;
}

/** A deal as PBN writes it, "N:AJ975.4.987.AQ54 K642.…", whose hands need not be of one size. */
export function readDeal(text) {
  const [, first = "N", rest] = text.trim().match(/^(?:([NESW])\s*:)?\s*(.*)$/is);
  const words = rest.split(/[\s,;/]+/).filter(Boolean);
  const texts = words.length > 4 ? rest.split(/[\n,;/]+/).filter((part) => part.trim()) : words;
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
