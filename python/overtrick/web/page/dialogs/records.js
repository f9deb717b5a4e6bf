// What the game remembers: the score sheet, statistics and named saves.

import { button, html, table } from "../dom.js";
import { dealList, scoreSheet } from "../parts/score.js";
import { ask, state } from "../server.js";
import { coloured } from "../words.js";
import { confirmThen, openAnswer, submitAndClose } from "./dialog.js";
import { form, openDialog, showProblem, submitButton } from "./window.js";
import { exportButtons } from "./exports.js";
import { openReview } from "./review.js";

export function openScore() {
  const { sheet } = state;
  const link = (label, index) => button(label, () => openReview(index), { class: "link", title: "Review this deal" });
  openDialog(
    sheet.title,
    sheet.kind === "duplicate" ? "large" : "medium",
    html("p", coloured(sheet.summary)),
    scoreSheet(sheet),
    sheet.deals.length > 0 && [
      html("div.scrolls", dealList(sheet, link)),
      html("div.buttons", exportButtons({ scope: "game" })),
    ],
  );
}

export function openStatistics() {
  const reset = () => confirmThen("Set all totals and statistics back to nothing?", "Reset", "reset_statistics");
  openAnswer("Statistics", "medium", ["statistics"], ({ rows }) => [
    table(
      "figures",
      null,
      rows.map(({ label, value }) => [label, value]),
    ),
    html("div.buttons", button("Reset", reset, { class: "plain-button" })),
  ]);
}

function savedGame({ name, summary, saved }) {
  const when = new Date(saved).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const control = (verb, onclick) => button(verb, onclick, { class: "plain-button", "aria-label": `${verb} ${name}` });
  return html(
    "li.field",
    html("div", html("b", name), html("small", coloured(`${summary} · ${when}`))),
    control("Load", () => confirmThen(`Load “${name}” in place of the game in progress?`, "Load", "load", { name })),
    control("Delete", () => confirmThen(`Delete “${name}” for good?`, "Delete", "delete_save", { name })),
  );
}

export function openSaves() {
  openAnswer("Save or load", "medium", ["saves"], ({ saves }) => {
    const save = async ({ name }) => {
      const { existing } = await ask("saves", { name });
      if (existing) confirmThen(`Replace the game saved as “${existing}”?`, "Replace", "save", { name, replace: true });
      else submitAndClose("save", { name });
    };
    return [
      html(
        "p.quiet",
        "The game in progress is saved after every move. Give it a name to come back to this point later.",
      ),
      form(
        (values) => save(values).catch((error) => showProblem(error.message)),
        html(
          "div.field",
          html("input", {
            type: "text",
            name: "name",
            required: true,
            placeholder: "Name",
            "aria-label": "Name",
            autocomplete: "off",
            "data-first": true,
          }),
          submitButton("Save"),
        ),
      ),
      html("ul.saves", saves.map(savedGame)),
    ];
  });
}
