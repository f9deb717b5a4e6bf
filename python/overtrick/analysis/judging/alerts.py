"""What a record's alerts and explanations say, beside what the system takes those calls to mean."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from overtrick.bidding.engine.meanings import Meaning
from overtrick.dealing import Constraint, all_of, hcp, length
from overtrick.dealing.cells import MOST_HCP
from overtrick.model import Hand, Strain
from overtrick.model.calls import PASS
from overtrick.model.cards import SUITS

_RANGE = r"(?<![\w+/-])(?P<low>\d{1,2})(?:\+?\s?[-–]\s?(?P<high>\d{1,2})|(?P<open>[+-]))(?![\d/-])\s*"
_LENGTH = re.compile(
    _RANGE + r"(?:[!@\\]?(?P<letter>[shdc])\b|(?P<symbol>[♠♥♦♣])|(?P<name>spade|heart|diamond|club))", re.IGNORECASE
)
_POINTS = re.compile(_RANGE + r"(?P<unit>total|(?:hcp|points|pts|pc|p)\b)?", re.IGNORECASE)
_BIDDABLE = re.compile(r"\b(?:re)?biddable")
_ALTERNATIVES = re.compile(r"\bor\b|/", re.IGNORECASE)
_HEDGE = re.compile(r"\b(?:no|not|denies|may|maybe|can|could|if|up to|usually)\b.*", re.IGNORECASE)
_WORD = re.compile(r"[a-z]{6,}")
_COMMON = {"spades", "hearts", "diamonds", "forcing", "natural", "points", "strong", "support", "opening", "partner"}
_MOST_CARDS = 7  # a bare range that goes no higher is of cards, and not of points
_FOR_SHAPE = 4  # "total points" hold up to so many for distribution
# An explanation agrees with the system if so many of the system's hands fit it: fewer where it has the same name.
_MOST_OF_THEM, _SOME_OF_THEM = 0.5, 0.2
_LONGEST = 300  # characters that are read


class Alert(NamedTuple):
    text: str  # empty for a bare alert
    shows: Constraint | None  # its points and lengths, where it gives some for certain
    natural: bool  # it has figures, and by them the call is no bid of a suit that the hand may lack
    familiar: bool  # it says what the system says


def alerts_of(meanings: Sequence[Meaning], notes: Mapping[int, str]) -> dict[int, Alert]:
    """By a call's index. Some programs explain every pass, which tells nothing new."""
    found = {}
    for index, meaning in enumerate(meanings):
        if index in notes and (meaning.call is not PASS or not notes[index]):
            found[index] = _alert(" ".join(notes[index][:_LONGEST].split()), meaning)
    return found


def _alert(text: str, meaning: Meaning) -> Alert:
    shows, strain, artificial = figures_in(text), meaning.call.strain, meaning.rule.artificial
    named = artificial and bool(_words(text) & _words(meaning.text))
    if shows is None:
        return Alert(text, None, False, named)
    long = strain in SUITS and shows.range(length(strain))[0] >= 3
    natural = long or strain not in SUITS or strain in meaning.turn.at.our_suits
    hands = meaning.knowledge.shown.hands
    share = sum(shows(Hand.from_bits(hand)) for hand in hands) / max(len(hands), 1)
    agrees = meaning.in_system and share >= (_SOME_OF_THEM if named else _MOST_OF_THEM)
    return Alert(text, shows, natural, agrees and (natural or artificial))


def _words(text: str) -> set[str]:
    """Those that could be a convention's name."""
    return set(_WORD.findall(text.lower().replace("-", ""))) - _COMMON


def figures_in(text: str) -> Constraint | None:
    """The points and suit lengths that an explanation promises. One that offers alternatives promises none."""
    text = text.rpartition("--")[2]  # BBO's robots put a name first
    text = _BIDDABLE.sub("4+", text)
    if _ALTERNATIVES.search(text):
        return None
    parts = [part for clause in re.split("[;,]", text) for part in _promises(_HEDGE.sub("", clause))]
    return shows if parts and (shows := all_of(*parts)).possible else None


def _promises(clause: str) -> Iterator[Constraint]:
    for found in _LENGTH.finditer(clause):
        low, high = _span(found, 13)
        if low <= high <= 13:
            yield length(Strain(found["letter"] or found["symbol"] or found["name"][0]))(low, high)
    for found in _POINTS.finditer(_LENGTH.sub(" ", clause)):
        (low, high), unit = _span(found, MOST_HCP), (found["unit"] or "").lower()
        bare = found["open"] != "-" and int(found["high"] or low) > _MOST_CARDS
        if low <= high <= MOST_HCP and (unit or bare):
            yield hcp(max(0, low - _FOR_SHAPE * (unit == "total")), high)


def _span(found: re.Match[str], most: int) -> tuple[int, int]:
    figure = int(found["low"])
    return (0, figure) if found["open"] == "-" else (figure, int(found["high"] or most))
