// A finished deal, to step through card by card, analyse, print or export.

import { button, html, show } from "../dom.js";
import { auctionTable } from "../parts/auction.js";
import { tricksTable } from "../parts/record.js";
import { dealHeading, mistakeList, otherTable, scoreLines, section } from "../parts/review.js";
import { verdictList, withRemarks } from "../parts/verdicts.js";
import { ask } from "../server.js";
import { createReplay } from "../table/replay.js";
import { coloured, sentence } from "../words.js";
import { openAnswer } from "./dialog.js";
import { exportButtons } from "./exports.js";
import { printReview } from "./printing.js";
import { dialog } from "./window.js";

/** A link that opens the deal on the analysis board, at the card that `follow(count)` last named. */
function boardLink({ exports }) {
  const link = html("a.primary", { target: "_blank", title: "Try other cards on the analysis board" }, "Analyse");
  const address = `explore.html#open=${encodeURIComponent(exports.pbn.text)}`;
  return { link, follow: (count) => link.setAttribute("href", `${address}&at=${count}`) };
}

/** The verdicts, and the auction that they mark once they have come. */
function judgedParts(review, which, jump) {
  const verdicts = html(
    "section.judged",
    { "aria-live": "polite" },
    html("p.quiet.busy", "Judging your calls and cards"),
  );
  const auction = html("div", auctionTable(review));
  const link = ({ kind, at }, content) => kind === "card" && button(content, () => jump(at), { class: "link" });
  const wanted = new AbortController();
  dialog.addEventListener("close", () => dialog.open || wanted.abort(), { signal: wanted.signal });
  ask("verdicts", which, wanted.signal).then(
    (found) => {
      show(verdicts, verdictList(found, link, { folded: true }));
      show(auction, auctionTable({ ...review, auction: withRemarks(review.auction, found) }));
    },
    (error) => show(verdicts, html("p.quiet", sentence(error.message))),
  );
  return { verdicts, auction };
}

function drawReview(review, which, body, back) {
  const { link, follow } = boardLink(review);
  const record = { ...review, ending: review.claim ?? (review.steps.length ? "The end of the play." : "") };
  const { element, plays, jump, onKey } = createReplay(record, { bottom: review.seat, onStep: follow });
  const { verdicts, auction } = judgedParts(review, which, jump);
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
        html("a.plain-button", { href: "practice.html#theme=errors" }, "Practise my errors"),
        button("Print", () => printReview(review), { class: "plain-button" }),
        exportButtons((format) => review.exports[format]),
        back && button("Score sheet", back, { class: "plain-button" }),
      ),
      verdicts,
      html(
        "div.review-parts",
        html(
          "div",
          played &&
            section("Play", plays, html("p.quiet", "Under each card on the table: declarer’s tricks after it.")),
        ),
        html(
          "div",
          section("Auction", auction),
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
  const which = (review) => ({ index: review.index, game });
  openAnswer("Review", "huge", ["review", { index, game }], (found, body) =>
    drawReview(found, which(found), body, back),
  );
}
