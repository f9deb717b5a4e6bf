// What the offline file reads without Python: deals, PBN, LIN and handviewer links.
// Where Python would mend a record or read more of it, this keeps the sound part and says so.

import { plain, readDeal } from "../notation.js";
import { linDrafts, linkDrafts } from "./lin.js";
import { pbnDrafts } from "./pbn.js";
import { assemble, newDraft, numberIn } from "./records.js";

const [MOST_BOARDS, MOST_WARNINGS, MOST_BYTES] = [5000, 20, 20_000_000];
const OTHER_FORMAT = "this is not a deal, a link, PBN or LIN; other formats are read only by the installed Overtrick";
const ONLY_CARDS = /^(?=.*[AKQJ])([NESW]\s*:)?(VOID|[-.,;|/\s\dAKQJTXSHDC])+$/;
const LINK = /^\s*(?:https?:\/\/|www\.)[^\s?]*\??(.*)/i;
const LABEL = /^\s*(?:(?:board|deal)\s*#?\s*\d+[.:)]?|\d+[.:)])\s+/i;
const CONTROLS = /[^\P{Cc}\n\t]|[\u2028-\u202e\u2066-\u2069\ufeff]/gu;

function dealDraft(text) {
  const label = text.match(LABEL)?.[0] ?? "";
  return { ...newDraft(), number: numberIn(label), hands: () => readDeal(text.slice(label.length)) };
}

function draftsOf(text, warn) {
  if (/^[ \t]*\[\s*\w+\s*"/m.test(text)) return pbnDrafts(text, warn);
  const lines = text.split("\n").filter((line) => line.trim() && !/^\s*([#%;]|\/\/|```)/.test(line));
  if (lines.some((line) => !LINK.test(line) && /(^|[|\s])md\|/i.test(line))) return linDrafts(text, warn);
  const isList = lines.some((line) => LINK.test(line) || line.split(".").length > 9);
  const ofLine = (line) => (LINK.test(line) ? linkDrafts(line.match(LINK)[1].trim(), warn) : dealDraft(line));
  if (lines.length && !lines.some((line) => LINK.test(line) || ONLY_CARDS.test(plain(line.replace(LABEL, "")))))
    throw new Error(OTHER_FORMAT);
  return isList ? lines.flatMap(ofLine) : [dealDraft(lines.join("\n"))];
}

/** By its byte-order mark, or as UTF-8, or else as the file declares, or as Western European. */
function decoded(bytes, encoding, warn) {
  const marked = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()];
  const text = new TextDecoder(encoding ?? marked ?? "utf-8").decode(bytes);
  if (!text.includes("\ufffd")) return text;
  if (encoding ?? marked) {
    warn(`some bytes cannot be read as ${encoding ?? marked}`);
    return text;
  }
  try {
    const decoder = new TextDecoder(text.match(/^%\s*content-type:.*charset\s*=\W{0,2}(?!utf)([-\w]+)/im)[1]);
    return decoder.decode(bytes);
  } catch {
    warn("the text is not Unicode, and is read as Western European; if that is wrong, name its encoding under Open");
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

function boardsIn(text, warn) {
  const drafts = draftsOf(text.replace(/\r\n?/g, "\n").replace(CONTROLS, ""), warn);
  if (drafts.length > MOST_BOARDS)
    throw new Error("there are more than 5,000 boards, which is the limit for exploring");
  const omissions = [];
  const boards = drafts.flatMap((draft, index) => {
    const place = draft.number ? `board ${draft.number}` : `record ${index + 1}`;
    try {
      const board = assemble(draft, index + 1);
      for (const fault of draft.faults) warn(`${place}: ${fault}`);
      return [board];
    } catch (error) {
      omissions.push(drafts.length > 1 ? `${place} is left out: ${error.message}` : error.message);
      return [];
    }
  });
  if (!boards.length) throw new Error(omissions[0] ?? "it has no deal");
  omissions.forEach(warn);
  return boards;
}

/** The `boards` and `warnings` of some files and a text, as the server gives them. A source with no board throws. */
export async function readSources(files, text, encoding) {
  const [boards, warnings] = [[], []];
  for (const file of files) {
    const warn = (fault) => warnings.push(`${file.name}, ${fault}`);
    try {
      if (file.size > MOST_BYTES) throw new Error("it has more than 20,000,000 bytes");
      boards.push(...boardsIn(decoded(new Uint8Array(await file.arrayBuffer()), encoding, warn), warn));
    } catch (error) {
      throw new Error(`${file.name}: ${error.message}`);
    }
  }
  if (typeof text === "string") boards.push(...boardsIn(text, (fault) => warnings.push(fault)));
  if (warnings.length > MOST_WARNINGS) warnings.push(`and ${warnings.splice(MOST_WARNINGS).length} more`);
  return { boards, warnings };
}
