// Everything that a button, a list or a key can do. `run(desk, argument)` changes the desk, which is then drawn.

import { contractMaking, tricksIn } from "./desk.js";
import { EDITING_COMMANDS } from "./editing.js";
import { countUnkept } from "./memory.js";
import { doublesOf, levelOf, mostNatural, strainOf, tricksLeft } from "./rules.js";
import { BLANK_BOARD } from "./study.js";
import { openExport } from "./views/exporting.js";
import { openOpener } from "./views/opening.js";
import { openOptions } from "./views/options.js";

const CARD_MS = 320;
const VALUE_STYLES = ["contract", "tricks", "hidden"];

/** The moments of the line on the table, from before the lead to its end. */
const lineOf = ({ root, moment }) => (root ? [root, ...moment.end.path] : []);

const goTo = (find) => ({
  enabled: (desk) => Boolean(desk.study.moment && find(desk) && find(desk) !== desk.study.moment),
  run: (desk) => desk.study.go(find(desk)),
});

function byTricks({ study }, round) {
  const line = lineOf(study);
  return line[Math.max(0, Math.min(line.length - 1, 4 * round(study.moment.position.gone / 4)))];
}

/** The moment at which the line's next costly card was chosen. After the last comes the first. */
function nextCostly({ study, solving }) {
  const choices = study.moment.end.path.filter((moment) => solving.cost(moment)).map((moment) => moment.parent);
  return choices.find((moment) => moment.position.gone > study.moment.position.gone) ?? choices[0];
}

/** A card already in the tree is followed if it is as good as any, so that a sound record is not left for nothing. */
function playBest({ study, solving }) {
  const { position, next } = study.moment;
  const best = solving.best(study.moment);
  if (best.length) study.play(best.includes(next?.card) ? next.card : mostNatural(position, best));
}

const canPlay = ({ study }) => Boolean(study.moment && tricksLeft(study.moment.position));

function playOut(desk) {
  playBest(desk);
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const goOn = () => {
    const before = desk.study.moment;
    playOut(desk);
    if (desk.study.moment !== before || desk.playingOut === null) desk.changed();
  };
  desk.playingOut =
    canPlay(desk) && !desk.solving.hasGivenUp(desk.study.moment) ? setTimeout(goOn, still ? 20 : CARD_MS) : null;
}

function changeContract({ study }, changes) {
  const now = study.setup.contract ?? "1NT";
  const { level, strain, doubles } = {
    level: levelOf(now),
    strain: strainOf(now),
    doubles: doublesOf(now),
    ...changes,
  };
  study.change({ contract: level + strain + doubles, declarer: changes.declarer ?? study.setup.declarer ?? "S" });
}

function playCell(desk, cell) {
  const { study, solving } = desk;
  const [strain, declarer] = cell.split(" ");
  const { contract: recorded, declarer: recordedBy } = study.recordedSetup;
  const table = solving.table(study.setup);
  const asRecorded = study.hasRecordedDeal && recorded && strainOf(recorded) === strain && recordedBy === declarer;
  const contract = asRecorded ? recorded : contractMaking(table ? tricksIn(table, strain, declarer) : 0, strain);
  study.change({ contract, declarer });
}

const stepBoard = (steps) => ({
  enabled: ({ file, index }) => index + steps in file.boards,
  run: (desk) => desk.show(desk.index + steps),
});

/** On a phone the table may be out of sight, and a command that `showsTable` scrolls back to it. Likewise `showsPanel`. */
export const COMMANDS = {
  first: { label: "Start", keys: ["Home"], ...goTo(({ study }) => study.root) },
  back: {
    label: "Take back",
    short: "Back",
    keys: ["ArrowLeft", "Backspace"],
    ...goTo(({ study }) => study.moment.parent),
  },
  forward: { label: "Next card", short: "Next", keys: ["ArrowRight"], ...goTo(({ study }) => study.moment.next) },
  last: { label: "End", keys: ["End"], ...goTo(({ study }) => study.moment.end) },
  trickBack: { label: "Back a trick", keys: ["ArrowUp"], ...goTo((desk) => byTricks(desk, (at) => Math.ceil(at) - 1)) },
  trickOn: { label: "On a trick", keys: ["ArrowDown"], ...goTo((desk) => byTricks(desk, (at) => Math.floor(at) + 1)) },
  costly: { label: "Next costly card", short: "Costly", keys: ["m"], ...goTo(nextCostly) },
  best: { label: "Best card", short: "Best", keys: ["b"], enabled: canPlay, run: playBest },
  playOut: { label: "Play the best line out", short: "Play out", keys: ["p"], enabled: canPlay, run: playOut },
  record: {
    label: "Return to the record",
    short: "Record",
    keys: ["r"],
    enabled: ({ study }) => study.hasStrayed && study.board.deal !== BLANK_BOARD.deal,
    run: ({ study }) => study.returnToRecord(),
  },
  previousBoard: { label: "Previous board", keys: ["PageUp", "["], ...stepBoard(-1) },
  nextBoard: { label: "Next board", keys: ["PageDown", "]"], ...stepBoard(1) },
  values: {
    label: "Change the values",
    keys: ["v"],
    run: (desk) => desk.choose("values", VALUE_STYLES[(VALUE_STYLES.indexOf(desk.choices.values) + 1) % 3]),
  },
  open: { label: "Open", keys: ["o"], run: openOpener },
  export: { label: "Export", keys: ["x"], enabled: ({ study }) => !study.fault, run: openExport },
  options: { label: "Options", keys: ["?"], run: (desk) => openOptions(desk, COMMANDS) },
  stop: {
    label: "Stop",
    keys: ["Escape"],
    enabled: ({ solving }) => solving.isSlow,
    run: (desk) => desk.solving.stop(),
  },

  resume: { run: ({ solving }) => solving.resume() },
  play: { run: ({ study }, card) => study.play(card) },
  /** Shows the moment at which the last of these cards was chosen. */
  before: {
    showsTable: true,
    run({ study }, cards) {
      study.go(study.root.addLines(cards));
      study.go(study.moment.parent);
    },
  },
  /** Takes up a whole line, and shows it after so many of its cards. */
  follow: {
    showsTable: true,
    run({ study }, text) {
      const [cards, count] = text.split(" ");
      study.go(study.root.addLines(cards));
      study.go(lineOf(study)[count]);
    },
  },
  forget: { run: ({ study }, cards) => study.forget(study.root.addLines(cards)) },
  trial: { showsTable: true, run: ({ study }, index) => study.change(study.trials[index].setup) },
  restore: { run: ({ study }) => study.restore() },
  board: { showsTable: true, run: (desk, index) => desk.show(Number(index)) },
  tab: { keepsPlaying: true, run: (desk, tab) => Object.assign(desk, { tab }) },
  subject: { run: (desk, subject) => Object.assign(desk, { subject }) },
  /** Goes to the verdict on the last of these cards, or with none, on the contract. */
  judge: {
    showsPanel: true,
    run(desk, cards) {
      Object.assign(desk, { tab: "This seat", subject: cards ? "card" : "contract" });
      if (cards) COMMANDS.before.run(desk, cards);
    },
  },
  verdicts: { showsPanel: true, run: (desk) => Object.assign(desk, { tab: "Verdicts" }) },
  judged: { run: (desk, seat) => Object.assign(desk, { judged: { seat, name: desk.study.board.players[seat] } }) },
  /** Shows the record after so many of its cards. */
  recordAt: {
    showsTable: true,
    run({ study }, count) {
      study.returnToRecord();
      study.go(study.root.addLines(study.board.play.slice(0, count).join("")));
    },
  },
  suit: { run: (desk, suit) => Object.assign(desk, { suit }) },
  style: { keepsPlaying: true, run: (desk, style) => desk.choose("values", style) },
  whose: { run: (desk, whose) => desk.choose("whose", whose) },
  system: { run: (desk, system) => desk.choose("system", system) },
  scoring: { run: (desk, scoring) => desk.choose("scoring", scoring) },
  findLine: {
    run: (desk, goal) =>
      Object.assign(desk, { lineWanted: { moment: desk.study.moment, tricks: Number(goal) || null } }),
  },
  dismiss: { run: (desk) => Object.assign(desk, { notices: [], unkeptSeen: countUnkept() }) },
  cell: { showsTable: true, run: playCell },
  contract: {
    showsTable: true,
    run({ study }, text) {
      const [contract, declarer] = text.split(" ");
      study.change({ contract, declarer });
    },
  },
  fieldResult: {
    showsTable: true,
    run({ study }, text) {
      const [contract, declarer, lead] = text.split(" ");
      study.change({ ...study.recordedSetup, contract, declarer });
      study.go(study.root.add(lead) ?? study.root);
    },
  },
  level: { run: (desk, level) => changeContract(desk, { level }) },
  strain: { run: (desk, strain) => changeContract(desk, { strain }) },
  doubles: { run: (desk, doubles) => changeContract(desk, { doubles }) },
  declarer: { run: (desk, declarer) => changeContract(desk, { declarer }) },
  dealer: { run: ({ study }, dealer) => study.change({ dealer }) },
  vulnerable: { run: ({ study }, vulnerable) => study.change({ vulnerable }) },
  ...EDITING_COMMANDS,
};

export const isEnabled = (desk, name) => COMMANDS[name].enabled?.(desk) ?? true;

/** Whatever the reader does stops the best line from playing itself. Its own button does nothing more. */
export function perform(desk, name, argument) {
  const wasPlayingOut = desk.playingOut !== null;
  if (!COMMANDS[name].keepsPlaying) desk.stopPlayingOut();
  if (isEnabled(desk, name) && !(wasPlayingOut && name === "playOut")) COMMANDS[name].run(desk, argument);
  desk.changed();
}
