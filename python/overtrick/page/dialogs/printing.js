// A reviewed deal on one sheet of paper.

import { byId, html, show } from "../dom.js";
import { auctionTable, meaningList } from "../parts/auction.js";
import { diagram, playTable, tricksTable } from "../parts/record.js";
import { dealHeading, mistakeList, otherTable, scoreLines, section } from "../parts/review.js";
import { coloured } from "../words.js";

export function printReview(review) {
  const spoken = review.auction.filter((made) => made.call !== "P");
  const claim =
    review.claim &&
    html(
      "p.claim",
      html("b", review.claim),
      review.held.map((line) => [html("br"), coloured(line)]),
    );
  show(
    byId("printout"),
    html("h1", coloured(review.text)),
    html("p", dealHeading(review)),
    scoreLines(review),
    html(
      "div.review",
      html("div", diagram(review), section("Double dummy", tricksTable(review))),
      html("div", section("Auction", auctionTable(review)), otherTable(review)),
      review.steps.length > 0 && section("Play", playTable(review), claim),
    ),
    html(
      "div.columns",
      spoken.length > 0 && section("What the calls showed", meaningList(spoken)),
      mistakeList(review),
    ),
  );
  window.print();
}

// Otherwise the browser's own Print would give this deal again, whatever is on the screen by then.
window.addEventListener("afterprint", () => show(byId("printout")));
