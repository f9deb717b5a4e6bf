// Opening boards: from a file, or from typed or pasted text.

import { closeDialog, form, openDialog, showProblem, submitButton } from "../../dialogs/window.js";
import { button, html } from "../../dom.js";

const EXAMPLE = "N:AJ975.4.987.AQ54 K642.J53.KT52.73 T8.A976.J43.JT62 Q3.KQT82.AQ6.K98";

/** A link to a board of this page is opened here, whichever copy of the page made it. */
export async function openText(desk, text) {
  const address = text.trim().match(/^\S*#((?:v|open)=\S+)$/)?.[1];
  if (address) return desk.visit(address);
  // One line of typing needs no word on where its fault lies.
  const place = text.trim().includes("\n") ? /^the text[,:] / : /^the text(, line 1[^:]*)?: /;
  const refuse = (error) => Promise.reject(new Error(error.message.replace(place, "")));
  desk.open(await desk.engine.read(new Blob([text]), "the text").catch(refuse));
}

export const openFile = async (desk, file) => desk.open(await desk.engine.read(file, file.name));

export function openOpener(desk, enterDeal) {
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
    const [file] = target.files;
    if (file) attempt(() => openFile(desk, file)).then(() => Object.assign(target, { value: "" }));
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
  const picker = html("input", { type: "file", hidden: true, onchange: chosen });
  openDialog(
    "Open",
    "",
    form(
      (fields) => attempt(() => openText(desk, fields.text)),
      html("label.field.stacked", html("span", `Type or paste ${desk.engine.reads}`), text),
      html("div.buttons", submitButton("Open")),
    ),
    html(
      "div.ways",
      picker,
      button("Choose a file", () => picker.click(), { class: "plain-button" }),
      plain("Enter by clicking", enterDeal),
      plain("Try an example", () => openText(desk, EXAMPLE)),
    ),
  );
}
