// The work that the browser keeps: to look through, to export, or to delete.

import { closeDialog } from "../../dialogs/window.js";
import { button, html } from "../../dom.js";
import { plural } from "../../words.js";
import { boardAddress, boardAt } from "../address.js";
import { attempt, boardsWorkedOn, countUnkept } from "../memory.js";
import { openBoards } from "../sources.js";
import { BLANK_BOARD } from "../study.js";
import { note } from "./controls.js";

/** The first click only asks. */
function deleter(label, question, action) {
  const onclick = ({ target, detail }) => {
    if (target.textContent !== question) target.textContent = question;
    else if (detail < 2) action(); // the second half of a double click is no answer
  };
  return button(label, onclick, { class: "plain-button" });
}

export function savedWork(desk) {
  const addresses = boardsWorkedOn();
  const boards = addresses.map((address) => attempt(() => boardAt(new URLSearchParams(address)), BLANK_BOARD));
  const dealt = boards.filter(({ deal }) => deal !== BLANK_BOARD.deal);
  if (!dealt.length) return note("This browser keeps no work yet. It will keep every line that you play.");
  const own = boardAddress(desk.study.board);
  const closing = (action) => async () => {
    await action();
    closeDialog();
    desk.changed();
  };
  const forgetting = (chosen) => closing(() => desk.forget(chosen));
  return [
    html("p", `This browser has your work on ${plural(dealt.length, "board")}, and deletes none unless you ask.`),
    countUnkept() > 0 && note(`It could not store ${countUnkept()} of them, which only this tab holds.`),
    html(
      "div.ways",
      button(
        "Open them all",
        closing(() => openBoards(desk, { boards: dealt })),
        { class: "plain-button" },
      ),
      addresses.includes(own) && deleter("Delete this board’s", "Really delete this board’s?", forgetting([own])),
      deleter("Delete it all", "Really delete it all?", forgetting(addresses)),
    ),
  ];
}
