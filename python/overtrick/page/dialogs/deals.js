// Where deals come from: a seed, a description of your hand, typing, a file or a link.

import { button, html } from "../dom.js";
import { upload } from "../files.js";
import { state } from "../server.js";
import { SEATS, SEAT_NAMES, VULNERABLE, plural } from "../words.js";
import { openAnswer, submitAndClose } from "./dialog.js";
import { field, form, showProblem, submitButton, tabs } from "./window.js";
import { settingsGroup, unsent } from "./settings.js";

const OWN_LINK = /^\S*#v=\d+&(seat|daily)=\S*$/;

const textBox = (name, attributes) =>
  html("input", { type: "text", name, autocomplete: "off", autocapitalize: "off", spellcheck: "false", ...attributes });
const choice = (name, labels) =>
  html(
    "select",
    { name },
    html("option", { value: "" }, "As the game has it"),
    Object.entries(labels).map(([value, label]) => html("option", { value }, label)),
  );
const buttons = (...content) => html("div.buttons", content);

function seeded() {
  return form(
    ({ seed }) => submitAndClose("new_game", seed.trim() ? { seed: seed.trim() } : {}),
    html("p", "The same seed gives the same deals.", state.seed && ` This game’s seed is ${state.seed}.`),
    field("Seed", textBox("seed", { inputmode: "numeric", placeholder: "Random" })),
    buttons(submitButton("Start a new game")),
  );
}

function shaped(settings) {
  const deal = async () => {
    const refusal = await settings.sent; // the same search is not made twice for one click
    settings.sent = null;
    if (refusal) showProblem(refusal);
    else submitAndClose("deal_hand", { changes: unsent(settings, "Deals") });
  };
  return [settingsGroup(settings, "Deals"), buttons(button("Deal such a hand now", deal, { class: "primary" }))];
}

function typed() {
  const send = ({ dealer, vulnerable, ...hands }) => {
    submitAndClose("deals", { hands, ...(dealer && { dealer }), ...(vulnerable && { vulnerable }) });
  };
  return form(
    send,
    html(
      "p",
      "Give spades, hearts, diamonds and clubs, with dots or spaces between. One hand may be left empty: it gets the rest.",
    ),
    SEATS.map((seat) =>
      field(SEAT_NAMES[seat], textBox(seat, { placeholder: seat === "N" ? "AJ975.4.987.AQ54" : null })),
    ),
    field("Dealer", choice("dealer", SEAT_NAMES)),
    field("Vulnerable", choice("vulnerable", VULNERABLE)),
    buttons(submitButton("Play this deal")),
  );
}

async function sendBoards({ file, text, start }) {
  const boards = { start: Number(start), ...(text.trim() && { text }) };
  if (!file.name && OWN_LINK.test(text.trim())) return submitAndClose("link", { text });
  if (!file.name)
    return boards.text ? submitAndClose("deals", boards) : showProblem("Choose a file, or paste a link or some text");
  await upload(file).then(
    ({ name, content }) => submitAndClose("deals", { base64: content, name, ...boards }),
    (error) => showProblem(error.message),
  );
}

function loaded() {
  return form(
    sendBoards,
    html("p", "PBN, LIN, RBN, a dealing machine’s file, or a link from BBO or from Overtrick. The boards are played in turn, a file’s first."),
    field("File", html("input", { type: "file", name: "file" })),
    html(
      "label.field.stacked",
      html("span", "Or a link, or a file’s text"),
      html("textarea", { name: "text", rows: 3, spellcheck: "false" }),
    ),
    field("Start at position", html("input", { type: "number", name: "start", min: 1, value: 1, required: true })),
    buttons(submitButton("Play these boards")),
  );
}

export function openDeals() {
  openAnswer("Choose deals", "large tall", ["form"], (settings) => [
    state.queued > 0 &&
      html(
        "div.field",
        html("span", `${plural(state.queued, "chosen deal")} still to come.`),
        button("Back to random deals", () => submitAndClose("random_deals"), { class: "plain-button" }),
      ),
    tabs({ "By seed": seeded, "Points and shape": () => shaped(settings), "Type in": typed, "File or link": loaded }),
  ]);
}
