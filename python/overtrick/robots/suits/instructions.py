"""A line in a suit, in words: its usual course, then what to do if the cards fall otherwise."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..ranks import NINE, masters, runs_in
from .handling import CASH, DUCK, FINESSE, RUN, Handling, handling, name_of

_MOST_ASIDES = 2
_WORTH_AN_ASIDE, _USUALLY = 0.02, 0.6  # shares of the weight


class Round(NamedTuple):
    """Ranks, or -1 where a hand has none of the suit."""

    hand: int  # that leads: 0 for North
    lead: int
    second: int
    third: int
    fourth: int
    intended: int  # third hand's card, had second hand played low

    @property
    def is_lost(self) -> bool:
        return max(self.second, self.fourth) > max(self.lead, self.third)


Case = tuple[float, Sequence[Round]]  # a split's weight, and the rounds still to be played in it


class _Spot(NamedTuple):
    """The cards left, and the splits in which the play has come here."""

    hands: tuple[int, int]
    out: int
    cases: list[Case]

    @property
    def weight(self) -> float:
        return sum(weight for weight, _ in self.cases)

    @property
    def runs_out(self) -> bool:
        north, south = self.hands
        rounds = min(self.out.bit_count(), max(north.bit_count(), south.bit_count()))
        return masters(north | south, self.out).bit_count() >= rounds

    def handling(self) -> Handling:
        first = self.cases[0][1][0]
        return handling(self.hands[first.hand], self.hands[1 - first.hand], self.out, first.lead, first.intended)

    def step(self) -> Handling | None:
        """None once nothing is left to decide."""
        has_choice = any(len(runs_in(hand, self.out)) > 1 for hand in self.hands)
        return self.handling() if has_choice and self.cases[0][1] and not self.runs_out else None

    def by_event(self, step: Handling) -> dict[str, tuple[Round, _Spot]]:
        """The likeliest round for each thing that a player would notice, once he has played the card intended."""
        branches: dict[Round, _Spot] = {}
        for weight, (played, *later) in self.cases:
            gone = sum(1 << rank for rank in played[1:5] if rank >= 0)
            hands = (self.hands[0] & ~gone, self.hands[1] & ~gone)
            branches.setdefault(played, _Spot(hands, self.out & ~gone, [])).cases.append((weight, later))
        ordered = sorted(branches.items(), key=lambda branch: branch[1].weight)
        meant = [(played, later) for played, later in ordered if played.third == played.intended]
        return {self._event(played, step): (played, later) for played, later in meant or ordered}

    def _event(self, played: Round, step: Handling) -> str:
        """Empty if the round is won, and only small cards fall."""
        names = ("East", "West") if played.hand == 0 else ("West", "East")
        card = "the round" if step.verb == DUCK else f"the {name_of(step.rank)}"
        theirs = max(played.second, played.fourth)
        if min(played.second, played.fourth) < 0:
            return f"{names[played.second >= 0]} shows out on {card}"
        if played.is_lost:
            return f"{card} loses to the {name_of(theirs)}"
        is_small = theirs < NINE or runs_in(self.out, self.hands[0] | self.hands[1])[0] >> theirs & 1
        return "" if is_small else f"{names[played.fourth > played.second]} drops the {name_of(theirs)} on {card}"


def line_in_words(hands: tuple[int, int], missing: int, cases: Iterable[Case]) -> str:
    spot = _Spot(hands, missing, [case for case in cases if case[0]])
    steps, asides = _course(spot)
    if not steps:
        return "Play from the top." if spot.handling().verb == CASH else _sentence(_joined([spot.handling()]))
    likeliest = sorted((aside for aside in asides if aside[0] >= _WORTH_AN_ASIDE * spot.weight), reverse=True)
    kept = [aside[1] for aside in asides if aside in likeliest[:_MOST_ASIDES]]
    return " ".join(map(_sentence, [_joined(steps), *kept]))


def _course(spot: _Spot) -> tuple[list[Handling], list[tuple[float, str]]]:
    steps, asides = [], []
    while step := spot.step():
        steps.append(step)
        events = spot.by_event(step)
        loses = sum(weight for weight, rounds in spot.cases if rounds[0].is_lost) > _USUALLY * spot.weight
        _, usual = events.pop(
            max(events, key=lambda event: (events[event][0].is_lost if loses else not event, events[event][1].weight))
        )
        for event, (played, later) in events.items():
            if event and _is_news(step, played, later.step(), usual.step()):
                asides.append((later.weight, f"if {event}, {_joined(_course(later)[0][:1])}"))
        spot = usual
    if steps and steps[-1].verb == DUCK and spot.runs_out and spot.cases[0][1] and spot.handling().verb == CASH:
        steps.append(spot.handling())
    while len(steps) > 1 and steps[-1].verb == DUCK:  # giving up the last rounds goes without saying
        steps.pop()
    return steps, asides


def _is_news(step: Handling, played: Round, then: Handling | None, usually: Handling | None) -> bool:
    """A finesse that the usual course does not take, or one that it takes and that is now given up."""
    finesses = (FINESSE, RUN)
    if then is None or (usually and then[:2] == usually[:2]):
        return False
    if played.is_lost:
        return then.verb in finesses or (usually is not None and usually.verb in finesses)
    return then.verb in finesses and step.verb not in finesses


def _joined(steps: Sequence[Handling]) -> str:
    parts: list[str] = []
    for before, step in zip([None, *steps], steps, strict=False):
        if step.verb == CASH and before and before.verb == CASH and before.unblocked is None:
            parts[-1] = parts[-1].replace(" and ", ", ") + f" and {name_of(step.rank)}"
        elif step.verb == DUCK:
            parts.append("duck another round" if before and before.verb == DUCK else "duck a round")
        else:
            parts.append(f"{step.verb} the {name_of(step.rank)}")
        if step.unblocked is not None:
            parts[-1] += f" (unblocking the {name_of(step.unblocked)})"
    return ", then ".join(parts)


def _sentence(words: str) -> str:
    return f"{words[0].upper()}{words[1:]}."
