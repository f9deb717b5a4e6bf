// From a record's texts to a board. Each part is checked against the others, and whatever is left out is told.

import { callText, cardText, clockwise, SEAT_NAMES, SEATS, sideOf } from "../../words.js";
import { plain, restOfPack } from "../notation.js";
import {
  after,
  dealText,
  faultOf,
  inSuit,
  isContract,
  legalCards,
  levelOf,
  opening,
  PACK,
  strainOf,
  tricksLeft,
} from "../rules.js";
import { BLANK_BOARD } from "../study.js";

const CALLS = { P: /^(P|PASS|NO)$/, X: /^(X|D|DBL|DOUBLE)$/, XX: /^(XX|R|RE?DBL|REDOUBLE)$/ };
const VULNERABILITIES = { None: /^(NONE|LOVE|NEITHER|-)$/, NS: /^N-?S$/, EW: /^E-?W$/, All: /^(ALL|BOTH)$/ };
const VULNERABLE_IN_TURN = Object.keys(VULNERABILITIES);
const OUTCOME = /^([1-7])(NT?|[CDHS])(X{0,2})([NESW]?)(X{0,2})(=|[-+](?:T|\d\d?))?$/;

/**
 * What a reader fills in, with texts as the file has them. `hands` is a function that reads them. With a `firstColumn`,
 * each four `cards` are in seat order from there. A card of "-" is not played, and a call of "AP" ends the auction.
 */
export const newDraft = () => ({ calls: [], cards: [], players: {}, notes: {}, comments: [], tags: {}, faults: [] });

/** After the calls and cards so far, or after one `card` of those that are written in columns. */
export function addComment(draft, text, card = "") {
  if (text.trim()) draft.comments.push({ written: draft.calls.length + draft.cards.length, text: text.trim(), card });
}

export const numberIn = (text = "") => Number(text.match(/\d+/)?.[0].match(/^\d{1,15}$/)?.[0]) || null;

const named = (names, text) => Object.keys(names).find((name) => names[name].test(text));
const seatOf = (text) => SEATS.find((seat) => [seat, SEAT_NAMES[seat].toUpperCase()].includes(text));

/** Undefined if the text is not given, or if it is not understood, which is a fault. */
function parsed(draft, what, text, read) {
  if (!text || text === "?") return undefined;
  const value = read(plain(text)) ?? undefined;
  if (value === undefined && text !== "-") draft.faults.push(`“${text}” is not ${what}`);
  return value;
}

function callOf(text) {
  const bid = text.replace(/N$/, "NT");
  return isContract(bid) && !bid.endsWith("X") ? bid : named(CALLS, text);
}

const isFinished = (auction) => auction.length > 3 && auction.slice(-3).join("") === "PPP";
const closed = (auction) => (isFinished(auction) ? auction : closed([...auction, "P"]));

function mayCall(auction, call) {
  if (isFinished(auction)) return false;
  const last = auction.findLastIndex((made) => made !== "P");
  const rank = (bid = "0C") => 5 * levelOf(bid) + "CDHSN".indexOf(bid[1]);
  if (call[0] !== "X") return call === "P" || rank(call) > rank(auction.findLast(isContract));
  return (
    last >= 0 && (auction.length - last) % 2 === 1 && (call === "X" ? isContract(auction[last]) : auction[last] === "X")
  );
}

function legalAuction(draft) {
  let auction = [];
  for (const text of draft.calls) {
    const call = callOf(plain(text));
    if (plain(text) === "AP") auction = closed(auction);
    else if (call && mayCall(auction, call)) auction.push(call);
    else {
      draft.faults.push(
        `the auction is cut short at “${text}”, which ${call ? "cannot be called there" : "is not a call"}`,
      );
      return { auction, isCut: true };
    }
  }
  return { auction };
}

function contractOf(auction, dealer) {
  const last = auction.findLastIndex(isContract);
  if (last < 0) return { contract: "Pass", declarer: null };
  const first = auction.findIndex(
    (call, turn) => isContract(call) && call.slice(1) === auction[last].slice(1) && turn % 2 === last % 2,
  );
  const doubles = auction.slice(last).findLast((call) => call[0] === "X") ?? "";
  return { contract: auction[last] + doubles, declarer: clockwise(dealer, first) };
}

/** "4SX", "4SEx-3" or "Pass"; or only a strain, for an ending. */
function outcomeOf(text) {
  if (/^(P|PASS|AP)$/.test(text)) return { contract: "Pass" };
  const whole = (strain) => strain.replace(/N$/, "NT");
  if (/^(NT?|[CDHS])$/.test(text)) return { strain: whole(text) };
  const [, level, strain, doubles, declarer, later, result] = text.replace(/\s/g, "").match(OUTCOME) ?? [];
  return level && { contract: level + whole(strain) + (doubles || later), declarer, result };
}

function tricksOf(text, { contract, declarer }) {
  const tidy = text.replace("T", "10").replace(/^\^/, "");
  const [, side, theirs] = tidy.match(/^(NS|EW)\s*(\d\d?)\b/) ?? [];
  let tricks = /^\d\d?$/.test(tidy) ? Number(tidy) : -1;
  if (isContract(contract) && /^(=|[-+]\d\d?)$/.test(tidy)) tricks = levelOf(contract) + 6 + (Number(tidy) || 0);
  if (side && declarer) tricks = side === sideOf(declarer) ? Number(theirs) : 13 - theirs;
  return tricks >= 0 && tricks <= 13 ? tricks : null;
}

/** A suit alone is its lowest card, and a card may have its rank first. */
function cardOf(text, held) {
  if (/^[CDHS]$/.test(text)) return inSuit(held, text).at(-1);
  return [text, [...text].reverse().join("")].find((card) => PACK.includes(card));
}

/** The legal cards, and the position after them. A hand that is not known may play any card that is not seen. */
function replay({ cards, firstColumn }, hands, strain, declarer) {
  let position = opening(hands, strain, declarer);
  const [play, unseen] = [[], restOfPack(hands)];
  for (;;) {
    const { turn, gone } = position;
    const column = (SEATS.indexOf(turn) - SEATS.indexOf(firstColumn) + 4) % 4;
    const text = cards[firstColumn ? gone - (gone % 4) + column : gone] ?? "-";
    if (text === "-") return { play, position };
    const card = cardOf(plain(text), position.hands[turn]);
    const legal = hands[turn].length ? legalCards(position) : unseen.filter((each) => !play.includes(each));
    if (!legal.includes(card)) {
      const cause = card
        ? `${cardText(card)}, which ${SEAT_NAMES[turn]} cannot play`
        : `“${text}”, which is not a card`;
      return { play, position, fault: `the play is cut short in trick ${(gone >> 2) + 1}, at ${cause}` };
    }
    play.push(card);
    position = after(position, card);
  }
}

function played(draft, hands, strain, declarer) {
  if (draft.cards.every((card) => card === "-")) return { play: [] };
  if (!strain || !declarer) return { play: [], fault: "cards are played, but there is no contract and declarer" };
  const asWritten = replay(draft, hands, strain, declarer);
  if (!asWritten.fault || !draft.firstColumn) return asWritten;
  const tricks = Array.from({ length: Math.ceil(draft.cards.length / 4) }, (_, at) =>
    draft.cards.slice(4 * at, 4 * at + 4),
  );
  const byHolder = tricks.flatMap((trick) =>
    SEATS.map((seat) => trick.find((text) => hands[seat].includes(plain(text))) ?? "-"),
  );
  const count = (cards) => cards.filter((card) => card !== "-").length;
  const others = [
    { cards: draft.cards, firstColumn: clockwise(declarer, 1) },
    { cards: draft.cards },
    { cards: count(byHolder) === count(draft.cards) ? byHolder : [], firstColumn: "N" },
  ].map((arranged) => replay(arranged, hands, strain, declarer));
  const mended = others.find(({ play, fault }) => play.length && !fault);
  return mended
    ? { ...mended, fault: "some cards are in the wrong columns, and are given to their holders" }
    : asWritten;
}

const playedIn = (draft, hands, { contract, declarer }) =>
  played(draft, hands, isContract(contract) && strainOf(contract), declarer);
const words = ({ contract, declarer }) =>
  contract === "Pass" ? "a pass-out" : callText(contract) + (declarer ? ` by ${SEAT_NAMES[declarer]}` : "");

/** The `auction`, `contract` and `declarer`. Where the calls and the `stated` contract differ, the cards decide. */
function settled(draft, hands, dealer, stated) {
  let { auction, isCut } = legalAuction(draft);
  const agrees = (bid) => ["contract", "declarer"].every((part) => !stated[part] || stated[part] === bid[part]);
  if (auction.length && !isCut && !isFinished(auction)) {
    const bid = contractOf(closed(auction), dealer);
    const { play, fault } = playedIn(draft, hands, bid);
    if (play.length && agrees(bid) && (stated.contract || !fault)) {
      draft.faults.push("the auction lacks its closing passes, but the play has begun; they are added");
      auction = closed(auction);
    }
  }
  const bid = isFinished(auction) && contractOf(auction, dealer);
  if (!bid || agrees(bid)) return { auction, ...(bid || stated) };
  const other = { contract: stated.contract ?? bid.contract, declarer: stated.declarer ?? bid.declarer };
  const fit = (table) => {
    const { play } = playedIn(draft, hands, table);
    return play.length + (play.length && play[0] === plain(draft.cards[0])) / 2;
  };
  const conflict = `the auction gives ${words(bid)}, but the record says ${words(other)}`;
  // A list of results is typed apart from the calls, and a declarer is more often miswritten than a contract.
  const margin = fit(bid) - fit(other) || Number(draft.hasListedResult || other.contract === bid.contract);
  if (margin > 0) {
    draft.faults.push(`${conflict}; the auction is believed`);
    return { auction, ...bid, isOverruled: true };
  }
  const withPasses = [1, 2, 3].map((count) => [...Array(count).fill("P"), ...auction]);
  const longer = withPasses.find((calls) => calls.slice(0, 4).join("") !== "PPPP" && agrees(contractOf(calls, dealer)));
  draft.faults.push(`${conflict}; ${longer ? "opening passes are added" : "the auction is left out"}`);
  return { auction: longer ?? [], added: longer && longer.length - auction.length, ...other };
}

/** Declarer's total, if the cards settle it: the last trick plays itself. */
function totalOf(position) {
  if (tricksLeft(position) > 1) return null;
  return tricksLeft(position) ? totalOf(after(position, legalCards(position)[0])) : position.won;
}

/** The result as it was scored. `position` is that at which a sound play of a whole deal stops. */
function resultOf(draft, table, result, position) {
  if (table.contract === "Pass") return null;
  const total = (position && totalOf(position)) ?? null;
  if (draft.isUnfinished) return total;
  const [stated, claimed] = [result, draft.claim].map((text) =>
    parsed(draft, "a result", text, (it) => tricksOf(it, table)),
  );
  const told = stated ?? claimed;
  if (claimed !== undefined && claimed !== told)
    draft.faults.push(`the claim is for ${claimed} tricks, but the result says ${stated}`);
  if (position && !result?.startsWith("^") && (told < position.won || told > position.won + tricksLeft(position))) {
    draft.faults.push(`the play cannot give declarer the ${told} tricks that the record says`);
    return stated ?? total;
  }
  return told ?? total;
}

/** A teaching board may give only one or two hands. */
function checkedHands(draft) {
  const hands = draft.hands?.();
  if (!hands || SEATS.every((seat) => !hands[seat].length)) throw new Error("it has no deal");
  const known = SEATS.filter((seat) => hands[seat].length);
  const isPartial = known.length < 3 && new Set(known.flatMap((seat) => hands[seat])).size === 13 * known.length;
  const fault = faultOf(hands);
  if (fault && !(isPartial && known.every((seat) => hands[seat].length === 13))) throw new Error(fault);
  return { hands, isPartial };
}

/** Comments are placed among the calls and cards that were kept. */
function placed({ comments, calls, firstColumn }, { auction, added = 0 }, play) {
  const place = ({ written, card }) => {
    const cards = play.indexOf(plain(card)) + 1 || written - calls.length;
    if (!written || cards < 0) return Math.min(written && written + added, auction.length);
    return auction.length + (firstColumn ? Math.min(cards, play.length) : cards);
  };
  return comments.map((comment) => [place(comment), comment.text]).sort((a, b) => (firstColumn ? a[0] - b[0] : 0));
}

/** `place` is the record's among its file's, which numbers it if nothing else does. It throws if there is no deal. */
export function assemble(draft, place) {
  const { hands, isPartial } = checkedHands(draft);
  const board = draft.number ?? place;
  let dealer = parsed(draft, "a dealer", draft.dealer, seatOf);
  if (draft.calls.length && draft.firstCaller && dealer && dealer !== draft.firstCaller) {
    draft.faults.push(
      `the auction starts with ${SEAT_NAMES[draft.firstCaller]}, who is not the dealer, and is left out`,
    );
    draft = { ...draft, calls: [] };
  }
  if (draft.calls.length) dealer ??= draft.firstCaller;
  if (draft.calls.length && !dealer) {
    draft.faults.push("there are calls, but no dealer");
    draft = { ...draft, calls: [] };
  }
  const outcome = parsed(draft, "a contract", draft.contract, outcomeOf) ?? {};
  const { contract, strain } = outcome;
  const leadersRight = contract && !draft.calls.length && draft.firstColumn && clockwise(draft.firstColumn, 3);
  const by = parsed(draft, "a declarer", draft.declarer || outcome.declarer, seatOf) ?? leadersRight;
  const table = settled(draft, hands, dealer, { contract, declarer: (contract !== "Pass" && by) || undefined });
  const leader = strain && !table.contract && (draft.leader ?? (table.declarer && clockwise(table.declarer, 1)));
  const { play, position, fault } = leader
    ? played(draft, hands, strain, clockwise(leader, 3))
    : playedIn(draft, hands, table);
  if (fault) draft.faults.push(fault);
  const result = draft.result || (table.isOverruled ? undefined : outcome.result);
  const vulnerable = parsed(draft, "a vulnerability", draft.vulnerable, (text) => named(VULNERABILITIES, text));
  const { added = 0 } = table;
  const notes = Object.entries(draft.notes).map(([turn, note]) => [Number(turn) + added, note]);
  const isDeclarersLead = leader && table.declarer && sideOf(leader) === sideOf(table.declarer);
  const end =
    isDeclarersLead && position
      ? { ...position, declarer: leader, won: (position.gone >> 2) - position.won }
      : position;
  return {
    ...BLANK_BOARD,
    board,
    deal: dealText(hands),
    dealer: dealer ?? SEATS[(board - 1) % 4],
    vulnerable: vulnerable ?? VULNERABLE_IN_TURN[(board - 1 + Math.floor((board - 1) / 4)) % 4],
    auction: table.auction,
    contract: table.contract ?? null,
    declarer: table.declarer ?? null,
    ...(leader && { strain, leader }),
    play,
    tricks: resultOf(draft, table, result, fault?.includes("cut short") || isPartial ? undefined : end),
    players: Object.fromEntries(Object.entries(draft.players).filter(([, name]) => name)),
    notes: Object.fromEntries(notes.filter(([turn]) => turn >= added && turn in table.auction)),
    comments: placed(draft, table, play),
    tags: draft.tags,
  };
}
