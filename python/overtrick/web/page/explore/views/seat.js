// The next card as its player saw it: the odds of each choice, and whether a costly one was an error or bad luck.

import { html } from "../../dom.js";
import { cardText, coloured, SEAT_NAMES, signed } from "../../words.js";
import { isDeclaring, legalCards, sorted } from "../rules.js";
import { cardsOf } from "../tree.js";
import { cardsText, control, figures, list, note, percent, tricksText, waiting } from "./controls.js";
import { showsValues, valueText } from "./felt.js";

const [HOPELESS, SAFE] = [0.05, 0.99]; // chances of success
const SCORINGS = Object.entries({ imps: "IMPs", matchpoints: "Matchpoints" });
const systemName = (name) => (name === "sayc" ? "SAYC" : name[0].toUpperCase() + name.slice(1));

/** The recorded calls are evidence only while they lead to the contract on the table. */
function callsOf({ board, setup }) {
  const same = ["contract", "declarer", "dealer"].every((name) => board[name] === setup[name]);
  return same && board.auction.slice(-3).join("") === "PPP" ? board.auction : [];
}

/** A line takes seconds to find, so it is sought only on request. */
export function seatQuestions({ study, solving, choices, lineWanted }) {
  const { moment, setup } = study;
  if (!solving.values(moment) || legalCards(moment.position).length < 2) return [];
  const view = { ...setup, auction: callsOf(study), play: cardsOf(moment.path), system: choices.system };
  const judged = { card: moment.next?.card ?? null, cost: moment.next ? solving.cost(moment.next) : 0 };
  const odds = { type: "seat", ...view, ...judged, scoring: choices.scoring };
  return lineWanted?.moment === moment ? [odds, { type: "line", ...view, tricks: lineWanted.tricks }] : [odds];
}

/** Cards of a suit with the same figures share a row. */
function rows(desk, options) {
  const { moment } = desk.study;
  const values = desk.solving.values(moment);
  const groups = Map.groupBy(
    options,
    ({ action, tricks, success }) => `${action[0]} ${tricks} ${success} ${values[action]}`,
  );
  return [...groups.values()].map((group) => {
    const [{ action, tricks, success, score }] = group;
    const cards = sorted(group.map((option) => option.action));
    const next = cards.includes(moment.next?.card);
    return [
      control(
        "button.link",
        "play",
        next ? moment.next.card : cards.at(-1),
        { "aria-current": next },
        coloured(cardsText(cards)),
      ),
      percent(success),
      tricks.toFixed(2),
      desk.choices.scoring === "imps" ? signed(Math.round(10 * score) / 10) : "",
      showsValues(desk) ? valueText(desk, values[action], moment.position.turn) : "",
    ];
  });
}

/** Where the contract is hopeless or safe, every line would tie, so the goal becomes the next trick in doubt. */
function goalOf([{ success, tricks }]) {
  return success > HOPELESS && success < SAFE ? "" : Math.max(1, Math.ceil(tricks - HOPELESS));
}

function lineOfPlay(desk, options, found, verb) {
  const goal = goalOf(options);
  if (desk.lineWanted?.moment !== desk.study.moment)
    return html("p", control("button.plain-button", "findLine", goal, {}, "Find a line from this seat"));
  if (!found) return waiting(desk, "Trying lines");
  const aim = desk.lineWanted.tricks ? `takes ${tricksText(desk.lineWanted.tricks)}` : `${verb} the contract`;
  if (!found.chance) return note(`No line was found that ${aim}.`);
  return [
    html("p.line", html("b", coloured(`Start with ${cardText(found.card)}. `)), coloured(found.line)),
    note(`This line ${aim} ${percent(found.chance)} ±${percent(2 * found.error)} of the time, ${found.assumes}.`),
  ];
}

export function seat(desk, odds, line) {
  const { study, choices } = desk;
  const { position, next } = study.moment;
  const choice = legalCards(position).length;
  if (choice < 2) return note(choice ? `${SEAT_NAMES[position.turn]} has only one card to play.` : "The play is over.");
  const declaring = isDeclaring(position, position.turn);
  const chooser = SEAT_NAMES[declaring ? position.declarer : position.turn];
  if (!odds) return waiting(desk, `Dealing the cards that ${chooser} cannot see`);
  const known = callsOf(study).length > 0;
  const headings = [`${chooser}’s choice`, declaring ? "Makes" : "Beats it", "Tricks", "IMPs", "Actual"];
  const systems = desk.engine.systems.map((name) => [name, `Bid in ${systemName(name)}`]);
  const assumed = `The odds are ${odds.assumes} (${odds.samples} of them).`;
  return [
    odds.verdict &&
      showsValues(desk) &&
      html("p.verdict", html("b", coloured(`${cardText(next.card)}.`)), " ", coloured(odds.verdict)),
    figures(headings, rows(desk, odds.options)),
    note(known ? assumed : `${assumed} No recorded auction leads to this contract, so no call counts as evidence.`),
    position.gone > 0 && lineOfPlay(desk, odds.options, line, declaring ? "makes" : "beats"),
    html(
      "div.assumptions",
      list("Scoring", "scoring", choices.scoring, SCORINGS),
      known && list("System", "system", choices.system, systems),
    ),
  ];
}
