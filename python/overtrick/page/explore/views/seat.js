// The next card as its player saw it, or the contract as its bidders did: the odds, and a verdict.

import { html } from "../../dom.js";
import { verdictText } from "../../parts/verdicts.js";
import { cardText, coloured, SEAT_NAMES, signed } from "../../words.js";
import { tricksIn } from "../desk.js";
import { isDeclaring, legalCards, sorted, strainOf } from "../rules.js";
import { cardsOf } from "../tree.js";
import { cardsText, control, figures, note, percent, showsValues, tricksText, waiting } from "./controls.js";
import { valueText } from "./felt.js";
import { resultOf } from "./record.js";
import { assumptions, callsJudged, callsQuestions } from "./verdicts.js";

const [HOPELESS, SAFE] = [5, 99]; // percent

/** The recorded calls are evidence only while they lead to the contract on the table. */
function callsOf({ board, setup }) {
  const same = ["contract", "declarer", "dealer"].every((name) => board[name] === setup[name]);
  return same && board.auction.slice(-3).join("") === "PPP" ? board.auction : [];
}

/** A line takes seconds to find, so it is sought only on request. */
export function seatQuestions(desk) {
  const { study, solving, choices, lineWanted, subject } = desk;
  const system = choices.system || (callsQuestions(desk).length ? callsJudged(desk)?.system : "sayc");
  if (!system) return [];
  const { root, moment, setup } = study;
  const view = { ...setup, auction: callsOf(study), play: [], system };
  if (subject === "contract") {
    const tricks = solving.tricks(root) ?? tricksOf(solving.table(setup), setup);
    return tricks === undefined ? [] : [{ type: "contract", ...view, scoring: choices.scoring, tricks }];
  }
  if (!solving.values(moment) || legalCards(moment.position).length < 2) return [];
  view.play = cardsOf(moment.path);
  const judged = { card: moment.next?.card ?? null, cost: moment.next ? solving.cost(moment.next) : 0 };
  const odds = { type: "seat", ...view, ...judged, scoring: choices.scoring };
  return lineWanted?.moment === moment ? [odds, { type: "line", ...view, tricks: lineWanted.tricks }] : [odds];
}

const tricksOf = (table, { contract, declarer }) => table && tricksIn(table, strainOf(contract), declarer);
const impsText = (gain) => (gain ? signed(gain).replace(/^[^.]*$/, "$&.0") : "0");

/** Cards of a suit with the same figures share a row. */
function cardRows(desk, rows) {
  const { moment } = desk.study;
  const values = desk.solving.values(moment);
  const groups = Map.groupBy(rows, (row) => [row.name[0], row.chance, row.tricks, row.gain, values[row.name]].join());
  return [...groups.values()].map((group) => {
    const [{ name, chance, tricks, gain }] = group;
    const cards = sorted(group.map((row) => row.name));
    const next = cards.includes(moment.next?.card);
    return [
      control(
        "button.link",
        "play",
        next ? moment.next.card : cards.at(-1),
        { "aria-current": next },
        coloured(cardsText(cards)),
      ),
      `${chance}%`,
      tricks.toFixed(2),
      desk.choices.scoring === "imps" ? impsText(gain) : "",
      showsValues(desk) ? valueText(desk, values[name], moment.position.turn) : "",
    ];
  });
}

/** Where the contract is hopeless or safe, every line would tie, so the goal becomes the next trick in doubt. */
function goalOf([{ chance, tricks }]) {
  return chance > HOPELESS && chance < SAFE ? "" : Math.max(1, Math.ceil(tricks - HOPELESS / 100));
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

const verdict = (desk, odds) => showsValues(desk) && odds.verdict && html("p.verdict", verdictText(odds.verdict));

function assumed({ study }, odds) {
  const unknown = callsOf(study).length
    ? ""
    : " No recorded auction leads to this contract, so no call counts as evidence.";
  return note(`The odds are ${odds.assumes} (${odds.samples} of them).${unknown}`);
}

function ofTheCard(desk, odds, line) {
  const { position } = desk.study.moment;
  const choice = legalCards(position).length;
  if (choice < 2) return note(choice ? `${SEAT_NAMES[position.turn]} has only one card to play.` : "The play is over.");
  const declaring = isDeclaring(position, position.turn);
  const chooser = SEAT_NAMES[declaring ? position.declarer : position.turn];
  if (!odds) return waiting(desk, `Dealing the cards that ${chooser} cannot see`);
  const headings = [`${chooser}’s choice`, declaring ? "Makes" : "Beats it", "Tricks", "IMPs", "Actual"];
  return [
    verdict(desk, odds),
    figures(headings, cardRows(desk, odds.rows)),
    assumed(desk, odds),
    position.gone > 0 && lineOfPlay(desk, odds.rows, line, declaring ? "makes" : "beats"),
  ];
}

function ofTheContract(desk, odds) {
  if (!odds) return waiting(desk, "Dealing the defenders’ cards");
  const atImps = desk.choices.scoring === "imps";
  const row = ({ name, chance, tricks, gain }, place) => {
    const [contract, declarer] = name.split(" ");
    const link = control(
      "button.link",
      "contract",
      name,
      { "aria-current": !place },
      coloured(resultOf({ contract, declarer })),
    );
    return [link, `${chance}%`, tricks.toFixed(2), place ? (atImps ? impsText(gain) : `${gain}%`) : "–"];
  };
  return [
    verdict(desk, odds),
    figures(["Contract", "Makes", "Tricks", atImps ? "IMPs gained" : "Against it"], odds.rows.map(row)),
    assumed(desk, odds),
  ];
}

export function seat(desk, ...answers) {
  const { study, subject } = desk;
  const choose = (each) => control("button", "subject", each, { "aria-pressed": each === subject }, `The ${each}`);
  return [
    html("div.tabs.subjects", ["card", "contract"].map(choose)),
    (subject === "card" ? ofTheCard : ofTheContract)(desk, ...answers),
    assumptions(desk, callsOf(study).length > 0),
  ];
}
