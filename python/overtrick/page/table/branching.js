// A line of play that leaves the record. It has a record's shape, and a solver gives the values of its new steps.

import { after, dealText, isDeclaring, opening, strainOf, tricksLeft } from "../explore/rules.js";

async function stepAt(position, cardValues) {
  const { hands, strain, leader, trick, turn, won } = position;
  const tricks = await cardValues({ hands: dealText(hands), strain, leader, trick: trick.map(({ card }) => card) });
  const total = (card) => won + (isDeclaring(position, turn) ? tricks[card] : tricksLeft(position) - tricks[card]);
  const cards = Object.keys(tricks);
  const most = Math.max(...Object.values(tricks));
  const values = Object.fromEntries(cards.map((card) => [card, total(card)]));
  return { seat: turn, card: null, cost: 0, values, best: cards.filter((card) => tricks[card] === most) };
}

/** The line in which `card` is played after `count` cards of `line`. `cardValues` is the WebAssembly solver's. */
export async function branchOf(line, count, card, cardValues) {
  const step = line.steps[count];
  const cost = Math.abs(step.values[card] - step.values[step.best[0]]);
  const steps = [...line.steps.slice(0, count), { ...step, card, cost }];
  const start = opening(line.hands, strainOf(line.contract), line.declarer);
  const position = steps.reduce((before, played) => after(before, played.card), start);
  const winners = [...line.winners.slice(0, count >> 2), ...(position.trick.length ? [] : [position.leader])];
  const branch = { ...line, steps, winners, leftAt: line.leftAt ?? count };
  if (tricksLeft(position)) steps.push(await stepAt(position, cardValues));
  else branch.ending = `In this line declarer takes ${position.won}.`;
  return branch;
}
