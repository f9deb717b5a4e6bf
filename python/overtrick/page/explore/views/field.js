// The board's results at other tables: a traveller, or the file's other records of the same deal.

import { html } from "../../dom.js";
import { cardText, coloured, plural, SEATS, sideOf, signed } from "../../words.js";
import { isContract } from "../rules.js";
import { control, list, note, SIDE_NAMES, showsValues } from "./controls.js";
import { resultOf } from "./record.js";

const SIDES = ["NS", "EW"];
const MOST_NAMED = 4; // tables under one result

const sameDeal = ({ file, study }) => [...file.boards.entries()].filter(([, { deal }]) => deal === study.board.deal);
const scored = ({ file, study: { board } }) => file.travellers?.[`${board.board} ${board.deal}`];

export const hasField = (desk) => Boolean(scored(desk)) || sameDeal(desk).length > 1;

const bothSides = (score) => (Number.isInteger(score) ? [score, 0 - score] : [null, null]);

const namesAt = ({ players }) =>
  SIDES.map((side) => [...new Set([...side].map((seat) => players[seat]).filter(Boolean))].join(" & "));

/** In a result, whatever comes in twos is North-South's and then East-West's. The first release kept fewer fields. */
const listed = (desk) =>
  scored(desk).results.map((result, place) => {
    const isRecords = place === desk.file.places?.[desk.index];
    const names = [0, 1].map((at) => result.names?.[at] || (isRecords ? namesAt(desk.study.board)[at] : ""));
    return { tables: 1, scores: bothSides(result.score), ...result, names, isRecords };
  });

const recorded = (desk) =>
  sameDeal(desk).map(([index, board]) => ({
    ...board,
    index,
    lead: board.play[0],
    pairs: ["", ""],
    names: namesAt(board),
    room: board.tags.Room && `${board.tags.Room} room`,
    scores: bothSides(board.score_ns),
    points: [null, null],
    tables: 1,
    isRecords: index === desk.index,
  }));

/** Names hold from one evening to the next, but a pair's number only in its own file. */
function pairAt({ file }, { pairs, names, standings = pairs }, at) {
  const number = pairs[at] === names[at] ? "" : pairs[at];
  const label = names[at] ? `${number} ${names[at]}`.trim() : number && `Pair ${number}`;
  return { id: names[at] || (pairs[at] && `${file.id} ${standings[at]}`), label };
}

/** The side of whoever is in most of the file's records, as one is in one's own; or else the side at the bottom. */
function likelySide({ file, study: { board, setup }, choices }) {
  const records = (name) => file.boards.filter(({ players }) => name && Object.values(players).includes(name)).length;
  const [ns, ew] = SIDES.map((side) => Math.max(...[...side].map((seat) => records(board.players[seat]))));
  if (ns !== ew && ns && ew) return Number(ew > ns);
  return SIDES.indexOf(sideOf(SEATS.includes(choices.bottom) ? choices.bottom : (setup.declarer ?? "S")));
}

/** The `results`, the reader's `own` among them, and his side's place `at` in each. */
function viewpoint(desk) {
  const results = scored(desk) ? listed(desk) : recorded(desk);
  const { whose } = desk.choices;
  for (const at of [0, 1]) {
    const theirs = results.filter((result) => whose && pairAt(desk, result, at).id === whose);
    if (theirs.length) return { results, at, whose, own: theirs.find((result) => result.isRecords) ?? theirs[0] };
  }
  const at = SIDES.includes(whose) ? SIDES.indexOf(whose) : likelySide(desk);
  return { results, at, whose: SIDES[at], own: results.find((result) => result.isRecords) };
}

/** The side's score with best play from the position on the table. */
function scoreNow(desk, at) {
  const { study, solving } = desk;
  const comparable = study.moment && study.hasRecordedDeal && study.setup.vulnerable === study.board.vulnerable;
  const score = comparable && showsValues(desk) && solving.scores(study.setup)?.[solving.tricks(study.moment)];
  return Number.isInteger(score) ? bothSides(score)[Number(sideOf(study.setup.declarer) !== SIDES[at])] : null;
}

const resultWith = ({ results, at }, score) =>
  results.find((result) => result.scores[at] === score && result.points[at] !== null);

/** A score that is on the traveller has its figure there. Any other takes the place of the reader's own. */
export function fieldQuestions(desk) {
  const view = viewpoint(desk);
  const { results, own, at } = view;
  const [traveller, score] = [scored(desk), scoreNow(desk, at)];
  if (!traveller || score === null || resultWith(view, score)) return [];
  const others = results.map((result) => [result.scores[at], result.tables - (result === own)]);
  const counted = others.filter(([each, tables]) => each !== null && tables > 0);
  const [scores, tables] = [0, 1].map((part) => counted.map((each) => each[part]));
  return counted.length
    ? [{ type: "earned", scoring: traveller.scoring, scores, tables, size: traveller.size, score }]
    : [];
}

const isMatchpoints = (desk) => scored(desk)?.scoring === "matchpoints";
const pointsText = (desk, points) =>
  isMatchpoints(desk) ? `${Math.round(points)}%` : signed(Math.round(10 * points) / 10);

function worth(desk, view, earned) {
  const score = scoreNow(desk, view.at);
  const points = score === null ? undefined : (resultWith(view, score)?.points[view.at] ?? earned);
  if (points === undefined) return "\u00a0";
  const figure = pointsText(desk, points) + (isMatchpoints(desk) ? "" : " IMPs");
  const instead = view.own ? "in place of the marked result" : "at one more table";
  const outcome = resultWith(view, score) ? `earned ${figure}` : `would have earned ${figure} ${instead}`;
  return `Best play from here gives ${SIDE_NAMES[SIDES[view.at]]} ${signed(score)}, which ${outcome}.`;
}

function resultLink(desk, result, at) {
  const { contract, declarer, lead, index } = result;
  const isAward = result.scores[at] === null && result.points[at] !== null;
  const text = coloured(resultOf(result) || (isAward ? "Adjusted" : index === undefined ? "–" : "No result"));
  if (index !== undefined)
    return control("button.link", "board", index, { "aria-current": index === desk.index }, text);
  const target = [contract, declarer, lead].join(" ").trim();
  return isContract(contract) && declarer ? control("button.link", "fieldResult", target, {}, text) : text;
}

function who(desk, group, at) {
  const meeting = (result) =>
    [at, 1 - at]
      .map((side) => pairAt(desk, result, side).label)
      .filter(Boolean)
      .join(" v ");
  const named = group.map((result) => meeting(result) || result.room).filter(Boolean);
  const shown = named.slice(0, MOST_NAMED);
  const tables = group.reduce((sum, result) => sum + result.tables, 0);
  const rest = shown.length
    ? tables > shown.length && `and ${tables - shown.length} more`
    : tables > 1 && plural(tables, "table");
  return [...shown, rest].filter(Boolean).map((text) => html("div", text));
}

/** The reader's own, and then the best for his side first. Other tables with one result and lead share a row. */
function resultTable(desk, { results, own, at, whose }) {
  const mine = SIDES.includes(whose) ? "This table" : "Your table";
  const order = ({ scores }) => scores[at] ?? -1e9;
  const others = results.filter((result) => result !== own).sort((a, b) => order(b) - order(a));
  const alike = (result) => [resultOf(result), result.lead, result.scores[at], result.points[at], result.index].join();
  const columns = [
    ["Result", (result) => resultLink(desk, result, at)],
    ["Lead", ({ lead }) => lead && coloured(cardText(lead))],
    [SIDE_NAMES[SIDES[at]], ({ scores }) => scores[at] !== null && signed(scores[at])],
    [isMatchpoints(desk) ? "%" : "IMPs", ({ points }) => points[at] !== null && pointsText(desk, points[at])],
  ].filter(([, cell]) => results.some(cell));
  const body = (group) =>
    html(
      "tbody",
      { class: group[0] === own && "own" },
      html(
        "tr",
        columns.map(([, cell]) => html("td", cell(group[0]))),
      ),
      html(
        "tr.names",
        html("td.words", { colspan: columns.length }, group[0] === own && html("div", mine), who(desk, group, at)),
      ),
    );
  return html(
    "table.odds",
    html(
      "thead",
      html(
        "tr",
        columns.map(([name]) => html("th", { scope: "col" }, name)),
      ),
    ),
    own && body([own]),
    [...Map.groupBy(others, alike).values()].map(body),
  );
}

function chooser(desk, { results, whose }) {
  const pairs = results.flatMap((result) => [0, 1].map((at) => [pairAt(desk, result, at), SIDE_NAMES[SIDES[at]]]));
  const options = new Map(pairs.filter(([{ id }]) => id).map(([{ id, label }, side]) => [id, `${label} (${side})`]));
  const inOrder = [...options].sort(([, a], [, b]) => a.localeCompare(b, undefined, { numeric: true }));
  const sides = SIDES.map((side) => [side, SIDE_NAMES[side]]);
  return html("label.whose", "You were", list("You were", "whose", whose, [...sides, ...inOrder]));
}

export function field(desk, earned) {
  const view = viewpoint(desk);
  const records = recorded(desk);
  const played = scored(desk) && records.some(({ isRecords, play }) => !isRecords && play.length > 1);
  return [
    chooser(desk, view),
    scored(desk) && html("p", worth(desk, view, earned)),
    resultTable(desk, view),
    note(scored(desk) ? "Choose a result to play that contract." : "Choose a result to see that table’s record."),
    played && [html("h2", "Records of the play"), resultTable(desk, { results: records, at: view.at })],
  ];
}
