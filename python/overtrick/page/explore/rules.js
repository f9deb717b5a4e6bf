// The rules of play. Hands are `{N: ["SA", …], …}`, spades and high cards first.

import { cardText, clockwise, plural, RANKS, SEAT_NAMES, SEATS, SUITS, sideOf } from "../words.js";

export const PACK = SUITS.flatMap((suit) => RANKS.map((rank) => suit + rank));

export const bySeat = (make) => Object.fromEntries(SEATS.map((seat, place) => [seat, make(seat, place)]));
export const sorted = (cards) => PACK.filter((card) => cards.includes(card));
export const inSuit = (cards, suit) => cards.filter((card) => card[0] === suit);
export const holding = (cards, suit) => inSuit(cards, suit).reduce((ranks, card) => ranks + card[1], "");
export const holderOf = (hands, card) => SEATS.find((seat) => hands[seat].includes(card));
export const handText = (cards) => SUITS.map((suit) => holding(cards, suit)).join(".");
export const dealText = (hands) => `N:${SEATS.map((seat) => handText(hands[seat])).join(" ")}`;
export const points = (cards) => cards.reduce((sum, card) => sum + "JQKA".indexOf(card[1]) + 1, 0);

export const levelOf = (contract) => Number(contract[0]);
export const strainOf = (contract) => contract.slice(1).replace(/X+$/, "");
export const doublesOf = (contract) => contract.match(/X*$/)[0];
export const isContract = (text) => /^[1-7]([CDHS]|NT)X{0,2}$/.test(text);

/** Why four hands cannot be played, or null. */
export function faultOf(hands) {
  const twice = PACK.find((card) => SEATS.filter((seat) => hands[seat].includes(card)).length > 1);
  if (twice) {
    const holders = SEATS.filter((seat) => hands[seat].includes(twice)).map((seat) => SEAT_NAMES[seat]);
    return `${holders[0]} and ${holders[1]} both hold ${cardText(twice)}`;
  }
  const sizes = SEATS.map((seat) => hands[seat].length);
  if (new Set(sizes).size === 1) return sizes[0] ? null : "the hands have no cards yet";
  const missing = SEATS.filter((seat) => !hands[seat].length).map((seat) => `${SEAT_NAMES[seat]}’s`);
  if (sizes.every((size) => size % 13 === 0) && missing.length > 1)
    return `${missing.slice(0, -1).join(", ")} and ${missing.at(-1)} hands are not given`;
  const others = SEATS.slice(1).map((seat) => `${SEAT_NAMES[seat]} ${hands[seat].length}`);
  return `the hands are not of one size: North has ${plural(sizes[0], "card")}, ${others.join(", ")}`;
}

/** The position before the lead. `won` counts declarer's tricks, and `gone` the cards played. */
export function opening(hands, strain, declarer) {
  const leader = clockwise(declarer, 1);
  return { hands, strain, declarer, leader, turn: leader, trick: [], last: null, won: 0, gone: 0 };
}

export const tricksLeft = ({ hands, turn }) => hands[turn].length;
export const isDeclaring = ({ declarer }, seat) => sideOf(seat) === sideOf(declarer);

export function legalCards({ hands, turn, trick }) {
  const followers = trick.length ? inSuit(hands[turn], trick[0].card[0]) : [];
  return followers.length ? followers : hands[turn];
}

/** The `{seat, card}` that is winning a trick. */
export function winning(trick, strain) {
  const beats = (card, best) => (card[0] === best[0] ? PACK.indexOf(card) < PACK.indexOf(best) : card[0] === strain);
  return trick.reduce((best, play) => (beats(play.card, best.card) ? play : best));
}

export function after(position, card) {
  const { turn, strain } = position;
  const trick = [...position.trick, { seat: turn, card }];
  const hands = { ...position.hands, [turn]: position.hands[turn].filter((held) => held !== card) };
  const next = { ...position, hands, trick, turn: clockwise(turn, 1), gone: position.gone + 1 };
  if (trick.length < 4) return next;
  const winner = winning(trick, strain).seat;
  const won = position.won + Number(isDeclaring(position, winner));
  return { ...next, trick: [], last: { cards: trick, winner }, leader: winner, turn: winner, won };
}

/** Of cards that are equally good, the one that a player would think of first. */
export function mostNatural(position, cards) {
  const { trick, turn, strain, hands } = position;
  const rank = (card) => RANKS.indexOf(card[1]);
  const cheapest = cards.toSorted((a, b) => (a[0] === strain) - (b[0] === strain) || rank(b) - rank(a));
  if (!trick.length) {
    const unplayed = sorted(Object.values(hands).flat());
    const masters = cards.filter((card) => inSuit(unplayed, card[0])[0] === card);
    const trumpsOut = SEATS.some((seat) => !isDeclaring(position, seat) && holding(hands[seat], strain));
    const drawing = trumpsOut && isDeclaring(position, turn) && masters.find((card) => card[0] === strain);
    return drawing || masters.find((card) => card[0] !== strain) || cheapest[0];
  }
  const seat = clockwise(turn, 1);
  const replies = trick.length < 3 ? legalCards({ hands, turn: seat, trick }).map((card) => ({ seat, card })) : [];
  const holdsTheTrick = (card) =>
    sideOf(winning([...trick, { seat: turn, card }, ...replies], strain).seat) === sideOf(turn);
  return (trick.length > 1 && cheapest.find(holdsTheTrick)) || cheapest[0];
}
