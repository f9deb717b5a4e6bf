// Deals on their way out of the game.

import { button, html } from "../dom.js";
import { ask } from "../server.js";
import { showProblem } from "./window.js";

async function download(details) {
  const { filename, text } = await ask("export", details);
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  html("a", { href, download: filename }).click();
  setTimeout(URL.revokeObjectURL, 60_000, href);
}

export function exportButtons(details) {
  const save = (format) => download({ format, ...details }).catch((error) => showProblem(error.message));
  return ["pbn", "lin"].map((format) =>
    button(`Export ${format.toUpperCase()}`, () => save(format), { class: "plain-button" }),
  );
}
