// Buttons and keys that move along a line of play.

import { icon } from "../art/icons.js";
import { button, html } from "../dom.js";

// Each has an icon, a label, a key, and where it leads.
const MOVES = [
  ["first", "Start", "Home", () => 0],
  ["previousTrick", "Previous trick", "ArrowUp", ({ at }) => 4 * Math.ceil(at / 4) - 4],
  ["previous", "Previous card", "ArrowLeft", ({ at }) => at - 1],
  ["next", "Next card", "ArrowRight", ({ at }) => at + 1],
  ["nextTrick", "Next trick", "ArrowDown", ({ at }) => 4 * Math.floor(at / 4) + 4],
  ["last", "End", "End", ({ length }) => length],
  ["error", "Next error", "e", ({ at, errors = [] }) => errors.find((index) => index > at) ?? at],
];

/** `go(count)` is asked to show the position after so many cards, and then to `draw({at, length, errors})`. */
export function createStepper(go) {
  let line = { at: 0, length: 0 };
  const target = (move) => Math.max(0, Math.min(move(line), line.length));
  const step = (move) => target(move) === line.at || go(target(move));
  const buttons = MOVES.map(([name, label, key, move]) =>
    button(icon(name), () => step(move), { class: "plain-button", "aria-label": label, title: `${label} (${key})` }),
  );

  function draw(next) {
    line = next;
    for (const [index, [, , , move]] of MOVES.entries()) buttons[index].ariaDisabled = target(move) === line.at;
  }

  /** Tells whether the key was its own. */
  function onKey(event) {
    const move = MOVES.find(([, , key]) => key.toLowerCase() === event.key.toLowerCase())?.at(-1);
    const typing =
      event.target.closest?.("input, textarea") || (event.target.closest?.("select") && /Up|Down/.test(event.key));
    if (!move || typing || event.ctrlKey || event.altKey || event.metaKey) return false;
    event.preventDefault();
    step(move);
    return true;
  }

  return {
    element: html("div.stepper", { role: "group", "aria-label": "Step through the play" }, buttons),
    draw,
    onKey,
  };
}
