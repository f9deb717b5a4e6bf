// The auction so far, the bidding box, and the meaning of whichever call is pointed at.

import { advice, hinted, note } from "../advice.js";
import { byId, html, showIfChanged } from "../dom.js";
import { attempt } from "../notices.js";
import { auctionTable, meaningOf } from "../parts/auction.js";
import { fillBox, markBox } from "../parts/box.js";
import { state } from "../server.js";
import { clockwise, coloured } from "../words.js";

let touched = false;

const considered = (call) => advice.meanings?.calls.find((each) => each.call === call);
const caution = (call) => considered(call)?.taken_as ?? (call === "4NT" ? state.caution : null);

/** A call that partner could take in two ways is made only when it is chosen again, after the warning. */
export function makeCall(call, lookFirst = false) {
  if ((lookFirst || caution(call)) && advice.chosen !== call) note({ chosen: call, pointed: null, made: null });
  else attempt("call", { call });
}

/** A finger cannot hover, so its first tap shows the meaning, and its second makes the call. */
function choose(event, call) {
  if (touched && event.detail > 0) makeCall(call, true);
  else if (event.detail < 2) makeCall(call);
}

function listeners(call) {
  const [on, off] = [() => note({ pointed: call, made: null }), () => note({ pointed: null })];
  return {
    onclick: (event) => choose(event, call),
    onpointerdown: (event) => {
      touched = event.pointerType === "touch";
    },
    onpointermove: (event) =>
      event.pointerType !== "touch" && advice.pointed !== call && !event.currentTarget.disabled && on(),
    onpointerleave: off,
    onfocus: on,
    onblur: off,
  };
}

function drawBox() {
  const box = byId("box");
  if (!box.firstChild) fillBox(box, listeners, (level) => note({ level, chosen: null }));
  const { typed, chosen, level } = advice;
  markBox(box, { legal: state.legal, typed, chosen, level, hinted: hinted()?.action });
}

function drawMeaning() {
  const call = advice.pointed ?? advice.chosen;
  const weighed = !advice.made && considered(call);
  const warning = !advice.made && caution(call);
  const shown = advice.made ?? state.auction.findLast((made) => made.call !== "P");
  showIfChanged(byId("meaning"), [weighed || shown, advice.chosen, warning], () => {
    const lead = call !== advice.chosen ? "Would show" : touched ? "Tap again to call" : "Choose it again to call";
    const alert = warning && html("p.caution", coloured(warning));
    if (weighed) return [alert, meaningOf(weighed, lead)];
    if (alert) return alert;
    return shown ? meaningOf(shown) : html("p.quiet", "Point at any call, or tap it once, to see what it shows.");
  });
}

export function drawBidding() {
  const element = byId("auction");
  showIfChanged(element, [state.auction, state.dealer, state.vulnerable, state.seat], () =>
    auctionTable(state, { first: clockwise(state.seat, 1), turn: state.turn, point: (made) => note({ made }) }),
  );
  drawBox();
  drawMeaning();
}
