// Controls name their command in `data-do`, so that a redrawing can keep them and a click in progress is never lost.

import { html, update } from "../../dom.js";
import { callText, coloured, plural, rankText, SUITS, SYMBOLS, signed, VULNERABLE } from "../../words.js";
import { inSuit, levelOf } from "../rules.js";

export const control = (selector, command, argument, attributes, ...content) =>
  html(selector, { type: "button", "data-do": command, "data-with": argument, ...attributes }, content);

/** `options` are pairs of a value and its text. */
export function list(label, command, value, options) {
  const option = ([each, text]) => html("option", { value: each }, text);
  return html("select", { "aria-label": label, "data-do": command, "data-value": `${value}` }, options.map(option));
}

export function redraw(element, ...children) {
  update(element, [...html("div", children).childNodes]);
  for (const select of element.querySelectorAll("select[data-value]"))
    if (select.selectedOptions[0]?.value !== select.dataset.value) select.value = select.dataset.value;
}

export const showsValues = (desk) => desk.choices.values !== "hidden";

export const SIDE_NAMES = { NS: "N–S", EW: "E–W" };

/** "=", "+1" or "−2". */
export const against = (contract, tricks) => signed(tricks - levelOf(contract) - 6).replace(/^0$/, "=");
export const resultText = (contract, tricks) => callText(contract) + (tricks == null ? "" : against(contract, tricks));
export const tricksText = (count) => (count === 1 ? "a trick" : plural(count, "trick"));
export const percent = (chance) => `${Math.round(100 * chance)}%`;

/** "♠AK5 ♦10". */
export function cardsText(cards) {
  const ranks = (suit) => inSuit(cards, suit).map((card) => rankText(card[1]));
  const suits = SUITS.filter((suit) => ranks(suit).length);
  return suits.map((suit) => SYMBOLS[suit] + ranks(suit).join("\u202f")).join(" ");
}

export const note = (text) => html("p.quiet", coloured(text));

/** A table, without the columns that have nothing in them. */
export function figures(headings, rows) {
  const used = (cells) => cells.filter((_, column) => rows.some((row) => row[column] !== ""));
  const heading = (text) => html("th", { scope: "col" }, text);
  const cell = (content) => html("td", content);
  const row = (cells) => html("tr", used(cells).map(cell));
  return html("table.odds", html("thead", html("tr", used(headings).map(heading))), html("tbody", rows.map(row)));
}

export const vulnerableText = (vulnerable) => VULNERABLE[vulnerable].replace("vulnerable", "vul");

export const waiting = ({ solving }, doing) => (solving.isBusy ? html("p.quiet.busy", doing) : note("Stopped."));
