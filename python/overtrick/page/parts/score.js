// The score sheet: with its line for rubber and Chicago, and a row a board for duplicate.

import { html, table } from "../dom.js";
import { coloured, otherSide, signed } from "../words.js";

function lines(entries, us) {
  const column = (side) => entries.filter((entry) => entry.side === side);
  const cell = ({ points, reason, deal }) =>
    html("div", html("small", `${reason} `, html("span.quiet", `#${deal}`)), html("b", `${points}`));
  return html(
    "tr",
    [us, otherSide(us)].map((side) => html("td", column(side).map(cell))),
  );
}

function ruledSheet({ us, above, below, totals }) {
  return html(
    "table.ruled",
    html(
      "thead",
      html(
        "tr",
        ["We", "They"].map((name) => html("th", { scope: "col" }, name)),
      ),
    ),
    html("tbody.above", { "aria-label": "Above the line" }, lines(above.toReversed(), us)),
    html(
      "tbody.below",
      { "aria-label": "Below the line" },
      (below.length ? below : [[]]).map((game) => lines(game, us)),
    ),
    html(
      "tfoot",
      html(
        "tr",
        [us, otherSide(us)].map((side) =>
          html("td", html("div", html("small", "total"), html("b", `${totals[side]}`))),
        ),
      ),
    ),
  );
}

/** A figure that is missing is either still being worked out, or will never come. */
const figure = (number, pending) => (number != null ? signed(number) : pending ? "…" : "–");

function duplicateTotals(sheet) {
  const pending = sheet.deals.some((deal) => deal.pending);
  return table("figures", null, [
    ...(sheet.rivalry ? [[`IMPs against ${sheet.rivalry.name}`, signed(sheet.rivalry.imps)]] : []),
    ["IMPs against the robots’ table", figure(sheet.imps, pending)],
    ["IMPs against par", figure(sheet.par_imps, pending)],
  ]);
}

export const scoreSheet = (sheet) => (sheet.kind === "duplicate" ? duplicateTotals(sheet) : ruledSheet(sheet));

/** The player's results, side by side with those of the friend who sent the boards. */
export function rivalList({ name, deals }) {
  const result = (text, points) => [html("b", signed(points)), html("small", " ", coloured(text))];
  return table(
    "listing.rivalry",
    ["Board", "You", name, "IMPs"],
    deals.map((deal) => [
      `${deal.number}`,
      result(deal.text, deal.points),
      result(deal.rival_text, deal.rival_points),
      signed(deal.imps),
    ]),
  );
}

/** `link(label, index)` makes the control that opens a deal's review. */
export function dealList(sheet, link) {
  const duplicate = sheet.kind === "duplicate";
  const compared = (deal) => 
    [deal.other_points, deal.imps, deal.par, deal.par_imps].map((number) => figure(number, deal.pending));
  return table(
    duplicate ? "listing.deals.compared" : "listing.deals",
    [duplicate ? "Board" : "Deal", "Result", "Points", ...(duplicate ? ["Robots", "IMPs", "Par", "IMPs"] : [])],
    sheet.deals.map((deal, index) => [
      `${deal.number}`,
      link(coloured(deal.text), index),
      signed(deal.points),
      ...(duplicate ? compared(deal) : []),
    ]),
  );
}
