"""The public face of the suit solver."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from overtrick.model import MalformedError
from overtrick.model.cards import RANKS
from overtrick.model.diagrams import html_table
from overtrick.model.errors import quoted
from overtrick.model.holdings import SUIT_BITS
from overtrick.model.values import plain, whole_number
from overtrick.model.wording import counted

from .instructions import Round, line_in_words
from .splits import SuitSplit, shown_splits, with_tens

MEAN = "mean"


class SuitLine(NamedTuple):
    """One way to play a suit.

    - `words`: Its usual course, in which the defenders play low, and its two likeliest departures.
    - `chances`, `mean`: Its chance of at least so many tricks, and its tricks on average.
    - `tricks`: Its tricks on each of the suit's splits.
    """

    words: str
    chances: dict[int, float]
    mean: float
    tricks: tuple[int, ...]

    def __str__(self) -> str:
        return self.words


@dataclass(frozen=True)
class SuitPlay:
    """The best lines in one suit, from `suit_play`.

    - `north`, `south`: The holdings. West plays after South.
    - `chances`: The best chance of at least so many tricks. Each number may need its own line.
    - `mean`: The most tricks on average.
    - `lines`: The line for each number of tricks, and for `"mean"`. Of lines that are equal for an aim, the one that is
      better on average is given.
    - `splits`: The ways in which the missing cards can lie.
    - `assumes`: What the odds assume, as a sentence.
    """

    north: str
    south: str
    chances: dict[int, float]
    mean: float
    lines: dict[int | str, SuitLine]
    splits: tuple[SuitSplit, ...]
    assumes: str

    def _repr_html_(self) -> str:
        return html_table(title_of(self), ("Aim", "Best", "Line"), aims_of(self), self.assumes)


def title_of(suit: SuitPlay) -> str:
    return f"North {suit.north or 'void'} opposite South {suit.south or 'void'}"


def aims_of(suit: SuitPlay) -> list[tuple[str, str, SuitLine]]:
    """Each aim in words, its odds and its line. Of the numbers of tricks that are sure, only the highest."""
    sure = max((aim for aim, chance in suit.chances.items() if chance == 1), default=0)
    return [
        ("Most on average", f"{line.mean:.3f}", line)
        if isinstance(aim, str)
        else (counted(aim, "trick"), f"{line.chances[aim]:.2%}", line)
        for aim, line in suit.lines.items()
        if isinstance(aim, str) or aim >= sure
    ]


def suit_play(
    north: str,
    south: str,
    *,
    vacant: Sequence[int] = (13, 13),
    entries: Sequence[int | None] = (None, None),
) -> SuitPlay:
    """The best lines in one suit, against defenders who see the cards and know the line.

    `x` is a small card. `vacant` is West's and East's vacant places, this suit's cards included. `entries` is how often
    North and South can be reached in other suits, counting the first lead; None is as often as needed.

    The lead after a lost round takes an entry too, but the hand that wins a round leads the next without one.

    >>> suit = ot.suit_play("AQ", "32")
    >>> suit.chances[2], suit.lines[2].words
    (0.5, ...)
    """
    from overtrick._core.play import UNLIMITED_ENTRIES, suit_lines

    hands = _hands(north, south)
    missing = SUIT_BITS & ~hands[0] & ~hands[1]
    places = [whole_number(count, "vacant places", 0, 13) for count in _pair(vacant, "vacant", "West's and East's")]
    if sum(places) < missing.bit_count():
        raise MalformedError(f"{missing.bit_count()} cards are missing, but there are {sum(places)} vacant places")
    given = _pair(entries, "entries", "North's and South's")
    limits = [UNLIMITED_ENTRIES if count is None else whole_number(count, "entries", 0, 13) for count in given]
    if not any(hand and limit for hand, limit in zip(hands, limits, strict=True)):
        raise MalformedError("no hand with cards of the suit has an entry; the first lead needs one")
    splits, solved = suit_lines(hands, missing, limits, places)
    shown, stands_for = shown_splits(hands[0] | hands[1], splits, [tricks for _, tricks, _ in solved])
    lines: dict[int | str, SuitLine] = {}
    for aim, tricks, plays in reversed(solved):
        odds = [(chance, taken) for (_, chance), taken in zip(splits, tricks, strict=True) if chance]
        chances = {
            least: round(sum(chance for chance, taken in odds if taken >= least), 12)
            for least in range(max(taken for _, taken in odds), 0, -1)
        }
        weights = [chance * (taken >= aim) for (_, chance), taken in zip(splits, tricks, strict=True)]
        rounds = ([Round(*played) for played in play] for play in plays)
        words = line_in_words(hands, missing, zip(weights, rounds, strict=True))
        mean = round(sum(chances.values(), 0.0), 12)
        lines[aim or MEAN] = SuitLine(words, chances, mean, tuple(tricks[split] for split in stands_for))
    best = {aim: line.chances[aim] for aim, line in lines.items() if isinstance(aim, int)}
    north, south = map(with_tens, hands)
    return SuitPlay(north, south, best, lines[MEAN].mean, lines, shown, _assumes(places, given))


def _pair(value: object, name: str, whose: str) -> Sequence[object]:
    if not isinstance(value, (tuple, list)) or len(value) != 2:
        raise MalformedError(f"{name} must be two numbers, {whose}, not {quoted(value)}")
    return value


def _hands(north: object, south: object) -> tuple[int, int]:
    """Each `x` becomes the lowest card that nobody has named, the shorter hand's first."""
    texts = [_ranks(north, "North"), _ranks(south, "South")]
    named = "".join(texts).replace("X", "")
    if twice := next((rank for rank in named if named.count(rank) > 1), None):
        raise MalformedError(f"the {twice.replace('T', '10')} appears twice")
    if not 0 < (count := len("".join(texts))) <= 13:
        raise MalformedError(f"North and South hold {count} cards of the suit; expected from 1 to 13")
    spare = (rank for rank in RANKS if rank not in named)
    hands = [0, 0]
    for hand in sorted((1, 0), key=lambda hand: len(texts[hand])):
        hands[hand] = sum(1 << RANKS.index(next(spare) if rank == "X" else rank) for rank in texts[hand])
    return hands[0], hands[1]


def _ranks(holding: object, whose: str) -> str:
    ranks = "".join(plain(holding).split()) if isinstance(holding, str) else "?"
    ranks = "" if ranks in ("-", "VOID") else ranks
    if set(ranks) - {*RANKS, "X"}:
        raise MalformedError(f"{whose}'s {quoted(holding)} is not a holding; expected ranks, such as AJ10x, or -")
    return ranks


def _assumes(vacant: Sequence[int], entries: Sequence[object]) -> str:
    limits = [
        f"{count} outside {'entry' if count == 1 else 'entries'} to {seat}"
        for seat, count in zip(("North", "South"), entries, strict=True)
        if count is not None
    ]
    return (
        "This suit alone, led by declarer to every round, against defenders who see the cards and know the line; "
        f"{' and '.join(limits) or 'entries to spare'}; West has {vacant[0]} vacant places and East {vacant[1]}."
    )
