// The work on one board: its record, the question being asked of it, and the variations tried.

import { handsOf } from "./notation.js";
import { dealText, faultOf, isContract, opening, strainOf } from "./rules.js";
import { cardsOf, Moment } from "./tree.js";

/** A row of Overtrick's JSON lines, with nothing in it. */
export const BLANK_BOARD = {
  board: null,
  dealer: "N",
  vulnerable: "None",
  deal: "N:... ... ... ...",
  contract: null,
  declarer: null,
  tricks: null,
  auction: [],
  play: [],
  players: {},
  notes: {},
  comments: [],
  tags: {},
  lines: "",
};

/** The level and doubles do not change the play, so contracts that differ only in them share a tree. */
const treeKey = ({ deal, contract, declarer }) => `${deal} ${contract && strainOf(contract)} ${declarer}`;

export class Study {
  /** `deal`, `dealer`, `vulnerable`, `contract` and `declarer`, as they now stand. */
  setup;
  /** The tree and the moment on the table. Null while there is no contract, or the hands cannot be played. */
  root = null;
  moment = null;
  /** The tree as it was before a line was last deleted. */
  forgotten = null;
  #shelved;
  #carried = null;

  /** `work` is what `this.work` gave on an earlier visit. */
  constructor(board, work = {}) {
    this.board = board;
    this.#shelved = { ...work.trees };
    this.#plant(work.setup ?? this.recordedSetup);
    if (this.root) this.go(this.root.addLines(work.at ?? ""));
  }

  get recordedSetup() {
    const { deal, dealer, vulnerable, contract, declarer } = this.board;
    const played = isContract(contract) && declarer;
    return { deal, dealer, vulnerable, contract: played ? contract : null, declarer: played ? declarer : null };
  }

  get key() {
    return treeKey(this.setup);
  }

  get isEnding() {
    return !this.fault && this.hands.N.length < 13;
  }

  get hasRecordedDeal() {
    return this.setup.deal === this.board.deal;
  }

  get hasRecordedContract() {
    const { contract, declarer } = this.setup;
    return this.hasRecordedDeal && contract === this.board.contract && declarer === this.board.declarer;
  }

  /** Whether the table shows something that the board does not say. A contract chosen for a bare deal is not. */
  get hasStrayed() {
    const recorded = Object.entries(this.recordedSetup);
    if (recorded.some(([name, value]) => value !== null && value !== this.setup[name])) return true;
    const onRecord = this.moment?.end.path.filter((moment) => moment.recorded).length;
    return this.board.play.length > 0 && !(this.moment?.recorded && onRecord === this.board.play.length);
  }

  get hasVariations() {
    return Boolean(this.root?.all.some((moment) => moment.parent && !moment.recorded));
  }

  get work() {
    const trees = { ...this.#shelved };
    // Lines that came with the board are kept even when all are deleted, or they would come back.
    if (this.hasVariations || (this.root?.recorded && this.board.lines)) trees[this.key] = this.root.text;
    return { setup: this.setup, trees, at: cardsOf(this.moment?.path ?? []).join("") };
  }

  /** The variations on the board's own contract. */
  get recordedLines() {
    return this.work.trees[treeKey(this.recordedSetup)] ?? this.board.lines;
  }

  #plant(setup) {
    this.setup = setup;
    this.hands = handsOf(setup.deal);
    this.fault = faultOf(this.hands);
    this.root = this.moment = this.forgotten = null;
    if (this.fault || !setup.contract) return;
    this.root = this.moment = new Moment(opening(this.hands, strainOf(setup.contract), setup.declarer));
    if (this.key === treeKey(this.recordedSetup)) {
      for (const moment of [this.root, ...this.root.addLines(this.board.play.join("")).path]) moment.recorded = true;
      if (!(this.key in this.#shelved)) this.root.addLines(this.board.lines);
    }
    this.root.addLines(this.#shelved[this.key] ?? "");
    delete this.#shelved[this.key];
  }

  change(changes) {
    const setup = { ...this.setup, ...changes };
    if (treeKey(setup) === this.key) this.setup = setup;
    else {
      this.#shelved = this.work.trees;
      this.#carried = null;
      this.#plant(setup);
    }
  }

  /** Other hands. The line on the table goes with them, as far as it is still legal. */
  redeal(hands) {
    const carried = this.moment ? { line: this.moment.end.path, at: this.moment.path } : this.#carried;
    const passing = !this.hasRecordedDeal && this.root?.all.every((moment) => moment.children.length < 2) && this.key;
    this.change({ deal: dealText(hands) });
    if (passing) delete this.#shelved[passing];
    this.#carried = carried;
    if (!this.root || !carried) return;
    this.root.addLines(cardsOf(carried.line).join("")).visit();
    this.go(this.root.addLines(cardsOf(carried.at).join("")));
  }

  go(moment) {
    if (!moment) return;
    this.moment = moment;
    moment.visit();
  }

  play(card) {
    this.go(this.moment.add(card));
  }

  forget(moment) {
    if (this.moment.path.includes(moment)) this.moment = moment.parent;
    this.forgotten = this.root.text;
    moment.remove();
  }

  restore() {
    this.root.addLines(this.forgotten);
    this.forgotten = null;
  }

  /** Back to the board as it was given, at the card where the line on the table left it. */
  returnToRecord() {
    const cards = cardsOf(this.moment?.path ?? []).join("");
    const { contract, declarer } = this.recordedSetup.contract ? this.recordedSetup : this.setup;
    this.change({ ...this.recordedSetup, contract, declarer });
    if (!this.root) return;
    const record = this.root.addLines(this.board.play.join(""));
    record.visit();
    this.go(record.path.findLast((moment) => cards.startsWith(cardsOf(moment.path).join(""))) ?? this.root);
  }
}
