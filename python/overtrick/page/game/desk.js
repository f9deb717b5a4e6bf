// Under the table: whose turn it is, the hint or comment, and the tools.

import { advice, hintChoices, hinted, showChoice } from "../advice.js";
import { commandButton, isEnabled } from "../commands.js";
import { button, byId, html, showIfChanged } from "../dom.js";
import { state } from "../server.js";
import { actionText, coloured, rankText, sentence } from "../words.js";

function hintLine() {
  const { action, text } = hinted();
  const choice = (each, option) =>
    option !== (advice.option ?? 0) &&
    button(coloured(actionText(each.action)), () => showChoice(option), { class: "choice", "data-key": option });
  const choices = hintChoices().map(choice);
  return [
    html("b.hint", advice.option ? "Or " : "Hint: ", coloured(actionText(action))),
    " ",
    coloured(sentence(text)),
    choices.length > 1 && html("span.choices", { role: "group", "aria-label": "Other choices" }, " Compare ", choices),
  ];
}

function tip() {
  if (state.idling) return "Press a key or touch the table to go back to your game.";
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
  if (advice.chosen && state.phase === "play") return coloured(`Choose ${actionText(advice.chosen)} again to play it.`);
  if (hint) return hintLine();
  if (hint === null) return "Thinking about a hint…";
  return coloured(state.comment ?? tip());
}

export function drawDesk() {
  const { typed, hint, option, chosen } = advice;
  showIfChanged(byId("status"), state.status, () => coloured(state.status));
  byId("status").classList.toggle("busy", state.auto);
  showIfChanged(byId("advice"), [typed, hint, option, chosen, "hint" in advice, state.comment, tip()], adviceLine);
  const taken = state.autoplay && state.autoplay !== "move";
  const tools = ["undo", "hint", taken ? "stop" : "move", "claim", "more"];
  showIfChanged(byId("tools"), tools, () => tools.map((name) => commandButton(name, { tool: true })));
  // The buttons stay in place, so that a click in progress is not lost when a robot moves.
  for (const element of byId("tools").children) element.ariaDisabled = !isEnabled(element.dataset.key);
}
