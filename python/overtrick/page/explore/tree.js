// The tree of variations, and its text. In "HK H4 (HA H2) H3" the bracket is an alternative to H4.

import { after, legalCards } from "./rules.js";

const TOKEN = /[CDHS][2-9TJQKA]|[()]/g;

export class Moment {
  children = [];
  /** Whether the board's own play came this way. */
  recorded = false;
  #visited = null;

  constructor(position, parent = null, card = null) {
    Object.assign(this, { position, parent, card });
  }

  /** The moment after `card`, which joins the tree if need be; null if the card cannot be played. */
  add(card) {
    const known = this.children.find((child) => child.card === card);
    if (known || !legalCards(this.position).includes(card)) return known ?? null;
    this.children.push(new Moment(after(this.position, card), this, card));
    return this.children.at(-1);
  }

  remove() {
    this.parent.children = this.parent.children.filter((child) => child !== this);
  }

  /** Where a step forward leads: the way last taken, or else the first. */
  get next() {
    return this.children.includes(this.#visited) ? this.#visited : (this.children[0] ?? null);
  }

  visit() {
    if (!this.parent) return;
    this.parent.#visited = this;
    this.parent.visit();
  }

  /** The moments from the lead to this one. */
  get path() {
    return this.parent ? [...this.parent.path, this] : [];
  }

  get end() {
    return this.next?.end ?? this;
  }

  /** This moment and all that follow from it. */
  get all() {
    return [this, ...this.children.flatMap((child) => child.all)];
  }

  get text() {
    return textOf(this.children);
  }

  /** Adds the lines of a text, each as far as it is legal. Gives the last moment reached outside the brackets. */
  addLines(text, lost = () => {}) {
    const outer = [];
    let at = { moment: this, dead: 0 }; // `dead` counts the cards since a line became illegal
    for (const [token] of text.matchAll(TOKEN)) {
      if (token === "(") {
        outer.push(at);
        at = at.dead ? { ...at, dead: at.dead - 1 } : { moment: at.moment.parent ?? at.moment, dead: 0 };
      } else if (token === ")") at = outer.pop() ?? at;
      else {
        const moment = at.dead ? null : at.moment.add(token);
        if (!moment) lost(token);
        at = moment ? { moment, dead: 0 } : { ...at, dead: at.dead + 1 };
      }
    }
    return at.moment;
  }

  /** Makes a root's tree that of `text` and the record. The moments that stay are the same ones. */
  become(text) {
    const paths = pathsOf(text);
    const prune = (moment, path) => {
      moment.children = moment.children.filter((child) => child.recorded || paths.has(path + child.card));
      for (const child of moment.children) prune(child, path + child.card);
    };
    prune(this, "");
    this.addLines(text);
  }
}

export const cardsOf = (moments) => moments.map((moment) => moment.card);

/** The cards that lead to each moment of a tree's text, every one after those that it follows from. */
function pathsOf(text) {
  const [paths, outer] = [new Set(), []];
  let path = "";
  for (const [token] of text.matchAll(TOKEN)) {
    if (token === "(") outer.push(path);
    path = token === "(" ? path.slice(0, -2) : token === ")" ? (outer.pop() ?? path) : path + token;
    if (path) paths.add(path);
  }
  return paths;
}

const textOf = ([first, ...others]) =>
  first ? first.card + others.map((it) => `(${it.card}${textOf(it.children)})`).join("") + textOf(first.children) : "";

/** Of two texts that both came from `base`: what either has added, and what neither has deleted. */
export function mergedLines(base = "", ours = "", theirs = "") {
  if (theirs === base || theirs === ours) return ours;
  const [before, mine, other] = [base, ours, theirs].map(pathsOf);
  const nodes = new Map([["", { children: [] }]]);
  function reach(path) {
    if (!nodes.has(path)) {
      nodes.set(path, { card: path.slice(-2), children: [] });
      reach(path.slice(0, -2)).children.push(nodes.get(path));
    }
    return nodes.get(path);
  }
  for (const path of [...mine, ...other]) if (!before.has(path) || (mine.has(path) && other.has(path))) reach(path);
  return textOf(nodes.get("").children);
}
