// Dialogs that ask the game something, or act on it.

import { button, byId, html, show, showIfChanged } from "../dom.js";
import { act, ask, onChange } from "../server.js";
import { closeDialog, dialog, focusFirst, openDialog, showProblem } from "./window.js";

/** Opens at once, and is filled by `draw(answer, body)` when the game has answered a question. */
export async function openAnswer(title, kind, [type, details], draw) {
  const body = openDialog(title, kind, html("p.quiet.busy", "Working it out"));
  const answer = await ask(type, details).catch((error) => {
    if (body.isConnected) showProblem(error.message);
  });
  if (!body.isConnected || !dialog.open) return;
  show(body, answer && draw(answer, body));
  focusFirst(body);
}

let redraw = null;
onChange(() => redraw?.());

/** A dialog that follows the game while the robots play on. `look()` gives its `title` and whatever `draw` needs. */
export function openLive(kind, look, draw) {
  const body = openDialog(look().title, kind);
  redraw = () => {
    if (!body.isConnected || !dialog.open) return;
    show(byId("dialog-title"), look().title);
    showIfChanged(body, look(), () => draw(look()));
  };
  redraw();
}

const SLOW_MS = 600;

/** Gives what `work` does, and meanwhile says that it is going on, if it is slow as a search for a deal can be. */
export function whileBusy(work) {
  const note = html("p.quiet.busy", { role: "status" }, "Working it out");
  const timer = setTimeout(() => dialog.append(note), SLOW_MS);
  return work.finally(() => {
    clearTimeout(timer);
    note.remove();
  });
}

/** Acts from inside the dialog, where a refusal is then shown. Resolves to whether it was done. */
export function submit(type, details) {
  showProblem(null);
  return whileBusy(act(type, details)).catch((error) => showProblem(error.message) ?? false);
}

export async function submitAndClose(type, details) {
  const body = dialog.querySelector(".body");
  if ((await submit(type, details)) && body.isConnected) closeDialog();
}

export function confirmThen(question, verb, type, details) {
  const final = type !== "new_game" && type !== "load"; // so it takes more than another Enter
  const yes = button(verb, () => submitAndClose(type, details), { class: "primary", "data-first": !final });
  const no = button("Cancel", closeDialog, { class: "plain-button", "data-first": final });
  openDialog("Are you sure?", "small", html("p", question), html("div.buttons", no, yes));
}

export const confirmNewGame = () => confirmThen("Start a new game, with a blank score sheet?", "Start", "new_game");
