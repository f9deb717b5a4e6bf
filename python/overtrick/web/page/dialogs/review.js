// A finished deal, to step through card by card, print or export.

import { button, byId, html, show } from "../dom.js";
import { auctionTable, meaningList } from "../parts/auction.js";
import { diagram, playTable, tricksTable } from "../parts/record.js";
import { createReplay } from "../table/replay.js";
import { SEAT_NAMES, VULNERABLE, coloured } from "../words.js";
import { openAnswer } from "./dialog.js";
import { exportButtons } from "./exports.js";

const section = (title, ...content) => html("section", html("h3", title), content);
const heading = ({ number, dealer, vulnerable }) =>
  `Deal ${number} · Dealer ${SEAT_NAMES[dealer]} · ${VULNERABLE[vulnerable]}`;

function print(review) {
  show(
    byId("printout"),
    html("h1", coloured(review.text)),
    html("p", heading(review)),
    html(
      "div.review",
      html(
        "div",
        diagram(review),
        section("Auction", auctionTable(review), meaningList(review.auction.filter((made) => made.call !== "P"))),
      ),
      html(
        "div",
        review.steps.length > 0 && section("Play", playTable(review)),
        section("Double dummy", tricksTable(review)),
        mistakeList(review),
      ),
    ),
  );
  window.print();
}

// Otherwise the browser's own Print would give this deal again, whatever is on the screen by then.
window.addEventListener("afterprint", () => show(byId("printout")));

function mistakeList({ mistakes, steps }, go = null) {
  if (!steps.length) return null;
  const item = ({ step, text }) =>
    html("li", go ? button(coloured(text), () => go(step), { class: "link" }) : coloured(text));
  return section(
    "Cards that cost a trick",
    mistakes.length ? html("ul.mistakes", mistakes.map(item)) : html("p", "None: every card was as good as any."),
  );
}

/** `index` is the deal's place on the score sheet; without it, the deal just finished. */
export function openReview(index) {
  openAnswer("Review", "huge", ["review", { index }], (review, body) => {
    const { element, plays, jump, onKey } = createReplay({ ...review, ending: review.claim ?? "The end of the play." });
    body.addEventListener("keydown", onKey);
    const { other } = review;
    const legend = review.steps.length > 0 && html("p.quiet", "Under each card: declarer’s tricks after it, double dummy.");
    return [
      html(
        "div.summary",
        html("p", html("b", coloured(review.text)), html("small", heading(review))),
        html(
          "div.buttons",
          button("Print", () => print(review), { class: "plain-button" }),
          exportButtons({ scope: "deal", index }),
        ),
      ),
      html(
        "div.review",
        html("div", element, legend, mistakeList(review, jump)),
        review.steps.length > 0 && section("Play", plays),
        html(
          "div",
          section("Auction", auctionTable(review)),
          section("Double dummy", tricksTable(review)),
          other &&
            section(
              "The robots’ table",
              auctionTable({ ...review, auction: other.auction }),
              html("p", coloured(other.text)),
            ),
        ),
      ),
    ];
  });
}
