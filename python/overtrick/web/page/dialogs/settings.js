// The settings, drawn from the game's own description of them. Each change is sent, and saved, at once.

import { button, html, show } from "../dom.js";
import { ask } from "../server.js";
import { coloured } from "../words.js";
import { confirmNewGame, openAnswer, submit } from "./dialog.js";
import { showProblem, tabs } from "./window.js";

function whenItApplies(fields) {
  if (fields.some((field) => field.applies === "game")) {
    const start = button("Start a new game", confirmNewGame, { class: "plain-button" });
    return html(
      "div.field",
      html("p.quiet", "Once a game has begun, its seat and scoring hold until the next."),
      start,
    );
  }
  return (
    fields.some((field) => field.applies === "deal") &&
    html("p.quiet", "Once you have called, these wait for the next deal.")
  );
}

function control({ name, kind, value, choices, min, max }, change) {
  const common = { id: `field-${name}`, name, "data-key": name, "aria-describedby": `help-${name}` };
  const sends = (read) => ({ ...common, onchange: (event) => change(name, read(event.target)) });
  if (kind === "switch")
    return html("input", { type: "checkbox", role: "switch", checked: value, ...sends((box) => box.checked) });
  if (kind === "number")
    return html("input", { type: "number", min, max, value, ...sends((box) => box.valueAsNumber) });
  if (kind === "text") return html("input", { type: "text", value, ...sends((box) => box.value) });
  const options = choices.map((choice) =>
    html("option", { value: choice.value, selected: choice.value === value }, choice.label),
  );
  return html(
    "select",
    sends((list) => choices[list.selectedIndex].value),
    options,
  );
}

function row(field, change) {
  const help = html("small", { id: `help-${field.name}` }, coloured(field.help ?? ""));
  return html(
    "div.setting",
    html("label", { for: `field-${field.name}` }, coloured(field.label)),
    control(field, change),
    help,
  );
}

/** The fields of one group. `form.fields` is kept up to date, and `form.sent` resolves when changes have been. */
export function settingsGroup(form, group) {
  const element = html("div");
  const own = () => form.fields.filter((field) => field.group === group);
  const draw = () =>
    show(
      element,
      own().map((field) => row(field, change)),
      whenItApplies(own()),
    );
  const send = async (name, value) => {
    const done = await submit("settings", { changes: { [name]: value } });
    const shown = JSON.stringify(form.fields.map((field) => (field.name === name ? { ...field, value } : field)));
    form.fields = (await ask("form")).fields;
    if (JSON.stringify(form.fields) !== shown) draw(); // a refusal, or another system's conventions
    return done;
  };
  const change = (name, value) => {
    form.sent = Promise.resolve(form.sent)
      .then(() => send(name, value))
      .catch((error) => showProblem(error.message));
  };
  draw();
  return element;
}

export function openSettings() {
  openAnswer("Settings", "large tall", ["form"], (form) =>
    tabs(Object.fromEntries(form.fields.map(({ group }) => [group, () => settingsGroup(form, group)]))),
  );
}
