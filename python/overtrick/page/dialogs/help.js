// Windows that explain: the auction, the last trick, the hands, and how to play.

import { html, table } from "../dom.js";
import { auctionTable, meaningList } from "../parts/auction.js";
import { trickSummary } from "../parts/tricks.js";
import { state } from "../server.js";
import { SEAT_NAMES, clockwise, coloured } from "../words.js";
import { openAnswer, openLive } from "./dialog.js";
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
  const look = () => ({ title: "Auction", auction: state.auction, dealer: state.dealer, vulnerable: state.vulnerable });
  openLive("medium", look, (now) => [auctionTable(now, { first: clockwise(state.seat, 1) }), meaningList(now.auction)]);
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
        html("p", coloured(shown)),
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
