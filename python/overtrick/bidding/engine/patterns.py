"""Patterns of auctions, such as `1M P|X` or `1x P 1y P`, read from the first bid up to the right-hand opponent's call.

| word | matches |
|---|---|
| `1NT`, `P`, `X` | that call |
| `2M`, `2m`, `2x`, `2y`, `2z`, `2w` | a major, a minor, any suit; each letter keeps a suit of its own |
| `#x`, `#NT` | that strain at any level |
| `*`, `?` | any bid; any call |
| `1x|2x` | either |

The empty pattern is the opening bid, and `...` is every auction.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import chain

from overtrick.model import Auction, Call, Strain
from overtrick.model.calls import BIDS, CALLS

_LETTERS = {"M": "HS", "m": "CD", **dict.fromkeys("xyzw", "CDHS")}
_Suits = dict[str, Strain]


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


def _bind(suits: _Suits, letters: list[str], call: Call) -> _Suits | None:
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

    def spans(self, calls: int) -> bool:
        return self.open or calls == len(self._steps)

    def match(self, calls: Sequence[Call]) -> tuple[Strain, ...] | None:
        """The letters' suits in order of appearance, or None."""
        suits: _Suits | None = {}
        for step, call in zip(self._steps, calls, strict=False):
            if call not in step or (suits := _bind(suits or {}, step[call], call)) is None:
                return None
        return tuple((suits or {}).values())

    def examples(self) -> list[Auction]:
        """For each choice of suits, the lowest auction that matches."""
        found: list[tuple[Auction, _Suits]] = [] if self.open else [(Auction(), {})]
        for step in self._steps:
            longer: dict[tuple[Strain, ...], tuple[Auction, _Suits]] = {}
            for auction, suits in found:
                for call, letters in step.items():
                    if auction.is_legal(call) and (bound := _bind(suits, letters, call)) is not None:
                        longer.setdefault(tuple(bound.values()), (auction.after(call), bound))
            found = list(longer.values())
        return [auction for auction, _ in found if not auction.finished]
