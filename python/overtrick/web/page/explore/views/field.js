// The board's results at other tables: a traveller, or the file's other records of the same deal.

import { html } from "../../dom.js";
import { cardText, coloured, sideOf, signed } from "../../words.js";
import { isContract } from "../rules.js";
import { control, figures, note } from "./controls.js";
import { showsValues } from "./felt.js";
import { resultOf } from "./record.js";

const travellerOf = ({ file, study: { board } }) => file.travellers?.[`${board.board} ${board.deal}`];
const sameDeal = ({ file, study }) => [...file.boards.entries()].filter(([, { deal }]) => deal === study.board.deal);

export const hasField = (desk) => Boolean(travellerOf(desk)) || sameDeal(desk).length > 1;

/** North-South's score with best play from the position on the table. */
function scoreNow(desk) {
  const { study, solving } = desk;
  const comparable = study.moment && study.hasRecordedDeal && study.setup.vulnerable === study.board.vulnerable;
  const score = comparable && showsValues(desk) && solving.scores(study.setup)?.[solving.tricks(study.moment)];
  return Number.isInteger(score) ? (sideOf(study.setup.declarer) === "NS" ? score : -score) : null;
}

export function fieldQuestions(desk) {
  const [traveller, score] = [travellerOf(desk), scoreNow(desk)];
  const scores = traveller?.results.map((result) => result.score).filter(Number.isInteger);
  return scores?.length && score !== null ? [{ type: "earned", scoring: traveller.scoring, scores, score }] : [];
}

const pointsText = (points, scoring) =>
  scoring === "matchpoints" ? `${Math.round(points)}%` : `${signed(Math.round(10 * points) / 10)}`;

/** Tables with the same result and lead share a row. */
function travellerRows({ results, scoring }) {
  const groups = Map.groupBy(
    results,
    (result) => `${resultOf(result)} ${result.lead} ${result.score} ${result.points[0]}`,
  );
  return [...groups.values()].map((group) => {
    const [{ contract, declarer, lead, score, points }] = group;
    const text = coloured(resultOf(group[0]) || (score === null ? "Adjusted" : "–"));
    const title = `Pairs ${group.map(({ pairs }) => pairs.join(" v ")).join(", ")}`;
    const target = [contract, declarer, lead].join(" ").trim();
    return [
      isContract(contract) && declarer ? control("button.link", "fieldResult", target, {}, text) : text,
      lead ? coloured(cardText(lead)) : "",
      html("span", { title }, `${group.length}`),
      score === null ? "" : signed(score),
      points[0] === null ? "" : pointsText(points[0], scoring),
    ];
  });
}

function otherTables(desk) {
  const row = ([index, board]) => [
    control(
      "button.link",
      "board",
      index,
      { "aria-current": index === desk.index },
      coloured(resultOf(board) || "No result"),
    ),
    board.players[board.declarer] ?? board.tags.Room ?? "",
    board.play.length ? coloured(cardText(board.play[0])) : "",
    Number.isInteger(board.score_ns) ? signed(board.score_ns) : "",
  ];
  return figures(["Result", "Table", "Lead", "N–S"], sameDeal(desk).map(row));
}

export function field(desk, earned) {
  const traveller = travellerOf(desk);
  if (!traveller) return otherTables(desk);
  const { scoring } = traveller;
  const unit = scoring === "matchpoints" ? "" : " IMPs";
  const worth =
    earned === undefined
      ? "\u00a0"
      : `Best play from here gives North and South ${signed(scoreNow(desk))}, which is worth ${pointsText(earned, scoring)}${unit}.`;
  return [
    html("p", worth),
    figures(["Result", "Lead", "Tables", "N–S", unit.trim() || "%"], travellerRows(traveller)),
    note("Choose a result to play that contract."),
    sameDeal(desk).some(([index, { play }]) => index !== desk.index && play.length > 1) && otherTables(desk),
  ];
}
