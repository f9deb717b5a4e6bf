// What the offline file can read without Python: deals, PBN's deals and contracts, LIN, and links that hold LIN.

import { cardText, clockwise, SEAT_NAMES, SEATS } from "../../words.js";
import { readDeal, seated } from "../notation.js";
import { dealText, faultOf, isContract } from "../rules.js";
import { BLANK_BOARD, Study } from "../study.js";

const LIN_SEATS = ["S", "W", "N", "E"];
const LIN_CALLS = { P: "P", D: "X", X: "X", R: "XX", XX: "XX" };
const LIN_VULNERABLE = { o: "None", 0: "None", "-": "None", n: "NS", e: "EW", b: "All" };
const PBN_VULNERABLE = { none: "None", love: "None", ns: "NS", ew: "EW", all: "All", both: "All" };
const VULNERABLE_IN_TURN = ["None", "NS", "EW", "All"];

const withNotrump = (text) => text.toUpperCase().replace(/^(\d)NT?/, "$1NT");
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

function linBoard(text, place) {
  const all = (key) => [...text.matchAll(new RegExp(`(?:^|[|\\s])${key}\\|([^|]*)`, "gi"))].map((pair) => pair[1]);
  const [, digit, hands] = all("md")[0].match(/^(\d?)(.*)/s);
  const dealer = LIN_SEATS[digit - 1] ?? "N";
  const calls = all("mb").filter((call) => call !== "-");
  const auction = calls.map(linCall);
  const names = all("pn")[0]?.split(",") ?? [];
  const number = Number([...all("ah"), ...all("qx")].join().match(/[1-9]\d{0,8}/)?.[0] ?? place);
  const board = boardOf(seated(hands.split(","), "S"), number, {
    dealer,
    vulnerable: LIN_VULNERABLE[all("sv")[0]?.toLowerCase()],
    auction,
    ...contractOf(auction, dealer),
    play: all("pc").map((card) => card.trim().toUpperCase().replace("10", "T")),
    players: Object.fromEntries(LIN_SEATS.flatMap((seat, at) => (names.length === 4 ? [[seat, names[at]]] : []))),
  });
  const end = new Study(board).root?.end.position;
  const stuck = board.play[end?.gone ?? 0];
  if (stuck !== undefined) throw new Error(`${cardText(stuck)} cannot be played where it stands`);
  const claim = all("mc").find((tricks) => /^(\d|1[0-3])$/.test(tricks));
  return { ...board, tricks: claim ? Number(claim) : end?.gone === 52 ? end.won : null };
}

function pbnBoard(text, place) {
  const tag = (name) => text.match(new RegExp(`\\[${name}\\s+"([^"]*)"`, "i"))?.[1].trim() ?? "";
  const [contract, declarer] = [withNotrump(tag("Contract")), seatOf(tag("Declarer"))];
  const tricks = /^(\d|1[0-3])$/.test(tag("Result")) ? Number(tag("Result")) : null;
  const names = SEATS.map((seat) => [seat, tag(SEAT_NAMES[seat])]).filter(([, name]) => /[^?#]/.test(name));
  return boardOf(readDeal(tag("Deal")), Number(tag("Board").match(/^[1-9]\d{0,8}/)?.[0] ?? place), {
    dealer: seatOf(tag("Dealer")),
    vulnerable: PBN_VULNERABLE[tag("Vulnerable").toLowerCase().replace("-", "")],
    players: Object.fromEntries(names),
    ...(isContract(contract) && declarer && { contract, declarer, tricks }),
  });
}

function linIn(line) {
  if (!/^\s*(https?:|www\.)/.test(line)) return line;
  const lin = new URLSearchParams(line.slice(line.indexOf("?"))).get("lin");
  if (!lin) throw new Error("this page reads only links with “lin=” in them; open the link, and export its LIN");
  return lin;
}

function recordsOf(text) {
  if (/\[Deal\s+"/i.test(text)) return [text.split(/\n\s*\n/).filter((game) => /\[Deal\s+"/i.test(game)), pbnBoard];
  const lines = text.split("\n").filter((line) => line.trim());
  const lin = lines.map(linIn).join("\n");
  if (/md\|/i.test(lin)) {
    const start = [/(?=qx\|)/i, /(?=pn\|)/i, /(?=md\|)/i].find((key) => lin.split(key).every(hasOneDealAtMost));
    return [lin.split(start).filter((record) => /md\|/i.test(record)), linBoard];
  }
  const oneALine = lines.length > 1 && lines.every((line) => line.split(".").length > 9);
  return [oneALine ? lines : [text], (deal, place) => boardOf(readDeal(deal), place)];
}

const hasOneDealAtMost = (record) => record.split(/md\|/i).length < 3;

/** Boards and warnings, as the server gives them. A text with no sound board throws. */
export function readBoards(text) {
  const [records, read] = recordsOf(text);
  const [boards, warnings] = [[], []];
  for (const [index, record] of records.entries()) {
    try {
      boards.push(read(record, index + 1));
    } catch (error) {
      warnings.push(records.length > 1 ? `record ${index + 1} is left out: ${error.message}` : error.message);
    }
  }
  if (!boards.length) throw new Error(warnings[0] ?? "there is no deal in this text");
  if (/\[(Auction|Play)\s+"/i.test(text)) warnings.push("this page reads PBN’s deals and contracts, but not its play");
  return { boards, warnings };
}
