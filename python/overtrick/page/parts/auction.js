// An auction as a table, and a call's meaning in words.

import { button, html } from "../dom.js";
import { SEAT_NAMES, callName, callText, clockwise, coloured, isVulnerable, sentence } from "../words.js";

export const callKind = (call) => ({ P: "pass", X: "double", XX: "redouble" })[call] ?? "bid";
export const callChip = (call) => html(`span.call.${callKind(call)}`, coloured(callText(call)));

export function meaningOf({ seat, call, meaning, ranges, forcing, convention }, by = SEAT_NAMES[seat]) {
  const tags = [convention, forcing && (forcing === "game" ? "Forcing to game" : "Forcing")].filter(Boolean);
  return html(
    "div.meaning",
    callChip(call),
    html(
      "p",
      by && html("b", `${by}: `),
      coloured(sentence(meaning)),
      " ",
      ranges && html("span.quiet", coloured(ranges)),
      tags.map((tag) => [" ", html("span.tag", coloured(tag))]),
    ),
  );
}

const QUERIES = { error: "?", doubtful: "?!" };

function query({ remark }) {
  const sign = QUERIES[remark?.verdict];
  return sign && html(`span.query.${remark.verdict}`, { role: "img", "aria-label": remark.verdict, title: remark.text }, sign);
}

/** `first` heads the first column. With `point`, calls are buttons, and it hears of the one pointed at, or null. */
export function auctionTable({ auction, dealer, vulnerable }, { first = "W", turn = null, point = null } = {}) {
  const seats = [0, 1, 2, 3].map((steps) => clockwise(first, steps));
  const entry = (made, index) => {
    if (!point) return [callChip(made.call), made.mark && html("sup", made.mark), query(made)];
    const [on, off] = [() => point(made), () => point(null)];
    const label = `${SEAT_NAMES[made.seat]}: ${callName(made.call)}`;
    const events = { onmouseenter: on, onfocus: on, onmouseleave: off, onblur: off };
    return button(callChip(made.call), on, {
      class: made.artificial ? "artificial" : null,
      "aria-label": label,
      "data-key": index,
      ...events,
    });
  };
  const cells = [...Array(seats.indexOf(dealer)).fill(null), ...auction.map(entry)];
  if (turn) cells.push(html("span.call.due", "?"));
  const rows = Array.from({ length: Math.ceil(cells.length / 4) }, (_, row) =>
    seats.map((_, column) => html("td", cells[4 * row + column])),
  );
  const heading = (seat) => {
    const red = isVulnerable(seat, vulnerable);
    return html(
      "th",
      { scope: "col", class: red && "vulnerable" },
      SEAT_NAMES[seat],
      red && html("span.unseen", ", vulnerable"),
    );
  };
  return html(
    "table.auction",
    { "aria-label": "Auction" },
    html("thead", html("tr", seats.map(heading))),
    html(
      "tbody",
      rows.map((row) => html("tr", row)),
    ),
  );
}

/** The calls that said something, each with its meaning. */
export function meaningList(auction) {
  return html(
    "ul.meanings",
    auction.map((made) => html("li", meaningOf(made))),
  );
}
