// The commands that change the hands.

import { clockwise, SEATS } from "../words.js";
import { newEditing } from "./desk.js";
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

export const canDealRest = ({ hands, fault }) =>
  Boolean(fault) &&
  SEATS.every((seat) => hands[seat].length <= 13) &&
  restOfPack(hands).length + Object.values(hands).flat().length === 52;

/** For a teaching board, which shows only some of the hands. */
function dealRest(desk) {
  const { hands } = desk.study;
  const places = SEATS.flatMap((seat) => Array(13 - hands[seat].length).fill(seat));
  const draw = () => places.splice(Math.floor(Math.random() * places.length), 1)[0];
  moveCards(desk, Object.fromEntries(restOfPack(hands).map((card) => [card, draw()])));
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
  Object.assign(desk.editing, { seat, card: null });
}

/** A deal that was entered from nothing becomes a board. It was never played, so it has no contract of its own. */
function becomeBoard(desk) {
  const { contract, declarer, ...dealt } = desk.study.setup;
  desk.showFile({ boards: [{ ...BLANK_BOARD, ...dealt }] }, []);
  if (contract) desk.study.change({ contract, declarer });
}

function toggleEditing(desk) {
  if (!desk.editing) return Object.assign(desk, { editing: newEditing() });
  if (desk.editing.mistyped.size) return;
  giveRest(desk);
  if (desk.study.fault) return;
  desk.editing = null;
  if (desk.study.board.deal === BLANK_BOARD.deal) becomeBoard(desk);
}

function clear({ study, editing }) {
  editing.mistyped.clear();
  study.redeal(bySeat(() => []));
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
  dealRest: { enabled: ({ study }) => canDealRest(study), run: dealRest },
  clear: { run: clear },
  keepEnding: { run: keepEnding },
};
