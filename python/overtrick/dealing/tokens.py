"""The text form's tokens, and what its words mean."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import NamedTuple

from . import valuation
from .constraints import Constraint, anything, nothing
from .measures import Measure
from .vocabulary import (
    balanced,
    clubs,
    diamonds,
    hcp,
    hearts,
    honours,
    longest,
    semibalanced,
    shortest,
    spades,
    suit_hcp,
)

WORDS: dict[str, Constraint | Measure] = {
    "anything": anything,
    "nothing": nothing,
    "balanced": balanced,
    "unbalanced": ~balanced,
    "semibalanced": semibalanced,
    "hcp": hcp,
    "longest": longest,
    "shortest": shortest,
    "spades": spades,
    "hearts": hearts,
    "diamonds": diamonds,
    "clubs": clubs,
    "s": spades,
    "h": hearts,
    "d": diamonds,
    "c": clubs,
    "aces": valuation.aces,
    "kings": valuation.kings,
    "queens": valuation.queens,
    "jacks": valuation.jacks,
    "tens": valuation.tens,
    "controls": valuation.controls,
    "losers": valuation.losers,
    "stoppers": valuation.stoppers,
    "quick_tricks": valuation.quick_tricks,
    "playing_tricks": valuation.playing_tricks,
    "winning_tricks": valuation.winning_tricks,
    "distribution_points": valuation.distribution_points,
    "length_points": valuation.length_points,
    "total_points": valuation.total_points,
    "playing_points": valuation.playing_points,
}

SUIT_WORDS: dict[str, Callable[[str], Constraint | Measure]] = {
    "suit_hcp": suit_hcp,
    "honours": honours,
    "honors": honours,
    "keycards": valuation.keycards,
    "key_cards": valuation.keycards,
    "stopper": valuation.stopper,
    "support_points": valuation.support_points,
    "trick_points": valuation.trick_points,
}

# One character for one, so that columns stay true.
_PLAIN = str.maketrans("♣♧♦♢♥♡♠♤–—−'\"\ufe0e\ufe0f\ufeff\u200b", "ccddhhss---  \0\0  ")

_NUMBER = r"[0-9]{1,3}(?:\.[0-9]{1,3})?"
_LENGTH = r"(?:1?[0-9]|x)"
_RANKS = r"[2-9tjqka]|10"
_TOKEN = re.compile(
    rf"""(?P<hand>[-0-9tjqkax]*(?:\.[-0-9tjqkax]*){{3}})(?![\w.])
    | (?P<shape>(?!xxxx(?:\+|\s+in\b))[0-9x]{{4}}|{_LENGTH}(?:[-=]{_LENGTH}){{3}})(?![\w.])
    | (?P<holding>(?:[shdc]\0?)?(?:{_RANKS})*x+\+?)(?!\w)
    | (?P<amount>{_NUMBER}(?:-{_NUMBER}|\+))(?![0-9.])
    | (?P<number>{_NUMBER})(?![0-9.])
    | (?P<cards>[shdc]\0?(?:{_RANKS})+)(?!\w)
    | (?P<word>semi-balanced|north-south|east-west|[a-z_]+)\0?
    | (?P<sign>[<>=!]=|&&|\|\||\S)""",
    re.VERBOSE,
)
_SIGNS = {"&": "and", "&&": "and", "|": "or", "||": "or", "~": "not", "!": "not", "no": "not", ";": ","}
_SIGNS |= {"≥": ">=", "≤": "<=", "≠": "!=", "=": "==", "semi-balanced": "semibalanced"}


class Token(NamedTuple):
    kind: str
    text: str
    start: int
    end: int


def tokens(text: str) -> list[Token]:
    """In lower case, with one spelling for each word and sign, and ending in a token of the kind `end`."""
    plain = "".join(character.lower()[0] for character in text.replace("\0", "?").translate(_PLAIN))
    found: list[Token] = []
    for match in _TOKEN.finditer(plain):
        kind = str(match.lastgroup)
        spelt = _SIGNS.get(match[kind], match[kind]).replace("\0", "")
        if found and (phrase := _word(f"{found[-1].text}_{spelt}")):  # quick tricks
            found[-1] = Token("word", phrase, found[-1].start, match.end())
        else:
            found.append(Token(kind, _word(spelt) or spelt, *match.span()))
    return [*found, Token("end", "", len(text), len(text))]


def _word(text: str) -> str | None:
    """The known word that `text` is, or is the singular of."""
    return next((word for word in (text, f"{text}s") if word in WORDS or word in SUIT_WORDS), None)
