// The auction so far, the bidding box, and the meaning of whichever call is pointed at.

import { advice, note } from "../advice.js";
import { button, byId, html, showIfChanged } from "../dom.js";
import { attempt } from "../notices.js";
import { auctionTable, callKind, meaningOf } from "../parts/auction.js";
import { state } from "../server.js";
import { STRAINS, callName, callText, clockwise, coloured } from "../words.js";

const BIDS = [1, 2, 3, 4, 5, 6, 7].flatMap((level) => STRAINS.map((strain) => level + strain));
const OTHER_CALLS = ["X", "P", "XX"];

let touched = false;

/** A finger cannot hover, so its first tap shows the meaning, and its second makes the call. */
function choose(event, call) {
  if (touched && event.detail > 0)
    return advice.chosen === call ? attempt("call", { call }) : note({ chosen: call, made: null });
  if (event.detail < 2) attempt("call", { call });
}

function boxButton(call) {
  const [on, off] = [() => note({ pointed: call, made: null }), () => note({ pointed: null })];
  return button(coloured(callText(call)), (event) => choose(event, call), {
    class: `call ${callKind(call)}`,
    "aria-label": callName(call),
    "data-call": call,
    onpointerdown: (event) => (touched = event.pointerType === "touch"),
    onpointermove: (event) =>
      event.pointerType !== "touch" && advice.pointed !== call && !event.currentTarget.disabled && on(),
    onpointerleave: off,
    onfocus: on,
    onblur: off,
  });
}

function drawBox() {
  const box = byId("box");
  if (!box.firstChild)
    box.append(html("div.others", OTHER_CALLS.map(boxButton)), html("div.bids", BIDS.map(boxButton)));
  for (const element of box.querySelectorAll("button")) {
    const { call } = element.dataset;
    element.disabled = !state.legal.includes(call);
    element.classList.toggle("hinted", call === advice.hint?.action);
    element.classList.toggle("chosen", !element.disabled && (call === advice.chosen || call[0] === advice.typed));
  }
}

function drawMeaning() {
  const call = advice.pointed ?? advice.chosen;
  const considered = !advice.made && advice.meanings?.calls.find((each) => each.call === call);
  const shown = advice.made ?? state.auction.findLast((made) => made.call !== "P");
  showIfChanged(byId("meaning"), [considered || shown, advice.chosen], () => {
    if (considered) return meaningOf(considered, call === advice.chosen ? "Tap again to call" : "Would show");
    return shown ? meaningOf(shown) : html("p.quiet", "Point at any call, or tap it once, to see what it shows.");
  });
}

export function drawBidding() {
  const element = byId("auction");
  showIfChanged(element, [state.auction, state.dealer, state.vulnerable, state.seat], () => {
    queueMicrotask(() => element.scrollTo(0, element.scrollHeight));
    return auctionTable(state, { first: clockwise(state.seat, 1), turn: state.turn, point: (made) => note({ made }) });
  });
  drawBox();
  drawMeaning();
}
