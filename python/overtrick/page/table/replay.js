// A recorded deal on the table, card by card: the game's review and the replay report.

import { button, html, show } from "../dom.js";
import { playTable } from "../parts/record.js";
import {
  callText,
  cardText,
  clockwise,
  coloured,
  plural,
  SEAT_NAMES,
  SEATS,
  sentence,
  sideOf,
  VULNERABLE,
} from "../words.js";
import { branchOf } from "./branching.js";
import { createStepper } from "./stepper.js";
import { createTable } from "./table.js";

const bestValue = (step) => step.values[step.best[0]];

function valuesOf(step) {
  const worn = (tricks) => ({
    text: `${tricks}`,
    tone: tricks === bestValue(step) ? "best" : "costly",
    label: `declarer takes ${tricks}`,
  });
  return Object.fromEntries(Object.entries(step?.values ?? {}).map(([card, tricks]) => [card, worn(tricks)]));
}

/** The position after `count` cards. A finished trick stays on the table until the next lead. */
function positionAfter({ hands, players, contract, declarer, vulnerable, steps, winners }, count) {
  const [played, next] = [steps.slice(0, count), steps[count]];
  const trick = Math.max(0, Math.ceil(count / 4) - 1);
  const duties = declarer ? { [declarer]: "Declarer", [clockwise(declarer, 2)]: "Dummy" } : {};
  const hand = (seat) => ({ cards: hands[seat], name: players?.[seat] || undefined, duty: duties[seat] });
  return {
    hands: Object.fromEntries(SEATS.map((seat) => [seat, hand(seat)])),
    trumps: contract?.[1],
    vulnerable,
    turn: next?.seat,
    trick: { cards: played.slice(4 * trick), winner: count % 4 === 0 && winners[trick] },
    values: steps.length ? valuesOf(next) : null,
    marks: { ...Object.fromEntries(played.map(({ card }) => [card, "gone"])), [next?.card]: "chosen" },
  };
}

function verdict({ steps, ending, leftAt }, count) {
  const step = steps[count];
  if (!step) return ending;
  if (!step.card && leftAt !== undefined) return `${SEAT_NAMES[step.seat]} to play.`;
  if (!step.card) return `The record stops here. ${ending} Best play from here gives ${bestValue(step)}.`;
  const move = `Trick ${(count >> 2) + 1}. ${SEAT_NAMES[step.seat]} ${count % 4 ? "plays" : "leads"} ${cardText(step.card)}`;
  if (!step.cost) return `${move}, which costs nothing.`;
  return `${move}, which costs ${plural(step.cost, "trick")}. Right: ${step.best.map(cardText).join(" ")}.`;
}

function drawCorners([left, right], { contract, declarer, dealer, vulnerable, steps, winners }, count) {
  const title = declarer ? `${callText(contract)} by ${SEAT_NAMES[declarer]}` : `Dealer ${SEAT_NAMES[dealer]}`;
  show(left, html("b", coloured(title)), html("small", VULNERABLE[vulnerable]));
  if (!steps.length) return show(right);
  const finished = winners.slice(0, count >> 2);
  const won = finished.filter((seat) => sideOf(seat) === sideOf(declarer)).length;
  const total = steps[count] && html("small", `Best play: ${plural(bestValue(steps[count]), "trick")}`);
  show(right, html("b", `Won ${won}, lost ${finished.length - won}`), total);
}

/**
 * A record has `hands`, `players`, `dealer`, `vulnerable`, `contract`, `declarer`, the tricks' `winners`, a sentence for
 * its `ending`, and `steps`: each a `seat`, its `card` and that card's `cost`, the `best` cards, and declarer's tricks
 * after each legal card as `values`. The last step has no card if the record stops early.
 * `onStep(count)` hears of each position shown. With a `solver`, any legal card can be played.
 */
export function createReplay(record, { bottom = "S", onStep, solver } = {}) {
  const table = createTable({ look: "diagram", onCard: solver && play });
  const stepper = createStepper(go);
  const caption = html("p.caption", { "aria-live": "polite" });
  const played = ({ steps }) => steps.filter((step) => step.card);
  const plays = playTable({ steps: played(record), winners: record.winners }, jump);
  let line = record;
  let at = 0;
  let awaited = null;

  function say(text, leftAt) {
    const back = button("Back to the record", () => jump(leftAt), { class: "link", "data-key": "back" });
    show(caption, coloured(text), leftAt !== undefined && [" ", back]);
  }

  function go(count) {
    if (awaited) solver.cancel();
    awaited = null;
    if (count <= line.leftAt) line = record;
    at = count;
    const cards = played(line);
    const errors = [...cards.keys()].filter((index) => cards[index].cost > 0);
    say(verdict(line, count), line.leftAt);
    drawCorners(table.corners, line, count);
    table.draw({
      ...positionAfter(line, count),
      bottom,
      legal: solver && Object.keys(line.steps[count]?.values ?? {}),
    });
    stepper.draw({ at, length: cards.length, errors });
    for (const cell of plays.querySelectorAll("[data-step]"))
      cell.ariaCurrent = Number(cell.dataset.step) === (line.leftAt ?? count) ? "step" : null;
    onStep?.(line.leftAt ?? count);
  }

  function jump(count) {
    line = record;
    go(count);
    table.element.scrollIntoView({ block: "nearest" });
  }

  async function play(card) {
    if (card === line.steps[at].card) return go(at + 1);
    const request = branchOf(line, at, card, solver.cardValues);
    awaited = request;
    say(`Working out ${cardText(card)}…`, line.leftAt ?? at);
    const branch = await request.catch((error) => awaited === request && say(sentence(error.message), line.leftAt));
    if (awaited !== request || !branch) return;
    [line, awaited] = [branch, null];
    go(at + 1);
  }

  go(0);
  const element = html("div.replay", table.element, record.steps.length > 0 && [stepper.element, caption]);
  return { element, plays, jump, onKey: stepper.onKey };
}
