// The line on the table trick by trick, and the tree of variations.

import { html } from "../../dom.js";
import { cardName, cardText, coloured, SEAT_NAMES } from "../../words.js";
import { tricksLeft } from "../rules.js";
import { cardsOf } from "../tree.js";
import { control, list, note, resultText, tricksText } from "./controls.js";
import { showsValues, valueText } from "./felt.js";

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
    { "aria-label": "The line on the table" },
    html("tbody", Array.from({ length: Math.ceil(line.length / 4) }, row)),
  );
}

const mainLine = (moment) => (moment ? [moment, ...mainLine(moment.children[0])] : []);

function outcome(desk, end) {
  const { study, solving } = desk;
  const tricks = solving.tricks(end);
  if (tricks === undefined || (!showsValues(desk) && tricksLeft(end.position))) return "";
  return study.isEnding
    ? valueText(desk, tricks, study.root.position.leader)
    : resultText(study.setup.contract, tricks);
}

/** A line from its first card, and under it the lines that leave it. */
function branch(desk, first) {
  const line = mainLine(first);
  const { gone, turn } = first.parent.position;
  const leaving = line
    .slice(first === desk.study.root.children[0] ? 0 : 1)
    .flatMap((at) => at.parent.children.slice(1));
  const title = first.recorded ? "The record" : `Trick ${(gone >> 2) + 1}, ${turn}:`;
  const cards = line
    .slice(0, first.recorded ? 0 : 3)
    .map((at) => [" ", coloured(cardText(at.card)), costMark(costAt(desk, at))]);
  const attributes = { "aria-current": line.at(-1) === desk.study.moment.end ? "true" : null };
  const forget = { "aria-label": `Delete the line from ${cardName(first.card)} at trick ${(gone >> 2) + 1}` };
  return html(
    "li",
    html(
      "div",
      control(
        "button.branch",
        "follow",
        `${pathText(line.at(-1))} ${gone + (first.recorded ? 0 : 1)}`,
        attributes,
        html("span", title, cards, !first.recorded && line.length > 3 && " …"),
        html("b", coloured(outcome(desk, line.at(-1)))),
      ),
      !first.recorded && control("button.forget", "forget", pathText(first), forget, "✕"),
    ),
    leaving.length > 0 &&
      html(
        "ul",
        leaving.map((other) => branch(desk, other)),
      ),
  );
}

export function lines(desk) {
  const { root, hasVariations, isEnding } = desk.study;
  const shown = isEnding && showsValues(desk) ? "tricks" : desk.choices.values;
  const style = list("Values", "style", shown, STYLES.slice(isEnding ? 1 : 0));
  if (!root?.children.length)
    return [note("Play any card on the table. Go back and play another, and both lines are kept."), style];
  return [
    hasVariations && html("ul.branches", { "aria-label": "Variations" }, branch(desk, root.children[0])),
    trickRows(desk),
    style,
  ];
}
