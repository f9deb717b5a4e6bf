"""What many boards add up to: each player's mistakes, and each match's IMPs."""

from __future__ import annotations

from collections import Counter, defaultdict
from typing import NamedTuple

from overtrick import scoring
from overtrick.model import Board, Seat
from overtrick.scoring.boards import table_score

from .boards import BoardAnalysis


class PlayerTotals(NamedTuple):
    """One player's totals. Dummy's cards count as declarer's.

    - `name`: A player with no name goes by seat and room.
    - `boards`, `cards`, `mistakes`: How many were played, and how many cards cost a trick.
    - `lost_declaring`, `lost_leading`, `lost_defending`: The tricks lost; the last is after the opening lead.
    - `imps_over_par`: That of the player's side.
    """

    name: str
    boards: int = 0
    cards: int = 0
    mistakes: int = 0
    lost_declaring: int = 0
    lost_leading: int = 0
    lost_defending: int = 0
    imps_over_par: int = 0


class Swing(NamedTuple):
    """A board's `number`, North-South's `open_score` and `closed_score`, and the home team's `imps`."""

    number: int
    open_score: int
    closed_score: int
    imps: int


class Match(NamedTuple):
    """The `swings` between a `home` team, which sits North-South in the open room, and its `visitors`.

    `imps` and `victory_points` are pairs, home team first. They are over these boards alone, with no carry-over.
    """

    home: str
    visitors: str
    swings: tuple[Swing, ...]

    @property
    def imps(self) -> tuple[int, int]:
        """Won by the home team, and by the visitors."""
        return sum(max(swing.imps, 0) for swing in self.swings), sum(max(-swing.imps, 0) for swing in self.swings)

    @property
    def victory_points(self) -> tuple[float, float]:
        home, visitors = self.imps
        return scoring.victory_points(home - visitors, len(self.swings))


class Totals:
    """Totals kept as boards go by."""

    def __init__(self) -> None:
        self._players: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._swings: defaultdict[tuple[str, str], list[Swing]] = defaultdict(list)
        self._unpaired: dict[tuple[tuple[str, str], int, bool], tuple[Board, int]] = {}

    def add(self, board: Board, analysis: BoardAnalysis | None) -> None:
        self._add_to_match(board)
        if analysis and board.contract:
            self._add_to_players(analysis)

    def players(self) -> tuple[PlayerTotals, ...]:
        return tuple(PlayerTotals(name, **counts) for name, counts in self._players.items())

    def matches(self) -> tuple[Match, ...]:
        return tuple(Match(*teams, tuple(swings)) for teams, swings in self._swings.items())

    def _add_to_players(self, analysis: BoardAnalysis) -> None:
        imps = analysis.imps_over_par or 0
        for seat in Seat:
            self._players[analysis.player(seat)].update(boards=1, imps_over_par=imps if seat.side == "NS" else -imps)
        for step in analysis.steps:
            role = "declaring" if step.declaring else "leading" if step is analysis.lead else "defending"
            counts = {"cards": 1, "mistakes": int(step.cost > 0), f"lost_{role}": step.cost}
            self._players[analysis.player(analysis.chooser(step))].update(counts)

    def _add_to_match(self, board: Board) -> None:
        score = table_score(board)
        if board.room is None or board.number is None or score is None:
            return
        teams = board.tags.get("HomeTeam") or "Home", board.tags.get("VisitTeam") or "Visitors"
        is_open = board.room == "Open"
        other, other_score = self._unpaired.pop((teams, board.number, not is_open), (None, 0))
        if other is None or (board.deal and other.deal and board.deal != other.deal):
            self._unpaired[teams, board.number, is_open] = board, score
            return
        open_score, closed_score = (score, other_score) if is_open else (other_score, score)
        self._swings[teams].append(
            Swing(board.number, open_score, closed_score, scoring.imps(open_score - closed_score))
        )
