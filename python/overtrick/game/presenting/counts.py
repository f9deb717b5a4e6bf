"""The counts that stand beside a hand."""

from __future__ import annotations

from functools import lru_cache

from overtrick.dealing.valuation import evaluate
from overtrick.model import Hand, Seat, Strain
from overtrick.model.cards import SUITS

from ..rules.record import DealLog
from .answers import Counts
from .table import Count

_COUNTS = {
    "hcp": ("HCP", "High-card points: ace 4, king 3, queen 2, jack 1."),
    "distribution_points": ("Distribution", "Void 3, singleton 2, doubleton 1."),
    "total_points": ("Points", "High-card points and distribution."),
    "length_points": ("Length", "One for each card after a suit's fourth."),
    "penalty_points": ("Penalty points", "One for each singleton king, queen or jack, and each Qx or Jx."),
    "bonus_points": ("Bonus points", "-1 with no ace, +1 with four."),
    "notrump_bonus_points": ("No-trump bonus", "For stoppers, guarded honours and a good five-card suit."),
    "playing_points": ("Goren points", "Points, less penalty points, plus bonus points."),
    "notrump_points": ("No-trump points", "High-card points and both bonuses."),
    "quick_tricks": ("Quick tricks", "AK 2, AQ 1½, A or KQ 1, Kx ½."),
    "winning_tricks": ("Winning tricks", "The cards left once each missing honour has taken one."),
    "playing_tricks": ("Playing tricks", "The honours' tricks, and one for each card after a suit's third."),
    "losers": ("Losers", "Each missing ace, king and queen, as deep as the suit is long."),
    "controls": ("Controls", "Ace 2, king 1."),
    "high_cards": ("High cards", "Aces, kings, queens and jacks."),
    "voids": ("Voids", "Suits with no card."),
    "balanced": ("Balanced", "4-3-3-3, 4-4-3-2 or 5-3-3-2."),
    "stoppers": ("Stoppers", "Suits with A, Kx, Qxx or Jxxx."),
    "trumps": ("Trumps", "The trumps in the hand."),
    "support_points": ("Support points", "High-card points, and shortness that trumps can use."),
    "responder_raise_points": ("Responder's raise", "Goren's count for raising opener's suit."),
    "opener_raise_points": ("Opener's raise", "Goren's count for raising responder's suit."),
    "rebid_points": ("Rebid points", "Points, and more for a long trump suit."),
    "trick_points": ("Trick points", "The Swedish count of likely tricks with these trumps."),
}

_valued = lru_cache(maxsize=16)(evaluate)


def beside(record: DealLog, seat: Seat) -> list[Count]:
    """Points while bidding; in the play, what is left of trumps, high cards and suits."""
    if record.phase != "play" or record.play is None:
        value = _valued(record.deal[seat], None)
        names = ["hcp"] if record.finished else ["hcp", "total_points", "quick_tricks", "losers"]
        return [_count(name, getattr(value, name)) for name in names]
    hand, strain = record.play.position[seat], record.play.position.strain
    trumps = [] if strain is Strain.NOTRUMP else [_count("trumps", hand.length(strain))]
    high_cards = _count("high_cards", sum(card.rank > 10 for card in hand))
    return [_count("hcp", hand.hcp), *trumps, high_cards, _count("voids", _voids(hand))]


def in_full(record: DealLog, seat: Seat) -> Counts:
    """Every count of the hand as dealt; for trumps, the contract's or else the last suit that its side bid."""
    bids = [choice for choice in record.meanings if choice.seat.side == seat.side and not choice.artificial]
    suits = [choice.call.strain for choice in bids if choice.call.strain in SUITS]
    trump = record.play.position.strain if record.play else suits[-1] if suits else None
    values = _valued(record.deal[seat], trump)._asdict()
    counts = [_count(name, values[name]) for name in _COUNTS if values[name] is not None]
    return Counts(counts, trump if trump in SUITS else None)


def _voids(hand: Hand) -> tuple[Strain, ...]:
    return tuple(suit for suit in SUITS if not hand.length(suit))


def _count(name: str, value: object) -> Count:
    if isinstance(value, tuple):
        words = "".join(suit.symbol for suit in value) or "none"
    else:
        words = ("no", "yes")[value] if isinstance(value, bool) else f"{value:g}"
    return Count(_COUNTS[name][0], words, _COUNTS[name][1])
