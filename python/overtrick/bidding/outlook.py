"""Words for rules that depend on what the other three seats probably hold."""

from __future__ import annotations

from dataclasses import dataclass
from math import ceil

from overtrick._core.bidding import expects
from overtrick._core.dealing import Condition
from overtrick.dealing import Constraint
from overtrick.model import Strain

from .engine.bulk import Judged
from .engine.situation import Situation
from .words import UPWARDS, cards

_POINTS_A_TRICK = 3


@dataclass(slots=True)
class _Expects:
    at: Situation
    strain: Strain
    tricks: float

    def __call__(self, hand: int) -> bool:
        return self.at.forecaster.our_tricks(hand, self.strain.number) >= self.tricks

    def in_core(self, wanted: bool) -> Condition:
        return expects(self.at.forecaster, self.strain.number, self.tricks, wanted)


class Outlook:
    def __init__(self, at: Situation) -> None:
        self._at, self._partners = at, at.partner.has

    def cards_for(self, suit: Strain, trumps: float = 7.9) -> int:
        """How many cards this hand needs for us to expect `trumps`. Length here leaves a vague partner fewer."""
        has, number = self._partners, suit.number
        vague = has.most[number] - has.sure[number] > 2 and has.sure[number] < 3
        return max(0, ceil(trumps - has.length[number] + 0.4 * vague))

    def fit(self, suit: Strain, trumps: float = 7.9) -> Constraint:
        return cards(suit, self.cards_for(suit, trumps))

    def sure_fit(self, suit: Strain) -> Constraint:
        trumps = 7.6 if suit is self._at.we.trumps else 8.4
        return cards(suit, min(8 - self._partners.sure[suit], self.cards_for(suit, trumps), 7))

    def expects(self, strain: Strain, tricks: float) -> Constraint:
        """By the trick model, our two hands take at least so many on average."""
        return Judged(
            _Expects(self._at, strain, tricks), f"about {round(tricks)} tricks between us in {strain.full_name}"
        )

    def worth(self, strain: Strain, level: int, slack: float = 0, caution: float = 0) -> Constraint:
        """An even chance, given `slack` more points, with partner `caution` standard deviations below average."""
        return self.expects(strain, level + 5.5 + (caution * self._partners.spread - slack) / _POINTS_A_TRICK)

    def slam(self, trumps: Strain, slack: float = 0, caution: float = 0) -> Constraint:
        return self.sure_fit(trumps) & self.worth(trumps, 6, slack, caution)

    def best_suit(self) -> Strain:
        """The longest suit that both players know of, and not the opponents'; a major for choice."""
        mine, partners = self._at.me.has.length, self._partners.length
        return max(
            self._at.open_suits[::-1] or UPWARDS, key=lambda suit: mine[suit] + partners[suit] + 0.4 * suit.is_major
        )
