// A side's bidding system: its calls after any auction, and its card.

import { button, html, show, table } from "../dom.js";
import { callChip } from "../parts/auction.js";
import { ask, state } from "../server.js";
import { callName, callText, coloured, sideOf } from "../words.js";
import { openAnswer } from "./dialog.js";
import { showProblem } from "./window.js";

/** The calls at the table, up to this side's latest turn. */
function presentAuction(side) {
  const calls = state.auction.map((made) => made.call);
  const ours = sideOf(state.turn) === sideOf(state.seat);
  return ours === (side === "us") ? calls : calls.slice(0, -1);
}

function opponentsCall({ calls, instead }, go) {
  const option = (call) => html("option", { value: call, selected: call === calls.at(-1) }, callText(call));
  const onchange = ({ target }) => go([...calls.slice(0, -1), target.value]);
  return html(
    "label.field",
    html("span", calls.length ? "Opponent’s last call" : "If an opponent deals"),
    html("select", { onchange, "data-key": "opponent" }, !calls.length && html("option", "…"), instead.map(option)),
  );
}

function drawTable(found, side, go) {
  const { title, calls, rows } = found;
  const jump = (label, to) => button(label, () => go(to), { class: "plain-button", "data-key": label });
  const onward = ({ call, then }) =>
    then ? button([callChip(call), "›"], () => go(then), { "aria-label": `After ${callName(call)}` }) : callChip(call);
  const line = (row) => [onward(row), [coloured(row.meaning), html("small", coloured(row.hand))]];
  return [
    html("h3.after", { tabindex: -1 }, coloured(title)),
    html(
      "div.buttons",
      calls.length > 0 && jump("Back", calls.slice(0, -2)),
      calls.length > 2 && jump("Opening bids", []),
      state.phase === "auction" && state.auction.length > 0 && jump("This auction", presentAuction(side)),
    ),
    opponentsCall(found, go),
    rows.length ? table("listing.rules", null, rows.map(line)) : html("p", "The auction is over."),
  ];
}

function tableFinder(first, side) {
  const element = html("div.page.finder");
  let wanted = null;
  const draw = (found) => show(element, drawTable(found, side, go));
  async function go(auction) {
    wanted = auction;
    const answer = await ask("system", { side, auction }).catch((error) => showProblem(error.message));
    if (!answer || wanted !== auction) return;
    draw(answer.tables[0]);
    if (!element.contains(document.activeElement)) element.firstChild.focus({ preventScroll: true });
    element.firstChild.scrollIntoView({ block: "nearest" });
  }
  draw(first);
  return element;
}

function conventionCard(headings) {
  const line = ({ label, value }) => [coloured(label), coloured(value)];
  const part = ({ title, rows }) => [html("h3", title), table("listing.agreements", null, rows.map(line))];
  return html("details.page", html("summary", "The convention card"), headings.map(part));
}

export function openSystem(side) {
  openAnswer("Bidding system", "large tall", ["system", { side, auction: [] }], (system) => {
    const { summary, carding, conventions, card, tables } = system;
    const sideButton = (label, whose) => button(label, () => openSystem(whose), { "aria-pressed": whose === side });
    return [
      html("div.tabs", sideButton("Ours", "us"), sideButton("Theirs", "them")),
      html("p", coloured(summary)),
      html("p", html("b", "Leads and signals: "), `${carding.join(". ")}.`),
      tableFinder(tables[0], side),
      html("h3", "Conventions"),
      html(
        "p",
        conventions.map((label) => [html("span.tag", coloured(label)), " "]),
      ),
      conventionCard(card),
    ];
  });
}
