"""The answers to the player's questions. `Session` hands them out as dictionaries, whose keys are promised."""

from __future__ import annotations

from msgspec import Struct

from overtrick.model import Call, Card, Contract, Seat, Strain, Vulnerability

from ..rules.options import Value
from .table import Count, Explained


class Calls(Struct):
    calls: list[Explained]


class KnownHand(Struct):
    shown: str
    facts: list[str]


class Known(Struct):
    seats: dict[Seat, KnownHand]


class SystemRow(Struct):
    call: Call
    meaning: str
    hand: str
    then: list[Call] | None  # the auction at partner's turn, if the next opponent passes


class SystemTable(Struct):
    title: str
    auction: str
    rows: list[SystemRow]
    calls: list[Call]  # of the auction
    instead: list[Call]  # what the opponent who made the last of them could have called


class Figure(Struct):
    label: str
    value: str


class CardHeading(Struct):
    title: str
    rows: list[Figure]


class SystemTables(Struct):
    name: str
    summary: str
    conventions: list[str]
    carding: list[str]
    tables: list[SystemTable]
    card: list[CardHeading]  # as it is shown to the opponents
    toml: str  # the card's text, to edit and to use as a setting


class Counts(Struct):
    counts: list[Count]
    trump: Strain | None


class Alternative(Struct):
    action: Call | Card
    text: str


class Hint(Struct):
    action: Call | Card
    reason: str
    options: list[Alternative]


class Values(Struct):
    seat: Seat
    values: dict[Card, int]
    best: list[Card]


class Claimable(Struct):
    remaining: int
    sure: int
    rule: str


class ReviewPar(Struct):
    score: int
    contracts: list[str]
    text: str


class ReviewStep(Struct):
    trick: int
    seat: Seat
    card: Card
    cost: int
    total: int
    best: list[Card]
    values: dict[Card, int]


class Mistake(Struct):
    step: int
    text: str


class OtherResult(Struct):
    auction: list[Explained]
    text: str
    points: int


class Shared(Struct, frozen=True):
    text: str  # for after the "#" of the game's address
    boards: int
    warnings: list[str]


class Document(Struct):
    filename: str
    text: str


class Review(Struct):
    index: int  # on the score sheet
    number: int
    seat: Seat
    dealer: Seat
    vulnerable: Vulnerability
    hands: dict[Seat, list[Card]]
    auction: list[Explained]
    contract: Contract | None
    declarer: Seat | None
    tricks: int | None
    text: str
    points: int
    lines: list[str]
    claim: str | None
    held: list[str]  # each hand's cards at the claim
    table: dict[str, dict[str, int]]
    par: ReviewPar
    steps: list[ReviewStep]
    winners: list[Seat]
    mistakes: list[Mistake]
    other: OtherResult | None
    exports: dict[str, Document]  # by format; the game may have moved on by the time that one is wanted


class Section(Struct):
    title: str
    text: str


class Instructions(Struct):
    sections: list[Section]


class FieldChoice(Struct):
    value: str
    label: str


class Field(Struct):
    name: str
    label: str
    help: str
    kind: str
    applies: str
    group: str
    value: Value
    choices: list[FieldChoice]
    min: int | None
    max: int | None


class Form(Struct):
    fields: list[Field]


class Statistics(Struct):
    rows: list[Figure]


class SavedGame(Struct):
    name: str
    summary: str
    saved: str
    kept: bool  # it is a copy that the player did not ask for


class Saves(Struct):
    saves: list[SavedGame]
    existing: str | None  # the save that the name asked about would displace
