// The auction so far, the bidding box, and the meaning of whichever call is pointed at.

import { advice, hinted, note } from "../advice.js";
import { button, byId, html, showIfChanged } from "../dom.js";
import { attempt } from "../notices.js";
import { auctionTable, callKind, meaningOf } from "../parts/auction.js";
import { state } from "../server.js";
import { callName, callText, clockwise, coloured, STRAINS } from "../words.js";

const LEVELS = [..."1234567"];
const BIDS = LEVELS.flatMap((level) => STRAINS.map((strain) => level + strain));
const OTHER_CALLS = ["X", "P", "XX"];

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

function boxButton(call) {
  const [on, off] = [() => note({ pointed: call, made: null }), () => note({ pointed: null })];
  return button(coloured(callText(call)), (event) => choose(event, call), {
    class: `call ${callKind(call)}`,
    "aria-label": callName(call),
    "data-call": call,
    onpointerdown: (event) => {
      touched = event.pointerType === "touch";
    },
    onpointermove: (event) =>
      event.pointerType !== "touch" && advice.pointed !== call && !event.currentTarget.disabled && on(),
    onpointerleave: off,
    onfocus: on,
    onblur: off,
  });
}

/** A small table shows the bids of one level at a time. */
const levelButton = (level) =>
  button(level, () => note({ level, chosen: null }), { class: "call level", "aria-label": `Level ${level}` });

function drawBox() {
  const box = byId("box");
  if (!box.firstChild)
    box.append(
      html("div.levels", LEVELS.map(levelButton)),
      html("div.bids", BIDS.map(boxButton)),
      html("div.others", OTHER_CALLS.map(boxButton)),
    );
  const wanted = [advice.typed, advice.chosen, advice.level, hinted()?.action, ...state.legal, "1"];
  const level = wanted.map((call) => call?.[0]).find((first) => LEVELS.includes(first));
  for (const element of box.querySelectorAll(".level")) {
    element.disabled = !state.legal.includes(`${element.textContent}NT`);
    element.ariaPressed = element.textContent === level;
  }
  for (const element of box.querySelectorAll("[data-call]")) {
    const { call } = element.dataset;
    element.disabled = !state.legal.includes(call);
    element.classList.toggle("other-level", BIDS.includes(call) && call[0] !== level);
    element.classList.toggle("hinted", call === hinted()?.action);
    element.classList.toggle("chosen", !element.disabled && (call === advice.chosen || call[0] === advice.typed));
  }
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
