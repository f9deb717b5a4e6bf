// Entering and changing the hands, by typing or by clicking the pack's cards.

import { html } from "../../dom.js";
import {
  cardName,
  coloured,
  RANKS,
  rankText,
  SEAT_NAMES,
  SEATS,
  SUITS,
  SYMBOLS,
  sentence,
  VULNERABLE,
} from "../../words.js";
import { canDealRest, lastSeat } from "../editing.js";
import { readHand, withSmallCards } from "../notation.js";
import { bySeat, handText, holderOf } from "../rules.js";
import { control, list, note, redraw, vulnerableText } from "./controls.js";

function pack({ study, editing }) {
  const tile = (card) => {
    const holder = holderOf(study.hands, card);
    const attributes = {
      class: holder && "held",
      "aria-label": `${cardName(card)}${holder ? `, ${SEAT_NAMES[holder]}’s` : ""}`,
      "aria-pressed": holder === editing.seat,
    };
    return control("button", "dealCard", card, attributes, rankText(card[1]), html("small", holder ?? "\u00a0"));
  };
  return SUITS.map((suit) => [coloured(SYMBOLS[suit]), RANKS.map((rank) => tile(suit + rank))]);
}

function actions({ study, editing }) {
  const { dealer, vulnerable } = study.setup;
  const position = study.moment?.position;
  const rest = lastSeat(study);
  const act = (command, label) => control("button.plain-button", command, null, { "data-key": command }, label);
  return [
    list(
      "Dealer",
      "dealer",
      dealer,
      SEATS.map((seat) => [seat, `Dealer ${SEAT_NAMES[seat]}`]),
    ),
    list(
      "Vulnerable",
      "vulnerable",
      vulnerable,
      Object.keys(VULNERABLE).map((name) => [name, vulnerableText(name)]),
    ),
    rest && act("giveRest", `Give the rest to ${SEAT_NAMES[rest]}`),
    !rest && canDealRest(study) && act("dealRest", "Deal the rest at random"),
    position?.gone > 0 &&
      position.gone % 4 === 0 &&
      position.hands.N.length > 0 &&
      act("keepEnding", "Keep only this ending"),
    act("clear", "Clear"),
    control(
      "button.primary",
      "edit",
      null,
      { "data-key": "done", "aria-disabled": editing.mistyped.size > 0 || (Boolean(study.fault) && !rest) },
      "Done",
    ),
  ];
}

export function createEditor(desk) {
  const [tiles, buttons, problem] = [html("div.pack"), html("div.buttons"), html("p.fault", { role: "status" })];

  function type(seat, input) {
    const { study, editing } = desk;
    const { mistyped, written } = editing;
    // Another hand's x gives way to a card that is named here, for as long as that hand stands as it was typed.
    const asTyped = (each) =>
      written.get(each)?.hand === handText(study.hands[each]) ? written.get(each).cards : null;
    try {
      const cards = {
        ...bySeat((each) => asTyped(each) ?? study.hands[each]),
        [seat]: readHand(input.value, seat, true),
      };
      study.redeal(withSmallCards(cards));
      for (const each of SEATS) written.set(each, { cards: cards[each], hand: handText(study.hands[each]) });
      mistyped.delete(seat);
    } catch (error) {
      mistyped.set(seat, { message: error.message, hand: handText(study.hands[seat]) });
    }
    desk.changed();
  }

  const rows = SEATS.map((seat) => {
    const input = html("input", {
      type: "text",
      "aria-label": `${SEAT_NAMES[seat]}’s cards`,
      placeholder: seat === "N" ? "AK3.Q82.J9.T7654" : null,
      autocapitalize: "characters",
      autocomplete: "off",
      spellcheck: "false",
      oninput: () => type(seat, input),
    });
    return { seat, input, chooser: control("button.plain-button", "pickSeat", seat, {}), count: html("span.count") };
  });

  function drawRow({ seat, input, chooser, count }) {
    const [cards, { mistyped }] = [desk.study.hands[seat], desk.editing];
    if (mistyped.get(seat)?.hand !== handText(cards)) mistyped.delete(seat);
    if (input !== document.activeElement && !mistyped.has(seat)) input.value = cards.length ? handText(cards) : "";
    input.ariaInvalid = mistyped.has(seat);
    chooser.ariaPressed = seat === desk.editing.seat;
    redraw(chooser, SEAT_NAMES[seat]);
    redraw(count, `${cards.length}`);
  }

  function draw() {
    const begins = element.hidden;
    element.hidden = !desk.editing;
    if (!desk.editing) return;
    rows.forEach(drawRow);
    redraw(tiles, pack(desk));
    redraw(buttons, actions(desk));
    const fault = [...desk.editing.mistyped.values()][0]?.message ?? (!desk.isEmpty && desk.study.fault);
    redraw(problem, fault && coloured(sentence(fault)));
    if (begins) for (const scrolled of [window, element.parentNode]) scrolled.scrollTo(0, 0);
  }

  const element = html(
    "section",
    { id: "editor", hidden: true, "aria-label": "The hands" },
    note("Type each hand from spades to clubs, or choose a player and click the cards. For an ending, give fewer."),
    html(
      "div.typed",
      rows.map(({ chooser, input, count }) => [chooser, input, count]),
    ),
    problem,
    tiles,
    buttons,
  );
  return { element, draw };
}
