// Deals on their way out of the game.

import { button, html } from "../dom.js";
import { showProblem } from "./window.js";

function download({ filename, text }) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  html("a", { href, download: filename }).click();
  setTimeout(URL.revokeObjectURL, 60_000, href);
}

/** `documentIn(format)` gives a `filename` and its `text`, or a promise of them. */
export function exportButtons(documentIn) {
  const save = (format) => Promise.resolve(documentIn(format)).then(download, (error) => showProblem(error.message));
  return ["pbn", "lin"].map((format) =>
    button(`Export ${format.toUpperCase()}`, () => save(format), { class: "plain-button" }),
  );
}
