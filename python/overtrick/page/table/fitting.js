// How the hands are laid out in the room that the table has, and how large their cards can be. Lengths are in pixels.

const NARROW = 520;
const SHORT = 430;
const ROOMY = 860;
const PICTURES_AT_SIDES = 640;
const SMALLEST_CARD = 38;
const SMALLEST_IN_FOUR_ROWS = 52;

/**
 * `hands` and `forms` run clockwise from the bottom. A hand is a "fan", a fan in two "tiers", pictures in "rows" by
 * suit, or written as "tiles".
 */
export function chooseLayout({ offsetWidth: width, offsetHeight: height }, wanted, hands) {
  const short = height < SHORT && width > height * 1.15;
  const room = short ? "short" : width < NARROW ? "narrow" : width < ROOMY ? "medium" : "wide";
  const cramped = short || width < PICTURES_AT_SIDES;
  const look = wanted === "diagram" || (cramped && hands[1].cards && hands[3].cards) ? "diagram" : "cards";
  const form = ({ fixed }, steps) => {
    if (look === "diagram") return "tiles";
    if (steps % 2) return cramped ? "tiles" : "rows";
    return room === "narrow" && !fixed ? "tiers" : "fan";
  };
  // Pictures leave room for a dummy at the top, so that they do not shrink when it is spread.
  const pictures = { narrow: width / 5.4, short: height / 5.6 }[room] ?? Math.min(width / 8, (height - 100) / 5.1);
  const largest = Math.floor(look === "diagram" ? Math.min(84, width / 6) : Math.min(136, pictures));
  return { width, height, room, look, forms: hands.map(form), largest };
}

export const overflows = (table) => table.scrollHeight > table.clientHeight;

/** Sets the largest width of card that fits, by bisection, and tells whether any does. */
function largestThatFits(table, least, most) {
  const fits = (width) => {
    table.style.setProperty("--full", `${width}px`);
    return !overflows(table);
  };
  if (fits(Math.max(least, most))) return true;
  let [low, high] = [least, most];
  while (high - low > 2) {
    const middle = Math.floor((low + high) / 2);
    if (fits(middle)) low = middle;
    else high = middle;
  }
  return fits(low);
}

/** A diagram that is short of height writes the suits of its top and bottom hands side by side. */
export function fitCards(table, { width, look, largest }) {
  table.style.setProperty("--table-width", `${width}px`);
  table.dataset.suits = "stacked";
  if (look === "diagram" && largestThatFits(table, SMALLEST_IN_FOUR_ROWS, largest)) return;
  table.dataset.suits = "abreast";
  largestThatFits(table, SMALLEST_CARD, largest);
}
