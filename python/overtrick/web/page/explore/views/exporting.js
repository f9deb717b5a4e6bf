// Taking work away: as a link, a deal, or a PBN or LIN file.

import { openDialog, showProblem } from "../../dialogs/window.js";
import { button, html } from "../../dom.js";
import { addressOf } from "../address.js";
import { tricksLeft } from "../rules.js";
import { BLANK_BOARD } from "../study.js";
import { cardsOf } from "../tree.js";

/** The board as the table shows it. What the record says of another deal or contract is left out. */
function boardOnTable({ board, setup, moment, root, hasRecordedContract }) {
  const end = moment?.end;
  const same = hasRecordedContract && setup.dealer === board.dealer;
  const play = cardsOf(end?.path ?? []);
  const asRecorded = same && play.join() === board.play.join();
  return {
    ...(asRecorded ? board : { ...BLANK_BOARD, board: board.board, players: board.players }),
    ...(same && { auction: board.auction, notes: board.notes }),
    ...setup,
    play,
    tricks: asRecorded ? board.tricks : end && !tricksLeft(end.position) ? end.position.won : null,
    lines: root?.text ?? "",
  };
}

/** A board with no contract of its own takes the one in which its variations were played. */
function withLines(study) {
  const { board, setup, root } = study;
  if (board.contract || !study.hasRecordedDeal || !study.hasVariations) return { ...board, lines: study.recordedLines };
  return { ...board, contract: setup.contract, declarer: setup.declarer, lines: root.text };
}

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

function files(desk, label, name, boards) {
  const download = (format) => () =>
    desk.engine.write(boards(), format).then(
      (text) => save(text, `${name}.${format}`),
      (error) => showProblem(error.message),
    );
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
    engine.write([{ ...boardOnTable(study), lines: "" }], "links").then(
      (link) => Object.assign(viewer.input, { value: link.trim() }),
      (error) => showProblem(error.message),
    );
    const everyBoard = () =>
      file.boards.map((_, index) => withLines(index === desk.index ? study : desk.studyOf(index)));
    parts.push(
      viewer.element,
      html("h3", "Files, with your variations in a comment"),
      files(desk, "The line on the table", name, () => [boardOnTable(study)]),
      study.board.play.length > 0 && files(desk, "The record", name, () => [withLines(study)]),
      file.boards.length > 1 && files(desk, `All ${file.boards.length} records`, "boards", everyBoard),
    );
  }
  openDialog("Export", "", parts);
}
