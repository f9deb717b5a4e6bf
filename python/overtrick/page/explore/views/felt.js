// The position on the table, with each legal card's value, and what there is to say about it.

import { html } from "../../dom.js";
import {
  callText,
  cardText,
  clockwise,
  coloured,
  otherSide,
  plural,
  SEAT_NAMES,
  sentence,
  sideOf,
  signed,
} from "../../words.js";
import { bySeat, isDeclaring, legalCards, levelOf, PACK, points, strainOf, tricksLeft } from "../rules.js";
import { cardsOf } from "../tree.js";
import {
  against,
  cardsText,
  control,
  redraw,
  resultText,
  SIDE_NAMES,
  showsValues,
  tricksText,
  vulnerableText,
} from "./controls.js";
import { hasVerdicts } from "./verdicts.js";

const TRUMPS = { S: "♠ are trumps", H: "♥ are trumps", D: "♦ are trumps", C: "♣ are trumps", NT: "Notrump" };

export const hasOdds = ({ engine, study }) => Boolean(engine.ask && study.moment) && !study.isEnding;

/** In a contract that is only being tried, the recorded cards are no record. */
export const recordName = ({ board, hasRecordedContract }) =>
  hasRecordedContract || !board.contract ? "The record" : `The play from ${callText(board.contract)}`;

/** Declarer's total as the reader wants it: against the contract, or as the tricks of `seat`'s side. */
export function valueText({ study, choices }, tricks, seat) {
  if (choices.values === "contract" && !study.isEnding) return against(study.setup.contract, tricks);
  return `${isDeclaring(study.setup, seat) ? tricks : study.hands.N.length - tricks}`;
}

function outcomeText({ study }, tricks) {
  const { contract, declarer } = study.setup;
  const side = otherSide(sideOf(declarer));
  if (study.isEnding) return `${SIDE_NAMES[side]} take ${study.hands.N.length - tricks} of ${study.hands.N.length}`;
  const over = tricks - levelOf(contract) - 6;
  return over < 0 ? `down ${-over}` : over ? `makes with ${plural(over, "overtrick")}` : "makes exactly";
}

function wornValues(desk) {
  const { solving, study } = desk;
  if (!study.moment || !showsValues(desk)) return null;
  const { turn } = study.moment.position;
  const best = solving.tricks(study.moment);
  const worn = (tricks) => ({
    text: valueText(desk, tricks, turn),
    tone: tricks === best ? "best" : "costly",
    label: `${outcomeText(desk, tricks)}${tricks === best ? "" : `, costs ${tricksText(Math.abs(tricks - best))}`}`,
  });
  return Object.fromEntries(Object.entries(solving.values(study.moment) ?? {}).map(([card, n]) => [card, worn(n)]));
}

function positionOf(desk) {
  const { study, editing, choices } = desk;
  const { moment, setup, board } = study;
  const position = moment?.position;
  const duties =
    position && !study.isEnding ? { [setup.declarer]: "Declarer", [clockwise(setup.declarer, 2)]: "Dummy" } : {};
  const isTheirs = study.hasRecordedDeal && (study.hasRecordedContract || !study.recordedSetup.contract);
  const hand = (seat) => ({
    cards: (position ?? study).hands[seat],
    name: (isTheirs && board.players[seat]) || undefined,
    duty: duties[seat],
    notes: study.hands[seat].length === 13 ? [{ label: "HCP", value: `${points(study.hands[seat])}` }] : [],
  });
  const marked = editing ? editing.card : moment?.next?.card;
  return {
    hands: bySeat(hand),
    bottom: choices.bottom === "declarer" ? (duties[setup.declarer] ? setup.declarer : "S") : choices.bottom,
    trumps: position?.strain,
    vulnerable: setup.vulnerable,
    turn: position && tricksLeft(position) ? position.turn : null,
    trick: position?.trick.length ? { cards: position.trick } : position?.last,
    legal: editing ? PACK : position ? legalCards(position) : [],
    values: wornValues(desk),
    marks: marked ? { [marked]: editing ? "raised" : "chosen" } : {},
    animate: desk.playingOut !== null,
  };
}

function contractPlaque({ study }) {
  const { contract, declarer, vulnerable, dealer } = study.setup;
  if (study.isEnding && contract) return html("b", coloured(TRUMPS[strainOf(contract)]));
  const title = contract ? `${callText(contract)} by\u00a0${SEAT_NAMES[declarer]}` : `Dealer ${SEAT_NAMES[dealer]}`;
  return [html("b", coloured(title)), html("small", vulnerableText(vulnerable))];
}

function tallyPlaque(desk) {
  const { study, solving } = desk;
  if (!study.moment) return null;
  const { won, gone, declarer } = study.moment.position;
  const ours = sideOf(declarer) === "NS" ? won : (gone >> 2) - won;
  const tally = html("b.tally", html("span", `N–S ${ours}`), " ", html("span", `E–W ${(gone >> 2) - ours}`));
  const tricks = solving.tricks(study.moment);
  if (tricks === undefined || !showsValues(desk)) return [tally, html("small", "\u00a0")];
  const best = !study.isEnding && `Best: ${resultText(study.setup.contract, tricks)}`;
  return [tally, best && html("small", coloured(best))];
}

export function drawFelt(desk, table) {
  redraw(table.corners[0], !desk.study.fault && contractPlaque(desk));
  redraw(table.corners[1], tallyPlaque(desk));
  table.draw(positionOf(desk));
}

function headline(desk) {
  const { study, solving, editing } = desk;
  if (study.fault) return sentence(study.fault);
  if (editing?.card) return `Choose a card to change with ${cardText(editing.card)}, or a name to give it to.`;
  if (editing) return "Choose two cards in different hands, and they change places.";
  if (!study.moment) return "Choose a contract, or wait for par.";
  const { position } = study.moment;
  const move = `${SEAT_NAMES[position.turn]} to ${position.trick.length ? "play" : "lead"}`;
  const turn = tricksLeft(position) ? `Trick ${(position.gone >> 2) + 1}: ${move}.` : "The play is over.";
  const tricks = solving.tricks(study.moment);
  if (tricks === undefined || (!showsValues(desk) && tricksLeft(position))) return turn;
  if (study.isEnding) return `${turn} ${outcomeText(desk, tricks)}.`;
  const score = solving.scores(study.setup)?.[tricks];
  const result = resultText(study.setup.contract, tricks) + (score === undefined ? "" : ` (${signed(score)})`);
  const isResult = study.showsRecord && tricks === study.board.tricks;
  return `${turn} ${tricksLeft(position) ? "Best play gives" : isResult ? "The result was" : "These cards give"} ${result}.`;
}

function costOf({ solving }, moment, verb) {
  const cost = solving.cost(moment);
  return (
    cost &&
    `${verb} ${tricksText(cost)}; best ${verb === "cost" ? "was" : "is"} ${cardsText(solving.best(moment.parent))}.`
  );
}

/** What the whole record cost each side, once every card of it has been valued. */
function summary({ study, solving }) {
  const record = study.root.all.filter((moment) => moment.recorded && moment.parent);
  if (record.length < 2 || record.some((moment) => solving.cost(moment) === undefined)) return null;
  const lost = (declaring) =>
    record
      .filter(({ parent: { position } }) => isDeclaring(position, position.turn) === declaring)
      .reduce((sum, moment) => sum + solving.cost(moment), 0);
  if (!lost(true) && !lost(false)) return "None of its cards costs a trick.";
  return `In all, declarer gives up ${lost(true) ? tricksText(lost(true)) : "nothing"} and the defence ${lost(false) || "nothing"}.`;
}

function remarks(desk) {
  const { moment, board, hasRecordedContract } = desk.study;
  if (!moment || desk.editing) return [];
  const { next, parent } = moment;
  const [spent, coming] = showsValues(desk) ? [costOf(desk, moment, "cost"), next && costOf(desk, next, "costs")] : [];
  const move = next && `${next.recorded ? recordName(desk.study) : "This line"} goes on with ${cardText(next.card)}`;
  const stops = moment.recorded && moment.position.gone === board.play.length && tricksLeft(moment.position) > 0;
  const scored =
    hasRecordedContract &&
    board.contract &&
    board.tricks !== null &&
    `the result was ${resultText(board.contract, board.tricks)}`;
  return [
    !coming && spent && `${SEAT_NAMES[parent.position.turn]}’s ${cardText(moment.card)} ${spent}`,
    (coming || next?.recorded) && (coming ? `${move}, which ${coming}` : `${move}.`),
    !parent && next?.recorded && !coming && showsValues(desk) && summary(desk),
    stops && parent && `${recordName(desk.study)} stops here${scored ? `; ${scored}` : ""}.`,
    stops && !parent && scored && sentence(`at the table ${scored}`),
  ];
}

/** The way to the verdict on the costly card that has just been remarked on, or before the lead, on the contract. */
function verdictLink(desk) {
  const { study, solving, editing, tab, subject } = desk;
  if (editing || !hasOdds(desk) || !showsValues(desk)) return null;
  const { next, parent } = study.moment;
  const costly = [next, study.moment].find((moment) => moment && solving.cost(moment));
  const isShown = tab === "This seat" && (costly ? subject === "card" && costly === next : subject === "contract");
  const [cards, label] = costly ? [cardsOf(costly.path).join(""), "Error or bad luck?"] : ["", "A good contract?"];
  return (costly || !parent) && !isShown && [" ", control("button.link", "judge", cards, {}, label)];
}

/** Before the lead, the way to the verdicts on a whole record. */
function costliestLink(desk) {
  const { study, editing, tab } = desk;
  const isDue = !editing && hasVerdicts(desk) && showsValues(desk) && !study.moment?.parent && tab !== "Verdicts";
  return isDue && [" ", control("button.link", "verdicts", null, {}, "What cost most?")];
}

export function coaching(desk) {
  const { solving, study } = desk;
  const offer = (text, command, label) => [text, " ", control("button.plain-button", command, null, {}, label)];
  const progress =
    (solving.isSlow && offer(html("span.busy", "Still working it out"), "stop", "Stop")) ||
    (solving.hindrance && offer(sentence(solving.hindrance), "resume", "Try again"));
  return [
    html("span", { id: "kind" }, study.moment && (study.showsRecord ? "Record" : "Analysis")),
    html("p", { id: "status" }, coloured(headline(desk))),
    html(
      "p",
      { id: "advice" },
      progress || [coloured(remarks(desk).filter(Boolean).join(" ")), costliestLink(desk), verdictLink(desk)],
    ),
  ];
}
