// A control for each kind of setting that the game describes.

import { shownColour } from "../colours.js";
import { button, html } from "../dom.js";
import { coloured } from "../words.js";
import { showProblem } from "./window.js";

const LONGEST_TEXT = 100_000; // bytes
const PLAIN_TEXT = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };

function colourPicker(value, attributes, set) {
  const picker = html("input", { type: "color", value: value || shownColour(attributes.name), ...attributes });
  const reset = button("Default", () => set(""), { class: "plain-button", "data-key": `${attributes.name} default` });
  return html("div.control", picker, reset);
}

function textWithFile(value, attributes, set) {
  const area = html("textarea", { rows: 5, ...PLAIN_TEXT, ...attributes }, value);
  const read = async ({ target: { files } }) => {
    if (!files.length) return;
    if (files[0].size > LONGEST_TEXT)
      return showProblem(
        `${files[0].name} has more than ${LONGEST_TEXT.toLocaleString("en")} bytes, which is the limit`,
      );
    area.value = await files[0].text();
    set(area.value);
  };
  return html("div.control", area, html("input", { type: "file", "aria-label": "Fill from a file", onchange: read }));
}

function control({ name, kind, value, choices, min, max }, { edit, send }) {
  const set = (chosen) => {
    edit(chosen);
    send();
  };
  const reading = (read) => ({
    id: `field-${name}`,
    name,
    "data-key": name,
    "aria-describedby": `help-${name}`,
    oninput: (event) => edit(read(event.target)),
    onchange: (event) => set(read(event.target)),
  });
  const typed = reading((box) => box.value);
  if (kind === "switch")
    return html("input", { type: "checkbox", role: "switch", checked: value, ...reading((box) => box.checked) });
  if (kind === "number")
    return html("input", { type: "number", min, max, value, ...reading((box) => box.value && box.valueAsNumber) });
  if (kind === "text") return html("input", { type: "text", value, ...PLAIN_TEXT, ...typed });
  if (kind === "lines") return textWithFile(value, typed, set);
  if (kind === "colour") return colourPicker(value, typed, set);
  return html(
    "select",
    reading((list) => choices[list.selectedIndex].value),
    choices.map((choice) => html("option", { value: choice.value, selected: choice.value === value }, choice.label)),
  );
}

/** `edit(value)` hears of every keystroke, and `send()` of a finished change. */
export function settingRow(field, listeners) {
  return html(
    `div.setting.${field.kind}`,
    html("label", { for: `field-${field.name}` }, coloured(field.label)),
    control(field, listeners),
    html("small", { id: `help-${field.name}` }, coloured(field.help ?? "")),
  );
}
