"""What the figures for a card amount to, and that in words."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import NamedTuple

from overtrick.model import Card, IllegalError, View
from overtrick.model.wording import counted
from overtrick.robots import Option
from overtrick.robots.decisions import Evaluation
from overtrick.scoring import imps, score

ERROR, CLOSE_CALL, BAD_LUCK, UNSURE = "error", "close call", "bad luck", "unsure"
GOT_AWAY, SOUND = "got away with it", "sound"  # for cards that cost nothing
DOUBTFUL, NOT_JUDGED = "doubtful", "not judged"  # for calls
OPENINGS = {ERROR: "An error", CLOSE_CALL: "A close call", BAD_LUCK: "Bad luck", UNSURE: "Unsure", SOUND: "Sound"}
OPENINGS |= {GOT_AWAY: "Wrong, but it got away with it", DOUBTFUL: "Doubtful", NOT_JUDGED: "Not judged"}

# An error loses this much on average: of an overtrick, or of the swing between making and failing, if that is in doubt.
_OF_A_TRICK, _OF_THE_SWING = 0.25, 0.06
_ON_THE_LEAD = 2  # times as much before dummy is seen, when most rests on reading the auction
_AT_NO_COST = 2  # times as much for a card that worked: its player may have read the deal better than we do
_NEGLIGIBLE = 0.25  # of the least error: a card so little behind is as good as the best
SURE = 2.0  # standard errors


class Verdict(NamedTuple):
    """`expected_cost` and its standard `error` are in IMPs, or at matchpoints in tricks."""

    trick: int
    card: Card
    cost: int  # the tricks that it lost, double dummy
    verdict: str
    best: Card  # from the player's seat
    expected_cost: float
    error: float
    unit: str
    text: str
    options: Mapping[Card, Option]  # the cards that were compared

    @property
    def wrong(self) -> bool:
        return self.verdict in (ERROR, GOT_AWAY)

    def excused(self, name: str, why: str) -> Verdict:
        """Under a milder name; a card that cost nothing is then simply sound."""
        name = name if self.cost else SOUND
        return self._replace(verdict=name, text=f"{OPENINGS[name]}: {why}")


def verdict_of(
    view: View, evaluation: Evaluation, card: Card | str, cost: int, scoring: str = "imps", auction_known: bool = True
) -> Verdict:
    """What one evaluation alone says of a card."""
    card = legal_card(view, card)
    option = evaluation.options[card]
    behind, least = -option.score, least_error(view, option, cost, scoring)
    doubt = SURE * option.error + (0 if auction_known else 2 * least * (1 - len(view.played) / 52))
    if behind >= least and behind - doubt >= least / 2:
        name = ERROR if cost else GOT_AWAY
    elif not cost:
        name = SOUND
    elif behind + doubt > 1.5 * least or behind >= least:
        name = UNSURE
    else:
        name = BAD_LUCK if behind <= _NEGLIGIBLE * least else CLOSE_CALL
    return _verdict(view, evaluation, card, cost, scoring, name)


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


def contract_at_stake(played: Option, best: Option) -> bool:
    """Or else the cards differ mainly in overtricks or undertricks."""
    return (best.success or 0) - (played.success or 0) >= 0.03


def _verdict(view: View, evaluation: Evaluation, card: Card, cost: int, scoring: str, name: str) -> Verdict:
    played, best = evaluation.options[card], next(iter(evaluation.options.values()))
    best = played if played.score >= best.score else best
    unit, trick = "tricks" if scoring == "matchpoints" else "IMPs", len(view.played) // 4 + 1
    text = f"{OPENINGS[name]}: {_why(view, name, played, best, unit, evaluation)}"
    behind = max(0.0, -played.score)
    return Verdict(trick, card, cost, name, Card(best.action), behind, played.error, unit, text, evaluation.options)


def _why(view: View, name: str, played: Option, best: Option, unit: str, evaluation: Evaluation) -> str:
    rival, gap = best.action.symbol, f"{-played.score:.2f} ±{SURE * played.error:.2f} {unit}"
    if name == SOUND:
        return "no card was clearly better."
    if name == BAD_LUCK:
        return f"from that seat no card was {'' if played is best else 'noticeably '}better."
    if name == UNSURE and played is best:
        return "it looks as good as any, but the auction is not recorded."
    if name == UNSURE:
        return f"{rival} may have been better, by {gap} on average."
    if name == CLOSE_CALL:
        return f"{rival} was better by only {gap} on average."
    assert view.declarer and played.success is not None and best.success is not None
    if contract_at_stake(played, best):
        aim = "makes" if view.turn.side == view.declarer.side else "beats"
        figures = f"it {aim} the contract {best.success:.0%} of the time against {played.success:.0%}"
    else:
        figures = f"it takes {best.tricks:.1f} tricks against {played.tricks:.1f}"
    layouts = counted(evaluation.samples, "layout")
    return f"{rival} was better by {gap} on average; in {layouts}, double dummy, {figures}."
