// Calls, cards and commands from the keyboard.

import { advice, note } from "./advice.js";
import { commandFor, run } from "./commands.js";
import { byId } from "./dom.js";
import { announce } from "./events.js";
import { makeCall } from "./game/bidding.js";
import { attempt, refuse } from "./notices.js";
import { state } from "./server.js";
import { SUITS, rankText } from "./words.js";

const CALL_KEYS = { P: "P", X: "X", D: "X", R: "XX" };
const STRAIN_KEYS = { C: "C", D: "D", H: "H", S: "S", N: "NT" };
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const PAIR_MS = 3000; // two keys within this time were meant as one move

/** The last key, if a suit's letter may yet follow it: a rank that has `played` a card, or a key that came `early`. */
let half = null;

function begin(typed) {
  note({ typed });
  announce(`${rankText(typed)} of which suit?`);
}

function finish(type, choice) {
  note({ typed: null });
  if (type === "call") makeCall(choice);
  else attempt("card", { card: choice });
}

/** Each of these two tells whether the key was its own. */
function callKey(key) {
  if (/^[1-7]$/.test(key)) begin(key);
  else if (advice.typed && key in STRAIN_KEYS) finish("call", advice.typed + STRAIN_KEYS[key]);
  else if (key === "Enter" && advice.chosen) finish("call", advice.chosen);
  else if (key in CALL_KEYS) finish("call", CALL_KEYS[key]);
  else return false;
  return true;
}

function cardKey(pressed) {
  const key = pressed === "0" ? "T" : pressed;
  const isRank = /^[AKQJT2-9]$/.test(key);
  const suits = new Set(state.legal.map((card) => card[0]));
  // With a choice of suits a rank always waits for one, or the habitual second key would play another card.
  if (isRank && suits.size === 1) {
    half = { played: true, time: Date.now() };
    finish("card", [...suits][0] + key);
  } else if (key === "Enter" && advice.chosen) finish("card", advice.chosen);
  else if (isRank) begin(key);
  else if (advice.typed && SUITS.includes(key)) finish("card", key + advice.typed);
  else if (!SUITS.includes(key) && key !== "Enter") return false;
  else if (state.keys[advice.typed ?? key]) finish("card", state.keys[advice.typed ?? key]);
  else if (key !== "Enter") refuse("No card of that suit can be played now");
  else refuse("Choose a suit: S, H, D or C");
  return true;
}

/** Moves the focus to the nearest legal call or card in a direction. */
function step([dx, dy]) {
  const choices = [...document.querySelectorAll(state.phase === "auction" ? "#box button:enabled" : "button.legal")]
    .filter((choice) => choice.offsetParent);
  if (!choices.includes(document.activeElement)) return (dx < 0 ? choices.at(-1) : choices[0])?.focus();
  const centre = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const [x, y] = centre(document.activeElement);
  const distance = (element) => {
    const [right, down] = centre(element).map((value, axis) => value - [x, y][axis]);
    const [along, across] = [right * dx + down * dy, Math.abs(right * dy + down * dx)];
    return along > 12 ? along + 3 * across : Infinity;
  };
  choices
    .filter((choice) => distance(choice) < Infinity)
    .sort((a, b) => distance(a) - distance(b))[0]
    ?.focus();
}

/** A suit's letter that ends a move begun earlier must not be taken for a move of its own. */
function secondHalf(key, { played, early, phase, time }) {
  const prompt = Date.now() - time < PAIR_MS;
  if (!(key in STRAIN_KEYS)) return false;
  if (played) return prompt;
  if (phase !== state.phase) return false;
  if (!state.legal.length) return true;
  if (!prompt) refuse(`The ${rankText(early)} came before your turn. Type the move again`);
  else if (phase === "auction") finish("call", early + STRAIN_KEYS[key]);
  else if (SUITS.includes(key)) finish("card", key + early);
  return true;
}

function handle(key) {
  const begun = half;
  half = null;
  if (begun && secondHalf(key, begun)) return true;
  if (!state.legal.length && (state.phase === "auction" ? /^[1-7]$/ : /^[AKQJT02-9]$/).test(key))
    half = { early: key === "0" ? "T" : key, phase: state.phase, time: Date.now() };
  else if (key in ARROWS && state.legal.length) step(ARROWS[key]);
  else if (["Escape", "Backspace"].includes(key) && (advice.typed || advice.chosen)) note({ typed: null, chosen: null });
  else if (["Enter", " "].includes(key) && ["collect", "next"].includes(state.waiting)) attempt(state.waiting);
  else if (state.legal.length && (state.phase === "auction" ? callKey(key) : cardKey(key))) return true;
  else if (commandFor(key)) run(commandFor(key));
  else return false;
  return true;
}

export function onKey(event) {
  if (!state || byId("dialog").open || event.ctrlKey || event.metaKey || event.altKey) return;
  const key = event.key.length === 1 ? event.key.toUpperCase() : event.key;
  if (key === "Shift" || event.repeat && !(key in ARROWS)) return;
  if (["Enter", " "].includes(key) && event.target.closest("button:not([aria-disabled=true])")) return;
  if (handle(key)) event.preventDefault();
}

document.addEventListener("pointerdown", () => (half = null));
