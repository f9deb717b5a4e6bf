// Builds the page, and draws it whenever the desk changes.

import { dialog } from "../dialogs/window.js";
import { byId, html } from "../dom.js";
import { createTable } from "../table/table.js";
import { COMMANDS, perform } from "./commands.js";
import { Desk } from "./desk.js";
import { onKey } from "./keyboard.js";
import { countUnkept } from "./memory.js";
import { openSources, start, visit } from "./sources.js";
import { contractChoice, makeable } from "./views/contracts.js";
import { redraw } from "./views/controls.js";
import { createEditor } from "./views/editor.js";
import { coaching, drawFelt } from "./views/felt.js";
import { drawBoardList, notices, titleOf, tools } from "./views/frame.js";
import { panel, panelJobs } from "./views/panel.js";
import { auction } from "./views/record.js";

const TOOLS = ["first", "back", "forward", "last", "costly", "best", "playOut", "record"];

function createPage(desk) {
  const part = (tag, id, attributes = {}) => html(tag, { id, ...attributes });
  const editor = createEditor(desk);
  const [felt, boards, previous, next] = [part("div", "felt"), html("span.board-list"), html("span"), html("span")];
  const drawings = new Map();
  const drawn = (element, draw) => drawings.set(element, draw) && element;
  const whenPlayable = (draw) => () => !desk.study.fault && draw(desk);
  const element = html(
    "div",
    { id: "explore" },
    html(
      "header",
      html("h1", "Overtrick"),
      html(
        "div.boards",
        drawn(previous, () => tools(desk, ["previousBoard"])),
        boards,
        drawn(next, () => tools(desk, ["nextBoard"])),
      ),
      drawn(part("nav", "menus", { "aria-label": "Menus" }), () => tools(desk, ["open", "edit", "export", "options"])),
    ),
    drawn(part("div", "notices", { role: "alert" }), notices),
    felt,
    html(
      "div",
      { id: "desk" },
      drawn(part("div", "coach", { "aria-live": "polite" }), coaching),
      drawn(part("div", "tools", { role: "group", "aria-label": "Tools" }), () => tools(desk, TOOLS)),
    ),
    html(
      "aside",
      editor.element,
      html(
        "section",
        { id: "contracts" },
        drawn(part("div", "makeable"), whenPlayable(makeable)),
        drawn(part("div", "auction"), auction),
        drawn(part("div", "choice", { role: "group", "aria-label": "Contract" }), whenPlayable(contractChoice)),
      ),
      drawn(part("section", "panel"), () => !desk.editing && panel(desk)),
    ),
  );
  document.body.prepend(element);

  const onSeat = (seat) => desk.editing && perform(desk, "pickSeat", seat);
  const onCard = (card) => perform(desk, desk.editing ? "pickCard" : "play", card);
  let table = null;

  return () => {
    const { theme, colours, look } = desk.choices;
    desk.solving.pursue(desk.study, panelJobs(desk));
    Object.assign(document.documentElement.dataset, { theme, fourColour: colours === "four" });
    Object.assign(element.dataset, {
      busy: desk.solving.isBusy || desk.playingOut !== null,
      editing: Boolean(desk.editing),
    });
    if (felt.dataset.look !== look) {
      table = createTable({ look, onCard, onSeat, onHand: onSeat });
      felt.replaceChildren(table.element);
      felt.dataset.look = look;
    }
    for (const [place, draw] of drawings) redraw(place, draw(desk));
    document.title = titleOf(desk.study);
    drawBoardList(boards, desk);
    editor.draw();
    drawFelt(desk, table);
    keepInSight(element.querySelector(".tricks [aria-current]"));
  };
}

let inSight = null;

/** Scrolls the panel, but never the page, to a card that has just become the current one. */
function keepInSight(card) {
  const sheet = card?.closest(".sheet");
  if (sheet && card.dataset.with !== inSight) {
    const [inner, outer] = [card, sheet].map((each) => each.getBoundingClientRect());
    sheet.scrollTop += Math.max(0, inner.bottom - outer.bottom) + Math.min(0, inner.top - outer.top);
  }
  inSight = card?.dataset.with;
}

function listen(desk, attempt) {
  // A control that kept the focus after a click would take the arrow keys, which are meant for the play.
  let byPointer = false;
  const command = (tag, argument) => (event) => {
    const control = event.target.closest(`${tag}[data-do]`);
    if (!control) return;
    const name = control.dataset.do;
    if (byPointer) control.blur();
    perform(desk, name, argument(control));
    if (COMMANDS[name].showsTable) window.scrollTo(0, 0);
    if (COMMANDS[name].showsPanel) byId("panel").scrollIntoView({ block: "start" });
  };
  for (const type of ["pointerdown", "keydown"])
    document.addEventListener(type, () => {
      byPointer = type === "pointerdown";
    });
  document.addEventListener(
    "click",
    command("button", (button) => button.dataset.with),
  );
  document.addEventListener(
    "change",
    command("select", (select) => select.value),
  );
  document.addEventListener("keydown", (event) => onKey(desk, event));
  window.addEventListener("popstate", ({ state }) => {
    if (location.hash) attempt(() => visit(desk, location.hash.slice(1), state));
  });
  window.addEventListener("beforeunload", (event) => countUnkept() > 0 && event.preventDefault());
  document.addEventListener("paste", ({ target, clipboardData }) => {
    const text = clipboardData.getData("text");
    if (text && !target.closest?.("input, textarea")) attempt(() => openSources(desk, { text }));
  });
  const hasFiles = (event) => event.dataTransfer.types.includes("Files");
  document.addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  document.addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    attempt(() => openSources(desk, { files: [...event.dataTransfer.files] }));
  });
}

/**
 * An engine has `values(positions)`, `table(deal)`, `par(table, dealer, vulnerable)` and `scores(contract, vulnerable)`,
 * each with an AbortSignal last; `read(files, text, encoding)`, a phrase for what it `reads`, and any boards already `opened`.
 * One that has `write` can export files, and one that has `ask` can answer for a single seat, in any of its `systems`.
 */
export async function startPage(engine) {
  const desk = new Desk(engine, () => draw());
  const draw = createPage(desk);

  async function attempt(action) {
    try {
      await action();
      dialog.close();
    } catch (error) {
      desk.notices = [error.message];
    }
    desk.changed();
  }

  await attempt(() => start(desk));
  listen(desk, attempt);
  if (!desk.isEmpty) return;
  desk.show(0, desk.study);
  if (desk.notices.length) desk.changed();
  else perform(desk, "open");
}
