// A finished deal, to step through card by card, analyse, print or export.

import { button, html } from "../dom.js";
import { auctionTable } from "../parts/auction.js";
import { tricksTable } from "../parts/record.js";
import { dealHeading, mistakeList, otherTable, scoreLines, section } from "../parts/review.js";
import { createReplay } from "../table/replay.js";
import { coloured } from "../words.js";
import { openAnswer } from "./dialog.js";
import { exportButtons } from "./exports.js";
import { printReview } from "./printing.js";

/** A link that opens the deal on the analysis board, at the card that `follow(count)` last named. */
function boardLink({ exports }) {
  const link = html("a.primary", { target: "_blank", title: "Try other cards on the analysis board" }, "Analyse");
  const address = `explore.html#open=${encodeURIComponent(exports.pbn.text)}`;
  return { link, follow: (count) => link.setAttribute("href", `${address}&at=${count}`) };
}

function drawReview(review, body, back) {
  const { link, follow } = boardLink(review);
  const record = { ...review, ending: review.claim ?? (review.steps.length ? "The end of the play." : "") };
  const { element, plays, jump, onKey } = createReplay(record, { bottom: review.seat, onStep: follow });
  const played = review.steps.length > 0;
  body.addEventListener("keydown", onKey);
  return html(
    "div.review",
    element,
    html(
      "div",
      html("p.summary", html("b", coloured(review.text)), html("small", dealHeading(review))),
      scoreLines(review),
      html(
        "div.buttons",
        link,
        button("Print", () => printReview(review), { class: "plain-button" }),
        exportButtons((format) => review.exports[format]),
        back && button("Score sheet", back, { class: "plain-button" }),
      ),
      html(
        "div.review-parts",
        html(
          "div",
          played &&
            section("Play", plays, html("p.quiet", "Under each card on the table: declarer’s tricks after it.")),
        ),
        html(
          "div",
          section("Auction", auctionTable(review)),
          section("Double dummy", tricksTable(review)),
          otherTable(review),
          mistakeList(review, jump),
        ),
      ),
    ),
  );
}

/** `index` is the deal's place on the sheet of `game`; without them, the deal just finished. `back` leaves for there. */
export function openReview({ index, game, back } = {}) {
  openAnswer("Review", "huge", ["review", { index, game }], (review, body) => drawReview(review, body, back));
}
