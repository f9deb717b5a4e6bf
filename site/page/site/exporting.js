// The data folder's files, on their way out of the browser.

import { html } from "../dom.js";

export const GAME_FILE = "overtrick.sqlite";

export function exportFile(files, name = GAME_FILE) {
  const href = URL.createObjectURL(new Blob([files[name]], { type: "application/octet-stream" }));
  html("a", { href, download: name }).click();
  setTimeout(URL.revokeObjectURL, 60_000, href);
}
