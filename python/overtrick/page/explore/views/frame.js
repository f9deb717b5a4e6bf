// The header, the tools under the table, and notices.

import { icon } from "../../art/icons.js";
import { html, show, svg } from "../../dom.js";
import { coloured, plural, sentence } from "../../words.js";
import { COMMANDS, isEnabled } from "../commands.js";
import { countUnkept } from "../memory.js";
import { control, list } from "./controls.js";
import { resultOf } from "./record.js";

const SHARED_ICONS = {
  first: "first",
  back: "previous",
  forward: "next",
  last: "last",
  costly: "error",
  best: "hint",
  playOut: "move",
  record: "undo",
  options: "settings",
  previousBoard: "previous",
  nextBoard: "next",
};
const OWN_ICONS = {
  open: "M3 7v11h15l3-8H7l-3 8M3 7V5h6l2 2h7v3",
  edit: "M4 20l1-4L16 5l3 3L8 19ZM14 7l3 3",
  export: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
};

const iconOf = (name) =>
  name in SHARED_ICONS
    ? icon(SHARED_ICONS[name])
    : svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: OWN_ICONS[name] }));

function tool(desk, name) {
  const { label, short = label, keys } = COMMANDS[name];
  const pressed = { edit: Boolean(desk.editing), playOut: desk.playingOut !== null }[name];
  const attributes = {
    "aria-label": label,
    "aria-disabled": !isEnabled(desk, name),
    "aria-pressed": pressed,
    "aria-keyshortcuts": keys.join(" "),
    title: `${label} (${keys[0].replace("Arrow", "").replace(/^.$/, keys[0].toUpperCase())})`,
  };
  const picture = name === "playOut" && pressed ? icon("stop") : iconOf(name);
  return control("button.tool", name, null, attributes, picture, html("span", short));
}

export const tools = (desk, names) => names.map((name) => tool(desk, name));

/** The number comes first, since a phone shows little more. */
function boardNames(boards) {
  const isMatch = boards.some((board) => board.tags.Room === "Closed");
  const name = (board) => [
    board.board,
    resultOf(board).replace(" by ", " "),
    isMatch && board.tags.Room?.toLowerCase(),
  ];
  return boards.map((board) => name(board).filter(Boolean).join(" · "));
}

let listed = null;

/** A file may have thousands of boards, so its list is made again only for another file. */
export function drawBoardList(element, desk) {
  const { file, index } = desk;
  if (listed !== file)
    show(element, html("span.quiet", "Board"), list("Board", "board", index, [...boardNames(file.boards).entries()]));
  listed = file;
  if (element.lastChild.value !== `${index}`) element.lastChild.value = index;
  element.parentNode.hidden = file.boards.length < 2;
}

function unkeptNotice({ engine, unkeptSeen }) {
  const count = countUnkept();
  const ways = engine.write ? "Export it" : "Copy its link from Export";
  const lost = `your work on ${plural(count, "board")} is not being kept, as the browser’s storage is full or forbidden`;
  return count > unkeptSeen ? [`${lost}. ${ways}, or make room under Options, Saved work`] : [];
}

export function notices(desk) {
  const texts = [...unkeptNotice(desk), ...desk.notices].map((text) => html("li", coloured(sentence(text))));
  return (
    texts.length > 0 && [html("ul", texts), control("button.close", "dismiss", null, { "aria-label": "Dismiss" }, "✕")]
  );
}

export function titleOf({ board, setup, isEnding }) {
  const contract = isEnding ? "An ending" : resultOf(setup);
  return [board.board && `Board ${board.board}`, contract, "Overtrick analysis board"].filter(Boolean).join(" · ");
}
