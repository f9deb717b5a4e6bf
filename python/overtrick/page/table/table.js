// A bridge table that draws the position it is handed. It keeps nothing of a game, and a page may have several.

import { html, showIfChanged, update } from "../dom.js";
import { PLACES } from "../parts/tricks.js";
import { clockwise, SEAT_NAMES } from "../words.js";
import { chooseLayout, fitCards, overflows } from "./fitting.js";
import { seatContent, seatLook } from "./hands.js";
import { createTrick } from "./trick.js";

/**
 * The page gives `element` a height, and the cards are sized to fit it. `corners` and `centre` are the page's to fill.
 * `look` is "auto" for pictures of cards where there is room, or "diagram".
 * The listeners are `onCard(card, seat, event)` for a legal card and `onBarred` for a barred one, `onSeat(seat)` for a
 * name plate, and `onHand(seat)` for the rest of a hand.
 *
 * `draw` takes a position, in which only `hands` is needed:
 *   hands     for each seat: `cards`, or null and a `count`; `name`, `duty`, `notes`; `fixed` if never clickable
 *   bottom, trumps, vulnerable, turn
 *   trick     `cards`, each a `seat` and a `card`, and the `winner` once there is one
 *   legal     the cards that can be clicked
 *   values    for a card: its `text`, a `tone` of "best", "costly" or "plain", and a spoken `label`
 *   marks     for a card: "chosen", "raised", "gone" or "barred"
 *   panel     true to show `centre` in place of the trick
 *   look      in place of the table's own
 *   animate   true for cards that fly to the trick and away
 */
export function createTable({ look = "auto", onCard, onBarred, onSeat, onHand } = {}) {
  const seats = Object.fromEntries(PLACES.map((place) => [place, html(`section.seat.${place}`)]));
  const corners = [html("div.plaque"), html("div.plaque")];
  const centre = html("div.centre");
  const cardElement = (card) => element.querySelector(`.slot[data-card="${card}"]`);
  const trick = createTrick((place, card) => cardElement(card) ?? seats[place].lastChild);
  const element = html(
    "div.table",
    { onclick },
    html("div.far", corners, seats.top),
    html("div.middle", seats.left, trick.element, centre, seats.right),
    seats.bottom,
  );
  let position = null;
  let fitted = { shape: null, cards: 0 };

  function onclick(event) {
    const seat = event.target.closest(".seat")?.dataset.seat;
    const card = event.target.closest(".slot")?.dataset.card;
    if (!seat) return;
    if (position.legal?.includes(card)) onCard?.(card, seat, event);
    else if (position.marks?.[card] === "barred") onBarred?.(card, seat, event);
    else if (event.target.closest(".plate")) onSeat?.(seat);
    else onHand?.(seat);
  }

  function drawSeat(place, seat, form) {
    const section = seats[place];
    const drawn = seatLook(position, seat, { form, clickable: Boolean(onCard), named: Boolean(onSeat) });
    section.dataset.seat = seat;
    section.ariaLabel = `${SEAT_NAMES[seat]}’s hand`;
    section.classList.toggle("open", Boolean(drawn.cards));
    section.classList.toggle("turn", seat === position.turn);
    showIfChanged(section, drawn, () => seatContent(drawn), update);
  }

  function arrange() {
    const seatAt = PLACES.map((_, steps) => clockwise(position.bottom ?? "S", steps));
    const hands = seatAt.map((seat) => position.hands[seat]);
    const layout = chooseLayout(element, position.look ?? look, hands);
    const flags = { panel: Boolean(position.panel), valued: Boolean(position.values) };
    Object.assign(element.dataset, { room: layout.room, look: layout.look }, flags);
    for (const [steps, place] of PLACES.entries()) drawSeat(place, seatAt[steps], layout.forms[steps]);
    // Cards keep their size as they are played, though the hands then need less room.
    const cards = hands.reduce((sum, hand) => sum + (hand.cards?.length ?? hand.count), 0);
    const shape = JSON.stringify([layout, flags]);
    if (shape !== fitted.shape || cards > fitted.cards || overflows(element)) fitCards(element, layout);
    fitted = { shape, cards };
  }

  /** The keyboard's place passes from a card that was played to the lowest that can be played next. */
  function keepFocus(place, card) {
    const legal = [...element.querySelectorAll("button.legal")];
    const same = cardElement(card);
    const waiting = same ?? place.querySelector("button.slot");
    (legal.includes(same) ? same : (legal.at(-1) ?? waiting))?.focus({ preventScroll: true });
  }

  function draw(next) {
    const focused = element.querySelector(".slot:focus-visible");
    const place = focused?.closest(".seat");
    position = next;
    trick.draw(position); // first, while a card just played can still be found in its hand
    arrange();
    if (focused) keepFocus(place, focused.dataset.card);
  }

  new ResizeObserver(() => position && arrange()).observe(element, { box: "border-box" });
  return { element, corners, centre, draw };
}
