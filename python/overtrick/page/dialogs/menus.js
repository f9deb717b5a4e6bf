// The three menus.

import { button, html } from "../dom.js";
import { onChange } from "../server.js";
import { closeDialog, dialog, openDialog } from "./window.js";

const MENUS = {
  game: {
    Play: ["newGame", "deals", "practise", "share", "skip", "abandon", "demo", "sound"],
    Records: ["score", "review", "board", "judge", "statistics", "saves", "front"],
  },
  more: {
    Look: ["auction", "trick", "known", "counts", "peep", "openHands", "values"],
    "Go back": ["undoCall", "undoCard", "undoTrick", "rebid", "replay"],
    "Let the computer": ["autoAuction", "autoPlay"],
  },
  help: { Learn: ["instructions", "system", "known", "counts", "comments"] },
};

const enabledIf = new WeakMap();

function item({ label, key, checked, run, enabled = () => true }) {
  const choose = () => {
    closeDialog();
    if (enabled()) run();
  };
  const attributes = {
    disabled: !enabled(),
    "aria-pressed": checked?.(),
    "aria-keyshortcuts": key,
  };
  const element = button([html("span", label), key && html("kbd", { "aria-hidden": true }, key)], choose, attributes);
  enabledIf.set(element, enabled);
  return element;
}

function moveFocus(event) {
  const steps = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!steps) return;
  event.preventDefault();
  const items = [...event.currentTarget.querySelectorAll("button:enabled")];
  const now = items.indexOf(document.activeElement);
  items.at(now < 0 ? Math.min(steps, 0) : (now + steps) % items.length).focus();
}

export function openMenu(name, commands) {
  const groups = Object.entries(MENUS[name]).map(([title, names]) =>
    html("section", html("h3", title), names.map((each) => commands[each] && item(commands[each]))),
  );
  openDialog(commands[name].label, `menu menu-${name}`, groups).addEventListener("keydown", moveFocus);
}

// The robots play on behind an open menu.
onChange(() => {
  for (const element of dialog.querySelectorAll(".menu section button")) element.disabled = !enabledIf.get(element)();
});
