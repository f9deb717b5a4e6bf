// The engine behind `overtrick explore`. Aborting a question hangs up, which stops the server's work on it.

import { LARGEST_UPLOAD, upload } from "../../files.js";
import { exchange } from "../../line.js";

const OK = 200;
const UNREACHABLE = "the server is not answering. Start it again with “overtrick explore”; your work is kept";
const BOARDS_AT_ONCE = 200; // they fit the server's limit on a request

/** The readers' messages are the command line's. */
const withoutFlags = (text) =>
  text.replaceAll("--encoding", "the list of encodings under Open").replace(/ \(--[^)]*\)/g, "");
const forThePage = (opened) => opened && { ...opened, warnings: opened.warnings.map(withoutFlags) };

async function request(path, body, signal) {
  const lost = (error) => Promise.reject(signal?.aborted ? error : new Error(UNREACHABLE));
  const { status, content } = await exchange(path, body, signal).catch(lost);
  if (status !== OK) throw new Error(withoutFlags(content.error));
  return content;
}

const ask = (question, signal) => request("api/explore/ask", question, signal);

async function read(files, text, encoding) {
  if (new Blob([...files, text ?? ""]).size > LARGEST_UPLOAD)
    throw new Error("that is more than 2,900,000 bytes; open it with “overtrick explore FILE”");
  const sent = await Promise.all(files.map((file) => upload(file)));
  return forThePage(await ask({ type: "read", files: sent, text, encoding }));
}

async function write(boards, format) {
  const parts = [];
  for (let at = 0; at < boards.length; at += BOARDS_AT_ONCE)
    parts.push(await ask({ type: "write", boards: boards.slice(at, at + BOARDS_AT_ONCE), format }));
  const warnings = new Set(parts.flatMap((part) => part.warnings));
  return { text: parts.map((part) => part.text).join(""), warnings: [...warnings].map(withoutFlags) };
}

export async function serverEngine() {
  const { systems, opened } = await request("api/explore/start");
  return {
    opened: forThePage(opened),
    systems,
    ask,
    reads: "a deal, a Bridge Base link, or the text of a PBN, LIN or other file",
    values: (positions, signal) => ask({ type: "values", positions }, signal),
    table: (deal, signal) => ask({ type: "table", deal }, signal),
    par: (table, dealer, vulnerable, signal) => ask({ type: "par", table, dealer, vulnerable }, signal),
    scores: (contract, vulnerable, signal) => ask({ type: "scores", contract, vulnerable }, signal),
    read,
    write,
  };
}
