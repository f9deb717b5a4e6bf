// The one dialog that every menu and window of a page is shown in. It knows nothing of a server.

import { button, html, show } from "../dom.js";
import { coloured, sentence } from "../words.js";

export const dialog = document.body.appendChild(html("dialog", { id: "dialog", "aria-labelledby": "dialog-title" }));

export const closeDialog = () => dialog.close();

// Only a press that begins on the backdrop closes: selecting text often ends there.
let pressedOutside = false;
dialog.addEventListener("pointerdown", (event) => (pressedOutside = event.target === dialog));
dialog.addEventListener("click", (event) => pressedOutside && event.target === dialog && closeDialog());

// A key that is held down must not answer the question which its first press brought up.
dialog.addEventListener("keydown", (event) => {
  const typing = event.target.matches(event.key === " " ? "input, textarea" : "textarea");
  if (event.repeat && ["Enter", " "].includes(event.key) && !typing) event.preventDefault();
});

/** Opens the dialog, in place of any other, and gives its body. `kind` is a class for its size. */
export function openDialog(title, kind, ...content) {
  const body = html("div.body", { tabindex: -1 }, content);
  const close = button("✕", closeDialog, { class: "close", "aria-label": "Close" });
  dialog.className = kind;
  dialog.replaceChildren(
    html("header", html("h2", { id: "dialog-title" }, title), close),
    body,
    html("p.problem", { role: "alert" }), // last, so that no control moves from under a click when it appears
  );
  if (!dialog.open) dialog.showModal();
  focusFirst(body);
  return body;
}

export function focusFirst(body) {
  (body.querySelector("[data-first]") ?? body).focus({ preventScroll: true });
}

export function showProblem(text) {
  show(dialog.querySelector(".problem"), text && coloured(sentence(text)));
}

/** A form that calls `send` with its named values. */
export function form(send, ...content) {
  const onsubmit = (event) => {
    event.preventDefault();
    send(Object.fromEntries(new FormData(event.target)));
  };
  return html("form", { onsubmit }, content);
}

export const field = (label, control) => html("label.field", html("span", label), control);

export const submitButton = (label) => html("button.primary", label);

/** A row of buttons that choose what `panel` shows: `pages` maps each one's name to what draws it. */
export function tabs(pages, first = Object.keys(pages)[0]) {
  const panel = html("div");
  const drawn = {}; // a page keeps what was typed in it while another is shown
  const choose = (name) => {
    for (const tab of row.children) tab.ariaPressed = tab.textContent === name;
    drawn[name] ??= html("div.page", pages[name]());
    show(panel, drawn[name]);
  };
  const tab = (name) =>
    button(name, () => {
      showProblem(null);
      choose(name);
    });
  const row = html("div.tabs", Object.keys(pages).map(tab));
  choose(first);
  return [row, panel];
}
