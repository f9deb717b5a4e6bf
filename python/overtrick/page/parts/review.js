// What a review has both on the screen and on paper.

import { button, html } from "../dom.js";
import { coloured, SEAT_NAMES, signed, VULNERABLE } from "../words.js";
import { auctionTable } from "./auction.js";

export const section = (title, ...content) => html("section", html("h3", title), content);

export const dealHeading = ({ number, dealer, vulnerable }) =>
  `Deal ${number} · Dealer ${SEAT_NAMES[dealer]} · ${VULNERABLE[vulnerable]}`;

export const scoreLines = ({ points, lines = [] }) =>
  html("p.score", html("b", `Score ${signed(points)}. `), coloured(lines.join(" ")));

export function otherTable({ other, dealer, vulnerable }) {
  if (!other) return null;
  const auction = auctionTable({ auction: other.auction, dealer, vulnerable });
  return section("The robots’ table", auction, html("p", coloured(other.text)));
}

/** With `go`, each mistake is a button that calls it with the card's place in the play. */
export function mistakeList({ mistakes, steps }, go = null) {
  if (!steps.length) return null;
  const item = ({ step, text }) =>
    html("li", go ? button(coloured(text), () => go(step), { class: "link" }) : coloured(text));
  return section(
    "Cards that cost a trick",
    mistakes.length ? html("ul.mistakes", mistakes.map(item)) : html("p", "None: every card was as good as any."),
  );
}
