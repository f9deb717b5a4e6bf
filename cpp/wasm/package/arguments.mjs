// The caller's values as the numbers that the compiled code takes.

export class BridgeError extends Error {
  name = "BridgeError";
}

export const SEATS = ["N", "E", "S", "W"];
export const STRAINS = ["C", "D", "H", "S", "NT"];
export const RANKS = "23456789TJQKA";

const LONGEST_TEXT = 1000;
const MEGABYTE = 2 ** 20;
const SEAT_NAMES = ["N NORTH", "E EAST", "S SOUTH", "W WEST"];
const STRAIN_NAMES = ["C CLUBS ♣", "D DIAMONDS ♦", "H HEARTS ♥", "S SPADES ♠", "NT N NOTRUMP NOTRUMPS"];
const VULNERABILITY_NAMES = ["NONE LOVE -", "NS", "EW", "ALL BOTH"];

function refuse(value, expected) {
  const isShown = typeof value !== "object" || value === null;
  const shown = typeof value === "string" ? JSON.stringify(value.slice(0, 60)) : isShown ? String(value) : "an object";
  throw new BridgeError(`${Array.isArray(value) ? `an array of ${value.length}` : shown} is not ${expected}`);
}

function plain(text) {
  return typeof text === "string" ? text.trim().toUpperCase().replaceAll("10", "T") : "?";
}

function placeIn(names, text) {
  return names.findIndex((spellings) => spellings.split(" ").includes(plain(text)));
}

function lookUp(names, text, expected) {
  const place = placeIn(names, text);
  return place < 0 ? refuse(text, expected) : place;
}

export const seatNumber = (text) => lookUp(SEAT_NAMES, text, "a seat; expected N, E, S or W");
export const strainNumber = (text) => lookUp(STRAIN_NAMES, text, "a strain; expected C, D, H, S or NT");
export const vulnerabilityNumber = (text) =>
  lookUp(VULNERABILITY_NAMES, text, "a vulnerability; expected None, NS, EW or All");

function wholeNumber(value, least, most, expected) {
  return Number.isInteger(value) && value >= least && value <= most ? value : refuse(value, expected);
}

export const trickCount = (value) => wholeNumber(value, 0, 13, "a number of tricks from 0 to 13");
export const pointCount = (value) =>
  wholeNumber(value, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER, "a whole number of points");
export const truth = (value) =>
  typeof value === "boolean" ? value : refuse(value, "true or false, for whether declarer is vulnerable");

export function memoryLimit(options = {}) {
  if (typeof options !== "object" || options === null) refuse(options, "an object of options");
  const { memory = 256 * MEGABYTE, ...others } = options;
  for (const name of Object.keys(others)) refuse(name, "an option; there is only memory");
  return wholeNumber(memory, 16 * MEGABYTE, 1024 * MEGABYTE, "a memory limit in bytes, from 16 MB to 1 GB");
}

export function dealBytes(text) {
  if (typeof text !== "string" || text.length > LONGEST_TEXT) refuse(text, "the text of a deal");
  const tidy = plain(text).replace(/\s+/g, " ").replace(": ", ":");
  return new TextEncoder().encode(tidy.replace(/(?<=[:. ])-(?=\.)|(?<=\.)-(?= |$)/g, ""));
}

export function tableBytes(table) {
  if (table?.length !== 5) refuse(table, "a table of five strains");
  const cells = Array.from(table, (row) =>
    row?.length === 4 ? Array.from(row, trickCount) : refuse(row, "a strain's tricks for four declarers"),
  );
  return Uint8Array.from(cells.flat());
}

function cardBit(text) {
  const [, suit, rank] = /^(.)([2-9TJQKA])$/.exec(plain(text)) ?? [];
  const place = placeIn(STRAIN_NAMES.slice(0, 4), suit);
  return place < 0 ? refuse(text, "a card, such as SA or H10") : 16 * place + RANKS.indexOf(rank);
}

// The hands' text, the strain, the leader, and three cards or gaps.
export function positionArguments(position) {
  if (typeof position !== "object" || position === null)
    refuse(position, "a position: { hands, strain, leader, trick }");
  const { hands, strain, leader, trick = [] } = position;
  const cards = typeof trick === "string" ? trick.split(/[\s,]+/).filter(Boolean) : trick;
  if (!Array.isArray(cards) || cards.length > 3) refuse(cards, "a trick in progress, of at most three cards");
  const bits = [...Array.from(cards, cardBit), -1, -1, -1].slice(0, 3);
  return [dealBytes(hands), strainNumber(strain), seatNumber(leader), ...bits];
}

// The level, the strain and the doubles.
export function contractArguments(text) {
  if (["PASS", "P"].includes(plain(text))) return [0, 0, 0];
  const [, level, strain, doubles] = /^([1-7])(.+?)(X{0,2})$/.exec(plain(text)) ?? [];
  const place = placeIn(STRAIN_NAMES, strain);
  return place < 0 ? refuse(text, "a contract, such as 3NT, 4SX or Pass") : [Number(level), place, doubles.length];
}
