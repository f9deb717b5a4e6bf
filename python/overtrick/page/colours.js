// The theme, and the colours that the player has chosen in place of the theme's.

import { html } from "./dom.js";

const VARIABLES = { table_colour: "--felt", back_colour: "--card-back" };

export function paint(settings) {
  const { dataset, style } = document.documentElement;
  Object.assign(dataset, { theme: settings.theme, fourColour: settings.four_colour });
  for (const [name, variable] of Object.entries(VARIABLES)) style.setProperty(variable, settings[name]);
  style.setProperty("--felt-edge", settings.table_colour && "color-mix(in srgb, var(--felt) 62%, #000)");
}

/** What a colour setting looks like now, as "#rrggbb". */
export function shownColour(name) {
  const sample = document.body.appendChild(html("span"));
  sample.style.color = `var(${VARIABLES[name]})`;
  const channels = getComputedStyle(sample).color.match(/\d+/g).slice(0, 3);
  sample.remove();
  return `#${channels.map((channel) => Number(channel).toString(16).padStart(2, "0")).join("")}`;
}
