// What the board's record says: its auction, notes and comments.

import { html } from "../../dom.js";
import { auctionTable } from "../../parts/auction.js";
import { withRemarks } from "../../parts/verdicts.js";
import { callText, clockwise, coloured, SEAT_NAMES, SYMBOLS } from "../../words.js";
import { note, resultText, showsValues } from "./controls.js";
import { callsJudged } from "./verdicts.js";

/** Programs write a suit as "!S", "@S" or "\S", and a line break as "\n". */
const withSuits = (text) =>
  text
    .replace(/(?:[!@\\]([SHDC])|[!@]([shdc]))(?![a-z]{2})/g, (_, upper, lower) => SYMBOLS[upper ?? lower.toUpperCase()])
    .replaceAll("\\n", "\n")
    .trim();

export function resultOf({ contract, declarer, tricks }) {
  if (contract === "Pass") return "Passed out";
  return contract ? resultText(contract, tricks) + (declarer ? ` by ${declarer}` : "") : "";
}

export function auction(desk) {
  const { board } = desk.study;
  if (!board.auction.length && !board.contract) return null;
  const calls = board.auction.map((call, turn) => ({ call, seat: clockwise(board.dealer, turn) }));
  const judged = showsValues(desk) ? callsJudged(desk) : null;
  const table = calls.length > 0 && auctionTable({ ...board, auction: withRemarks(calls, judged) });
  for (const [turn, chip] of (table ? [...table.querySelectorAll(".call")] : []).entries()) {
    if (!(turn in board.notes)) continue;
    chip.parentNode.classList.add("artificial");
    chip.title = withSuits(board.notes[turn]) || "Alerted";
  }
  return [
    html("h2", "At the table ", html("b", coloured(resultOf(board)))),
    table
      ? html("div.calls", { tabindex: 0, role: "group", "aria-label": "Auction" }, table)
      : note("No auction is recorded."),
  ];
}

export const hasNotes = ({ notes, comments }) => Object.values(notes).some(Boolean) || comments.length > 0;

/** Comments on the play appear as the record reaches them, so that they give nothing away. */
export function notes({ study: { board, moment } }) {
  const explained = Object.entries(board.notes).filter(([, text]) => text);
  const call = ([turn, text]) => {
    const made = `${SEAT_NAMES[clockwise(board.dealer, Number(turn))]}’s ${callText(board.auction[turn])}: `;
    return html("li", html("b", coloured(made)), coloured(withSuits(text)));
  };
  const reached = board.auction.length + (moment?.path.filter((at) => at.recorded).length ?? 0);
  const due = board.comments.filter(
    ([place]) => place <= reached || reached >= board.auction.length + board.play.length,
  );
  return [
    html(
      "ul.notes",
      explained.map(call),
      due.map(([, text]) => html("li", coloured(withSuits(text)))),
    ),
    due.length < board.comments.length && note("More comments follow as the play goes on."),
  ];
}
