"""The parts of a snapshot. `Session` hands them out as dictionaries, whose keys are promised."""

from __future__ import annotations

from msgspec import Struct

from overtrick.model import Call, Card, Contract, Seat, Vulnerability

from ..rules.options import Value


class Explained(Struct, frozen=True):
    seat: Seat
    call: Call
    meaning: str
    forcing: str | None
    artificial: bool
    ranges: str
    convention: str | None
    known: bool
    taken_as: str | None = None  # for a call not yet made that partner could take in two ways


class Count(Struct, frozen=True):
    label: str
    value: str
    help: str


class ShownHand(Struct, frozen=True):
    cards: list[Card] | None  # None if the seat may not see them
    count: int
    role: str
    yours: bool
    counts: list[Count]


class Played(Struct, frozen=True):
    seat: Seat
    card: Card


class ShownTrick(Struct, frozen=True):
    cards: list[Played]
    winner: Seat | None


class Outcome(Struct, frozen=True):
    text: str
    contract: Contract | None
    declarer: Seat | None
    tricks: int | None
    claimed: bool
    points: int
    lines: list[str]


class SheetLine(Struct, frozen=True):
    deal: int
    side: str
    points: int
    reason: str


class DealRow(Struct, frozen=True):
    number: int
    text: str
    points: int
    par: int | None
    par_imps: int | None
    other_text: str | None
    other_points: int | None
    imps: int | None
    scored: bool  # or else thrown in
    claimed: bool
    pending: bool  # the other table is still playing


class RivalRow(Struct, frozen=True):
    number: int
    text: str
    points: int
    rival_text: str
    rival_points: int
    imps: int


class Rivalry(Struct, frozen=True):
    """The player's results beside those of the friend who sent the boards."""

    name: str
    deals: list[RivalRow]
    imps: int
    summary: str


class Sheet(Struct, frozen=True):
    kind: str
    title: str
    finished: bool
    summary: str
    us: str
    totals: dict[str, int]
    games: dict[str, int]
    part_scores: dict[str, int]
    above: list[SheetLine]
    below: list[list[SheetLine]]  # game by game
    deals: list[DealRow]
    imps: int | None
    par_imps: int | None
    rivalry: Rivalry | None


class Offer(Struct, frozen=True):
    label: str
    action: dict[str, object]


class Notice(Struct, frozen=True):
    id: int
    text: str
    offer: Offer | None


class Table(Struct, frozen=True):
    revision: int
    phase: str
    seat: Seat
    facing: Seat
    dealer: Seat
    vulnerable: Vulnerability
    number: int
    seed: str | None
    turn: Seat | None
    waiting: str | None
    auto: bool
    delay: float
    autoplay: str | None
    idling: bool
    status: str
    comment: str | None
    caution: str | None
    actions: list[str]
    undo: list[str]
    peeping: bool
    hands: dict[Seat, ShownHand]
    auction: list[Explained]
    systems: dict[str, str]
    legal: list[Call | Card]
    keys: dict[str, Card]
    contract: Contract | None
    declarer: Seat | None
    dummy: Seat | None
    needed: int | None
    trick: ShownTrick | None
    last_trick: ShownTrick | None
    tricks: dict[str, int]
    remaining: int
    result: Outcome | None
    sheet: Sheet
    settings: dict[str, Value]
    queued: int
    notices: list[Notice]
