// A demonstration that starts when the player has been away, and ends at the first key or touch.

import { dialog } from "./dialogs/window.js";
import { act, state } from "./server.js";

let timer = null;

// Neither is worth a notice if it fails: the next state, or the next touch, tries again.
const quietly = (type) => act(type).catch(() => {});

function startIfAway() {
  if (dialog.open || document.hidden) watchForIdling();
  else if (state.actions.includes("idle_demo")) quietly("idle_demo");
}

export function watchForIdling() {
  clearTimeout(timer);
  if (state?.settings.idle_demo > 0 && !state.idling) timer = setTimeout(startIfAway, state.settings.idle_demo * 1000);
}

/** The key or click that ends a demonstration does nothing else. */
function wake(event) {
  if (!state?.idling) return watchForIdling();
  if (!(event.ctrlKey || event.metaKey || event.altKey)) event.preventDefault();
  event.stopPropagation();
  quietly("stop");
}

for (const type of ["keydown", "click"]) window.addEventListener(type, wake, { capture: true });
window.addEventListener("pointermove", watchForIdling);
