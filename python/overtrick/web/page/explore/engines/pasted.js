// What the offline file can read without Python: deals, PBN's deals and contracts, LIN and handviewer links.

import { clockwise, SEAT_NAMES, SEATS } from "../../words.js";
import { readDeal, seated } from "../notation.js";
import { dealText, faultOf, isContract } from "../rules.js";
import { BLANK_BOARD, Study } from "../study.js";
import { cardsOf } from "../tree.js";

const LIN_SEATS = ["S", "W", "N", "E"];
const LIN_CALLS = { P: "P", D: "X", X: "X", R: "XX", XX: "XX" };
const LIN_VULNERABLE = { o: "None", 0: "None", "-": "None", n: "NS", e: "EW", b: "All" };
const PBN_VULNERABLE = { none: "None", love: "None", ns: "NS", ew: "EW", all: "All", both: "All" };
const VULNERABLE_IN_TURN = ["None", "NS", "EW", "All"];

const withNotrump = (text) => text.toUpperCase().replace(/^(\d)NT?/, "$1NT");
const numberIn = (text) => Number(text.match(/[1-9]\d{0,8}/)?.[0]) || null;
const tricksIn = (text) => (/^(\d|1[0-3])$/.test(text) ? Number(text) : null);
const seatOf = (text) => SEATS.find((seat) => seat === text?.trim().toUpperCase());

function boardOf(hands, number, { dealer, vulnerable, ...record } = {}) {
  const fault = faultOf(hands);
  if (fault) throw new Error(fault);
  return {
    ...BLANK_BOARD,
    ...record,
    board: number,
    deal: dealText(hands),
    dealer: dealer ?? SEATS[(number - 1) % 4],
    vulnerable: vulnerable ?? VULNERABLE_IN_TURN[(number - 1 + Math.floor((number - 1) / 4)) % 4],
  };
}

function contractOf(auction, dealer) {
  if (auction.length < 4 || auction.slice(-3).join("") !== "PPP") return {};
  const last = auction.findLastIndex(isContract);
  if (last < 0) return { contract: "Pass" };
  const first = auction.findIndex(
    (call, turn) => isContract(call) && call.slice(1) === auction[last].slice(1) && turn % 2 === last % 2,
  );
  const doubles = auction.slice(last).findLast((call) => call[0] === "X") ?? "";
  return { contract: auction[last] + doubles, declarer: clockwise(dealer, first) };
}

function linCall(text) {
  const call = withNotrump(text.replace("!", "").trim());
  if (!isContract(call) && !(call in LIN_CALLS)) throw new Error(`“${text}” is not a call`);
  return LIN_CALLS[call] ?? call;
}

/** `pairs` are a record's keys and values. */
function linBoard(pairs, place, warn) {
  const all = (key) => pairs.filter((pair) => pair.key === key).map((pair) => pair.value.trim());
  const [, digit, hands] = all("md")[0].match(/^(\d?)(.*)/s);
  const dealer = LIN_SEATS[digit - 1] ?? "N";
  const calls = all("mb").filter((call) => call !== "-");
  const auction = calls.map(linCall);
  const names = all("pn")[0]?.split(",") ?? [];
  const board = boardOf(seated(hands.split(","), "S"), numberIn([...all("ah"), ...all("qx")].join()) ?? place, {
    dealer,
    vulnerable: LIN_VULNERABLE[all("sv")[0]?.toLowerCase()],
    auction,
    ...contractOf(auction, dealer),
    players: names.length === 4 ? Object.fromEntries(LIN_SEATS.map((seat, at) => [seat, names[at]])) : {},
  });
  const cards = all("pc").map((card) => card.toUpperCase().replace("10", "T"));
  let end = new Study(board).root;
  for (const card of cards) {
    if (!end?.add(card)) {
      warn(`the play is cut short at “${card}”, which cannot be played there`);
      break;
    }
    end = end.add(card);
  }
  const tricks = tricksIn(all("mc").at(-1)) ?? (end?.position.gone === 52 ? end.position.won : null);
  return { ...board, play: cardsOf(end?.path ?? []), tricks };
}

/** A board begins at its label, or else at the names or deal that follow another deal. */
function linRecords(text) {
  const records = [[]];
  const dealt = (record) => record.some((pair) => pair.key === "md");
  for (const [, name, value] of text.matchAll(/([a-z]{2})\|([^|]*)(?:\||$)/gi)) {
    const key = name.toLowerCase();
    if (key === "qx" || (["pn", "md"].includes(key) && dealt(records.at(-1)))) records.push([]);
    records.at(-1).push({ key, value });
  }
  return records.filter(dealt);
}

function pbnBoard(tags, place) {
  const tag = (name) => tags[name.toLowerCase()] ?? "";
  const [contract, declarer] = [withNotrump(tag("Contract")), seatOf(tag("Declarer"))];
  const names = SEATS.map((seat) => [seat, tag(SEAT_NAMES[seat])]).filter(([, name]) => /[^?]/.test(name));
  return boardOf(readDeal(tag("Deal")), numberIn(tag("Board")) ?? place, {
    dealer: seatOf(tag("Dealer")),
    vulnerable: PBN_VULNERABLE[tag("Vulnerable").toLowerCase().replace("-", "")],
    players: Object.fromEntries(names),
    ...(isContract(contract) && declarer && { contract, declarer, tricks: tricksIn(tag("Result")) }),
    ...(contract === "PASS" && { contract: "Pass" }),
  });
}

/** A game ends at a blank line outside a comment, and "#" repeats the last game's value. */
function pbnRecords(text) {
  const games = [{}];
  for (const [, name, value, gap] of text.matchAll(/\[(\w+)\s+"([^"\n]*)"|\{[^{}]*\}|\n[ \t\r]*(?=\n)()/g)) {
    const [key, game] = [name?.toLowerCase(), games.at(-1)];
    if (key) game[key] = value === "#" ? games.at(-2)?.[key] : value.replace(/^##/, "").trim();
    else if (gap !== undefined && Object.keys(game).length) games.push({});
  }
  return games.filter((game) => game.deal);
}

/** A handviewer link has its LIN whole, or has a field for each part. */
function linIn(line) {
  if (!/^\s*(https?:|www\.)/.test(line)) return line;
  const fields = new URLSearchParams(line.slice(line.indexOf("?")).replaceAll("&amp;", "&"));
  if (fields.has("lin")) return fields.get("lin");
  const field = (name) => (fields.get(name) ?? "").replace(/\([^()]*\)|\{[^{}]*\}/g, "");
  const each = (key, name, pattern) => (field(name).match(pattern) ?? []).map((action) => `${key}|${action}|`).join("");
  const hands = LIN_SEATS.map((seat) => field(seat.toLowerCase()));
  const calls = field("a").startsWith("-") ? "" : each("mb", "a", /[1-7](?:nt|[cdhsn])|xx|[pdrx]/gi);
  const deal = `md|${LIN_SEATS.indexOf(seatOf(field("d")) ?? "N") + 1}${hands}|`;
  return `qx|${field("b")}|${deal}sv|${field("v")}|${calls}${each("pc", "p", /[cdhs](?:10|\w)/gi)}mc|${field("c")}|`;
}

function recordsOf(text) {
  if (/\[Deal\s+"/i.test(text)) return [pbnRecords(text), pbnBoard];
  const lines = text.split("\n").filter((line) => line.trim());
  const lin = linRecords(lines.map(linIn).join("\n"));
  if (lin.length) return [lin, linBoard];
  const oneALine = lines.length > 1 && lines.every((line) => line.split(".").length > 9);
  return [oneALine ? lines : [text], (deal, place) => boardOf(readDeal(deal), place)];
}

/** Boards and warnings, as the server gives them. A text with no sound board throws. */
export function readBoards(text) {
  const [records, read] = recordsOf(text);
  const [boards, warnings] = [[], []];
  for (const [index, record] of records.entries()) {
    try {
      boards.push(read(record, index + 1, (fault) => warnings.push(`record ${index + 1}: ${fault}`)));
    } catch (error) {
      warnings.push(records.length > 1 ? `record ${index + 1} is left out: ${error.message}` : error.message);
    }
  }
  if (!boards.length) throw new Error(warnings[0] ?? "there is no deal in this text");
  if (/\[(Auction|Play)\s+"/i.test(text)) warnings.push("this page reads PBN’s deals and contracts, but not its play");
  return { boards, warnings };
}
