// A problem on the game's table.

import { byId, html, show, showIfChanged } from "../dom.js";
import { auctionTable, callChip, meaningOf } from "../parts/auction.js";
import { fillBox, markBox } from "../parts/box.js";
import { createTable } from "../table/table.js";
import { callText, clockwise, otherSide, SEAT_NAMES, SEATS, sideOf, VULNERABLE } from "../words.js";

const NO_HANDS = Object.fromEntries(SEATS.map((seat) => [seat, { cards: null, count: 0 }]));

/** The auction is in the middle of the table until a card is played. */
export function phaseOf(attempt) {
  if (!attempt) return "waiting";
  return attempt.result ? "finished" : attempt.tricks.length ? "play" : "auction";
}

function hands({ hands: held, seat: own, declarer, result, tricks }) {
  const dummy = declarer && clockwise(declarer, 2);
  const hand = (seat) => ({
    ...(result ? { cards: result.deal[seat] } : held[seat]),
    name: seat === own ? "You" : seat === clockwise(own, 2) && seat !== dummy ? "Partner" : SEAT_NAMES[seat],
    duty: (seat === declarer && "Declarer") || (seat === dummy && tricks.length > 0 && "Dummy"),
    fixed: Boolean(result) || !declarer || (seat !== own && !(own === declarer && seat === dummy)),
  });
  return Object.fromEntries(SEATS.map((seat) => [seat, hand(seat)]));
}

function marks({ result, legal, hands: held, turn, declarer }, chosen) {
  const each = (cards, mark) => Object.fromEntries(cards.map((card) => [card, mark]));
  if (result) return { ...each(result.gone, "gone"), ...each(result.answers, "chosen") };
  if (!declarer || !legal.length) return {};
  return { ...each(held[turn].cards, "barred"), ...each(legal, null), [chosen]: "raised" };
}

function facts({ contract, declarer, vulnerable }) {
  return [
    declarer && html("span", { id: "contract" }, callChip(contract), ` by ${SEAT_NAMES[declarer]}`),
    html("small", VULNERABLE[vulnerable]),
  ];
}

function tally({ tricks, seat, goal }) {
  const won = (side) => tricks.filter(({ winner }) => winner && sideOf(winner) === side).length;
  const figure = (label, side) => html("span.figure-pair", html("small", label), " ", html("b", `${won(side)}`));
  const us = sideOf(seat);
  return [html("span", figure("We", us), " ", figure("They", otherSide(us))), html("small", `We need ${goal}`)];
}

/** `onMove` hears of a card or call once the player means it: a finger, or any pointer if he has asked, says it twice. */
export function createFelt(onMove) {
  let attempt = null;
  let settings = {};
  let picked = {};

  function pick(move, event, twice) {
    if (twice && event.detail > 0 && picked.chosen !== move) draw(attempt, settings, { ...picked, chosen: move });
    else if (event.detail < 2 || picked.chosen === move) onMove(move);
  }

  const table = createTable({ onCard: (card, _seat, event) => pick(card, event, settings.confirm_card) });
  table.element.id = "felt";
  [table.corners[0].id, table.corners[1].id] = ["facts", "tally"];
  table.centre.append(byId("waiting"), byId("bidding"));
  byId("desk").before(table.element);
  fillBox(
    byId("box"),
    (call) => ({ onclick: (event) => pick(call, event, event.pointerType === "touch") }),
    (level) => draw(attempt, settings, { level }),
  );

  function drawBidding() {
    const { auction, seat, declarer, legal, dealer } = attempt;
    const explain = (made = auction.findLast(({ call }) => call !== "P")) => {
      const again = !declarer && picked.chosen && html("p", `Tap ${callText(picked.chosen)} again to call it.`);
      show(byId("meaning"), again || (made && meaningOf(made)));
    };
    const options = { first: clockwise(seat, 1), turn: !declarer && seat, point: (made) => explain(made ?? undefined) };
    showIfChanged(byId("auction"), [auction, seat, dealer, attempt.vulnerable], () => auctionTable(attempt, options));
    byId("box").hidden = Boolean(declarer);
    markBox(byId("box"), { legal, ...picked });
    explain();
  }

  function draw(next, nextSettings, nextPicked = {}) {
    [attempt, settings, picked] = [next, nextSettings, nextPicked];
    const phase = phaseOf(attempt);
    show(table.corners[0], attempt && facts(attempt));
    show(table.corners[1], phase === "play" && tally(attempt));
    if (!attempt) return table.draw({ hands: NO_HANDS, panel: true });
    if (phase === "auction") drawBidding();
    const { seat, contract, vulnerable, turn, tricks, legal } = attempt;
    table.draw({
      hands: hands(attempt),
      bottom: seat,
      trumps: contract?.[1],
      vulnerable,
      turn: phase !== "finished" && turn,
      trick: phase === "play" ? tricks.at(-1) : null,
      legal,
      marks: marks(attempt, picked.chosen),
      panel: phase !== "play",
      look: phase === "finished" ? "diagram" : "auto",
      animate: phase === "play" && attempt.begun && settings.speed !== "instant",
    });
  }

  return { draw };
}
