// All that is open: a file's boards, the study of one of them, and how it is being looked at.

import { SEATS, STRAINS } from "../words.js";
import { addressOf, boardAddress } from "./address.js";
import { forgetWork, recall, recallWork, remember, rememberWork, watchWork } from "./memory.js";
import { Solving } from "./solving.js";
import { BLANK_BOARD, Study } from "./study.js";

const CHOICES = {
  values: "contract",
  bottom: "S",
  look: "diagram",
  theme: "auto",
  colours: "two",
  system: "",
  scoring: "imps",
  whose: "",
};
const ADDRESS_RETRY_MS = 2000;

export const contractMaking = (tricks, strain) => `${Math.max(1, tricks - 6)}${strain}`;
export const tricksIn = (table, strain, declarer) => table[STRAINS.indexOf(strain)][SEATS.indexOf(declarer)];

export const newEditing = () => ({ seat: "N", card: null, mistyped: new Map(), written: new Map() });

export const studyOf = (board) => new Study(board, recallWork(boardAddress(board)));
export const keep = (study) => study.adopt(rememberWork(boardAddress(study.board), study.work, study.base));

export class Desk {
  file = { boards: [BLANK_BOARD] };
  index = 0;
  study = new Study(BLANK_BOARD);
  choices = { ...CHOICES, ...recall("choices") };
  tab = "Play";
  /** What This seat judges: the "card" or the "contract". */
  subject = "card";
  /** The `seat` and `name` of the player whose verdicts are shown; null until one is chosen. */
  judged = null;
  /** While the hands are being edited: the `seat` that is given cards, the `card` picked up, and what was typed. */
  editing = null;
  /** While the best line plays itself: the timer of its next card. */
  playingOut = null;
  /** The side and suit whose odds are shown; null until one is chosen. */
  suit = null;
  /** The `moment` at which a single-dummy line has been asked for, and its goal in `tricks` if not the contract. */
  lineWanted = null;
  notices = [];
  /** How many boards' work the reader knows that the browser could not keep. */
  unkeptSeen = 0;
  #draw;
  /** The work as it was last kept, and the address as it was last shown. */
  #kept = null;
  #addressed = null;

  constructor(engine, draw) {
    this.engine = engine;
    this.solving = new Solving(engine, () => this.changed());
    this.#draw = draw;
    watchWork((board) => this.#catchUp(board));
  }

  /** To be called after every change. */
  changed() {
    this.#suggestContract();
    this.#save();
    this.#draw(this);
  }

  /** A deal with no contract is shown in its par contract, and an ending with South on lead in notrump. */
  #suggestContract() {
    const { study, solving } = this;
    if (study.setup.contract || study.fault || this.editing) return;
    if (study.isEnding) return study.change({ contract: "1NT", declarer: "E" });
    const par = solving.par(study.setup);
    const [{ contract, declarers } = { contract: "1NT", declarers: ["S"] }] = par?.contracts ?? [];
    if (par) study.change({ contract, declarer: declarers.at(-1) });
  }

  #save() {
    if (this.isEmpty) return;
    if (JSON.stringify(this.study.work) !== this.#kept) {
      keep(this.study);
      this.#kept = JSON.stringify(this.study.work);
      remember("last", addressOf(this.study));
    }
    const address = addressOf(this.study);
    if (address === this.#addressed) return;
    try {
      history.replaceState({ file: this.file.id, index: this.index }, "", `#${address}`);
      this.#addressed = address;
    } catch {
      setTimeout(() => this.#save(), ADDRESS_RETRY_MS); // Safari limits how often an address may change
    }
  }

  /** Shows what another tab has done to this board, and writes nothing back. */
  #catchUp(board) {
    const work = board === boardAddress(this.study.board) && recallWork(board);
    if (!work) return;
    this.study.adopt(work);
    this.#kept = JSON.stringify(this.study.work);
    this.changed();
  }

  get isEmpty() {
    return this.study.setup.deal === BLANK_BOARD.deal && this.study.board.deal === BLANK_BOARD.deal;
  }

  choose(name, value) {
    this.choices[name] = value;
    remember("choices", { ...recall("choices"), [name]: value });
  }

  studyOf(index) {
    return index === this.index ? this.study : studyOf(this.file.boards[index]);
  }

  show(index, study = studyOf(this.file.boards[index])) {
    this.stopPlayingOut();
    this.#kept = this.#addressed = null;
    Object.assign(this, { index, study, suit: null, editing: study.fault && newEditing() });
  }

  showFile(file, notices, index = 0, study = undefined) {
    Object.assign(this, { file, notices });
    this.show(index, study);
  }

  /** Deletes the work on the boards with these addresses. */
  forget(boards) {
    forgetWork(boards);
    if (boards.includes(boardAddress(this.study.board))) this.show(this.index);
  }

  stopPlayingOut() {
    clearTimeout(this.playingOut);
    this.playingOut = null;
  }
}
