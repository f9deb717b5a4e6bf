// Taking work away: as a link, a deal, or a PBN or LIN file.

import { openDialog, showProblem } from "../../dialogs/window.js";
import { button, html } from "../../dom.js";
import { addressOf } from "../address.js";
import { rowOfLine, rowWithWork } from "../comments.js";
import { note } from "./controls.js";

function save(text, name) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  html("a", { href, download: name }).click();
  setTimeout(URL.revokeObjectURL, 60_000, href);
}

function copyable(label, value) {
  const input = html("input", {
    type: "text",
    readonly: true,
    value,
    "aria-label": label,
    onfocus: () => input.select(),
  });
  async function copy({ target }) {
    input.select();
    try {
      await navigator.clipboard.writeText(input.value);
      target.textContent = "Copied";
    } catch {
      showProblem("the browser would not copy it; it is selected, for you to copy");
    }
  }
  const copier = button("Copy", copy, { class: "plain-button", "aria-label": `Copy: ${label}` });
  return { input, element: html("div", html("h3", label), html("div.field", input, copier)) };
}

function files(desk, label, name, rows) {
  const download = (format) => async () => {
    try {
      const { text, warnings } = await desk.engine.write(rows(), format);
      save(text, `${name}.${format}`);
      showProblem(warnings.join("; "));
    } catch (error) {
      showProblem(error.message);
    }
  };
  const saver = (format) =>
    button(format.toUpperCase(), download(format), {
      class: "plain-button",
      "aria-label": `${label}, as ${format.toUpperCase()}`,
    });
  return html("div.field", html("span", label), saver("pbn"), saver("lin"));
}

export function openExport(desk) {
  const { study, engine, file } = desk;
  const name = `board-${study.board.board ?? 1}`;
  const parts = [
    copyable("A link to this position", `${location.href.split("#")[0]}#${addressOf(study)}`).element,
    copyable("The deal", study.setup.deal).element,
  ];
  if (engine.write) {
    const viewer = copyable("The line on the table, for Bridge Base’s viewer", "");
    engine.write([rowOfLine(study)], "links").then(
      ({ text }) => Object.assign(viewer.input, { value: text.trim() }),
      (error) => showProblem(error.message),
    );
    const everyBoard = () => file.boards.map((_, index) => rowWithWork(desk.studyOf(index)));
    parts.push(
      html("h3", "Files, with all your variations in comments"),
      files(desk, "The record", name, () => [rowWithWork(study)]),
      file.boards.length > 1 && files(desk, `All ${file.boards.length} records`, "boards", everyBoard),
      viewer.element,
      files(desk, "The line on the table", `${name}-line`, () => [rowOfLine(study)]),
      note("A line that leaves the record is marked as analysis, and has no players. Here it opens beside the record."),
    );
  }
  openDialog("Export", "", parts);
}
