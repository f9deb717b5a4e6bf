// Making a link that carries boards: the player's own with their results, or a lesson's.

import { button, html, show } from "../dom.js";
import { upload } from "../files.js";
import { FRONT_PAGE } from "../line.js";
import { ask, state } from "../server.js";
import { plural, SEAT_NAMES } from "../words.js";
import { field, form, openDialog, showProblem, submitButton, tabs } from "./window.js";

const ON_THIS_MACHINE =
  "This address is your own machine’s. Others paste it under Choose deals, or put its part from the # after an Overtrick site’s play.html.";

const textBox = (name, maxlength) => html("input", { type: "text", name, maxlength, autocomplete: "off" });

function linkView({ text, boards, warnings }) {
  const url = new URL(`play.html#${text}`, location.href).href;
  const box = html("textarea", { rows: 3, readonly: true, "aria-label": "The link", onfocus: () => box.select() }, url);
  const copy = async ({ target }) => {
    await navigator.clipboard.writeText(url);
    show(target, "Copied");
  };
  const offer = (label, action) =>
    button(label, (event) => action(event).catch(() => box.focus()), { class: "plain-button" });
  return [
    warnings.map((warning) => html("p", warning)),
    html("label.field.stacked", html("span", `A link to ${plural(boards, "board")}`), box),
    !FRONT_PAGE && html("p.quiet", ON_THIS_MACHINE),
    html("div.buttons", offer("Copy", copy), navigator.share && offer("Send", () => navigator.share({ url }))),
  ];
}

/** `details(values)` gives the question's fields. */
function linkForm(details, ...content) {
  const made = html("div.page");
  const make = async (values) => {
    showProblem(null);
    show(made, linkView(await ask("link", await details(values))));
    made.scrollIntoView({ block: "nearest" });
  };
  const send = (values) => make(values).catch((error) => showProblem(error.message));
  const element = form(send, content, html("div.buttons", submitButton("Make the link")));
  element.addEventListener("input", () => show(made)); // it would no longer say what the form does
  return [element, made];
}

function challenge(game) {
  return linkForm(
    ({ name }) => ({ name, game }),
    html("p", "Your friend plays the boards that you have finished, in your seat, and sees both scores side by side."),
    field("Your name", textBox("name", 24)),
  );
}

function lesson(game) {
  const seats = Object.entries(SEAT_NAMES).map(([value, name]) =>
    html("option", { value, selected: value === state.seat }, name),
  );
  const details = async ({ title, seat, file, text }) => {
    const { name, content } = file.name ? await upload(file) : {};
    return { title, seat, game, filename: name, base64: content, text: text.trim() ? text : null };
  };
  return linkForm(
    details,
    html("p", "Pupils play up to 36 boards against the robots: a file’s, or else this game’s, without your results."),
    field("Title", textBox("title", 80)),
    field("Pupil’s seat", html("select", { name: "seat" }, seats)),
    field("File", html("input", { type: "file", name: "file" })),
    html("label.field.stacked", html("span", "Or its text"), html("textarea", { name: "text", rows: 2 })),
  );
}

/** `game` names a save or an earlier game; without it, the boards are those of the game on the table. */
export function openSharing(game) {
  const pages = { "Challenge a friend": () => challenge(game), "Set a lesson": () => lesson(game) };
  const played = game || state.sheet.deals.some((deal) => deal.scored);
  openDialog("Share boards", "medium", tabs(pages, Object.keys(pages)[played ? 0 : 1]));
}
