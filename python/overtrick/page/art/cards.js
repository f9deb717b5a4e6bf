// Playing cards, 100 by 140. Each has a full face, and a plain one with a large index for when it is drawn small.

import { svg } from "../dom.js";
import { COURTS } from "./courts.js";
import { PIPS, RANKS } from "./shapes.js";

const [LEFT, MIDDLE, RIGHT] = [34, 50, 66];
const pairs = (...rows) =>
  rows.flatMap((y) => [
    [LEFT, y],
    [RIGHT, y],
  ]);
const singles = (...rows) => rows.map((y) => [MIDDLE, y]);
const LAYOUTS = {
  2: singles(30, 110),
  3: singles(30, 70, 110),
  4: pairs(30, 110),
  5: [...pairs(30, 110), ...singles(70)],
  6: pairs(30, 70, 110),
  7: [...pairs(30, 70, 110), ...singles(50)],
  8: [...pairs(30, 70, 110), ...singles(50, 90)],
  9: [...pairs(28, 56, 84, 112), ...singles(70)],
  T: [...pairs(28, 56, 84, 112), ...singles(42, 98)],
};

const turned = (element) => [element, svg("g", { transform: "rotate(180 50 70)" }, element.cloneNode(true))];

function pip(suit, x, y, scale, upsideDown = false) {
  const transform = `translate(${x} ${y}) scale(${upsideDown ? -scale : scale})`;
  return svg("path", { class: "pip", d: PIPS[suit], transform });
}

function index(suit, rank, x, y, scale) {
  const letter = svg("path", { class: "rank", d: RANKS[rank], transform: "translate(-5 0)" });
  return svg("g", { transform: `translate(${x} ${y}) scale(${scale})` }, letter, pip(suit, 0, 28, 0.74));
}

function figure(rank) {
  return COURTS[rank].map(([paint, d, mirrored]) => [
    svg("path", { class: paint, d }),
    mirrored && svg("path", { class: paint, d, transform: "scale(-1 1)" }),
  ]);
}

function court(suit, rank) {
  const half = svg(
    "g",
    { class: "figure", transform: "translate(50 17) scale(.946)" },
    figure(rank),
    pip(suit, -21.5, 9, 0.55),
  );
  return [
    svg("rect", { class: "frame", x: 22, y: 15, width: 56, height: 110, rx: 3 }),
    turned(half),
    svg("path", { class: "sash", d: "M24.4 68H75.6V72H24.4Z" }),
  ];
}

function middle(suit, rank) {
  if (rank in COURTS) return court(suit, rank);
  if (rank === "A")
    return [svg("circle", { class: "halo", cx: 50, cy: 70, r: 29 }), pip(suit, 50, suit === "H" ? 72 : 69, 2.05)];
  const size = LAYOUTS[rank].length > 8 ? 0.88 : 1;
  return LAYOUTS[rank].map(([x, y]) => pip(suit, x, y, size, y > 70));
}

function plainMiddle(suit, rank) {
  if (!(rank in COURTS)) return pip(suit, 66, 106, 2.3);
  return svg("g", { class: "figure", transform: "translate(64 77) scale(1.05)" }, figure(rank));
}

const blank = () => svg("rect", { class: "paper", x: 0.5, y: 0.5, width: 99, height: 139, rx: 8 });
const picture = (className, ...parts) =>
  svg("svg", { class: className, viewBox: "0 0 100 140", "aria-hidden": true }, parts);

const drawn = new Map();

/** The face of a card such as "SA" or "HT". */
export function cardFace(card) {
  const [suit, rank] = card;
  if (!drawn.has(card)) {
    const full = svg("g", { class: "full" }, middle(suit, rank), turned(index(suit, rank, 12, 9, 1.06)));
    const plain = svg("g", { class: "plain" }, index(suit, rank, 23, 11, 2), plainMiddle(suit, rank));
    drawn.set(card, picture(`face suit-${suit}`, blank(), full, plain));
  }
  return drawn.get(card).cloneNode(true);
}

export function cardBack() {
  return picture(
    "back",
    blank(),
    svg("rect", { class: "ground", x: 7, y: 7, width: 86, height: 126, rx: 4 }),
    svg("path", { class: "tracery", d: "M14 14H86V126H14ZM50 22 80 70 50 118 20 70ZM50 42 67 70 50 98 33 70Z" }),
  );
}
