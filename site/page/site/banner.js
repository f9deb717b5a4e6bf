// The site's own messages, over any page: the download, the start, and trouble with storage.

import { button, byId, html, show } from "../dom.js";

const dismissed = new Map();
const shown = new Map();

function bannerFor(kind) {
  const id = `site-${kind}`;
  return byId(id) ?? document.body.appendChild(html("div.site-banner", { id, role: "status" }));
}

/** `actions` are functions by their buttons' labels. A message about storage can be dismissed, until it changes. */
export function showBanner(kind, text, actions = {}) {
  if (shown.get(kind) === text || dismissed.get(kind) === text) return;
  shown.set(kind, text);
  const act = (label) => button(label, () => actions[label](), { class: "primary" });
  const dismiss = () => dismissed.set(kind, text) && clearBanner(kind);
  const close = kind === "storage" && button("Dismiss", dismiss, { class: "plain-button" });
  dismissed.delete(kind);
  show(bannerFor(kind), html("p", text), html("div.buttons", close, Object.keys(actions).map(act)));
}

export function showProgress(text, value, max) {
  shown.delete("start");
  show(
    bannerFor("start"),
    html("p", { "aria-hidden": true }, text),
    html("progress", { value, max, "aria-label": text }),
  );
}

export function clearBanner(kind) {
  shown.delete(kind);
  byId(`site-${kind}`)?.remove();
}
