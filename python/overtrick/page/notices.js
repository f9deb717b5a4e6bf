// Messages above the table: the game's notices, a refused action, and trouble with the server.

import { button, byId, html, showIfChanged } from "./dom.js";
import { OUT_OF_TOUCH, act, state } from "./server.js";
import { coloured, sentence } from "./words.js";

const readingTime = (text) => 3000 + 80 * text.length; // milliseconds
const readBy = new Map(); // for each notice, when the player has had time to read it

let refusal = null;
let trouble = null;

const accept = ({ action: { type, ...details } }) => attempt(type, details);

function notice(kind, text, dismiss, offer) {
  return html(
    `div.notice.${kind}`,
    html("p", coloured(text), offer && button(offer.label, () => accept(offer), { class: "plain-button" })),
    dismiss && button("✕", dismiss, { "aria-label": "Dismiss" }),
  );
}

export function drawNotices() {
  const notices = state?.notices ?? [];
  for (const { id, text } of notices)
    if (!readBy.has(`${id} ${text}`)) readBy.set(`${id} ${text}`, Date.now() + readingTime(text));
  showIfChanged(byId("notices"), [notices, refusal, trouble], () => [
    trouble && notice("trouble", trouble),
    refusal && refusal !== trouble && notice("refusal", refusal, () => refuse(null)),
    notices.map(({ id, text, offer }) => notice("news", text, () => attempt("dismiss", { id }), offer)),
  ]);
}

/** Says why something was not done, until the next thing is tried. */
export function refuse(reason) {
  refusal = reason && sentence(reason);
  drawNotices();
}

export function reportTrouble(text) {
  if (!text && OUT_OF_TOUCH.includes(refusal)) refusal = null;
  trouble = text;
  drawNotices();
}

/** A player who plays on under a notice is done with it. */
function dismissRead() {
  const read = state.notices.filter(({ id, text }) => readBy.get(`${id} ${text}`) < Date.now());
  for (const { id } of read) act("dismiss", { id }).catch(() => {}); // it stays, and the next move tries again
}

/** Acts, and shows the reason if the game refuses. */
export function attempt(type, details) {
  refuse(null);
  if (type === "call" || type === "card") dismissRead();
  return act(type, details).catch((error) => refuse(error.message));
}
