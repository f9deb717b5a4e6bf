"""Patterns of auctions, such as `1M P|X` or `1x P 1y P`, read from the first bid up to the right-hand opponent's call.

| word | matches |
|---|---|
| `1NT`, `P`, `X` | that call |
| `2M`, `2m`, `2x`, `2y`, `2z`, `2w` | a major, a minor, any suit; each letter keeps a suit of its own |
| `#x`, `#NT` | that strain at any level |
| `*`, `?` | any bid; any call |
| `1x|2x` | either |

The empty pattern is the opening bid, and `...` is every auction. One that begins with a pass is read from the deal.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain

from overtrick.model import Auction, Call, Strain
from overtrick.model.calls import BIDS, CALLS, PASS

_LETTERS = {"M": "HS", "m": "CD", **dict.fromkeys("xyzw", "CDHS")}
_MOST_CASES = 96
_FEW_CALLS = 12  # a word that matches no more has a case for each
Suits = dict[str, Strain]  # by letter


def suits_for(letter: str) -> list[Strain]:
    """Those that it can stand for, lowest first; none if it is no letter."""
    return list(map(Strain, _LETTERS.get(letter, "")))


def _meanings(word: str) -> Iterator[tuple[Call, str]]:
    """Each call that `word` can match, with the letter that its suit would bind."""
    if word in ("?", "*"):
        yield from ((call, "") for call in (CALLS if word == "?" else BIDS))
    elif word[0].isalpha():
        yield Call(word), ""
    else:
        letter = word[1:] if word[1:] in _LETTERS else ""
        for level in "1234567" if word[0] == "#" else word[0]:
            yield from ((Call(level + strain), letter) for strain in _LETTERS.get(letter, [word[1:]]))


def _step(word: str) -> dict[Call, list[str]]:
    step: dict[Call, list[str]] = {}
    for call, letter in chain.from_iterable(map(_meanings, word.split("|"))):
        step.setdefault(call, []).append(letter)
    return step


def _bind(suits: Suits, letters: list[str], call: Call) -> Suits | None:
    for letter in letters:
        if not letter or suits.get(letter) is call.strain:
            return suits
        if letter not in suits and call.strain is not None and call.strain not in suits.values():
            return {**suits, letter: call.strain}
    return None


class Pattern:
    def __init__(self, text: str) -> None:
        self.open = text == "..."
        words = [] if self.open else text.split()
        self._steps = list(map(_step, words))
        self.names_the_seat = words[:1] == ["P"]
        self._cases: list[tuple[Auction, Suits]] | None = None

    def spans(self, calls: int) -> bool:
        return self.open or calls == len(self._steps)

    def match(self, calls: Sequence[Call]) -> tuple[Strain, ...] | None:
        """The letters' suits in order of appearance, or None."""
        suits = self.bind(calls)
        return None if suits is None else tuple(suits.values())

    def bind(self, calls: Sequence[Call]) -> Suits | None:
        suits: Suits | None = {}
        for step, call in zip(self._steps, calls, strict=False):
            if call not in step or (suits := _bind(suits or {}, step[call], call)) is None:
                return None
        return suits

    def examples(self) -> list[Auction]:
        """For each choice of suits, the lowest auction that matches."""
        found: list[tuple[Auction, Suits]] = [] if self.open else [(Auction(), {})]
        for step in self._steps:
            longer: dict[tuple[Strain, ...], tuple[Auction, Suits]] = {}
            for auction, suits in found:
                for call, letters in step.items():
                    if auction.is_legal(call) and (bound := _bind(suits, letters, call)) is not None:
                        longer.setdefault(tuple(bound.values()), (auction.after(call), bound))
            found = list(longer.values())
        return [auction for auction, _ in found if not auction.finished]

    def cases(self) -> list[tuple[Auction, Suits]]:
        """Unfinished auctions that match, with their suits: the lowest that leave different calls open."""
        if self._cases is None:
            found: list[tuple[Auction, Suits]] = [(Auction(), {})]
            for step in self._steps:
                longer: dict[object, tuple[Auction, Suits]] = {}
                for auction, suits in (later for case in found for later in self._continued(*case, step)):
                    kind = (*suits.items(), *(call.is_bid or call for call in auction.calls[-3:]))
                    longer.setdefault((kind, auction[-1] if len(step) <= _FEW_CALLS else None), (auction, suits))
                found = sorted(longer.values(), key=lambda case: (case[0].last_bid or PASS).number)[:_MOST_CASES]
            self._cases = found
        return self._cases

    def _continued(
        self, auction: Auction, suits: Suits, step: dict[Call, list[str]]
    ) -> Iterator[tuple[Auction, Suits]]:
        for call, letters in step.items():
            in_turn = auction.is_legal(call) and (call.is_bid or auction.last_bid or self.names_the_seat)
            if in_turn and (bound := _bind(suits, letters, call)) is not None and not auction.after(call).finished:
                yield auction.after(call), bound


pattern_of = lru_cache(maxsize=2048)(Pattern)
