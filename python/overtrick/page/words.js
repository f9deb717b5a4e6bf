// Notation as it is shown, and as it is spoken.

import { html } from "./dom.js";

export const SEATS = ["N", "E", "S", "W"];
export const SUITS = ["S", "H", "D", "C"];
export const STRAINS = ["C", "D", "H", "S", "NT"];
export const RANKS = [..."AKQJT98765432"];
export const SEAT_NAMES = { N: "North", E: "East", S: "South", W: "West" };
export const SYMBOLS = { S: "♠", H: "♥", D: "♦", C: "♣", NT: "NT" };
export const VULNERABLE = {
  None: "Neither vulnerable",
  NS: "N–S vulnerable",
  EW: "E–W vulnerable",
  All: "Both vulnerable",
};

const STRAIN_NAMES = { S: "spade", H: "heart", D: "diamond", C: "club", NT: "notrump" };
const RANK_NAMES = { A: "ace", K: "king", Q: "queen", J: "jack", T: "10" };
const CALL_NAMES = { P: "Pass", X: "Double", XX: "Redouble" };

export const clockwise = (seat, steps) => SEATS[(SEATS.indexOf(seat) + steps) % 4];
export const sideOf = (seat) => ("NS".includes(seat) ? "NS" : "EW");
export const otherSide = (side) => (side === "NS" ? "EW" : "NS");
export const isVulnerable = (seat, vulnerable) => vulnerable === "All" || vulnerable === sideOf(seat);
export const signed = (number) => (number > 0 ? `+${number}` : `${number}`.replace("-", "−"));
export const plural = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
export const sentence = (text) => text.charAt(0).toUpperCase() + text.slice(1) + (/[.!?]$/.test(text) ? "" : ".");

export const rankText = (rank) => (rank === "T" ? "10" : rank);
export const cardText = ([suit, rank]) => SYMBOLS[suit] + rankText(rank);
export const cardName = ([suit, rank]) => `${RANK_NAMES[rank] ?? rank} of ${STRAIN_NAMES[suit]}s`;

/** A call or a contract: "1S" is 1♠, and "4HX" is 4♥X. */
export function callText(call) {
  return call === "P" ? "Pass" : call.replace(/(?<=\d)[SHDC]/, (suit) => SYMBOLS[suit]);
}

export function callName(call) {
  if (call in CALL_NAMES) return CALL_NAMES[call];
  const strain = call.slice(1);
  return strain === "NT" ? `${call[0]} notrump` : plural(Number(call[0]), STRAIN_NAMES[strain]);
}

export const isCard = (action) => SUITS.includes(action[0]);
export const actionText = (action) => (isCard(action) ? cardText(action) : callText(action));

/** Plain text as nodes, with each suit symbol in its colour. */
export function coloured(text) {
  return text.split(/([♠♥♦♣])/).map((part) => {
    const suit = SUITS.find((letter) => SYMBOLS[letter] === part);
    return suit ? html(`span.symbol.suit-${suit}`, part) : part;
  });
}
