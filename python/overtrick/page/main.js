// Starts the page, and draws it whenever the state or the advice changes.

import { onAdvice, refreshAdvice } from "./advice.js";
import { paint } from "./colours.js";
import { commandButton } from "./commands.js";
import { byId } from "./dom.js";
import { tellEvents } from "./events.js";
import { watchForIdling } from "./idling.js";
import { onKey } from "./keyboard.js";
import { followLink } from "./links.js";
import { attempt, drawNotices, reportTrouble } from "./notices.js";
import { follow, onChange, state } from "./server.js";
import { drawBidding } from "./game/bidding.js";
import { drawDesk } from "./game/desk.js";
import { drawFelt, drawLastTrick } from "./game/felt.js";
import { drawPanel } from "./game/panel.js";
import { drawPlaques } from "./game/plaques.js";

const LINGER_MS = 1100;
let lingering = false;

/** Leaves the deal's last trick on the table for a moment, before the result covers it. */
function linger(now, before) {
  if (before?.phase !== "play" || now.phase !== "finished" || !now.trick || now.settings.speed === "instant") return;
  lingering = true;
  setTimeout(() => {
    lingering = false;
    draw();
  }, LINGER_MS);
}

function draw() {
  lingering &&= state.phase === "finished";
  if (lingering) return drawLastTrick();
  const { phase, waiting, auto, revision, settings } = state;
  paint(settings);
  Object.assign(byId("game").dataset, { phase, waiting: waiting ?? "", auto, revision, comments: settings.comments });
  byId("game").hidden = false;
  if (!byId("menus").firstChild)
    byId("menus").append(...["game", "settings", "help"].map((name) => commandButton(name, { tool: true })));
  drawBidding();
  drawPlaques();
  drawDesk();
  drawPanel();
  drawNotices();
  drawFelt(); // last, since it fits the cards to the room that the rest leaves
}

onChange(refreshAdvice);
onChange(linger);
onChange(draw);
onChange(tellEvents);
onChange(watchForIdling);
onChange((_, before) => before || followLink());
onAdvice(draw);
window.addEventListener("hashchange", followLink);
document.addEventListener("keydown", (event) => lingering || onKey(event));

/** A tool that kept the focus after a click would take the next Enter, which is meant to play low. */
function dropFocus({ detail, target }) {
  if (detail > 0 && !target.closest(".auction")) target.closest("button")?.blur();
}

function pickUpTrick({ target }) {
  if (state.waiting === "collect" && !target.closest("button:not([aria-disabled=true])")) attempt("collect");
}

byId("game").addEventListener("click", dropFocus, { capture: true });
byId("felt").addEventListener("click", pickUpTrick);
follow(reportTrouble);
