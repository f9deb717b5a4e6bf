// The practice page: it sets one problem after another, and plays each out.

import { icon } from "../art/icons.js";
import { paint } from "../colours.js";
import { dialog } from "../dialogs/window.js";
import { button, byId, html, show, showIfChanged } from "../dom.js";
import { callText, coloured, SEAT_NAMES, sentence } from "../words.js";
import { ask, start } from "./asking.js";
import { nextDue, openFile, openLink, openRecord } from "./dialogs.js";
import { createFelt, phaseOf } from "./felt.js";
import { drawNotes, themeName } from "./notes.js";
import { ALL, createSupply, ERRORS } from "./supply.js";

const PAUSE_MS = { slow: 900, normal: 500, fast: 250, instant: 0 };
const AFTER_A_TRICK = 2; // times as long

const felt = createFelt(move);
let settings = {};
let supply = null;
let attempt = null; // as the server last showed it, or a step on the way to that
let busy = false;

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const tool = (picture, label) => [icon(picture), html("span", label)];

function tell(text) {
  const close = button("✕", () => tell(null), { "aria-label": "Dismiss" });
  show(byId("notices"), text && html("div.notice", html("p", coloured(sentence(text))), close));
}

function status() {
  const { result, begun, prompt, aim, legal, turn, seat, declarer } = attempt;
  if (result) return result.title;
  if (!begun) return declarer ? `${sentence(aim)} ${prompt}` : prompt;
  const from = seat === declarer ? ` from ${turn === seat ? "hand" : "dummy"}` : "";
  return `${sentence(aim)} ${legal.length ? `Your card${from}.` : `${SEAT_NAMES[turn]} to play.`}`;
}

function advice() {
  const { result, begun, repeat, source, auction, tricks } = attempt;
  if (result) return null;
  const origin = repeat ? "A problem that you have met before. " : source && `${source}. `;
  const calls = auction.slice(
    auction.findIndex(({ call }) => call !== "P"),
    -3,
  );
  const written = calls.map(({ call }) => (call === "P" ? "–" : callText(call))).join(" ");
  const brief = tricks.length > 0 && calls.length > 0 && `${SEAT_NAMES[calls[0].seat]} opened: ${written}`;
  return [!begun && origin, brief && html("span.brief", coloured(brief))];
}

function tools() {
  const { result, ticket } = attempt;
  if (!result) return button("Show the answer", () => move(null), { class: "plain-button", "data-key": "answer" });
  const board = `explore.html#open=${encodeURIComponent(result.pbn)}&at=${result.gone.length}`;
  return [
    button("Try again", () => work(() => ask("again", { ticket }, supply.signal)), { class: "plain-button" }),
    html("a.plain-button", { href: board, target: "_blank", title: "Open it on the analysis board" }, "Analyse"),
    button("Next", next, { class: "primary", "data-key": "next" }),
  ];
}

function draw(shown) {
  attempt = shown;
  Object.assign(byId("game").dataset, { phase: phaseOf(attempt), busy });
  show(byId("status"), attempt && coloured(status()));
  byId("status").classList.toggle("busy", busy && Boolean(attempt));
  show(byId("advice"), attempt && advice());
  showIfChanged(byId("tools"), [phaseOf(attempt), attempt?.result && attempt.ticket], () => attempt && tools());
  drawNotes(attempt);
  felt.draw(attempt, settings); // last, since it fits the cards to the room that the rest leaves
}

/** Does one thing at a time, and shows the attempt that it gives. A reload comes back to that attempt. */
async function work(task) {
  if (busy) return;
  const { signal } = supply;
  let shown = attempt;
  busy = true;
  tell(null);
  draw(attempt && { ...attempt, legal: [] });
  try {
    shown = await task(signal);
    history.replaceState({ ticket: shown?.ticket }, "");
    tell(shown?.unsaved);
  } catch (error) {
    if (!signal.aborted) tell(error.message);
    if (!signal.aborted && !shown) show(byId("waiting"), button("Find a problem", next, { class: "primary" }));
  }
  if (signal.aborted) return;
  busy = false;
  draw(shown);
  if (shown?.result) byId("tools").querySelector(".primary").focus({ preventScroll: true });
  if (shown && !shown.begun) supply.prepare();
}

function move(action) {
  const before = attempt;
  return work(async (signal) => {
    const after = await ask("move", { ticket: before.ticket, move: action }, signal);
    for (const step of before.declarer ? after.steps : []) {
      if (step === after.steps.at(-1) && !after.result) break;
      draw({ ...before, ...step, begun: true, legal: [] });
      await pause(PAUSE_MS[settings.speed] * (step.tricks.at(-1).winner ? AFTER_A_TRICK : 1));
      signal.throwIfAborted();
    }
    return after;
  });
}

async function nothingDue(signal) {
  const record = await ask("record", {}, signal);
  show(
    byId("waiting"),
    html("p", html("b", "None of your errors is due."), " ", nextDue(record)),
    html(
      "div.buttons",
      button("Open a file", openOwnFile, { class: "plain-button" }),
      button("New problems", () => choose(ALL), { class: "primary" }),
    ),
  );
  return null;
}

const report = (text) => busy && !attempt && show(byId("waiting"), html("p.busy", text));

function next() {
  if (busy) return;
  draw(null);
  scrollTo(0, 0);
  history.replaceState(null, "", `#theme=${encodeURIComponent(byId("theme").value)}`);
  work(async (signal) => {
    report(byId("theme").value === ERRORS ? "Looking for your errors" : "Finding a problem");
    return (await supply.next()) ?? nothingDue(signal);
  });
}

/** Leaves whatever was going on. */
function supplyFor(theme, seed) {
  supply?.stop();
  busy = false;
  draw(null);
  byId("theme").value = theme;
  byId("theme").value ||= ALL;
  supply = createSupply(byId("theme").value, seed, report);
}

function choose(theme) {
  supplyFor(theme);
  next();
}

const openOwnFile = () => openFile(() => choose(ERRORS));

function visit() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const [ticket, problem, seed] = [history.state?.ticket, fields.get("problem"), fields.get("seed")];
  supplyFor(fields.get("theme"), /^\d{1,15}$/.test(seed) ? Number(seed) : undefined);
  if (ticket) work((signal) => ask("resume", { ticket }, signal));
  else if (problem) work((signal) => ask("open", { problem }, signal));
  else next();
}

/** As in the game: a rank, a suit's letter for its lowest card, or Enter to follow low. */
function onKey(event) {
  const { key, target, ctrlKey, metaKey, altKey, repeat } = event;
  if (ctrlKey || metaKey || altKey || repeat || dialog.open || busy || target.matches("select")) return;
  const card = attempt?.keys[key === "Enter" ? key : key.toUpperCase().replace(/[10]/, "T")];
  if (!card || (key === "Enter" && target.matches("button, a, summary"))) return;
  event.preventDefault();
  move(card);
}

function drawHeader({ themes, has_game: hasGame }) {
  const option = (value, label = themeName(value)) => html("option", { value }, label);
  const group = (label, side) =>
    html(
      "optgroup",
      { label },
      themes.filter(({ declares }) => declares === side).map(({ name }) => option(name)),
    );
  show(
    byId("theme"),
    option(ALL, "Everything"),
    option(ERRORS, "My errors"),
    group("Declarer", true),
    group("Defence", false),
  );
  show(
    byId("menus"),
    button(tool("record", "Record"), openRecord, { class: "tool" }),
    button(tool("file", "From a file"), openOwnFile, { class: "tool" }),
    button(tool("link", "Link"), () => attempt && openLink(attempt.problem), { class: "tool" }),
    hasGame && html("a.tool", { href: "play.html" }, tool("move", "Game")),
  );
}

async function begin() {
  const started = await start();
  settings = started.settings;
  paint(settings);
  drawHeader(started);
  byId("theme").addEventListener("change", ({ target }) => choose(target.value));
  document.addEventListener("keydown", onKey);
  window.addEventListener("hashchange", visit);
  visit();
  tell(started.notices.join(" "));
}

begin().catch((error) => tell(error.message));
