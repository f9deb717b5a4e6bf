// The next card as its player saw it: the odds of each choice, and whether a costly one was an error or bad luck.

import { html } from "../../dom.js";
import { coloured, SEAT_NAMES, sentence } from "../../words.js";
import { isDeclaring, legalCards, sorted } from "../rules.js";
import { cardsOf } from "../tree.js";
import { cardsText, control, figures, list, note, percent } from "./controls.js";
import { showsValues, valueText } from "./felt.js";

const SYSTEMS = { sayc: "SAYC", two_over_one: "2/1", acol: "Acol", goren: "Goren", swedish: "Swedish" };

/** The recorded calls are evidence only while they lead to the contract on the table. */
function callsOf({ board, setup }) {
  const same = ["contract", "declarer", "dealer"].every((name) => board[name] === setup[name]);
  return same && board.auction.slice(-3).join("") === "PPP" ? board.auction : [];
}

export function seatQuestions({ study, solving, choices }) {
  const { moment, setup } = study;
  const values = solving.values(moment);
  if (!values || legalCards(moment.position).length < 2) return [];
  const best = solving.tricks(moment);
  const costs = Object.fromEntries(Object.entries(values).map(([card, tricks]) => [card, Math.abs(tricks - best)]));
  return [
    { type: "seat", ...setup, auction: callsOf(study), play: cardsOf(moment.path), costs, system: choices.system },
  ];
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
      score < -0.05 ? score.toFixed(1).replace("-", "−") : "0",
      showsValues(desk) ? valueText(desk, values[action], moment.position.turn) : "",
    ];
  });
}

export function seat(desk, answer) {
  const { study, choices, solving } = desk;
  const { position, next } = study.moment;
  const choice = legalCards(position).length;
  if (choice < 2) return note(choice ? `${SEAT_NAMES[position.turn]} has only one card to play.` : "The play is over.");
  const declaring = isDeclaring(position, position.turn);
  const chooser = SEAT_NAMES[declaring ? position.declarer : position.turn];
  if (!answer)
    return !solving.isBusy ? note("Stopped.") : html("p.quiet.busy", `Dealing the cards that ${chooser} cannot see`);
  const verdict = showsValues(desk) && answer.verdicts[next?.card];
  const known = callsOf(study).length > 0;
  const systems = Object.entries(SYSTEMS).map(([name, text]) => [name, `The calls are read as ${text}`]);
  return [
    verdict && html("p.verdict", html("b", sentence(verdict.verdict)), " ", coloured(verdict.text)),
    figures(
      [`${chooser}’s choice`, declaring ? "Makes" : "Beats it", "Tricks", "IMPs", "Here"],
      rows(desk, answer.options),
    ),
    note(`${sentence(`${answer.assumes}: ${answer.samples} of them`)} “Here” is the value on the actual deal.`),
    known
      ? list("System", "system", choices.system, systems)
      : note("No auction leads to this contract, so no call is taken as evidence."),
  ];
}
