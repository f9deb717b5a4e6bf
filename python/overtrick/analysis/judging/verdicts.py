"""What the figures for a card amount to, and that in words."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import NamedTuple

from overtrick.model import Card, IllegalError, View
from overtrick.robots import Option
from overtrick.scoring import imps, score

ERROR, CLOSE_CALL, BAD_LUCK, UNSURE = "error", "close call", "bad luck", "unsure"
GOT_AWAY, SOUND = "got away with it", "sound"  # for cards that cost nothing
DOUBTFUL, NOT_JUDGED = "doubtful", "not judged"  # for calls
OPENINGS = {ERROR: "An error", CLOSE_CALL: "A close call", BAD_LUCK: "Bad luck", UNSURE: "Unsure", SOUND: "Sound"}
OPENINGS |= {GOT_AWAY: "Wrong, but it got away with it", DOUBTFUL: "Doubtful", NOT_JUDGED: "Not judged"}

ASSUMES = "for play with no sight of the hidden cards, over layouts that fit what the player could see"

# An error loses this much on average: of an overtrick, or of the swing between making and failing, if that is in doubt.
_OF_A_TRICK, _OF_THE_SWING = 0.25, 0.06
_ON_THE_LEAD = 2  # times as much before dummy is seen, when most rests on reading the auction
_AT_NO_COST = 2  # times as much for a card that worked: its player may have read the deal better than we do
_PLAINLY_SAFER, _PLAINLY_MORE = 12, 0.4  # points of chance or tricks, for such a card: less is within our misreading
_NEGLIGIBLE = 0.25  # of the least error: a card so little behind is as good as the best
_TELLING, _TOO_WIDE_FOR_CLOSE = 3, 8  # differences between two chances, in points
SURE = 2.0  # standard errors


class Verdict(NamedTuple):
    """One card, judged from what its player could see.

    - `trick`, `card`: The trick's number, from 1, and the card.
    - `cost`: The tricks that it lost, double dummy.
    - `verdict`: "error", "got away with it", "close call", "bad luck" or "unsure".
    - `best`: The best card from the player's seat.
    - `expected_cost`, `error`, `unit`: What `best` gains on average, and its standard error, in "IMPs" or "tricks".
    - `text`: The verdict in sentences, which quote the figures of `options`.
    - `options`: Each legal card's figures, the best first.
    - `layouts`: How many they rest on.
    """

    trick: int
    card: Card
    cost: int
    verdict: str
    best: Card
    expected_cost: float
    error: float
    unit: str
    text: str
    options: Mapping[Card, Option]
    layouts: int = 0

    @property
    def wrong(self) -> bool:
        return self.verdict in (ERROR, GOT_AWAY)

    def excused(self, why: str) -> Verdict:
        """As a close call, whatever the figures; a card that cost nothing is then simply sound."""
        name = CLOSE_CALL if self.cost else SOUND
        return self._replace(verdict=name, text=f"{OPENINGS[name]}: {why}.")


def verdict_of(
    view: View,
    options: Mapping[Card, Option],
    card: Card | str,
    cost: int,
    scoring: str = "imps",
    auction_known: bool = True,
) -> Verdict:
    """What one set of figures says of a card. The best of the `options` comes first."""
    card = legal_card(view, card)
    played, best = options[card], next(iter(options.values()))
    best = played if played.score >= best.score else best
    behind, least = max(0.0, -played.score), least_error(view, played, cost, scoring)
    doubt = SURE * played.error + (0 if auction_known else 2 * least * (1 - len(view.played) / 52))
    wider, more = percent(best) - percent(played), (best.tricks or 0) - (played.tricks or 0)
    if behind >= least and behind - doubt >= least / 2 and (cost or wider >= _PLAINLY_SAFER or more >= _PLAINLY_MORE):
        name = ERROR if cost else GOT_AWAY
    elif wider >= _TOO_WIDE_FOR_CLOSE or behind >= least:
        name = UNSURE
    elif not cost:
        name = SOUND
    elif behind + doubt > 1.5 * least:
        name = UNSURE
    else:
        name = BAD_LUCK if behind <= _NEGLIGIBLE * least else CLOSE_CALL
    unit, trick = "tricks" if scoring == "matchpoints" else "IMPs", len(view.played) // 4 + 1
    text = f"{OPENINGS[name]}: {_why(view, name, played, best, unit)}"
    name = SOUND if name == UNSURE and not cost else name
    return Verdict(trick, card, cost, name, Card(best.action), behind, played.error, unit, text, options)


def legal_card(view: View, card: Card | str) -> Card:
    card = Card(card)
    if card not in view.legal_cards():
        raise IllegalError(f"{card.symbol} is not one of the cards that can be played")
    return card


def least_error(view: View, played: Option, cost: int, scoring: str) -> float:
    assert view.contract and view.declarer
    needed, vulnerable = view.contract.tricks_needed, view.vulnerable.includes(view.declarer)
    swing = imps(score(view.contract, needed, vulnerable) - score(view.contract, needed - 1, vulnerable))
    in_doubt = 2 * math.sqrt((played.success or 0) * (1 - (played.success or 0)))  # 1 for an even chance
    least = _OF_A_TRICK if scoring == "matchpoints" else max(_OF_A_TRICK, _OF_THE_SWING * swing * in_doubt)
    return least * (1 if view.played else _ON_THE_LEAD) * (1 if cost else _AT_NO_COST)


def percent(option: Option) -> int:
    """The chance of making the contract, or of beating it, as it is shown."""
    return round(100 * (option.success or 0))


def _why(view: View, name: str, played: Option, best: Option, unit: str) -> str:
    """From the figures as a table rounds them, so that the words never disagree with one."""
    assert view.declarer and played.tricks is not None and best.tricks is not None
    card, facts = played.action.symbol, []
    if percent(best) - percent(played) >= _TELLING:
        aim = "makes" if view.turn.side == view.declarer.side else "beats"
        facts.append(f"{aim} the contract {percent(best)}% of the time against {percent(played)}% for {card}")
    if round(best.tricks, 2) > round(played.tricks, 2) and not (facts and unit == "IMPs"):
        facts.append(f"takes {best.tricks:.2f} tricks against {played.tricks:.2f} for {card}")
    if unit == "IMPs" and round(played.score, 1) < 0:
        facts.append(f"gains {-played.score:.1f} IMPs on average")
    figures = f"{best.action.symbol} {', and '.join(facts)}"
    if name == UNSURE:
        found = f"{figures}. That" if facts else f"no card looks better than {card}, but that"
        return f"{found} is too little evidence to {f'call {card} an error' if facts else 'clear it'}."
    if name == BAD_LUCK or not facts:
        return f"from the player's seat, no card was {'noticeably ' * (best is not played)}better than {card}."
    return f"{figures}." if name in (ERROR, GOT_AWAY) else f"there is little in it. {figures}."
