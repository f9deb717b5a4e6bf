// A seat of the table: a name plate, notes, and the cards face up or down.

import { cardBack, cardFace } from "../art/cards.js";
import { html } from "../dom.js";
import { cardName, coloured, isVulnerable, plural, RANKS, rankText, SEAT_NAMES, SUITS, SYMBOLS } from "../words.js";

// Trumps first, and the colours alternate.
const SUIT_ORDERS = { S: "SHCD", H: "HSDC", D: "DSHC", C: "CHSD" };
const LONGEST_TIER = 8;

/** All that the drawing of a seat depends on. */
export function seatLook({ hands, trumps, vulnerable, legal = [], values, marks }, seat, { form, clickable, named }) {
  const { cards, count, name = SEAT_NAMES[seat], duty, notes = [], fixed } = hands[seat];
  const dressed = (card) => ({ card, legal: legal.includes(card), value: values?.[card], mark: marks?.[card] });
  return {
    plate: { seat, name, duty, named, vulnerable: isVulnerable(seat, vulnerable) },
    notes,
    form,
    count,
    clickable: clickable && !fixed,
    order: form === "tiles" ? SUITS : [...(SUIT_ORDERS[trumps] ?? SUIT_ORDERS.S)],
    cards: cards?.toSorted((a, b) => RANKS.indexOf(a[1]) - RANKS.indexOf(b[1])).map(dressed),
  };
}

function namePlate({ seat, name, duty, named, vulnerable }) {
  return html(
    named ? "button.plate" : "div.plate",
    { type: named && "button", "data-key": "plate" },
    html(vulnerable ? "span.initial.vulnerable" : "span.initial", seat),
    html("b", name),
    duty && html("span.duty", duty),
  );
}

function noteList(notes) {
  const note = ({ label, value, help }) => html("span", { title: help }, `${label} `, html("b", coloured(value)), " ");
  return notes.length > 0 && html("p.counts", notes.map(note));
}

function slot({ card, legal, value, mark }, { form, clickable }) {
  const badge = value && html(`span.value.${value.tone ?? "plain"}`, value.text);
  const face =
    form === "tiles"
      ? html(`span.tile.suit-${card[0]}`, html("span", rankText(card[1])), badge)
      : html("span.card", cardFace(card), badge);
  const attributes = {
    class: ["slot", legal && "legal", mark].filter(Boolean).join(" "),
    "aria-label": [cardName(card), value?.label ?? value?.text, mark === "gone" && "played"].filter(Boolean).join(", "),
    "data-card": card,
    "data-key": card,
  };
  if (!clickable) return html("span", { ...attributes, role: "img" }, face);
  return html("button", { ...attributes, type: "button", "aria-disabled": !legal, tabindex: legal ? 0 : -1 }, face);
}

/** Two suits in each tier if they fit, so that cards seldom change tiers; else at another suit, or in the middle. */
function inTiers(suits) {
  const cards = suits.flat();
  const fits = (cut) => Math.max(cut, cards.length - cut) <= LONGEST_TIER;
  const cut = [2, 1, 3].map((count) => suits.slice(0, count).flat().length).find(fits) ?? Math.ceil(cards.length / 2);
  return [cards.slice(0, cut), cards.slice(cut)];
}

function hand(look) {
  const { cards, count, form, order } = look;
  if (!cards) {
    const backs = Array.from({ length: count }, () => html("div.slot", html("span.card", cardBack())));
    return html("div.fan.hidden-hand", { role: "img", "aria-label": plural(count, "hidden card") }, backs);
  }
  const suits = order.map((suit) => cards.filter(({ card }) => card[0] === suit).map((each) => slot(each, look)));
  const fan = (slots) => html("div.fan", slots);
  if (form === "fan") return fan(suits);
  if (form === "tiers") return html("div.tiers", inTiers(suits).map(fan));
  if (form === "rows") return html("div.rows", suits.map(fan));
  const written = (slots, at) =>
    html(
      "div.holding",
      html(`span.pip-mark.suit-${order[at]}`, { "aria-hidden": true }, SYMBOLS[order[at]]),
      html("div", slots),
    );
  return html("div.tiles", suits.map(written));
}

export const seatContent = (look) => [html("div.label", namePlate(look.plate), noteList(look.notes)), hand(look)];
