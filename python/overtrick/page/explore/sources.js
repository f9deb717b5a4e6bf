// How boards reach the desk: from files, text, links, the command line, and the browser's Back and Reload.

import { boardAddress, boardAt, studyAt } from "./address.js";
import { splitWork } from "./comments.js";
import { keep, studyOf } from "./desk.js";
import { recall, recallWork } from "./memory.js";
import { firstReleasesFile, latestShelved, newFileId, shelve, shelved } from "./shelf.js";

// Whichever copy of the page made it.
const OWN_LINK = /^[ \t]*[^\s|"{]*#((?:v|open)=[^\s|}]+)[ \t\r]*$/gm;
const NOT_KEPT = "the browser cannot keep a copy of this file, so after a reload it must be opened again";
const NO_LONGER_KEPT = "the browser no longer has this board’s file; open it again for its notes and other boards";

/** A row's board. Its work joins the browser's, and it will open in the row's contract, or else the work's. */
function absorbed(row, warn) {
  const { board, trials } = splitWork(row, warn);
  if (!trials.length) return board;
  const study = studyOf(board);
  for (const { setup, lines } of trials) {
    study.change(setup);
    study.root?.addLines(lines);
  }
  study.change(row.contract && row.contract === board.contract ? study.recordedSetup : trials[0].setup);
  study.go(study.root);
  keep(study);
  return board;
}

function placeIn(file, board) {
  const address = boardAddress(board);
  return file?.boards.findIndex((other) => other.deal === board.deal && boardAddress(other) === address) ?? -1;
}

/** The board's place in `file`, which it joins if need be, and its study. The link's lines join the browser's. */
function linked(link, file, index = undefined) {
  const fields = new URLSearchParams(link);
  const board = boardAt(fields);
  const place = index ?? placeIn(file, board);
  const study = studyAt(fields, file.boards[place] ?? board, recallWork(boardAddress(board)));
  keep(study);
  return { index: place < 0 ? file.boards.push(board) - 1 : place, study };
}

const fitsAnAddress = ({ boards: [board, ...others] }) =>
  !others.length && [board.notes, board.comments, board.tags].every((it) => !Object.keys(it ?? {}).length);

/** Makes the Back button return to what is open now. */
const leave = () => location.hash.startsWith("#v=") && history.pushState(null, "", location.hash);

/** `links` are shown in preference to `boards`. `before` is called once there is sure to be something to show. */
async function take(desk, { boards = [], links = [], warnings = [], ...rest }, before = () => {}) {
  const notices = [...warnings];
  const file = { ...rest, boards: boards.map((row) => absorbed(row, (text) => notices.push(text))) };
  let first = null;
  for (const link of links.toReversed()) {
    try {
      first = linked(link, file);
    } catch (error) {
      notices.push(error.message);
    }
  }
  if (!file.boards.length) throw new Error(notices.at(-1));
  if (!fitsAnAddress(file) && !(await shelve(Object.assign(file, { id: newFileId() })))) notices.push(NOT_KEPT);
  before();
  desk.showFile(file, notices, first?.index, first?.study);
}

export const openBoards = (desk, opened) => take(desk, opened, leave);

/** The file that an entry of the browser's history names, or else the latest that has the board. */
async function fileWith(desk, board, entry) {
  const hasBoard = (file) => placeIn(file, board) >= 0;
  return [entry?.file && (await shelved(entry.file)), desk.file].find(hasBoard) ?? latestShelved(hasBoard);
}

async function openRecord(desk, fields, before) {
  await take(desk, await desk.engine.read([], fields.get("open")), before);
  const { study } = desk;
  study.returnToRecord();
  study.go(study.root?.addLines(study.board.play.slice(0, Number(fields.get("at")) || 0).join("")));
}

let visits = 0;

/** Shows what the part of an address after its "#" describes. `entry` is its state in the browser's history. */
export async function visit(desk, link, entry = null, before = () => {}) {
  const [fields, number] = [new URLSearchParams(link), ++visits];
  desk.stopPlayingOut();
  if (fields.has("open")) return openRecord(desk, fields, before);
  const board = boardAt(fields);
  const file = await fileWith(desk, board, entry);
  if (number !== visits) return;
  if (file) {
    const isSame = placeIn({ boards: file.boards.slice(entry?.index, entry?.index + 1) }, board) === 0;
    const { index, study } = linked(link, file, isSame ? entry.index : undefined);
    before();
    return desk.showFile(file, [], index, study);
  }
  const unread = [firstReleasesFile(), desk.engine.opened].find((each) => placeIn(each, board) >= 0);
  await take(desk, { ...unread, links: [link], warnings: entry?.file && !unread ? [NO_LONGER_KEPT] : [] }, before);
}

/** `encoding` is that of the files, if it is not to be found from their content. */
export async function openSources(desk, { files = [], text = "", encoding = null }) {
  const links = [...text.matchAll(OWN_LINK)].map((found) => found[1]);
  const rest = text.replace(OWN_LINK, "");
  if (links.length === 1 && !files.length && !rest.trim()) return visit(desk, links[0], null, leave);
  // One line of typing needs no word on where its fault lies.
  const place = text.trim().includes("\n") || files.length ? /^$/ : /^the text(, line 1[^:]*)?: /;
  const refuse = (error) => Promise.reject(new Error(error.message.replace(place, "")));
  const typed = rest.trim() ? rest : null;
  const opened = files.length || typed ? await desk.engine.read(files, typed, encoding).catch(refuse) : {};
  await openBoards(desk, { ...opened, links });
}

/** A reload shows what was on the page. Otherwise the command line's boards come first, and then the last visit. */
export async function start(desk) {
  const { opened } = desk.engine;
  const link = location.hash.slice(1);
  const isNew = !history.state && !link.startsWith("open=") && !(link && firstReleasesFile());
  if (opened && isNew) return take(desk, { ...opened, links: [link, ...opened.links].filter(Boolean) });
  const last = link || recall("last");
  if (last) await visit(desk, last, history.state);
}
