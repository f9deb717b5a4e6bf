// Everything the player can ask for besides a call or a card. Buttons, menus and keys all come from this table.

import { askHint } from "./advice.js";
import { icon } from "./art/icons.js";
import { openClaim } from "./dialogs/claim.js";
import { openDeals } from "./dialogs/deals.js";
import { confirmNewGame, confirmThen } from "./dialogs/dialog.js";
import { openAuction, openCounts, openInstructions, openKnown, openLastTrick } from "./dialogs/help.js";
import { openMenu } from "./dialogs/menus.js";
import { openSaves, openScore, openStatistics } from "./dialogs/records.js";
import { openReview } from "./dialogs/review.js";
import { openSettings } from "./dialogs/settings.js";
import { openSharing } from "./dialogs/sharing.js";
import { openSystem } from "./dialogs/system.js";
import { button, html } from "./dom.js";
import { FRONT_PAGE } from "./line.js";
import { attempt } from "./notices.js";
import { state } from "./server.js";

const allowed = (type) => () => state.actions.includes(type);
const inPhase = (phase) => () => state.phase === phase;
const action = (type, details) => ({ run: () => attempt(type, details), enabled: allowed(type) });
const undo = (what) => ({ ...action("undo", { what }), enabled: () => state.undo.includes(what) });
const asked = (type, question, verb) => ({ run: () => confirmThen(question, verb, type), enabled: allowed(type) });
const toggle = (name) => ({
  run: () => attempt("settings", { changes: { [name]: !state.settings[name] } }),
  checked: () => state.settings[name],
});

export const COMMANDS = {
  undo: { label: "Undo", icon: "undo", key: "U", ...action("undo") },
  undoCall: { label: "Undo a call", ...undo("call") },
  undoCard: { label: "Undo a card", ...undo("card") },
  undoTrick: { label: "Undo a trick", ...undo("trick") },
  rebid: { label: "Rebid the deal", ...action("rebid") },
  replay: { label: "Replay the cards", ...action("replay") },

  hint: { label: "Hint", icon: "hint", key: "I", run: askHint, enabled: () => state.legal.length > 0 },
  move: {
    label: "Play for me",
    icon: "move",
    key: "M",
    ...action("auto", { what: "move" }),
    enabled: () => state.legal.length > 0,
  },
  autoAuction: {
    label: "Finish the auction",
    key: "F",
    ...action("auto", { what: "auction" }),
    enabled: inPhase("auction"),
  },
  autoPlay: { label: "Finish the play", key: "F", ...action("auto", { what: "play" }), enabled: inPhase("play") },
  demo: { label: "Demonstration", ...action("auto", { what: "demo" }) },
  stop: { label: "Take over", icon: "stop", key: "Escape", ...action("stop"), enabled: () => state.autoplay !== null },
  claim: { label: "Claim", icon: "claim", key: "Z", run: openClaim, enabled: allowed("claim") },

  peep: {
    label: "Peep at the hands",
    key: "O",
    run: () => attempt("peep", { on: !state.peeping }),
    enabled: allowed("peep"),
    checked: () => state.peeping,
  },
  openHands: { label: "Open hands", ...toggle("open_hands") },
  values: { label: "Double-dummy values", key: "V", ...toggle("double_dummy") },
  auction: { label: "Review the auction", key: "B", run: openAuction, enabled: () => state.auction.length > 0 },
  trick: { label: "Last trick", key: "L", run: openLastTrick, enabled: () => state.last_trick !== null },
  known: { label: "What is known", key: "W", run: openKnown },
  counts: { label: "Count my hand", run: openCounts },

  next: { label: "Next deal", ...action("next") },
  skip: { label: "Skip this deal", ...action("skip") },
  abandon: {
    label: "Abandon this deal",
    ...asked("abandon", "Give up this deal? Any tricks still to play go to the opponents.", "Abandon"),
  },
  newGame: { label: "New game", run: confirmNewGame, enabled: allowed("new_game") },
  deals: { label: "Choose deals", run: openDeals },
  share: { label: "Share boards", run: () => openSharing() },
  review: { label: "Review the deal", key: "R", run: () => openReview(), enabled: inPhase("finished") },
  board: { label: "Analysis board", run: () => window.open("explore.html") },
  ...(FRONT_PAGE && { front: { label: "Front page", run: () => location.assign(FRONT_PAGE) } }),
  judge: { label: "Judge a session", run: () => location.assign("judge.html") },
  practise: { label: "Practise problems", run: () => location.assign("practice.html") },
  score: { label: "Score sheet", key: "E", run: openScore },
  statistics: { label: "Statistics", run: openStatistics },
  saves: { label: "Save or load", run: openSaves },

  system: { label: "Bidding system", key: "Y", run: () => openSystem("us") },
  instructions: { label: "Instructions and keys", key: "?", run: () => openInstructions(COMMANDS) },
  comments: { label: "Comments for beginners", ...toggle("comments") },
  sound: { label: "Sound", ...toggle("sound") },

  more: { label: "More", icon: "more", key: ".", run: () => openMenu("more", COMMANDS) },
  game: { label: "Game", icon: "game", key: "G", run: () => openMenu("game", COMMANDS) },
  help: { label: "Help", icon: "help", run: () => openMenu("help", COMMANDS) },
  settings: { label: "Settings", icon: "settings", key: ",", run: () => openSettings() },
};

export const isEnabled = (name) => COMMANDS[name].enabled?.() ?? true;
export const commandFor = (key) => Object.keys(COMMANDS).find((name) => COMMANDS[name].key === key && isEnabled(name));

export function run(name) {
  if (isEnabled(name)) COMMANDS[name].run();
}

/** A `tool` has its icon beside its label. */
export function commandButton(name, { tool = false, label = COMMANDS[name].label, ...attributes } = {}) {
  const { key, icon: picture } = COMMANDS[name];
  return button([tool && icon(picture), html("span", label)], () => run(name), {
    class: tool ? "tool" : "plain-button",
    title: key ? `${label} (${key})` : label,
    "aria-keyshortcuts": key,
    "aria-disabled": !isEnabled(name),
    "data-key": name,
    ...attributes,
  });
}
