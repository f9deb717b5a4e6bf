"""A game as it is stored. Every deal's cards and every robot's move are there, so it opens whatever robots now do."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

from msgspec import DecodeError, Meta, Struct, structs

from overtrick.model import Contract, Deal, MalformedError, Seat, TrickTable, Vulnerability
from overtrick.scoring.sheets import SIDES

from ..rules.game import Game
from ..rules.ledger import Ledger, Terms
from ..rules.record import Comparison, DealLog, Move, Rival, Waiting
from ..rules.settings import Settings
from ..rules.supply import Supply, seed_from
from ..rules.systems import system_on_card, system_with

DAMAGE = (DecodeError, ValueError, LookupError, TypeError, RecursionError)

Number = Annotated[int, Meta(ge=1)]


class StoredTerms(Struct):
    seat: str
    scoring: str
    honours: bool
    old_penalties: bool
    boards: int
    claims: str = "double_dummy"  # the rule of games that were stored before there was a choice


class StoredRival(Struct, array_like=True):
    name: str
    seat: str
    contract: str | None
    declarer: str | None
    tricks: Annotated[int, Meta(ge=0, le=13)]


class StoredBoard(Struct, array_like=True, omit_defaults=True):
    deal: str
    number: Number | None
    dealer: str | None
    vulnerable: str | None
    rival: StoredRival | None = None


class StoredComparison(Struct):
    table: tuple[tuple[int, ...], ...]
    moves: tuple[Move, ...]


class StoredDeal(Struct, omit_defaults=True):
    deal: str
    number: Number
    dealer: str
    vulnerable: str
    systems: dict[str, tuple[str, dict[str, bool]]]
    source: StoredBoard | None
    moves: tuple[Move, ...]
    comparison: StoredComparison | None
    cards: dict[str, str] | None = None  # of the sides whose system is more than a name and its switches
    date: Annotated[str, Meta(pattern="^[0-9.]*$")] = ""


class StoredOutset(Struct):
    """What a game is, apart from its deals."""

    terms: StoredTerms
    seed: int | str
    seed_chosen: bool
    drawn: Annotated[int, Meta(ge=0, le=1 << 62)]
    waiting: list[StoredBoard]


class StoredMoment(StoredOutset):
    unscored: StoredDeal | None  # the current deal, unless it is on the sheet


def stored_moment(game: Game) -> StoredMoment:
    supply = game.supply
    return StoredMoment(
        terms=StoredTerms(str(game.terms.seat), *game.terms[1:]),
        seed=str(supply.seed),
        seed_chosen=supply.chosen,
        drawn=supply.drawn,
        waiting=list(map(_stored_board, supply.waiting)),
        unscored=None if game.current.scored else stored_deal(game.current),
    )


def _stored_board(board: Waiting) -> StoredBoard:
    it = board.rival
    rival = StoredRival(it.name, str(it.seat), _text(it.contract), _text(it.declarer), it.tricks) if it else None
    return StoredBoard(str(board.deal), board.number, _text(board.dealer), _text(board.vulnerable), rival)


def _text(value: object) -> str | None:
    return None if value is None else str(value)


def stored_deal(record: DealLog) -> StoredDeal:
    other, systems = record.comparison, {side: record.systems[side].scored("imps") for side in SIDES}
    cards = {side: own.card for side, own in systems.items() if own != system_with(own.name, own.conventions)}
    return StoredDeal(
        str(record.deal),
        record.number,
        str(record.dealer),
        str(record.vulnerable),
        {side: (system.name, system.conventions) for side, system in systems.items()},
        _stored_board(record.source) if record.source else None,
        record.moves,
        StoredComparison(tuple(map(tuple, other.table.rows)), other.moves) if other else None,
        cards or None,
        record.date,
    )


def restored(origin: str, content: StoredOutset, deals: Sequence[StoredDeal]) -> Game:
    """Checked against the Laws. Damage raises one of `DAMAGE`."""
    waiting = tuple(map(_waiting, content.waiting))
    behind = Ledger.blank(Terms.of(Settings.stored(structs.asdict(content.terms))))
    for deal in deals[:-1]:
        record = _record(deal, behind)
        if not record.scored:
            raise MalformedError("an earlier deal is unfinished")
        behind = behind.after(record)
    if behind.full:
        raise MalformedError(f"a deal follows the end of the {behind.terms.name}")
    supply = Supply(seed_from(content.seed), content.seed_chosen, content.drawn, waiting)
    return Game(origin, behind, supply, _record(deals[-1], behind))


def _whole_deal(text: str) -> Deal:
    deal = Deal(text)
    if deal.size != 13:
        raise MalformedError("a deal is short of cards")
    return deal


def _waiting(board: StoredBoard) -> Waiting:
    dealer = None if board.dealer is None else Seat(board.dealer)
    vulnerable = None if board.vulnerable is None else Vulnerability(board.vulnerable)
    return Waiting(
        _whole_deal(board.deal), board.number, dealer, vulnerable, _rival(board.rival) if board.rival else None
    )


def _rival(rival: StoredRival) -> Rival:
    if rival.contract is None or rival.declarer is None:
        return Rival(rival.name, Seat(rival.seat))
    return Rival(rival.name, Seat(rival.seat), Contract(rival.contract), Seat(rival.declarer), rival.tricks)


def _record(deal: StoredDeal, behind: Ledger) -> DealLog:
    cards = {side: system_on_card(text, "a side's card") for side, text in (deal.cards or {}).items()}
    record = DealLog(
        _whole_deal(deal.deal),
        deal.number,
        Seat(deal.dealer),
        Vulnerability(deal.vulnerable),
        behind.at_this_score({side: cards.get(side) or system_with(*deal.systems[side]) for side in SIDES}),
        None if deal.source is None else _waiting(deal.source),
        deal.date,
    )
    if deal.comparison is not None:
        other = _played(record, deal.comparison.moves)
        if not other.scored:
            raise MalformedError("the other table's deal is unfinished")
        record = replace(record, comparison=Comparison(TrickTable(deal.comparison.table), other.moves))
    return _played(record, deal.moves)


def _played(record: DealLog, moves: tuple[Move, ...]) -> DealLog:
    record = replace(record, moves=moves)
    play, expected = record.play, ["call"] * len(record.auction)
    if play:
        expected += ["card"] * len(play.cards) + ["claim"] * (play.claimed is not None)
    elif not record.auction.finished:
        expected += ["throw_in"] * record.thrown_in
    if [move.kind for move in record.moves] != expected:
        raise MalformedError("a deal's moves are out of order")
    return record
