// Line icons, 24 units square.

import { svg } from "../dom.js";

const ICONS = {
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  hint: "M9.5 18h5M10.5 21h3M9 15c0-2-3-3-3-6.5a6 6 0 0 1 12 0c0 3.5-3 4.5-3 6.5Z",
  move: "M7 4.5v15l12-7.5Z",
  stop: "M6 6h12v12H6Z",
  claim: "M5 21V4M5 5h13l-3 4 3 4H5",
  more: "M4 12a1 1 0 1 0 2 0 1 1 0 1 0-2 0M11 12a1 1 0 1 0 2 0 1 1 0 1 0-2 0M18 12a1 1 0 1 0 2 0 1 1 0 1 0-2 0",
  game: "M4 6h16M4 12h16M4 18h16",
  settings: "M4 7h8M18 7h2M4 17h2M12 17h8M12 7a3 3 0 1 0 6 0 3 3 0 1 0-6 0M6 17a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
  help: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M9.5 9.5a2.5 2.5 0 1 1 4 2c-1 .7-1.5 1-1.5 2M12 16.8v.2",
  record: "M5 20v-8M12 20V4M19 20V9",
  file: "M6 3h8l4 4v14H6ZM14 3v4h4",
  link: "M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1",
  first: "M6 5v14M18 6l-7 6 7 6",
  previous: "M15 6l-7 6 7 6",
  next: "M9 6l7 6-7 6",
  previousTrick: "M12 6l-7 6 7 6M19 6l-7 6 7 6",
  nextTrick: "M5 6l7 6-7 6M12 6l7 6-7 6",
  error: "M12 4 3 20h18ZM12 10v4M12 17v.2",
  last: "M18 5v14M6 6l7 6-7 6",
};

export const icon = (name) =>
  svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: ICONS[name] }));
