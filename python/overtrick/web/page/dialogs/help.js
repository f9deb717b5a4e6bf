// Windows that explain: the auction, the last trick, the hands, the system, and how to play.

import { button, html, show, table } from "../dom.js";
import { auctionTable, callChip, meaningList } from "../parts/auction.js";
import { trickSummary } from "../parts/tricks.js";
import { state } from "../server.js";
import { SEAT_NAMES, clockwise, coloured } from "../words.js";
import { openAnswer } from "./dialog.js";
import { openDialog, tabs } from "./window.js";

const BIDDING_KEYS = [
  ["1–7, then C D H S N", "Bid"],
  ["P", "Pass"],
  ["X or D", "Double"],
  ["R", "Redouble"],
];
const PLAYING_KEYS = [
  ["A K Q J T 9–2", "Follow suit with that card. To lead or discard, add the suit’s letter"],
  ["S H D C", "Play the lowest card of that suit"],
  ["Enter", "Play low; pick up the trick; go on to the next deal"],
  ["← → ↑ ↓", "Move among the legal calls or cards; Enter chooses"],
];

export function openAuction() {
  openDialog("Auction", "medium", auctionTable(state, { first: clockwise(state.seat, 1) }), meaningList(state.auction));
}

export function openLastTrick() {
  openDialog("Last trick", "small", trickSummary(state.last_trick, state.facing));
}

export function openKnown() {
  openAnswer("What is known", "medium", ["known"], ({ seats }) =>
    [1, 2, 3, 0].map((steps) => {
      const seat = clockwise(state.seat, steps);
      const { shown, facts } = seats[seat];
      const { role, counts } = state.hands[seat];
      return html(
        "section.known",
        html("h3", `${SEAT_NAMES[seat]} · ${role}`),
        html("p", coloured(shown || "Nothing shown yet.")),
        html(
          "ul",
          facts.map((fact) => html("li", coloured(fact))),
        ),
        counts.length > 0 &&
          html("p.quiet", coloured(counts.map(({ label, value }) => `${label}: ${value}`).join(" · "))),
      );
    }),
  );
}

export function openCounts() {
  openAnswer("Your hand, counted", "medium", ["counts"], ({ counts }) =>
    table(
      "figures",
      null,
      counts.map(({ label, value, help }) => [[label, html("small", coloured(help))], coloured(value)]),
    ),
  );
}

export function openSystem(side) {
  openAnswer("Bidding system", "large", ["system", { side }], ({ name, summary, conventions, tables }) => {
    const rules = html("div");
    const draw = (index) =>
      show(
        rules,
        table(
          "listing.rules",
          ["Call", "Meaning", "Hand"],
          tables[index].rows.map((row) => [callChip(row.call), coloured(row.meaning), coloured(row.hand)]),
        ),
      );
    const sideButton = (label, whose) => button(label, () => openSystem(whose), { "aria-pressed": whose === side });
    draw(0);
    return [
      html("div.tabs", sideButton("Ours", "us"), sideButton("Theirs", "them")),
      html("h3", name),
      html("p", coloured(summary)),
      html(
        "p",
        conventions.map((label) => [html("span.tag", coloured(label)), " "]),
      ),
      html(
        "label.field",
        html("span", "Table"),
        html(
          "select",
          { onchange: (event) => draw(event.target.selectedIndex) },
          tables.map(({ title }) => html("option", title)),
        ),
      ),
      rules,
    ];
  });
}

function keyTables(all) {
  const commands = Object.values(all)
    .filter(({ key }) => key)
    .map(({ key, label }) => [key, label]);
  const keys = (title, rows) => [
    html("h3", title),
    table(
      "listing.keys",
      null,
      rows.map(([key, label]) => [html("kbd", key), label]),
    ),
  ];
  return [keys("Bidding", BIDDING_KEYS), keys("Playing", PLAYING_KEYS), keys("Commands", commands)];
}

export function openInstructions(commands) {
  openAnswer("Instructions and keys", "large", ["instructions"], ({ sections }) =>
    tabs({
      "How to play": () => sections.map(({ title, text }) => [html("h3", title), html("p.prose", coloured(text))]),
      Keys: () => keyTables(commands),
    }),
  );
}
