// How the board looks, and its keys.

import { openDialog, tabs } from "../../dialogs/window.js";
import { html, table } from "../../dom.js";
import { FRONT_PAGE } from "../../line.js";
import { SEAT_NAMES } from "../../words.js";
import { savedWork } from "./saved.js";

const OPTIONS = {
  bottom: ["At the bottom", { ...SEAT_NAMES, declarer: "Declarer" }],
  look: ["Hands", { diagram: "A diagram", auto: "Cards, where there is room" }],
  theme: ["Theme", { auto: "The system’s", light: "Light", dark: "Dark", contrast: "High contrast" }],
  colours: ["Suits", { two: "Two colours", four: "Four colours" }],
};
const KEY_NAMES = { ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓", Escape: "Esc" };

function setting(desk, [name, [label, values]]) {
  function onchange({ target }) {
    desk.choose(name, target.value);
    desk.changed();
  }
  const option = ([value, text]) => html("option", { value, selected: value === desk.choices[name] }, text);
  const id = `option-${name}`;
  return html(
    "div.setting",
    html("label", { for: id }, label),
    html("select", { id, onchange }, Object.entries(values).map(option)),
  );
}

function keyTable(commands) {
  const shown = (keys) =>
    keys.map((key) => [html("kbd", KEY_NAMES[key] ?? key.replace(/^.$/, key.toUpperCase())), " "]);
  const keyed = Object.values(commands).filter((command) => command.keys);
  return table("keys", null, [
    ["Lead or discard a card", shown(["h", "k"])],
    ["Follow suit", shown(["k"])],
    ...keyed.map(({ label, keys }) => [label, shown(keys)]),
  ]);
}

export function openOptions(desk, commands) {
  const settings = () => Object.entries(OPTIONS).map((option) => setting(desk, option));
  openDialog(
    "Options",
    "",
    tabs({ Look: settings, Keys: () => keyTable(commands), "Saved work": () => savedWork(desk) }),
    FRONT_PAGE && html("p", html("a.link", { href: FRONT_PAGE }, "Overtrick’s front page")),
  );
}
