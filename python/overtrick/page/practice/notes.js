// Beside the table, or under it: the verdict, the auction and the tricks so far.

import { byId, html, show, showIfChanged, table } from "../dom.js";
import { auctionTable, meaningList } from "../parts/auction.js";
import { actionText, cardText, clockwise, coloured, SEAT_NAMES } from "../words.js";

export const themeName = (theme) => theme.charAt(0).toUpperCase() + theme.slice(1);

function verdict({ result, source }) {
  const paragraph = (text, selector = "p") => text && html(selector, coloured(text));
  const tags = [themeName(result.theme), result.grade].filter(Boolean).map((tag) => [" ", html("span.tag", tag)]);
  const [first, ...others] = result.answers.map(actionText);
  return [
    html("p.verdict", { "data-tone": result.tone }, coloured(result.title), tags),
    paragraph(result.fault, "p.fault"),
    paragraph(result.also),
    paragraph(source && `${source}. ${result.at_the_table}`, "p.quiet"),
    paragraph(result.lesson),
    paragraph(result.example),
    paragraph(result.odds, "p.quiet"),
    paragraph(others.length > 0 && `As good as ${first}: ${others.join(", ")}.`, "p.quiet"),
    paragraph(result.moved, "p.quiet"),
  ];
}

function explainedAuction(attempt) {
  const { auction, seat, system } = attempt;
  const spoken = auction.filter(({ call }) => call !== "P");
  return [
    html("h2", `Auction (${system})`),
    auctionTable(attempt, { first: clockwise(seat, 1) }),
    spoken.length > 0 && html("details", html("summary", "What the calls show"), meaningList(spoken)),
  ];
}

function trickList({ tricks, seat }) {
  const seats = [1, 2, 3, 0].map((steps) => clockwise(seat, steps));
  const row = ({ cards, winner }, index) => [
    `${index + 1}`,
    ...seats.map((player) => {
      const card = cards.find((each) => each.seat === player)?.card;
      const kinds = [player === winner && "won", player === cards[0].seat && "led"].filter(Boolean);
      return card && html("span", { class: kinds.join(" "), title: kinds.join(" and ") }, coloured(cardText(card)));
    }),
  ];
  const headings = [null, ...seats.map((player) => SEAT_NAMES[player])];
  return [
    html("h2", "Tricks"),
    table("so-far", headings, tricks.map(row)),
    html("small.quiet", "The lead is underlined, and the winner is bold."),
  ];
}

export function drawNotes(attempt) {
  show(byId("verdict"), attempt?.result && verdict(attempt));
  const calls = attempt && [attempt.auction, attempt.seat, attempt.dealer, attempt.vulnerable];
  showIfChanged(byId("panel-auction"), calls, () => attempt?.auction.length > 0 && explainedAuction(attempt));
  show(byId("panel-tricks"), attempt?.tricks.length > 0 && trickList(attempt));
}
