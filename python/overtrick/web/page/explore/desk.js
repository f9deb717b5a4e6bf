// All that is open: a file's boards, the study of one of them, and how it is being looked at.

import { SEATS, STRAINS } from "../words.js";
import { addressOf, boardAddress, boardAt, studyAt } from "./address.js";
import { forgetOldWork, recall, recallFile, recallWork, remember, rememberFile, rememberWork } from "./memory.js";
import { Solving } from "./solving.js";
import { BLANK_BOARD, Study } from "./study.js";

const CHOICES = {
  values: "contract",
  bottom: "S",
  look: "diagram",
  theme: "auto",
  colours: "two",
  system: "sayc",
  scoring: "imps",
};
const ADDRESS_RETRY_MS = 2000;

export const contractMaking = (tricks, strain) => `${Math.max(1, tricks - 6)}${strain}`;
export const tricksIn = (table, strain, declarer) => table[STRAINS.indexOf(strain)][SEATS.indexOf(declarer)];

export class Desk {
  file = { boards: [BLANK_BOARD] };
  index = 0;
  study = new Study(BLANK_BOARD);
  choices = { ...CHOICES, ...recall("choices") };
  tab = "Play";
  /** While the hands are being edited: the `seat` that is given cards, and the `card` picked up from the table. */
  editing = null;
  /** While the best line plays itself: the timer of its next card. */
  playingOut = null;
  /** The side and suit whose odds are shown; null until one is chosen. */
  suit = null;
  /** The `moment` at which a single-dummy line has been asked for, and its goal in `tricks` if not the contract. */
  lineWanted = null;
  notices = [];
  #draw;
  #saved = null;

  constructor(engine, draw) {
    this.engine = engine;
    this.solving = new Solving(engine, () => this.changed());
    this.#draw = draw;
    forgetOldWork();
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
    const address = addressOf(this.study);
    if (address === this.#saved || this.isEmpty) return;
    rememberWork(boardAddress(this.study.board), this.study.work);
    remember("last", address);
    try {
      history.replaceState(null, "", `#${address}`);
      this.#saved = address;
    } catch {
      setTimeout(() => this.#save(), ADDRESS_RETRY_MS); // Safari limits how often an address may change
    }
  }

  get isEmpty() {
    return this.study.setup.deal === BLANK_BOARD.deal && this.study.board.deal === BLANK_BOARD.deal;
  }

  choose(name, value) {
    this.choices[name] = value;
    remember("choices", this.choices);
  }

  studyOf(index) {
    const board = this.file.boards[index];
    return new Study(board, recallWork(boardAddress(board)));
  }

  show(index, study = this.studyOf(index)) {
    this.stopPlayingOut();
    Object.assign(this, { index, study, suit: null, editing: study.fault && { seat: "N", card: null } });
  }

  stopPlayingOut() {
    clearTimeout(this.playingOut);
    this.playingOut = null;
  }

  /** `opened` is the engine's answer: `boards`, `travellers` and `warnings`. The Back button returns to what was open. */
  open({ warnings = [], ...file }, study = undefined) {
    if (location.hash.startsWith("#v=")) history.pushState(null, "", location.hash);
    this.#saved = null;
    this.file = file;
    this.notices = warnings;
    if (file.boards.length > 1 && !rememberFile(file))
      this.notices = [...warnings, "the browser cannot keep this file, so after a reload it must be opened again"];
    this.show(0, study);
  }

  /** Shows what the part of an address after its "#" describes. */
  async visit(address) {
    const fields = new URLSearchParams(address);
    if (fields.has("open")) {
      const opened = await this.engine.read(new Blob([fields.get("open")]), "the link");
      this.open(opened, new Study(opened.boards[0], { trees: recallWork(boardAddress(opened.boards[0]))?.trees }));
      const played = this.study.board.play.slice(0, Number(fields.get("at")) || 0);
      return this.study.go(this.study.root?.addLines(played.join("")));
    }
    const board = boardAt(fields);
    const key = boardAddress(board);
    const placeIn = (file) =>
      file?.boards.findIndex((other) => other.deal === board.deal && boardAddress(other) === key);
    const file = [this.file, recallFile(), this.engine.opened].find((each) => placeIn(each) >= 0);
    const index = placeIn(file) ?? 0;
    const study = studyAt(fields, file?.boards[index] ?? board, recallWork(key)?.trees);
    this.file = file ?? { boards: [board] };
    this.#saved = null;
    this.show(index, study);
  }

  /** The address comes first, then what the command line named, then the last visit. */
  async start() {
    const { opened } = this.engine;
    const address = location.hash.slice(1) || (!opened && recall("last"));
    if (address) await this.visit(address);
    else if (opened) this.open(opened);
  }
}
