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
  const end = look === "diagram" ? "tiles" : room === "narrow" ? "tiers" : "fan";
  const side = look === "diagram" || cramped ? "tiles" : "rows";
  const largest = look === "diagram" ? Math.min(84, width / 6) : width / { narrow: 5.4, short: 6.5 }[room] || width / 8;
  return { width, height, room, look, forms: [end, side, end, side], largest: Math.min(136, Math.floor(largest)) };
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
export function fitCards(table, { look, largest }) {
  table.dataset.suits = "stacked";
  if (look === "diagram" && largestThatFits(table, SMALLEST_IN_FOUR_ROWS, largest)) return;
  table.dataset.suits = "abreast";
  largestThatFits(table, SMALLEST_CARD, largest);
}
