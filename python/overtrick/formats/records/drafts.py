"""A record as a reader found it, before anything is checked."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from overtrick.model import BridgeError, Deal, Seat
from overtrick.model.holdings import holding_bits
from overtrick.model.travellers import Traveller

T = TypeVar("T")

UNKNOWN = ("", "?", "-")

_LETTERED = re.compile("S([2-9TJQKA]*)H([2-9TJQKA]*)D([2-9TJQKA]*)C([2-9TJQKA]*)")


@dataclass(slots=True)
class Draft:
    """Every format is read into this. Texts are as the file has them, and empty where it is silent."""

    line: int  # where the record starts; 0 in a file that has no lines
    lines: dict[str, int] = field(default_factory=dict)  # where each field is, if elsewhere
    number: int | None = None
    deal: str | Deal = ""
    dealer: str = ""
    vulnerable: str = ""
    first_caller: str = ""
    calls: list[str] = field(default_factory=list)  # `AP` stands for the closing passes
    contract: str = ""  # may hold the declarer and result too, as in 4SEx-3
    declarer: str = ""
    result: str = ""
    claim: str = ""
    only_a_result: bool = False  # the claim is just the format's way to give the tricks
    result_line: bool = False  # the contract is from a list of results, typed apart from the auction
    cards: list[str] = field(default_factory=list)  # a suit alone is its lowest card, and `-` is not played
    first_column: str = ""  # if set, each four cards are in seat order from this seat, not in order of play
    leader: str = ""  # of an ending, whose `contract` is only a strain
    on_cards: list[int] = field(default_factory=list)  # the comments that belong to the card written before them
    players: dict[Seat, str] = field(default_factory=dict)
    notes: dict[int, str] = field(default_factory=dict)
    comments: list[tuple[int, str]] = field(default_factory=list)
    tags: dict[str, str] = field(default_factory=dict)
    traveller: Traveller | None = None  # `read_row` makes its rows
    own_cells: dict[str, str] = field(default_factory=dict)  # what the scorer wrote for this table, for `read_row`
    faults: list[tuple[int, str]] = field(default_factory=list)  # line and cause
    notices: list[tuple[int, str]] = field(default_factory=list)  # likewise, but never an error
    is_record: bool = True  # or else it only carries faults and notices about the file
    unfinished: bool = False  # the game is still going on, so it has no result
    original: Any = None  # what a writer needs to give the record back whole

    @classmethod
    def aside(cls, line: int, cause: str) -> Draft:
        return cls(line, faults=[(line, cause)], is_record=False)

    def place(self, line: int) -> str:
        """Where a fault is, as far as the file has lines and numbers."""
        return ", ".join([f"line {line}"] * bool(line) + [f"board {self.number}"] * bool(self.number))

    def fault(self, part: str, cause: object) -> None:
        self.faults.append((self.lines.get(part, self.line), str(cause)))

    def parsed(self, part: str, kind: Callable[[str], T], text: str) -> T | None:
        """The value that `text` spells; None if it is unknown, or damaged, which is noted."""
        if text in UNKNOWN:
            return None
        try:
            return kind(text)
        except BridgeError as error:
            self.fault(part, error)
            return None

    def comment(self, text: str) -> None:
        """Add a comment after the calls and cards so far."""
        if text := text.strip():
            self.comments.append((len(self.calls) + len(self.cards), text))


def board_number(label: str) -> int | None:
    """The number in a label such as `7`, `o7` or `Board 7`."""
    found = re.search(r"\d+", label)
    return int(found[0]) or None if found and len(found[0]) < 19 else None


def deal_text(first: str, hands: list[str]) -> str:
    """A deal from hands of which some may be blank; no text if they all are."""
    hands = list(map(_hand_text, hands))
    while len(hands) > 4 and hands[-1] == "-":
        hands.pop()
    return f"{first}:" + " ".join(hands + ["-"] * (4 - len(hands))) if set(hands) - {"-"} else ""


def _hand_text(hand: str) -> str:
    """The hand as one word; where it is in LIN's usual forms, in the notation that is quickest to read."""
    if not hand.strip("-.,?SHDCshdc \t\n\xa0"):
        return "-"
    if suits := _LETTERED.fullmatch(hand):
        known = holding_bits()
        return ".".join([ranks if ranks in known else ranks[::-1] for ranks in suits.groups()])
    return "".join(hand.split())
