"""Played boards from any files that Overtrick reads, for the scripts that fit and measure card play."""

from __future__ import annotations

import warnings
import zlib
from collections.abc import Iterable
from pathlib import Path

import overtrick as ot


def played_boards(paths: Iterable[Path]) -> list[ot.Board]:
    """Those with a whole deal, a finished auction and a lead. Damaged records are passed over."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", ot.BridgeWarning)
        boards = [board for path in paths for board in ot.read(path) if board.deal and board.auction and board.play]
    return [board for board in boards if board.auction.declarer is board.declarer]


def is_held_out(board: ot.Board) -> bool:
    """A tenth of the deals are kept out of the network's fit, at every table and however the hands are seated."""
    return zlib.crc32(str(sorted(board.deal.bits)).encode()) % 10 == 0


def view_at(board: ot.Board, played: Iterable[ot.Card], seat: ot.Seat | None = None) -> ot.View:
    """What `seat` sees after these cards; by default, the player whose turn it is."""
    cards = list(played)
    turn = ot.Play(board.deal, board.contract, board.declarer, cards).turn
    return ot.View.of(board.deal, turn if seat is None else seat, board.auction, board.vulnerable or "None", cards)


def losses_at(board: ot.Board, played: Iterable[ot.Card]) -> dict[ot.Card, int]:
    """The tricks that each legal card would lose, double dummy."""
    values = ot.card_values(ot.Play(board.deal, board.contract, board.declarer, list(played)).position, threads=1)
    return {card: max(values.values()) - tricks for card, tricks in values.items()}
