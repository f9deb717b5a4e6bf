// A session's summary, and each of its boards.

import { html, table } from "../dom.js";
import { auctionTable } from "../parts/auction.js";
import { diagram } from "../parts/record.js";
import { verdictList, withRemarks } from "../parts/verdicts.js";
import { coloured, SEAT_NAMES, VULNERABLE } from "../words.js";

/** `left` says how many boards are not judged yet, if any. */
export function summaryView({ total, unit, rows, verdicts }, left) {
  const toBoard = ({ place, number }, heading) =>
    html("a.link", { href: `#board-${place}` }, number && `Board ${number}. `, heading);
  const row = ([name, amount]) => [name.startsWith(" ") ? html("small", name) : name, amount];
  return [
    html("h2", total),
    left && html("p.quiet", `So far, with ${left} to go.`),
    rows.length > 0 && table("figures", ["From", unit], rows.map(row)),
    verdictList(verdicts, toBoard),
  ];
}

export function boardView(board, place) {
  const { title, seats, dealer, vulnerable, auction, score, verdicts, pbn } = board;
  const analyse = (at, content) =>
    html("a.link", { href: `explore.html#open=${encodeURIComponent(pbn)}&at=${at}`, target: "_blank" }, content);
  const names = seats.map((seat) => SEAT_NAMES[seat]).join(" and ");
  return html(
    "section",
    { id: `board-${place}` },
    html("h2", coloured(title)),
    html("p", `As ${names}. ${VULNERABLE[vulnerable]}. ${score}`),
    html(
      "div.cards-and-calls",
      diagram(board),
      auction.length > 0 && auctionTable({ auction: withRemarks(auction, verdicts), dealer, vulnerable }),
    ),
    verdictList(verdicts, ({ kind, at }, heading) => kind === "card" && analyse(at, heading), { title: "Errors" }),
    html("p", analyse(0, "Open on the analysis board")),
  );
}
