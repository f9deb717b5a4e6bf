"""The public face of matches."""

from __future__ import annotations

import os
import secrets
import statistics
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from overtrick.bidding import System
from overtrick.formats import read
from overtrick.model import Board, BridgeError, Deal
from overtrick.model.values import checked_progress, checked_seed, items, whole_number
from overtrick.model.wording import counted
from overtrick.robots import Robot

from .boards import BOARDS, MOST_BOARDS, dealt, distinct
from .duplicates import Duplicate, Fixture, standard_error
from .teams import Player, Team, checked_player, team_named


@dataclass(frozen=True, repr=False)
class Match:
    """The result of a match. Every margin is the home team's.

    - `boards`: Each has its `open` and `closed` rooms as `Board`s, and the home team's `imps`.
    - `seed`: The seed of the deals, which was drawn if none was given.
    """

    boards: tuple[Duplicate, ...]
    seed: int

    @property
    def imps(self) -> tuple[int, int]:
        """Those won by the home team, and by the visitors."""
        swings = [board.imps for board in self.boards]
        return sum(max(swing, 0) for swing in swings), sum(max(-swing, 0) for swing in swings)

    @property
    def imps_a_board(self) -> float:
        """The home team's mean gain."""
        return statistics.fmean(board.imps for board in self.boards)

    @property
    def error(self) -> float | None:
        """The standard error of `imps_a_board`; one board has none."""
        return standard_error([board.imps for board in self.boards])

    @property
    def rooms(self) -> list[Board]:
        """Both rooms of every board, to write or to analyse."""
        return [room for board in self.boards for room in (board.open, board.closed)]

    def __repr__(self) -> str:
        return f"<Match of {counted(len(self.boards), 'board')}: home {self.imps[0]}, visitors {self.imps[1]}>"


def match(
    home: Player | str,
    visitors: Player | str,
    boards: int | str | os.PathLike[str] | Iterable[Board | Deal | str] = BOARDS,
    seed: int | None = None,
    *,
    progress: Callable[[int], object] | None = None,
) -> Match:
    """Bid and play each board in two rooms. The home team sits North-South in the open room.

    A team is a `Robot`, any object with `call(view)` and `card(view)`, or a name such as `"quick:acol"`. `boards` is
    how many to deal from `seed`, or a file, or the boards or deals themselves. `progress` is called with the number
    of boards done. A `Robot` reads the other side's calls by its own `opponents`.

    >>> len(ot.match("quick", "quick:acol", boards=2, seed=1).rooms)
    4
    """
    checked_progress(progress)
    seed = secrets.randbits(32) if seed is None else checked_seed(seed)
    ours, theirs = (team_named(one) if isinstance(one, str) else _Seated(one) for one in (home, visitors))
    fixture, played = Fixture(ours, theirs, seed, None), []
    for board in _chosen(boards, seed):
        played.append(fixture.play(board))
        if progress:
            progress(len(played))
    return Match(tuple(played), seed)


class _Seated:
    """A player that its owner has made already."""

    def __init__(self, player: object) -> None:
        self._player = checked_player(player)

    def player(self, against: object, seed: int, threads: int | None) -> Player:
        return self._player

    @property
    def system(self) -> System | None:
        return self._player.system if isinstance(self._player, Robot) else None

    def __str__(self) -> str:
        player = self._player
        return str(Team(player.level, player.system.name)) if type(player) is Robot else type(player).__name__


def _chosen(boards: object, seed: int) -> list[Board]:
    if isinstance(boards, (str, os.PathLike)):
        given = read(boards)
    elif isinstance(boards, (Board, Deal)):
        return _chosen([boards], seed)
    elif isinstance(boards, Iterable):
        given = [each if isinstance(each, Board) else Board(Deal(each)) for each in items(boards, "boards")]
    else:
        return dealt(seed, 1, whole_number(boards, "boards", 1, MOST_BOARDS))
    if not (chosen := list(distinct(given))):
        raise BridgeError("a match needs a board with a whole deal")
    return chosen
