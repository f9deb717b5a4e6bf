// Opens a session, asks whose it is, and has its boards judged one by one.

import { byId, html, show } from "../dom.js";
import { LARGEST_UPLOAD, upload } from "../files.js";
import { exchange } from "../line.js";
import { plural, sentence } from "../words.js";
import { boardView, summaryView } from "./views.js";

const OK = 200;
const UNREACHABLE = "the server is not answering";

let source = null; // the files and text, once they have been read
let judged = 0;
let work = new AbortController();

async function request(path, body, signal) {
  const { status, content } = await exchange(path, body, signal).catch(() => Promise.reject(new Error(UNREACHABLE)));
  if (status !== OK) throw new Error(content.error);
  return content;
}

const tell = (texts) =>
  show(
    byId("faults"),
    texts.map((text) => html("p", sentence(text.replace(/ \(--[^)]*\)/g, "")))), // without the command line's flags
  );

function drawControls(doing = null) {
  byId("who").hidden = !source;
  byId("stop").hidden = !doing;
  byId("go").hidden = Boolean(doing);
  show(byId("go"), judged ? "Go on" : source ? "Judge" : "Open");
  show(byId("progress"), doing && html("span.busy", doing));
}

async function open(signal) {
  const [files, text] = [[...byId("files").files], byId("text").value];
  if (!files.length && !text.trim()) throw new Error("choose a file, or paste some text");
  if (new Blob([...files, text]).size > LARGEST_UPLOAD) throw new Error("that is more than the limit, 2,900,000 bytes");
  drawControls("Reading");
  const sent = { files: await Promise.all(files.map((file) => upload(file))), text: text.trim() ? text : null };
  const { players, systems, warnings } = await request("api/judging/players", sent, signal);
  const options = (pairs) => pairs.map(([value, label]) => html("option", { value }, label));
  show(byId("player"), options(players));
  show(byId("system"), options([["", "The best fit"], ...systems]));
  tell(warnings);
  source = sent;
}

async function judge(signal) {
  const question = { ...source, player: byId("player").value, system: byId("system").value || null };
  for (let count = null; judged !== count; judged++) {
    drawControls(`Judging board ${judged + 1}${count ? ` of ${count}` : ""}`);
    const answer = await request("api/judging/board", { ...question, index: judged }, signal);
    count = answer.count;
    if (!judged) show(byId("boards"));
    byId("boards").append(boardView(answer.board, judged));
    show(byId("summary"), summaryView(answer.summary, judged + 1 < count && plural(count - judged - 1, "board")));
  }
  judged = 0;
}

/** Ends whatever was being done. */
async function begin(task) {
  work.abort();
  work = new AbortController();
  const { signal } = work;
  await task?.(signal).catch((error) => signal.aborted || tell([error.message]));
  if (!signal.aborted) drawControls();
}

function forget(theSource) {
  if (theSource) source = null;
  judged = 0;
  tell([]);
}

byId("source").addEventListener("submit", (event) => {
  event.preventDefault();
  tell([]);
  begin(source ? judge : open);
});
byId("source").addEventListener("input", ({ target }) => {
  forget(!byId("who").contains(target));
  begin(target.files?.length ? open : null);
});
byId("stop").addEventListener("click", () => begin(null));
if (byId("files").files.length) begin(open); // chosen while the page was loading
