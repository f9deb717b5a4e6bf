// Opening boards: from a file, or from typed or pasted text.

import { closeDialog, form, openDialog, showProblem, submitButton } from "../../dialogs/window.js";
import { button, html } from "../../dom.js";
import { openBoards, openSources } from "../sources.js";
import { BLANK_BOARD, Study } from "../study.js";

const EXAMPLE = "N:AJ975.4.987.AQ54 K642.J53.KT52.73 T8.A976.J43.JT62 Q3.KQT82.AQ6.K98";

const ENCODINGS = {
  "": "Automatic",
  "utf-8": "Unicode (UTF-8)",
  "utf-16le": "Unicode (UTF-16)",
  "windows-1252": "Western European",
  "windows-1250": "Central European",
  "windows-1257": "Baltic",
  "windows-1251": "Cyrillic",
  "windows-1253": "Greek",
  "windows-1254": "Turkish",
  "windows-1255": "Hebrew",
  gb18030: "Simplified Chinese",
  big5: "Traditional Chinese",
  shift_jis: "Japanese",
};

async function enterDeal(desk) {
  await openBoards(desk, { boards: [BLANK_BOARD] });
  desk.show(0, new Study(BLANK_BOARD));
}

export function openOpener(desk) {
  async function attempt(action) {
    showProblem(null);
    try {
      await action();
      closeDialog();
      desk.changed();
    } catch (error) {
      showProblem(error.message);
    }
  }
  const sendOnEnter = (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.target.value.split(".").length < 10) return;
    event.preventDefault();
    event.target.form.requestSubmit();
  };
  const chosen = ({ target }) => {
    const sources = { files: [...target.files], text: text.value, encoding: encodings.value || null };
    if (sources.files.length)
      attempt(() => openSources(desk, sources)).then(() => Object.assign(target, { value: "" }));
  };
  const text = html("textarea", {
    name: "text",
    rows: 4,
    required: true,
    placeholder: EXAMPLE,
    spellcheck: "false",
    "data-first": true,
    onkeydown: sendOnEnter,
  });
  const plain = (label, action) => button(label, () => attempt(action), { class: "plain-button" });
  const picker = html("input", { type: "file", multiple: true, hidden: true, onchange: chosen });
  const encodings = html(
    "select",
    Object.entries(ENCODINGS).map(([value, name]) => html("option", { value }, name)),
  );
  openDialog(
    "Open",
    "",
    form(
      (fields) => attempt(() => openSources(desk, fields)),
      html("label.field.stacked", html("span", `Type or paste ${desk.engine.reads}`), text),
      html("div.buttons", submitButton("Open")),
    ),
    html(
      "div.ways",
      picker,
      button("Choose a file", () => picker.click(), { class: "plain-button" }),
      plain("Enter by clicking", () => enterDeal(desk)),
      plain("Try an example", () => openSources(desk, { text: EXAMPLE })),
    ),
    html("label.field.quiet", html("span", "A file’s encoding"), encodings),
  );
}
