// The notes beside the table, on a wide screen.

import { byId, html, showIfChanged } from "../dom.js";
import { auctionTable, meaningList } from "../parts/auction.js";
import { scoreSheet } from "../parts/score.js";
import { trickSummary } from "../parts/tricks.js";
import { state } from "../server.js";
import { clockwise } from "../words.js";

function section(id, data, title, draw) {
  showIfChanged(byId(id), [data, title], () => data && [html("h2", title), draw()]);
}

export function drawPanel() {
  const { auction, phase, seat, facing, sheet, last_trick: last } = state;
  const spoken = auction.filter((made) => made.call !== "P");
  section(
    "panel-auction",
    spoken.length ? [auction, phase, seat, state.vulnerable] : null,
    phase === "auction" ? "What the calls show" : "Auction",
    () => (phase === "auction" ? meaningList(spoken) : explainedAuction()),
  );
  section("panel-trick", last ? [last, facing] : null, "Last trick", () => trickSummary(last, facing));
  section("panel-score", sheet, sheet.title, () => scoreSheet(sheet));
}

function explainedAuction() {
  const meaning = html("div.pointed");
  const point = (made) => meaning.replaceChildren(made ? meaningList([made]) : "");
  return [auctionTable(state, { first: clockwise(state.seat, 1), point }), meaning];
}
