"""Small pieces of the game's sentences."""

from __future__ import annotations

import re


def signed(number: int) -> str:
    return f"{number:+,}" if number else "0"


def in_imps(number: int) -> str:
    return f"{signed(number)} IMP{'s' * (abs(number) != 1)}"


def worth_saying(ranges: str) -> str:
    """A hand's ranges without those that only deny a long suit, such as `0-6 spades`. It may be empty."""
    phrases = [words for words in ranges.split(", ") if not re.fullmatch("0-[5-9] (spade|heart|diamond|club)s", words)]
    return ", ".join(words for words in phrases if words != "anything")


def how_forcing(forcing: str | None) -> str:
    """A sentence to follow a call's meaning, with the space before it."""
    return "" if forcing is None else " Forcing to game." if forcing == "game" else " Forcing."


def with_tens(text: str) -> str:
    """`♥JT4` as `♥J104`: the cards themselves say 10."""
    return re.sub(r"(?<=[♠♥♦♣])[AKQJ]*T(?![a-z])|\b[AKQJ]+T(?=[2-9x]*\b)", lambda found: found[0][:-1] + "10", text)
