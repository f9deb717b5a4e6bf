"""A call is blamed only if the system and a simulation both speak against it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from math import inf
from typing import NamedTuple

from overtrick.bidding import System
from overtrick.bidding.alternatives import close_calls
from overtrick.bidding.api import first_turn
from overtrick.bidding.engine.meanings import Meaning
from overtrick.model import Call, IllegalError, Seat, View
from overtrick.robots.robot import checked_view
from overtrick.robots.style import checked_style

from ..alerts import Alert, alerts_of
from ..likeness import FAR, NEAR, distance
from ..systems import system_title
from ..verdicts import CLOSE_CALL, DOUBTFUL, ERROR, NOT_JUDGED, OPENINGS, SOUND, SURE, UNSURE
from . import words
from .costs import PERCENT_AN_IMP, Cost, costs


class Bars(NamedTuple):
    """The least that a call must cost on average, in IMPs, for each verdict."""

    error: float
    doubtful: float
    close_call: float

    def verdict(self, cost: float) -> str:
        return next((name for name, bar in zip((ERROR, DOUBTFUL, CLOSE_CALL), self, strict=True) if cost >= bar), SOUND)


# The roll-outs are double dummy and bid by rule, so the better the hand suits the call, the more they must show.
_FAR_FROM_IT = Bars(0.3, -inf, -inf)
_MISDESCRIBES = Bars(1.0, -0.3, -inf)
_KEEPS_ITS_PROMISE = Bars(2.5, 1.5, 0.75)
_A_MATTER_OF_STYLE = Bars(3.5, 2.0, 1.0)
_A_HIGH_LEVEL_GUESS = Bars(5.0, 2.5, 1.0)  # whether to pass, double or bid on, when both sides have bid
_ENOUGH = 192  # layouts for a cost that will be shown


class CallVerdict(NamedTuple):
    """One call, judged from what its player could see.

    - `index`, `seat`, `call`: Its place in the auction, from 0; who made it; and the call.
    - `verdict`: "error", "doubtful", "close call", "unsure" or "not judged".
    - `best`: The system's call with that hand; the call itself if it is not judged.
    - `expected_cost`, `error`, `unit`: What `best` gains on average, and its standard error, in "IMPs" or "%" of a top.
    - `text`: The verdict in sentences.
    - `shows`: What the call meant, by the system or by its alert.
    - `fits`: Whether the hand keeps that promise; None if the promise is not known.
    - `acceptable`: The best call, and then those that a very like hand would make.
    """

    index: int  # type: ignore[assignment]
    seat: Seat
    call: Call
    verdict: str
    best: Call
    expected_cost: float
    error: float
    unit: str
    text: str
    shows: str
    fits: bool | None
    acceptable: tuple[Call, ...]

    @property
    def wrong(self) -> bool:
        return self.verdict == ERROR

    def excused(self, why: str) -> CallVerdict:
        """With the blame lifted, since the pair may have meant something else."""
        otherwise = self.text.partition(": ")[2]
        return self._replace(verdict=UNSURE, text=f"{OPENINGS[UNSURE]}: {why}. Otherwise, {otherwise}")


def judge_call(
    view: View,
    call: Call | str,
    *,
    system: System | str = "sayc",
    opponents: System | str | None = None,
    scoring: str = "imps",
    notes: Mapping[int, str] | None = None,
    seed: int = 0,
    threads: int | None = None,
    progress: Callable[[int], object] | None = None,
) -> CallVerdict:
    """`view` is the caller's, just before the call. `notes` are the record's alerts, by index in the auction.

    `progress` is called often, and may raise to stop.
    """
    auction, hand, seat = checked_view(view).auction.after(call), view.hand, view.seat
    if view.turn is not seat:
        raise IllegalError(f"it is {view.turn.full_name}'s turn to call, not {seat.full_name}'s")
    style = checked_style(system, seed, threads, opponents=opponents, scoring=scoring)
    ours, theirs = (each.scored(style.scoring, each.part_score) for each in (style.system, style.opponents))
    style = replace(style, system=ours, opponents=theirs)
    meanings = first_turn(ours, seat, auction.dealer, view.vulnerable, theirs).read(auction)
    meaning, call, title = meanings[-1], auction[-1], system_title(ours)
    turn, unit = meaning.turn, "%" if style.scoring == "matchpoints" else "IMPs"
    best, broken = turn.choose(hand.bits).call, words.misfit(meaning, hand)

    def named(name: str, why: str) -> CallVerdict:
        text = f"{OPENINGS[name]}: {why}"
        return CallVerdict(
            len(view.auction), seat, call, name, call, 0, 0, unit, text, meaning.text, not broken, (call,)
        )

    if best is call:
        return named(SOUND, f"{call.symbol} is the call in {title}: {words.quoted_meaning(meaning)}.")
    alerts = alerts_of(meanings, notes or {})
    if (own := alerts.get(len(view.auction))) and not own.familiar:
        return named(NOT_JUDGED, _own_convention(own, view, call, title))._replace(
            shows=own.text, fits=None if own.shows is None else own.shows(hand)
        )
    if why := _after_a_convention(alerts, view, title):
        return named(NOT_JUDGED, why)._replace(fits=None)

    apart = distance(meaning, hand)
    if not broken and meaning.rule.forcing and meaning.in_system and apart < FAR:
        # Roll-outs would charge it with whatever the rules' later calls lose.
        return named(SOUND, f"{title} prefers {best.symbol}, but {call.symbol} is true of the hand, and forcing.")
    bars = _bars(meaning, apart, bool(broken))
    for cost in costs(view, style, turn, call, best, progress):
        name, settled = bars.verdict(cost.mean), bars.verdict(cost.mean - SURE * cost.error)
        if settled == bars.verdict(cost.mean + SURE * cost.error) and (name == SOUND or cost.layouts >= _ENOUGH):
            break
    rival = turn.meaning(best)
    if name == SOUND:
        return named(SOUND, f"{title} prefers {best.symbol}, but {call.symbol} scores about as well.")
    scale = PERCENT_AN_IMP if unit == "%" else 1
    near = (each for each in close_calls(turn, hand) if distance(turn.meaning(each), hand, NEAR + 1) <= NEAR)
    return named(name, _why(meaning, rival, broken, title, cost, view, style.scoring))._replace(
        best=best,
        expected_cost=scale * max(cost.mean, 0),
        error=scale * cost.error,
        acceptable=tuple(dict.fromkeys([best, *(each for each in near if each is not call)])),
    )


def _bars(meaning: Meaning, apart: int, breaks_promise: bool) -> Bars:
    at = meaning.turn.at
    if not breaks_promise and at.contested and at.partner.acted and at.last_bid and at.last_bid.level >= 4:
        return _A_HIGH_LEVEL_GUESS
    if apart <= NEAR:
        return _A_MATTER_OF_STYLE
    if breaks_promise:
        return _FAR_FROM_IT if apart >= FAR else _MISDESCRIBES
    return _MISDESCRIBES if apart >= FAR and meaning.in_system else _KEEPS_ITS_PROMISE


def _why(meaning: Meaning, rival: Meaning, broken: str | None, title: str, cost: Cost, view: View, scoring: str) -> str:
    call, best = meaning.call.symbol, rival.call.symbol
    shown = broken or (f"{call} means {words.quoted_meaning(meaning)}" if meaning.call != "P" else "")
    better = f"The call in {title} is {best}" + f": {words.quoted_meaning(rival)}" * (rival.call != "P")
    sentences = f"{shown}. {better}" if shown else better[0].lower() + better[1:]
    return f"{sentences}. {words.gain(cost, view, scoring, best, call)}"


def _own_convention(alert: Alert, view: View, call: Call, title: str) -> str:
    said = f"{call.symbol} was {words.alerted(alert)}"
    if alert.shows is None:
        return f"{said}, and the pair's agreement is not known."
    broken = words.beyond(alert.shows, view.hand)
    fit = f"That promises {broken}" if broken else "The hand fits that"
    return f"{said}, which is not what it means in {title}. {fit}."


def _after_a_convention(alerts: dict[int, Alert], view: View, title: str) -> str | None:
    """A natural call by the opponents, with figures of its own, changes none of our meanings."""
    for index, alert in reversed(alerts.items()):
        seat = view.auction.dealer.after(index)
        if not alert.familiar and (seat.side == view.seat.side or not alert.natural):
            earlier = f"{seat.full_name}'s {view.auction[index].symbol} was {words.alerted(alert)}"
            return f"{earlier}, so {title} may not hold for this call or the later ones."
    return None
