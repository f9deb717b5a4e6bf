// The line on the table trick by trick, and the tree of variations.

import { html } from "../../dom.js";
import { cardName, cardText, clockwise, coloured, SEAT_NAMES, SYMBOLS } from "../../words.js";
import { handsOf } from "../notation.js";
import { strainOf, tricksLeft } from "../rules.js";
import { cardsOf } from "../tree.js";
import { control, list, note, resultText, showsValues, tricksText } from "./controls.js";
import { recordName, valueText } from "./felt.js";
import { resultOf } from "./record.js";

const STYLES = [
  ["contract", "Values: against the contract"],
  ["tricks", "Values: tricks for the side to play"],
  ["hidden", "Values: hidden"],
];

const pathText = (moment) => cardsOf(moment.path).join("");
const costAt = (desk, moment) => (showsValues(desk) && desk.solving.cost(moment)) || 0;
const costMark = (cost) => cost > 0 && html("span.cost", `−${cost}`);

function cardCell(desk, moment, winner) {
  const { study } = desk;
  const [seat, cost] = [moment.parent.position.turn, costAt(desk, moment)];
  const forks = moment.parent.children.length > 1;
  const spoken = [
    `${SEAT_NAMES[seat]}: ${cardName(moment.card)}`,
    cost && `costs ${tricksText(cost)}`,
    forks && "has alternatives",
  ];
  const kinds = [seat === winner && "won", forks && "fork", !moment.recorded && study.board.play.length && "tried"];
  const attributes = {
    class: kinds.filter(Boolean).join(" "),
    "aria-label": spoken.filter(Boolean).join(", "),
    "aria-current": moment.parent === study.moment ? "step" : null,
  };
  return html(
    "td",
    control(
      "button",
      "before",
      pathText(moment),
      attributes,
      html("span", coloured(cardText(moment.card))),
      costMark(cost),
    ),
  );
}

function trickRows(desk) {
  const line = desk.study.moment.end.path;
  const row = (_, trick) => {
    const moments = line.slice(4 * trick, 4 * trick + 4);
    const winner = moments[3]?.position.last.winner;
    return html(
      "tr",
      html("th", { scope: "row" }, html("span", `${trick + 1}`), " ", moments[0].parent.position.turn),
      [0, 1, 2, 3].map((turn) => (moments[turn] ? cardCell(desk, moments[turn], winner) : html("td"))),
    );
  };
  return html(
    "table.tricks",
    { "aria-label": "The line on the table", "data-key": "tricks" },
    html("tbody", Array.from({ length: Math.ceil(line.length / 4) }, row)),
  );
}

/** The record ends where it stopped, and whatever was played on from there is a line of its own. */
function mainLine(moment) {
  const [next] = moment.children;
  return [moment, ...(next?.recorded === moment.recorded ? mainLine(next) : [])];
}

function outcome(desk, end) {
  const { study, solving } = desk;
  const scored = end.recorded && study.hasRecordedContract && study.board.contract ? study.board.tricks : null;
  const tricks = scored ?? (showsValues(desk) || !tricksLeft(end.position) ? solving.tricks(end) : undefined);
  if (tricks === undefined) return "";
  return study.isEnding
    ? valueText(desk, tricks, study.root.position.leader)
    : resultText(study.setup.contract, tricks);
}

function branchName(desk, line) {
  const { gone, turn } = line[0].parent.position;
  const card = (moment) => [" ", coloured(cardText(moment.card)), costMark(costAt(desk, moment))];
  return [`Trick ${(gone >> 2) + 1}, ${turn}:`, line.slice(0, 3).map(card), line.length > 3 && " …"];
}

/** A line from its first card, and under it the lines that leave it. */
function branch(desk, first) {
  const line = mainLine(first);
  const [{ recorded }, end, { gone }] = [first, line.at(-1), first.parent.position];
  const forks = recorded ? [first.parent, ...line] : line;
  const leaving = forks.flatMap((moment) => moment.children.filter((child) => !line.includes(child)));
  const follow = control(
    "button.branch",
    "follow",
    `${pathText(end)} ${recorded ? 0 : gone + 1}`,
    { "aria-current": desk.study.moment.end.path.includes(end) ? "true" : null },
    html("span", recorded ? coloured(recordName(desk.study)) : branchName(desk, line)),
    html("b", coloured(outcome(desk, end))),
  );
  const forget = { "aria-label": `Delete the line from ${cardName(first.card)} at trick ${(gone >> 2) + 1}` };
  return html(
    "li",
    html("div", follow, !recorded && control("button.forget", "forget", pathText(first), forget, "✕")),
    leaving.length > 0 &&
      html(
        "ul",
        leaving.map((other) => branch(desk, other)),
      ),
  );
}

function branches(desk) {
  const leads = desk.study.root.children;
  const outermost = leads[0].recorded ? [leads[0]] : leads;
  return html(
    "ul.branches",
    { "aria-label": "Variations" },
    outermost.map((lead) => branch(desk, lead)),
  );
}

/** The way to the lines that were played in other contracts, or with other hands. */
function otherTrials({ study }) {
  const link = ({ setup, isShown }, index) => {
    const { deal, contract, declarer } = setup;
    const isEnding = handsOf(deal).N.length < 13;
    const name = isEnding
      ? `an ending in ${SYMBOLS[strainOf(contract)]} led by ${clockwise(declarer, 1)}`
      : resultOf(setup);
    const hands = deal === study.setup.deal ? "" : deal === study.board.deal ? " as dealt" : " with other hands";
    return !isShown && control("button.link", "trial", index, {}, coloured(name + hands));
  };
  const links = study.trials.map(link).filter(Boolean);
  return (
    links.length > 0 &&
    html(
      "p.trials",
      "More lines in ",
      links.map((each, at) => [at > 0 && ", ", each]),
    )
  );
}

export function lines(desk) {
  const { root, hasVariations, forgotten, isEnding } = desk.study;
  const shown = isEnding && showsValues(desk) ? "tricks" : desk.choices.values;
  const style = list("Values", "style", shown, STYLES.slice(isEnding ? 1 : 0));
  const begun = root?.children.length > 0;
  return [
    hasVariations && branches(desk),
    otherTrials(desk),
    forgotten && html("p", control("button.link", "restore", null, {}, "Bring back the deleted line")),
    begun ? trickRows(desk) : note("Play any card on the table. Go back and play another, and both lines are kept."),
    style,
  ];
}
