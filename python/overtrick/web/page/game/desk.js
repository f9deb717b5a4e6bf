// Under the table: whose turn it is, the hint or comment, and the tools.

import { advice } from "../advice.js";
import { commandButton, isEnabled } from "../commands.js";
import { byId, html, showIfChanged } from "../dom.js";
import { state } from "../server.js";
import { actionText, coloured, rankText, sentence } from "../words.js";

const prospects = (options) => options.map(({ action, text }) => `${actionText(action)}: ${text}`).join("\n");

function tip() {
  if (state.waiting === "collect") return "Click the table, or press Enter, to pick up the trick.";
  const opening = state.phase === "auction" && state.number === 1 && !state.settings.comments;
  return opening ? "New to bridge? Help has instructions, and comments as you play." : "";
}

function adviceLine() {
  const { typed, hint } = advice;
  if (typed)
    return [
      html("kbd", rankText(typed)),
      state.phase === "auction" ? " Now the strain: C, D, H, S or N." : " Now the suit: S, H, D or C.",
    ];
  if (hint)
    return [
      html("b.hint", { title: prospects(hint.options) }, "Hint: ", coloured(actionText(hint.action))),
      " ",
      coloured(sentence(hint.reason)),
    ];
  if (hint === null) return "Thinking about a hint…";
  return coloured(state.comment ?? tip());
}

export function drawDesk() {
  showIfChanged(byId("status"), state.status, () => coloured(state.status));
  byId("status").classList.toggle("busy", state.auto);
  showIfChanged(byId("advice"), [advice.typed, advice.hint, "hint" in advice, state.comment, tip()], adviceLine);
  const taken = state.autoplay && state.autoplay !== "move";
  const tools = ["undo", "hint", taken ? "stop" : "move", "claim", "more"];
  showIfChanged(byId("tools"), tools, () => tools.map((name) => commandButton(name, { tool: true })));
  // The buttons stay in place, so that a click in progress is not lost when a robot moves.
  for (const element of byId("tools").children) element.ariaDisabled = !isEnabled(element.dataset.key);
}
