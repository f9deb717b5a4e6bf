// What the game remembers: the score sheet, statistics, named saves and earlier games.

import { button, html, table } from "../dom.js";
import { dealList, rivalList, scoreSheet } from "../parts/score.js";
import { ask, state } from "../server.js";
import { coloured } from "../words.js";
import { confirmThen, openAnswer, openLive, submitAndClose } from "./dialog.js";
import { dialog, form, showProblem, submitButton } from "./window.js";
import { exportButtons } from "./exports.js";
import { openReview } from "./review.js";
import { openSharing } from "./sharing.js";

const LATEST_GAMES = 20;

const sheetSize = ({ kind }) => (kind === "duplicate" ? "large" : "medium");
const plainButton = (label, onclick, attributes) => button(label, onclick, { class: "plain-button", ...attributes });

/** `game` names a save or an earlier game; without it, the sheet is that of the game on the table. */
function drawSheet(sheet, game) {
  const back = () => (game ? openGame(game) : openScore());
  const link = (label, index) =>
    button(label, () => openReview({ index, game, back }), {
      class: "link",
      title: "Review this deal",
      "data-key": `deal ${index}`,
    });
  const played = sheet.deals.length > 0;
  return [
    sheet.rivalry && [html("p", html("b", sheet.rivalry.summary)), rivalList(sheet.rivalry)],
    html("p", sheet.rivalry && "Against the robots’ table: ", coloured(game ? `${sheet.title}. ${sheet.summary}` : sheet.summary)),
    scoreSheet(sheet),
    played && dealList(sheet, link),
    html(
      "div.buttons",
      plainButton("Earlier games", openSaves),
      played && plainButton("Share", () => openSharing(game)),
      played && exportButtons((format) => ask("export", { format, scope: "game", game })),
    ),
  ];
}

export const openScore = () => openLive(sheetSize(state.sheet), () => state.sheet, drawSheet);

function openGame(game) {
  openAnswer(game, "medium", ["sheet", { game }], (sheet) => {
    dialog.className = sheetSize(sheet);
    return drawSheet(sheet, game);
  });
}

export function openStatistics() {
  const reset = () => confirmThen("Set all totals and statistics back to nothing? Your games are kept.", "Reset", "reset_statistics");
  openAnswer("Statistics", "medium", ["statistics"], ({ rows }) => [
    table(
      "figures",
      null,
      rows.map(({ label, value }) => [label, value]),
    ),
    html("div.buttons", plainButton("Earlier games", openSaves), plainButton("Reset", reset)),
  ]);
}

function savedGame({ name, summary, saved }) {
  const when = new Date(saved).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const control = (verb, onclick) => plainButton(verb, onclick, { "aria-label": `${verb} ${name}` });
  const load = `Load “${name}”? The game in progress is kept.`;
  return html(
    "li",
    html("div", html("b", name), html("small", coloured(`${summary} · ${when}`))),
    control("Review", () => openGame(name)),
    control("Load", () => confirmThen(load, "Load", "load", { name })),
    control("Delete", () => confirmThen(`Delete “${name}” for good?`, "Delete", "delete_save", { name })),
  );
}

function gameList(title, games, most = Infinity) {
  if (!games.length) return null;
  const list = html("ul.saves", games.slice(0, most).map(savedGame));
  const showAll = () => more.replaceWith(...games.slice(most).map(savedGame));
  const more = html("li", plainButton(`Show all ${games.length}`, showAll));
  if (games.length > most) list.append(more);
  return html("section", html("h3", title), list);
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
        "Every game is kept, move by move. Give this point a name to come back to it later.",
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
      gameList("Your saves", saves.filter(({ kept }) => !kept)),
      gameList("Earlier games", saves.filter(({ kept }) => kept), LATEST_GAMES),
    ];
  });
}
