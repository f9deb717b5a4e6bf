"""Every count of one hand."""

from __future__ import annotations

from typing import NamedTuple

from overtrick.model.cards import SUITS, Strain
from overtrick.model.diagrams import as_html
from overtrick.model.errors import MalformedError
from overtrick.model.hands import Hand, HandLike

from ..measures import Measure
from ..vocabulary import balanced, length
from . import counts, goren


class Valuation(NamedTuple):
    """A hand's counts, from `evaluate`.

    - `hcp`: Ace 4, king 3, queen 2, jack 1.
    - `distribution_points`: Void 3, singleton 2, doubleton 1.
    - `length_points`: One for each card after a suit's fourth.
    - `total_points`: High-card and distribution points.
    - `penalty_points`: One for each singleton K, Q or J, and each Qx or Jx.
    - `bonus_points`: -1 with no ace, and +1 with four.
    - `notrump_bonus_points`: -1 each for an unstopped suit, an unguarded honour, and fewer than six honours; +1 for a
      five-card suit with four honours.
    - `playing_points`: Goren's count for opening in a suit: total and bonus points, less penalty points.
    - `notrump_points`: High-card points and both bonuses.
    - `quick_tricks`: AK 2, AQ 1½, A or KQ 1, Kx ½.
    - `winning_tricks`: The cards left after each missing A, K, Q and J has taken the suit's lowest: KQT987 is 4.
    - `playing_tricks`: The honours' tricks, and one for each card after a suit's third. A suit's honours take the best
      value that they contain: AKQ 3; AKJ or AQJ 2½; AKT 2¼; AK, AQT or KQJ 2; AJT 1¾; AQ, KQT or KJT 1½; AJx or KQx 1¼;
      A, KQ, KJx or QJT 1; KJ or KT9 ¾; Kx, QJx or QT9 ½; Qx or JTx ¼.
    - `losers`: Each missing A, K and Q, looking no deeper than the suit is long.
    - `controls`: Ace 2, king 1.
    - `high_cards`, `voids`: How many aces, kings, queens and jacks; how many voids.
    - `balanced`: 4-3-3-3, 4-4-3-2 or 5-3-3-2.
    - `stoppers`: The suits with A, Kx, Qxx or Jxxx.

    These are None unless a trump suit was given:

    - `trumps`: Their number.
    - `support_points`: High cards, and side shortness at 5-3-1 with four trumps, 3-2-1 with three, and nothing with
      fewer.
    - `responder_raise_points`: High cards and side shortness at 5-3-1; -1 for only three trumps, and -1 for 4-3-3-3.
    - `opener_raise_points`: High cards and side shortness at 5-3-1; a side king counts 2; +1 for each side card after
      the fourth.
    - `rebid_points`: Total points, and for trumps headed by the queen or better, 1 each for the fifth and sixth and
      then 2 each.
    - `trick_points`: The honours' tricks, ½ for each side card after the third and 1 for each such trump, rounded down.
    """

    hcp: int
    distribution_points: int
    length_points: int
    total_points: int
    penalty_points: int
    bonus_points: int
    notrump_bonus_points: int
    playing_points: int
    notrump_points: int
    quick_tricks: float
    winning_tricks: int
    playing_tricks: float
    losers: int
    controls: int
    high_cards: int
    voids: int
    balanced: bool
    stoppers: tuple[Strain, ...]
    trumps: int | None = None
    support_points: int | None = None
    responder_raise_points: int | None = None
    opener_raise_points: int | None = None
    rebid_points: int | None = None
    trick_points: int | None = None

    def __str__(self) -> str:
        values = self._asdict()
        values["stoppers"] = " ".join(suit.symbol for suit in self.stoppers) or "none"
        values["balanced"] = "yes" if self.balanced else "no"
        return "\n".join(f"{name.replace('_', ' '):<23}{value}" for name, value in values.items() if value is not None)

    def _repr_html_(self) -> str:
        return as_html(str(self))


def evaluate(hand: HandLike, trump: Strain | str | None = None) -> Valuation:
    """Points, tricks, losers, controls and stoppers of thirteen cards; with `trump`, its worth in that suit too.

    >>> value = ot.evaluate("AJ975.4.987.AQ54", trump="S")
    >>> value.hcp, value.losers, value.quick_tricks, value.support_points
    (11, 7, 2.5, 14)
    """
    cards = Hand(hand)
    if len(cards) != 13:
        raise MalformedError(f"{cards} has {len(cards)} cards; only a hand of 13 can be valued")

    def count(measure: Measure) -> int:
        return int(measure.of(cards))

    in_trumps = {} if trump is None or Strain(trump) is Strain.NOTRUMP else _trump_measures(Strain(trump))
    return Valuation(
        hcp=cards.hcp,
        distribution_points=count(counts.distribution_points),
        length_points=count(counts.length_points),
        total_points=count(counts.total_points),
        penalty_points=count(goren.penalty_points),
        bonus_points=count(goren.bonus_points),
        notrump_bonus_points=count(goren.notrump_bonus_points),
        playing_points=count(goren.playing_points),
        notrump_points=count(goren.notrump_points),
        quick_tricks=counts.quick_tricks.of(cards),
        winning_tricks=count(counts.winning_tricks),
        playing_tricks=counts.playing_tricks.of(cards),
        losers=count(counts.losers),
        controls=count(counts.controls),
        high_cards=count(counts.high_cards),
        voids=count(counts.voids),
        balanced=balanced(cards),
        stoppers=tuple(suit for suit in SUITS if counts.stopper(suit)(cards)),
        **{name: count(measure) for name, measure in in_trumps.items()},
    )


def _trump_measures(trump: Strain) -> dict[str, Measure]:
    return {
        "trumps": length(trump),
        "support_points": counts.support_points(trump),
        "responder_raise_points": goren.responder_raise_points(trump),
        "opener_raise_points": goren.opener_raise_points(trump),
        "rebid_points": goren.rebid_points(trump),
        "trick_points": counts.trick_points(trump),
    }
