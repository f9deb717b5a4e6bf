// The odds in one of declarer's suits, taken alone.

import { html } from "../../dom.js";
import { clockwise, coloured, plural, SEAT_NAMES, SUITS, SYMBOLS } from "../../words.js";
import { holding, inSuit, points } from "../rules.js";
import { control, note, percent, waiting } from "./controls.js";

/** Dummy's cards and declarer's. */
const holdings = ({ hands, setup }, suit) =>
  [2, 0].map((steps) => holding(hands[clockwise(setup.declarer, steps)], suit));

/** Until the reader chooses, a long suit with honours in it. */
function shownSuit({ study, suit }) {
  const ours = [0, 2].flatMap((steps) => study.hands[clockwise(study.setup.declarer, steps)]);
  const promise = (each) => 3 * inSuit(ours, each).length + points(inSuit(ours, each));
  return suit ?? SUITS.reduce((best, each) => (promise(each) > promise(best) ? each : best));
}

export function suitQuestions(desk) {
  const [north, south] = holdings(desk.study, shownSuit(desk));
  return north || south ? [{ type: "suit", north, south }] : [];
}

/** The suit solver always seats declarer South. */
function reseated(text, declarer) {
  const steps = { South: 0, West: 1, North: 2, East: 3 };
  return text.replace(/South|West|North|East/g, (name) => SEAT_NAMES[clockwise(declarer, steps[name])]);
}

function advice({ lines, mean, assumes }, declarer) {
  const chance = ({ chance }) =>
    chance < 1 && chance > 0.995 ? "over 99%" : chance < 0.005 ? "under 1%" : percent(chance);
  const aim = (line) =>
    line.tricks ? `${plural(line.tricks, "trick")}: ${chance(line)}` : `Most on average: ${mean.toFixed(2)}`;
  const groups = [...Map.groupBy(lines, (line) => line.words)];
  const item = ([words, same]) =>
    html(
      "li",
      same.map((line) => html("div", html("b", aim(line)))),
      html("p", reseated(words, declarer)),
    );
  return [html("ul.notes", groups.map(item)), note(reseated(assumes, declarer))];
}

export function suits(desk, answer) {
  const { study } = desk;
  const { declarer } = study.setup;
  const chooser = (suit) => {
    const [dummy, own] = holdings(study, suit).map((ranks) =>
      html("div", coloured(`${SYMBOLS[suit]}${ranks.replace("T", "10") || "–"}`)),
    );
    return control("button", "suit", suit, { "aria-pressed": suit === shownSuit(desk) }, dummy, own);
  };
  return [
    note(`As dealt: ${SEAT_NAMES[clockwise(declarer, 2)]}’s cards above ${SEAT_NAMES[declarer]}’s.`),
    html("div.holdings", SUITS.map(chooser)),
    answer
      ? advice(answer, declarer)
      : suitQuestions(desk).length
        ? waiting(desk, "Working it out")
        : note("Neither hand has a card of this suit."),
  ];
}
