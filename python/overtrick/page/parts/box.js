// The bidding box.

import { button, html } from "../dom.js";
import { callName, callText, coloured, STRAINS } from "../words.js";
import { callKind } from "./auction.js";

const LEVELS = [..."1234567"];
const BIDS = LEVELS.flatMap((level) => STRAINS.map((strain) => level + strain));
const OTHER_CALLS = ["X", "P", "XX"];

/** `listeners(call)` gives each call's event listeners. A small table shows the bids of one level at a time. */
export function fillBox(box, listeners, onLevel) {
  const callButton = (call) =>
    button(coloured(callText(call)), null, {
      class: `call ${callKind(call)}`,
      "aria-label": callName(call),
      "data-call": call,
      ...listeners(call),
    });
  const levelButton = (level) =>
    button(level, () => onLevel(level), { class: "call level", "aria-label": `Level ${level}` });
  box.append(
    html("div.levels", LEVELS.map(levelButton)),
    html("div.bids", BIDS.map(callButton)),
    html("div.others", OTHER_CALLS.map(callButton)),
  );
}

/** The level on show is that of the first that is given of `typed`, `chosen`, `level` and `hinted`. */
export function markBox(box, { legal, typed, chosen, level, hinted }) {
  const wanted = [typed, chosen, level, hinted, ...legal, "1"];
  const shown = wanted.map((call) => call?.[0]).find((first) => LEVELS.includes(first));
  for (const element of box.querySelectorAll(".level")) {
    element.disabled = !legal.includes(`${element.textContent}NT`);
    element.ariaPressed = element.textContent === shown;
  }
  for (const element of box.querySelectorAll("[data-call]")) {
    const { call } = element.dataset;
    element.disabled = !legal.includes(call);
    element.classList.toggle("other-level", BIDS.includes(call) && call[0] !== shown);
    element.classList.toggle("hinted", call === hinted);
    element.classList.toggle("chosen", !element.disabled && (call === chosen || call[0] === typed));
  }
}
