"""One player's verdicts, for the boards that a page steps through."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any

import msgspec

from overtrick.model import Board, BridgeError

if TYPE_CHECKING:
    from overtrick.bidding import System


class Verdicts:
    """Judges nobody until `judge` is called."""

    def __init__(self) -> None:
        self._found: dict[object, dict[str, object]] = {}

    def judge(
        self,
        boards: Sequence[Board],
        player: str,
        system: System | str | None,
        threads: int | None,
        track: Callable[[Iterable[Any], str, int], Iterable[Any]],
    ) -> None:
        from overtrick.analysis.judging import Judging  # few reports need the robots
        from overtrick.analysis.judging.reports import remarks

        work = Judging(boards, player, system=system, threads=threads)
        for judged in track(work, "Judging", len(work)):
            board = judged.analysis.board
            if board.deal and (board.auction or board.play):
                found = msgspec.to_builtins(remarks(judged, work))
                self._found[_key(board)] = {**found, "player": player, "seat": judged.seats[0]}
        if self._found.keys().isdisjoint(map(_key, boards)):
            raise BridgeError(f"no board of {player} has a whole deal with calls or cards to judge")

    def of(self, board: Board) -> dict[str, object] | None:
        return self._found.get(_key(board)) if self._found else None


def _key(board: Board) -> object:
    return board.deal, board.number, board.auction, board.play, board.players
