// PBN: tags, each with the section and comments that follow it, gathered into games.

import { clockwise, SEAT_NAMES, SEATS } from "../../words.js";
import { readDeal } from "../notation.js";
import { addComment, newDraft, numberIn } from "./records.js";

const TOKEN = new RegExp(
  [
    String.raw`^[ \t]*(?:%|\x60{3}).*`,
    String.raw`\[\s*(?<key>\w+)\s*"(?<value>(?:[^"\\\n]|\\.)*)"\s*\]`,
    String.raw`\{(?<comment>[^}]*)\}|;(?<remark>.*)`,
    String.raw`(?<gap>\n[ \t]*(?=\n))|\s`,
    String.raw`(?<data>(?:"[^"\n]*"|[^{;[\n])+)|(?<broken>.+)`,
  ].join("|"),
  "gm",
);
const WORD = /=\d+=|\$\d+|\^\w|--?|[*+]|[^\s=$!?*,]+/g;
const ACTION = /^([1-7](NT?|[CDHS])|P(ASS)?|AP|XX?|[CDHS]([2-9TJQKA]|10)|[-*+]|=\d+=)(?!\w)/i;
const ONCE_A_GAME = ["board", "deal", "auction", "play"];
const OF_THE_TABLE = ["auction", "play", "contract"];
const SHARED_BY_TABLES = ["board", "dealer", "vulnerable", "deal"];
const TEXT_TAGS = ["dealer", "vulnerable", "contract", "declarer", "result", "claim"];

/** Each has a tag's `key` and `value`, or no key for a blank line, and a `body` of `data` and `comment`s. */
function entriesOf(text, warn) {
  const entries = [{ body: [] }];
  let afterData = false; // on the same line
  for (const { 0: whole, groups } of text.matchAll(TOKEN)) {
    const { key, value, remark, comment = remark, gap, data, broken } = groups;
    const goesOn =
      data && !entries.at(-1).key && ["auction", "play"].includes(entries.at(-2)?.key) && ACTION.test(data);
    if (goesOn) entries.at(-2).body.push(...entries.pop().body); // after a blank line
    const { key: last = "", body } = entries.at(-1);
    if (key) entries.push({ key: key.toLowerCase(), value: value.replace(/\\(["\\])/g, "$1").trim(), body: [] });
    else if (gap && last) entries.push({ body: [] });
    else if (data && /^(auction|play|.+table)$/.test(last)) body.push({ data });
    else if (data || broken) warn(`“${(data ?? broken).trim().slice(0, 40)}” is not read: it is not PBN`);
    else if (comment !== undefined) body.push({ comment, isOnACard: afterData && last === "play" });
    afterData = Boolean(data) || (afterData && !whole.includes("\n"));
    if (/^\s*\[\s*\w+\s*".*\{/ms.test(comment ?? ""))
      warn("a comment opens with { and is not closed before the next tag");
  }
  return entries;
}

/** A blank line ends a game only if a tag then comes again, since people add and drop blank lines. */
function gamesOf(entries) {
  const games = [[]];
  for (const entry of entries) {
    const game = games.at(-1);
    const places = (keys) => game.findLastIndex(({ key }) => keys.includes(key));
    const isSecondTable = ["board", "deal"].includes(entry.key) && places(["board", "deal"]) < 0;
    const before = !entry.key || entry.key === "note" ? -1 : places(isSecondTable ? OF_THE_TABLE : [entry.key]);
    const gap = places([undefined]);
    if (before >= 0 && gap > before) games.push(game.splice(gap));
    else if (before >= 0 && !isSecondTable && ONCE_A_GAME.includes(entry.key)) {
      const since = places(ONCE_A_GAME);
      const repeats = ({ key }, at) =>
        at > since && key && key !== "note" && game.findIndex((it) => it.key === key) < at;
      games.push(game.splice(game.some(repeats) ? game.findIndex(repeats) : game.length));
    }
    games.at(-1).push(entry);
  }
  return games;
}

/** Fills in what a game takes from earlier ones: "#", "##", and the deal that a second table leaves out. */
function inheritor() {
  const [last, standing] = [new Map(), new Map()];
  return (game) => {
    const has = (...keys) => game.some(({ key }) => keys.includes(key));
    for (const entry of game.filter(({ value }) => value?.startsWith("#"))) {
      if (entry.value === "#") entry.value = last.get(entry.key) ?? "";
      else if (entry.value.startsWith("##")) {
        entry.value = entry.value.slice(2);
        standing.set(entry.key, entry.value);
      }
    }
    const shared = has("board", "deal") ? [] : SHARED_BY_TABLES.map((key) => [key, last.get(key)]);
    const taken = [...standing, ...shared].filter(([key, value]) => value && !has(key));
    if (!shared.length) for (const key of SHARED_BY_TABLES) last.delete(key);
    for (const { key, value } of game.toReversed()) last.set(key, value);
    return has(...ONCE_A_GAME, "contract")
      ? [...taken.map(([key, value]) => ({ key, value, body: [] })), ...game]
      : game;
  };
}

function readSection(draft, { key, value, body }, marks) {
  const isAuction = key === "auction";
  const actions = isAuction ? draft.calls : draft.cards;
  let seat = SEATS.find((each) => [each, SEAT_NAMES[each].toUpperCase()].includes(value.toUpperCase()));
  let hasEnded = false;
  for (const { data = "", comment = "", isOnACard } of body) {
    addComment(draft, comment, isOnACard && !hasEnded ? actions.at(-1) : undefined);
    for (const word of data.match(WORD) ?? []) {
      draft.isUnfinished ||= word === "+";
      if (hasEnded ? /^\w/.test(word) : /^\^L/i.test(word)) {
        draft.faults.push(`the ${key} is left out from “${word}” on`);
        if (!hasEnded) actions.splice(actions.length - (actions.length % 4)); // a lead out of turn
        return seat;
      }
      if (isAuction && /^\^S/i.test(word)) {
        draft.faults.push(`call ${actions.push("P")} is skipped by one out of rotation, and is read as a pass`);
      }
      if (hasEnded || "$^".includes(word[0])) continue;
      if (word[0] === "=") isAuction && marks.push([word.slice(1, -1), actions.length - 1]);
      else if (word === "*" || (word === "+" && isAuction))
        hasEnded = !isAuction || !/\w\*/.test(data); // or an alert
      else if (!/^[-+]/.test(word)) actions.push(word);
      else if (!isAuction) actions.push("-");
      else if (seat && !actions.length) seat = clockwise(seat, 1);
    }
  }
  return seat;
}

function readTag(draft, { key, value }) {
  const seat = SEATS.find((each) => SEAT_NAMES[each].toLowerCase() === key);
  if (key === "scoretable") draft.hasTraveller = true;
  if (["", "?"].includes(value) || (value === "-" && key !== "vulnerable")) return;
  if (TEXT_TAGS.includes(key)) draft[key] = value;
  else if (seat) draft.players[seat] = value;
  else if (key === "board") draft.number = numberIn(value);
  else if (key === "deal") draft.hands = () => readDeal(value);
  else if (key === "room") draft.tags.Room = value;
}

/** A note that no call refers to, such as one on the play, becomes a comment. */
function placeNotes(draft, notes, marks) {
  const first = new Map(notes.toReversed());
  for (const [number, turn] of marks) draft.notes[turn] = first.get(number) ?? "";
  const used = new Set(new Map(marks.map(([number, turn]) => [turn, number])).values());
  for (const [number, text] of notes) if (!used.has(number) || text !== first.get(number)) addComment(draft, text);
}

function draftOf(game) {
  const [draft, seen, notes, marks] = [newDraft(), new Map(), [], []];
  for (const entry of game) {
    const { key, value, body } = entry;
    const isNew = key && !seen.has(key);
    if (isNew) seen.set(key, value);
    if (key === "note") {
      const [, number = "", text] = value.match(/^(?:([^:]*):)?(.*)/);
      notes.push([number.trim(), text.trim()]);
    } else if (isNew && key === "auction") draft.firstCaller = readSection(draft, entry, marks);
    else if (isNew && key === "play") draft.leader = readSection(draft, entry, marks);
    else if (isNew) readTag(draft, entry);
    else if (key && (body.some(({ data }) => data) || ![seen.get(key), "", "?"].includes(value)))
      draft.faults.push(`a second ${key} tag differs from the first, which is used`);
    if (!(isNew && ["auction", "play"].includes(key))) for (const { comment = "" } of body) addComment(draft, comment);
  }
  placeNotes(draft, notes, marks);
  draft.firstColumn = draft.cards.length ? draft.leader : undefined;
  return draft;
}

export function pbnDrafts(text, warn) {
  const isBoard = (game) => game.some(({ key }) => [...ONCE_A_GAME, "contract"].includes(key));
  const games = gamesOf(entriesOf(text, warn)).map(inheritor());
  if (games.some((game) => !isBoard(game) && game.some(({ body }) => body.length)))
    warn("comments that belong to no board are not shown");
  const drafts = games.filter(isBoard).map(draftOf);
  if (drafts.some((draft) => draft.hasTraveller)) warn("travellers are shown only by the installed Overtrick");
  return drafts;
}
