// Bridge Base's LIN, a stream of "key|value|" pairs, and its handviewer's links.

import { SEAT_NAMES, SEATS } from "../../words.js";
import { seated } from "../notation.js";
import { addComment, newDraft, numberIn } from "./records.js";

const SEAT_ORDER = ["S", "W", "N", "E"];
const VULNERABILITIES = { o: "None", 0: "None", "-": "None", "": "None", n: "NS", e: "EW", b: "All" };
const CALL = String.raw`[1-7](?:NT?|[CDHS])|PASS|AP|R?E?DBL|XX|[PDRX!]|[^-\s,({]{1,20}`;
const CARD = String.raw`[SHDC](?:10|[2-9TJQKA])?(?![01])|(?:10|[2-9TJQKA])[SHDC]|[^\s,({]{1,20}`;
const KEY = /(?:^|\s|(?=(?:qx|md|mb|pc|pg)$))([a-z]{2})$/i;
const HEADINGS = ["pn", "ah", "sv"];
const ACTIONS = ["mb", "pc", "mc"];

const all = (pattern, text) => text.match(new RegExp(pattern, "gi")) ?? [];
const vulnerability = (text) =>
  Object.hasOwn(VULNERABILITIES, text.toLowerCase()) ? VULNERABILITIES[text.toLowerCase()] : text;
const handsOf = (texts, first) => () => {
  const given = texts.map((text) => (/[^-.?\sSHDC]/i.test(text) ? text : ""));
  if (given.slice(4).some(Boolean)) throw new Error("the deal has more than four hands");
  return seated(given, first);
};

/** Text that is not a key is a lesson’s prose, so that a stray bar shifts nothing. */
function* pairsOf(text, warn) {
  const fields = text.replace(/^(%|```)[^|\n]*$/gm, "").split("|");
  for (let at = 0; at < fields.length; at++) {
    const isLast = at + 1 === fields.length;
    const key = isLast ? undefined : fields[at].trimEnd().slice(-3).match(KEY)?.[1];
    const stray = fields[at]
      .trim()
      .slice(0, key && -2)
      .trim();
    const isProse = at > 0 && !isLast && !/\w\/\w+\/|(\.\w*){3}/.test(stray);
    if (stray && isProse) yield { key: "nt", value: stray };
    else if (stray) warn(`“${stray.slice(0, 40)}” is not read: it is not LIN`);
    if (!key) continue;
    const value = fields[++at].trim();
    if (!/^(nt|at|an)$/i.test(key) && /\n\s*[a-z]{2}$/i.test(value)) warn(`a bar is missing after “${key}|”`);
    yield { key: key.toLowerCase(), value };
  }
}

/** The pairs of each board. Headings after a deal wait until it is clear which board they belong to. */
function recordsOf(pairs) {
  const records = [[]];
  let [waiting, seen] = [[], new Set()];
  for (const pair of pairs) {
    const { key, value } = pair;
    const dealsAgain = key === "md" && seen.has("md") && (!seen.has("qx") || (seen.has("mb") && value.length > 40));
    if (dealsAgain || (["qx", "vg"].includes(key) && (seen.has("qx") || seen.has("md")))) {
      records.push(waiting);
      [waiting, seen] = [[], new Set(waiting.map((each) => each.key))];
    } else if (HEADINGS.includes(key) && seen.has("md") && [key, "mb", "pc"].some((each) => seen.has(each))) {
      waiting.push(pair);
      continue;
    } else if (ACTIONS.includes(key)) records.at(-1).push(...waiting.splice(0));
    records.at(-1).push(pair);
    seen.add(key);
  }
  records.at(-1).push(...waiting.filter(({ key }) => !seen.has(key)));
  return records;
}

function readCalls(draft, value) {
  for (const call of all(CALL, value.replaceAll("?", ""))) {
    if (call === "!") draft.notes[draft.calls.length - 1] ??= "";
    else draft.calls.push(call);
  }
}

function readDeal(draft, value) {
  if (draft.hands) draft.faults.push("the deal is given twice, and the later is used");
  draft.hands = handsOf(value.replace(/^\d+/, "").split(","), "S");
  if (/^[1-9]/.test(value)) draft.dealer = SEAT_ORDER[value[0] - 1] ?? value[0];
}

const takeBack = (actions) => (draft, value) => draft[actions].splice(-(numberIn(value) ?? 1));

/** What each key does to the `draft`, or to the `header` that a vugraph file keeps for all its boards. */
const KEYS = {
  md: readDeal,
  mb: readCalls,
  pc: (draft, value) => draft.cards.push(...all(CARD, value)),
  an: (draft, value) => (draft.notes[draft.calls.length - 1] = value === "!" ? "" : value.replaceAll("\n", " ")),
  nt: (draft, value) => addComment(draft, value),
  at: (draft, value) => addComment(draft, value),
  up: takeBack("cards"),
  ub: takeBack("calls"),
  sv: (draft, value) => (draft.vulnerable = vulnerability(value)),
  ah: (draft, value) => (draft.number = /^\D{0,12}\d+\W*$/.test(value) ? numberIn(value) : draft.number),
  mc: (draft, value) => (draft.claim = value === "-1" ? "" : value),
  qx: (draft, value) => (draft.label = value.toLowerCase()),
  pn: (_, value, header) => (header.names = value.split(",")),
  vg: (_, value, header) => {
    const first = numberIn(
      value.match(/(?:^|,)\s*[a-z]?\s*,\s*(\d+)\s*,\s*\d+\s*(?:,|$)/i)?.[1] ?? value.split(",")[3],
    );
    Object.assign(header, { first: first ?? 1, results: [], names: [] });
  },
  rs(draft, value, header) {
    if (draft.hands && !value.includes(",")) draft.contract = value;
    else header.results = value.split(",");
  },
};

function draftOf(record, header) {
  const draft = { ...newDraft(), label: "", hasListedResult: true };
  for (const { key, value } of record) KEYS[key]?.(draft, value, header);
  const [room, number] = [draft.label.match(/^([oc])\s*\d/)?.[1], numberIn(draft.label)];
  const result = (number && header.results[2 * (number - header.first) + (room === "c")]?.trim()) || "";
  const names = room === "c" && header.names.length > 4 ? header.names.slice(4) : header.names;
  const player = (seat, at) => [seat, names[at]?.trim() === SEAT_NAMES[seat] ? "" : names[at]?.trim()];
  return Object.assign(draft, {
    contract: draft.contract || (/^[1-7P]/i.test(result) ? result : ""), // not an adjusted score
    number: draft.number ?? number,
    players: Object.fromEntries(SEAT_ORDER.map(player)),
    tags: room ? { Room: room === "c" ? "Closed" : "Open" } : {},
  });
}

export function linDrafts(text, warn) {
  const header = { first: 1, results: [], names: [] };
  const drafts = recordsOf(pairsOf(text, warn)).map((record) => draftOf(record, header));
  return drafts.filter((draft) => draft.hands || draft.calls.length || draft.contract);
}

function decoded(text, warn) {
  try {
    return decodeURIComponent(text.replace(/%(?![0-9a-f]{2}|u[0-9a-f]{4})/gi, "%25"));
  } catch {
    warn("the link’s text is not UTF-8, so its accented letters may be wrong");
    return unescape(text);
  }
}

/** In a link's calls and cards, a note stands in round brackets and a comment in curly ones. */
function readActions(draft, actions, pattern, text) {
  for (const [word, note, comment] of text.matchAll(
    new RegExp(String.raw`\(([^)]*)\)?|\{([^}]*)\}?|${pattern}`, "gi"),
  )) {
    if (comment !== undefined) addComment(draft, comment);
    else if (note === undefined && word !== "!") actions.push(word);
    else if (!draft.cards.length) draft.notes[draft.calls.length - 1] = note ?? "";
  }
}

function draftOfFields(fields) {
  const { a = "", b, c, d = "a" in fields ? "N" : "", p = "", v } = fields;
  const draft = {
    ...newDraft(),
    number: numberIn(b),
    claim: c,
    dealer: d,
    vulnerable: v === undefined ? v : vulnerability(v),
  };
  const bySeat = (suffix) => SEATS.map((seat) => fields[seat.toLowerCase() + suffix] ?? "");
  draft.hands = handsOf(bySeat(""), "N");
  draft.players = Object.fromEntries(bySeat("n").map((name, at) => [SEATS[at], name]));
  if (/^-.{2,}[nesw]$/i.test(a)) draft.contract = a.slice(1);
  else readActions(draft, draft.calls, CALL, a.replaceAll("?", ""));
  readActions(draft, draft.cards, CARD, p);
  return draft;
}

/** `query` is the part of a link after its "?": either LIN, or a field for each part. */
export function linkDrafts(query, warn) {
  const tidy = query.replaceAll("&amp;", "&");
  const text = (value) => decoded(value.replaceAll("+", " "), warn);
  const [, lin] = tidy.match(/(?:^|&)lin=(.*)/i) ?? [];
  if (lin === undefined) {
    const parts = tidy.split("&").map((part) => part.match(/^([^=]*)=?(.*)/));
    return [draftOfFields(Object.fromEntries(parts.map(([, key, value]) => [key.toLowerCase(), text(value)])))];
  }
  if (lin.includes("|")) return linDrafts(decoded(lin.replace(/(?:&\w{1,20}=[^|&]{0,200}){1,20}$/, ""), warn), warn);
  const once = text(lin.split("&")[0]);
  const drafts = linDrafts(once.includes("|") ? once : decoded(once, warn), warn); // a link in a link is encoded twice
  return drafts.length ? drafts : [newDraft()];
}
