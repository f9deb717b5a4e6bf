// The settings, drawn from the game's own description of them. Each change is sent, and saved, at once.
// What the game refuses stays in its field, and is sent again with the next change, so a group is checked as a whole.

import { button, html, show } from "../dom.js";
import { refuse } from "../notices.js";
import { act, ask } from "../server.js";
import { confirmNewGame, openAnswer, whileBusy } from "./dialog.js";
import { settingRow } from "./fields.js";
import { dialog, showProblem, tabs } from "./window.js";

const LONGEST_PRESS_MS = 2000;

// Pressing a button sends the field that had the focus. Until the click is over, the answer must not move the button.
let clickOver = Promise.resolve();
dialog.addEventListener("mousedown", ({ target }) => {
  if (!target.closest("button")) return;
  clickOver = new Promise((resolve) => {
    addEventListener("mouseup", () => setTimeout(resolve), { once: true });
    setTimeout(resolve, LONGEST_PRESS_MS);
  });
});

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

/** What has been typed or chosen in a group, and not yet accepted. */
export function unsent({ fields }, group) {
  const edited = fields.filter((field) => field.group === group && "edit" in field);
  return Object.fromEntries(edited.map(({ name, edit }) => [name, edit]));
}

/** The fields of one group. `form.fields` is kept up to date, and `form.sent` resolves to any refusal. */
export function settingsGroup(form, group) {
  const element = html("div");
  const own = () => form.fields.filter((field) => field.group === group);
  const named = (name) => form.fields.find((field) => field.name === name);
  const shown = () => own().map(({ edit, ...field }) => ({ ...field, value: edit ?? field.value }));
  const row = (field) => settingRow(field, { edit: (edit) => Object.assign(named(field.name), { edit }), send });
  const draw = () => show(element, shown().map(row), whenItApplies(own()));
  const sendNow = async () => {
    const changes = unsent(form, group);
    if (!Object.keys(changes).length) return;
    showProblem(null);
    await whileBusy(act("settings", { changes }));
    const { fields } = await ask("form");
    const before = JSON.stringify(shown());
    for (const field of fields) {
      const edit = named(field.name)?.edit;
      if (edit !== undefined && edit !== changes[field.name]) field.edit = edit;
    }
    form.fields = fields;
    const restored = own().some(({ name, kind }) => kind === "colour" && changes[name] === "");
    if (restored || JSON.stringify(shown()) !== before) draw(); // the theme's colour, or another system's conventions
  };
  function send() {
    form.sent = Promise.all([form.sent, clickOver])
      .then(sendNow)
      .catch(({ message }) => {
        (dialog.open ? showProblem : refuse)(message);
        return message;
      });
  }
  draw();
  return element;
}

export function openSettings() {
  openAnswer("Settings", "large tall", ["form"], (form) =>
    tabs(Object.fromEntries(form.fields.map(({ group }) => [group, () => settingsGroup(form, group)]))),
  );
}
