// The commands that change the hands.

import { clockwise, SEATS } from "../words.js";
import { restOfPack } from "./notation.js";
import { bySeat, dealText, holderOf, sorted } from "./rules.js";
import { BLANK_BOARD } from "./study.js";

/** `moves` says who now holds each card; null takes it out of the deal. */
function moveCards({ study }, moves) {
  const given = (seat) => Object.keys(moves).filter((card) => moves[card] === seat);
  study.redeal(bySeat((seat) => sorted([...study.hands[seat].filter((card) => !(card in moves)), ...given(seat)])));
}

/** The seat that would get the rest of the pack, when the three others are whole. */
export function lastSeat({ hands }) {
  const [short, ...more] = SEATS.filter((seat) => hands[seat].length !== 13);
  return short && !more.length && hands[short].length + restOfPack(hands).length === 13 ? short : null;
}

function giveRest(desk) {
  const seat = lastSeat(desk.study);
  if (seat) moveCards(desk, Object.fromEntries(restOfPack(desk.study.hands).map((card) => [card, seat])));
}

function dealCard(desk, card) {
  const { study, editing } = desk;
  const holder = holderOf(study.hands, card);
  moveCards(desk, { [card]: holder === editing.seat ? null : editing.seat });
  if (holder || study.hands[editing.seat].length !== 13) return;
  giveRest(desk);
  editing.seat = SEATS.find((seat) => study.hands[seat].length < 13) ?? editing.seat;
}

/** A second card, in another hand, changes places with the first. */
function pickCard(desk, card) {
  const { study, editing } = desk;
  const [from, to] = [editing.card, card].map((each) => holderOf(study.hands, each));
  const swaps = from && from !== to;
  if (swaps) moveCards(desk, { [editing.card]: to, [card]: from });
  editing.card = swaps || card === editing.card ? null : card;
}

function pickSeat(desk, seat) {
  if (desk.editing.card) moveCards(desk, { [desk.editing.card]: seat });
  desk.editing = { seat, card: null };
}

function toggleEditing(desk) {
  if (desk.editing) giveRest(desk);
  const { study } = desk;
  if (desk.editing && study.fault) return;
  desk.editing = desk.editing ? null : { seat: "N", card: null };
  if (study.board.deal === BLANK_BOARD.deal) desk.open({ boards: [{ ...BLANK_BOARD, ...study.setup }] });
}

function keepEnding({ study }) {
  const { hands, leader } = study.moment.position;
  study.change({ deal: dealText(hands), declarer: clockwise(leader, 3) });
}

export const EDITING_COMMANDS = {
  edit: { label: "Edit", keys: ["e"], showsTable: true, run: toggleEditing },
  dealCard: { run: dealCard },
  pickCard: { run: pickCard },
  pickSeat: { run: pickSeat },
  giveRest: { run: giveRest },
  clear: { run: ({ study }) => study.redeal(bySeat(() => [])) },
  keepEnding: { run: keepEnding },
};
