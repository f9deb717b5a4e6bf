// The game's position, as the table draws it.

import { advice, hinted, note } from "../advice.js";
import { openKnown } from "../dialogs/help.js";
import { byId } from "../dom.js";
import { attempt } from "../notices.js";
import { state } from "../server.js";
import { createTable } from "../table/table.js";
import { plural, SEAT_NAMES, SEATS } from "../words.js";

function play(card, _seat, event) {
  const byPointer = event.detail > 0;
  if (state.settings.confirm_card && byPointer && advice.chosen !== card) note({ chosen: card });
  // The second half of a double click would land on whichever card has slid under the pointer.
  else if (event.detail < 2 || advice.chosen === card) attempt("card", { card });
}

const table = createTable({ onCard: play, onBarred: (card) => attempt("card", { card }), onSeat: openKnown });
table.element.id = "felt";
[table.corners[0].id, table.corners[1].id] = ["facts", "tally"];
table.centre.append(byId("bidding"), byId("result"));
byId("desk").before(table.element);

function handOf(seat) {
  const { cards, count, role, yours, counts } = state.hands[seat];
  const dealer = state.phase === "auction" && seat === state.dealer;
  const name = role === "Opponent" ? SEAT_NAMES[seat] : role;
  const duty = (seat === state.declarer && "Declarer") || (seat === state.dummy && "Dummy") || (dealer && "Dealer");
  return { cards, count, name, duty, notes: counts, fixed: !yours || state.phase !== "play" };
}

function values() {
  if (!state.settings.double_dummy || state.phase !== "play") return null;
  const { values: tricks = {}, best } = advice.values ?? {};
  const worn = (card) => ({
    text: `${tricks[card]}`,
    tone: best.includes(card) ? "best" : "costly",
    label: plural(tricks[card], "trick"),
  });
  return Object.fromEntries(Object.keys(tricks).map((card) => [card, worn(card)]));
}

function marks(legal) {
  if (!legal.length) return {};
  const picked = advice.chosen ?? hinted()?.action;
  const raised = (card) => (advice.typed ? card[1] === advice.typed : card === picked);
  const mark = (card) => (legal.includes(card) ? raised(card) && "raised" : "barred");
  return Object.fromEntries(state.hands[state.turn].cards.map((card) => [card, mark(card)]));
}

function position() {
  const { phase, contract, vulnerable, turn, trick, settings } = state;
  const legal = phase === "play" ? state.legal : [];
  return {
    hands: Object.fromEntries(SEATS.map((seat) => [seat, handOf(seat)])),
    bottom: state.facing,
    trumps: contract?.[1],
    vulnerable,
    turn,
    trick,
    legal,
    values: values(),
    marks: marks(legal),
    panel: phase !== "play",
    animate: settings.speed !== "instant" && phase !== "auction",
  };
}

let drawn = null;

export function drawFelt() {
  drawn = position();
  table.draw(drawn);
}

/** The deal's last trick, on the table as it stood, with the hands played out. */
export function drawLastTrick() {
  const emptied = (hand) => ({ ...hand, cards: hand.cards && [], count: 0 });
  const hands = Object.fromEntries(SEATS.map((seat) => [seat, emptied(drawn.hands[seat])]));
  table.draw({ ...drawn, hands, trick: state.trick, turn: null, legal: [] });
}
