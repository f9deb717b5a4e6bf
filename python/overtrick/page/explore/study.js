// The work on one board: its record, the question being asked of it, and the variations tried.

import { clockwise } from "../words.js";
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
  /** The trees as they were last kept, by which a merge tells what has been added here and what deleted. */
  base;
  #shelved;
  /** For each tree, the contract in which it was last played. */
  #contracts;
  #carried = null;

  /** `work` is what `this.work` gave on an earlier visit. */
  constructor(board, work = {}) {
    this.board = board;
    this.base = work.trees ?? {};
    this.#shelved = { ...work.trees };
    this.#contracts = { ...work.contracts };
    this.#plant(work.setup ?? this.recordedSetup);
    if (this.root) this.go(this.root.addLines(work.at ?? ""));
  }

  get recordedSetup() {
    const { deal, dealer, vulnerable, contract, declarer, strain, leader } = this.board;
    // An ending has only a strain and a leader, for which the lowest contract stands.
    if (strain && leader) return { deal, dealer, vulnerable, contract: `1${strain}`, declarer: clockwise(leader, 3) };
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
    const { contract, declarer } = this.recordedSetup;
    return this.hasRecordedDeal && contract === this.setup.contract && declarer === this.setup.declarer;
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

  /** Whether all that the table shows happened at the real one. */
  get showsRecord() {
    const unchanged = Object.entries(this.recordedSetup).every(([name, value]) => value === this.setup[name]);
    return unchanged && Boolean(this.moment?.recorded);
  }

  get work() {
    const trees = { ...this.#shelved, ...(this.hasVariations && { [this.key]: this.root.text }) };
    const known = { ...this.#contracts, [this.key]: this.setup.contract };
    const contracts = Object.fromEntries(Object.keys(trees).map((key) => [key, known[key]]));
    return { setup: this.setup, trees, contracts, at: cardsOf(this.moment?.path ?? []).join("") };
  }

  /** Each tree's `lines` and `setup`, and whether it is on the table and in the record's strain. */
  get trials() {
    const { trees, contracts } = this.work;
    return Object.entries(trees).map(([key, lines]) => {
      const [, deal, strain, declarer] = key.match(/^(.*) (\w+) (\w)$/);
      const isRecords = key === treeKey(this.recordedSetup);
      const contract = isRecords ? this.recordedSetup.contract : (contracts[key] ?? `1${strain}`);
      return { setup: { deal, contract, declarer }, lines, isRecords, isShown: key === this.key };
    });
  }

  /** Takes the trees of `work` for its own. If the line on the table has gone, it steps back to what is left. */
  adopt({ trees = {}, contracts }) {
    const { [this.key]: lines = "", ...others } = trees;
    this.base = trees;
    this.#shelved = others;
    this.#contracts = { ...this.#contracts, ...contracts };
    if (!this.root) return;
    this.root.become(lines);
    const cut = this.moment.path.find((moment) => !moment.parent.children.includes(moment));
    this.moment = cut?.parent ?? this.moment;
  }

  #plant(setup) {
    this.setup = setup;
    this.hands = handsOf(setup.deal);
    this.fault = faultOf(this.hands);
    this.root = this.moment = this.forgotten = null;
    if (this.fault || !setup.contract) return;
    this.root = this.moment = new Moment(opening(this.hands, strainOf(setup.contract), setup.declarer));
    if (this.key === treeKey(this.recordedSetup))
      for (const moment of [this.root, ...this.root.addLines(this.board.play.join("")).path]) moment.recorded = true;
    this.root.addLines(this.#shelved[this.key] ?? "");
    delete this.#shelved[this.key];
  }

  change(changes) {
    const setup = { ...this.setup, ...changes };
    if (treeKey(setup) === this.key) this.setup = setup;
    else {
      ({ trees: this.#shelved, contracts: this.#contracts } = this.work);
      this.#carried = null;
      this.#plant(setup);
    }
  }

  /** Other hands. The line on the table goes with them, as far as it is still legal. */
  redeal(hands) {
    const carried = this.moment ? { line: this.moment.end.path, at: this.moment.path } : this.#carried;
    // A tree that is only the line brought from the hands before is nobody's work.
    const passing = this.root && this.root.text === this.#carried?.tree && this.key;
    this.change({ deal: dealText(hands) });
    if (passing) delete this.#shelved[passing];
    this.#carried = carried && { line: carried.line, at: carried.at };
    if (!this.root || !carried) return;
    const wasEmpty = !this.root.children.length;
    this.root.addLines(cardsOf(carried.line).join("")).visit();
    if (wasEmpty) this.#carried.tree = this.root.text;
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
