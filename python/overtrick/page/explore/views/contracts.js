// The double-dummy table and par, and the choice of contract.

import { html } from "../../dom.js";
import { clockwise, coloured, plural, SEAT_NAMES, SEATS, STRAINS, SYMBOLS, signed } from "../../words.js";
import { tricksIn } from "../desk.js";
import { doublesOf, levelOf, strainOf } from "../rules.js";
import { control, list, resultText } from "./controls.js";

const GAME_TRICKS = { C: 11, D: 11, H: 10, S: 10, NT: 9 };

/** An ending has no declarer to speak of, so its rows are the players on lead, with their side's tricks. */
function trickTable({ study, solving }) {
  const { setup, isEnding, hands } = study;
  const table = solving.table(setup);
  function cell(seat, strain) {
    const declarer = isEnding ? clockwise(seat, 3) : seat;
    const made = table && tricksIn(table, strain, declarer);
    const tricks = table && (isEnding ? hands.N.length - made : made);
    const name = `${SYMBOLS[strain]} ${isEnding ? "led by" : "by"} ${SEAT_NAMES[seat]}`;
    const attributes = {
      class: isEnding || tricks >= 7 ? (!isEnding && tricks >= GAME_TRICKS[strain] ? "game" : "makes") : null,
      "aria-label": table ? `${name}: ${plural(tricks, "trick")}` : name,
      "aria-pressed": setup.declarer === declarer && strainOf(setup.contract) === strain,
    };
    return html("td", control("button", "cell", `${strain} ${declarer}`, attributes, `${tricks ?? "·"}`));
  }
  const heading = (strain) => html("th", { scope: "col" }, coloured(SYMBOLS[strain]));
  const row = (seat) =>
    html(
      "tr",
      html("th", { scope: "row" }, seat),
      STRAINS.map((strain) => cell(seat, strain)),
    );
  return html(
    "table.makeable",
    html("thead", html("tr", html("td"), STRAINS.map(heading))),
    html("tbody", [..."NSEW"].map(row)),
  );
}

function parLine({ study, solving }) {
  const par = solving.par(study.setup);
  if (!par) return html("p.par", "\u00a0");
  const link = ({ contract, declarers, tricks }) => {
    const text = `${resultText(contract, tricks)} by ${declarers.join("")}`;
    return [" ", control("button.link", "contract", `${contract} ${declarers.at(-1)}`, {}, coloured(text))];
  };
  const score = par.contracts.length ? `Par N–S ${signed(par.score)}` : "Par: passed out";
  return html("p.par", html("b", score), par.contracts.map(link));
}

export function makeable(desk) {
  const { isEnding } = desk.study;
  return [
    html("h2", isEnding ? "Tricks for the side on lead" : "Double dummy"),
    trickTable(desk),
    !isEnding && parLine(desk),
  ];
}

export function contractChoice({ study }) {
  const { contract, declarer } = study.setup;
  const pairs = (values, text) => values.map((value) => [value, text(value)]);
  const strain = list(
    "Strain",
    "strain",
    contract && strainOf(contract),
    pairs(STRAINS, (each) => SYMBOLS[each]),
  );
  if (study.isEnding) {
    const leaders = SEATS.map((seat) => [clockwise(seat, 3), `${SEAT_NAMES[seat]} leads`]);
    return [strain, list("On lead", "declarer", declarer, leaders)];
  }
  return [
    list("Level", "level", contract && levelOf(contract), pairs([..."1234567"], String)),
    strain,
    list(
      "Doubled",
      "doubles",
      contract && doublesOf(contract),
      pairs(["", "X", "XX"], (marks) => marks || "–"),
    ),
    list(
      "Declarer",
      "declarer",
      declarer,
      pairs(SEATS, (seat) => `by ${SEAT_NAMES[seat]}`),
    ),
  ];
}
