// One player's calls and cards in the record, judged. His calls take little time, so they are always marked.

import { html } from "../../dom.js";
import { verdictList } from "../../parts/verdicts.js";
import { SEAT_NAMES, SEATS } from "../../words.js";
import { handsOf } from "../notation.js";
import { control, list, note, showsValues, waiting } from "./controls.js";

const MOST_OTHERS = 30; // of his boards, by which his system is told
const SCORINGS = Object.entries({ imps: "IMPs", matchpoints: "Matchpoints" });
const systemName = (name) => (name === "sayc" ? "SAYC" : name[0].toUpperCase() + name.slice(1).replace("-", " "));

const isWhole = ({ deal }) => Object.values(handsOf(deal)).every((hand) => hand.length === 13);

export const hasVerdicts = ({ engine, study: { board } }) =>
  Boolean(engine.ask) && (board.auction.length > 0 || (board.play.length > 0 && board.contract)) && isWhole(board);

/** The one chosen; or else whoever is in most of the file's records, as one is in one's own. */
function judgedSeat({ file, study: { board }, choices, judged }) {
  const named = SEATS.find((seat) => judged?.name && board.players[seat] === judged.name);
  if (judged) return judged.name === board.players[judged.seat] || !named ? judged.seat : named;
  const records = (seat) => file.boards.filter(({ players }) => seatOf(players, board.players[seat])).length;
  const bottom = SEATS.includes(choices.bottom) ? choices.bottom : (board.declarer ?? "S");
  return SEATS.reduce((best, seat) => (records(seat) > records(best) ? seat : best), bottom);
}

/** A name that several seats have, as robots do, is nobody's. */
function seatOf(players, name) {
  const seats = SEATS.filter((seat) => name && players[seat] === name);
  return seats.length === 1 ? seats[0] : null;
}

const bidding = ({ version, board, dealer, vulnerable, deal, auction, notes, players }) => ({
  ...{ version, board, dealer, vulnerable },
  ...{ deal, auction, notes, players },
});

function question(desk, withPlay) {
  const { board } = desk.study;
  const seat = judgedSeat(desk);
  const { contract, declarer, tricks, play, claimed } = board;
  const record = { ...bidding(board), ...(withPlay && { contract, declarer, tricks, play, claimed }) };
  const others = desk.file.boards
    .filter(
      (other, index) => index !== desk.index && other.auction.length && seatOf(other.players, board.players[seat]),
    )
    .slice(0, MOST_OTHERS)
    .map((other) => [bidding(other), seatOf(other.players, board.players[seat])]);
  const { system, scoring } = desk.choices;
  return { type: "verdicts", sittings: [[record, seat], ...others], system: system || null, scoring };
}

export const callsQuestions = (desk) =>
  hasVerdicts(desk) && desk.study.board.auction.length ? [question(desk, false)] : [];

/** Undefined until they are known. */
export const callsJudged = (desk) => callsQuestions(desk).map((asked) => desk.solving.answer(JSON.stringify(asked)))[0];

export const verdictsQuestions = (desk) => (showsValues(desk) ? [question(desk, true)] : []);

export function assumptions({ engine, choices }, withSystem) {
  const systems = [["", "The system that fits"], ...engine.systems.map((name) => [name, `Bid in ${systemName(name)}`])];
  return html(
    "div.assumptions",
    list("Scoring", "scoring", choices.scoring, SCORINGS),
    withSystem && list("System", "system", choices.system, systems),
  );
}

export function verdicts(desk, answer) {
  if (!showsValues(desk)) return note("The verdicts are hidden along with the values.");
  const { board } = desk.study;
  const name = (seat) => [seat, SEAT_NAMES[seat] + (board.players[seat] ? `: ${board.players[seat]}` : "")];
  const link = ({ kind, at }, content) => kind === "card" && control("button.link", "recordAt", at, {}, content);
  return [
    html("label.whose", "Judge", list("Judge", "judged", judgedSeat(desk), SEATS.map(name))),
    answer ? verdictList(answer, link) : waiting(desk, "Judging each call and card"),
    assumptions(desk, board.auction.length > 0),
  ];
}
