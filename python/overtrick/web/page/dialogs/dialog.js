// Dialogs that ask the game something, or act on it.

import { button, html, show } from "../dom.js";
import { act, ask } from "../server.js";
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

/** Acts from inside the dialog, where a refusal is then shown. Resolves to whether it was done. */
export function submit(type, details) {
  showProblem(null);
  return act(type, details).catch((error) => showProblem(error.message) ?? false);
}

export async function submitAndClose(type, details) {
  const body = dialog.querySelector(".body");
  if ((await submit(type, details)) && body.isConnected) closeDialog();
}

export function confirmThen(question, verb, type, details) {
  const yes = button(verb, () => submitAndClose(type, details), { class: "primary", "data-first": true });
  openDialog(
    "Are you sure?",
    "small",
    html("p", question),
    html("div.buttons", button("Cancel", closeDialog, { class: "plain-button" }), yes),
  );
}

export const confirmNewGame = () => confirmThen("Start a new game, with a blank score sheet?", "Start", "new_game");
