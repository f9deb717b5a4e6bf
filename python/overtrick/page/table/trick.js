// The trick in the middle: cards fly in from the hand that played them, and leave for the seat that won.

import { html } from "../dom.js";
import { placeOf, playedCard } from "../parts/tricks.js";

const FLIGHT = { duration: 220, easing: "cubic-bezier(.2, .7, .3, 1)" };
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

function offset(element, target) {
  const [from, to] = [element, target].map((each) => each.getBoundingClientRect());
  const [right, down] = [to.x - from.x + (to.width - from.width) / 2, to.y - from.y + (to.height - from.height) / 2];
  return `translate(${right}px, ${down}px)`;
}

/** `find(place, card)` gives that card's element in its hand, or else the hand's. */
export function createTrick(find) {
  const element = html("div.trick.cross", { role: "group", "aria-label": "This trick" });
  const laid = new Map();
  let wonAt = null;

  function leave(card, moving) {
    if (!wonAt || !moving) return card.remove();
    card.ariaHidden = true;
    delete card.dataset.played;
    const away = { transform: ["none", `${offset(card, find(wonAt))} scale(.5)`], opacity: [1, 0] };
    card.animate(away, { duration: 300, easing: "ease-in" }).onfinish = () => card.remove();
  }

  function draw({ trick, bottom = "S", animate }) {
    const moving = animate && !stillness.matches;
    const plays = new Map((trick?.cards ?? []).map((play) => [`${play.card} ${play.seat} ${bottom}`, play]));
    for (const [key, card] of laid) {
      if (plays.has(key)) continue;
      laid.delete(key);
      leave(card, moving);
    }
    wonAt = trick?.winner && placeOf(trick.winner, bottom);
    for (const [key, play] of plays) {
      if (!laid.has(key)) {
        const card = element.appendChild(playedCard(play, bottom));
        const source = moving && find(placeOf(play.seat, bottom), play.card);
        if (source) card.animate({ transform: [offset(card, source), "none"] }, FLIGHT);
        laid.set(key, card);
      }
      laid.get(key).classList.toggle("winner", play.seat === trick.winner);
    }
  }

  return { element, draw };
}
