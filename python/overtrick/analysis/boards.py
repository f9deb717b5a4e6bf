"""One board's result and play beside what was possible."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import NamedTuple

from overtrick import scoring
from overtrick.model import Board, Seat, TrickTable
from overtrick.model.board import declarer_leads, play_of
from overtrick.model.diagrams import as_html
from overtrick.model.seats import dealer_of_board, vulnerability_of_board
from overtrick.scoring.boards import north_south_score
from overtrick.solver import solve

from .steps import Step, play_steps
from .summary import sentences

_TABLES_KEPT = 256  # a deal is often played at several tables


class Claim(NamedTuple):
    """Declarer's total as it was `claimed` after so many `cards`, the total that was `possible`, and the `excess`."""

    cards: int
    claimed: int
    possible: int

    @property
    def excess(self) -> int:
        """Tricks that declarer got and could not have made; below 0, tricks given up."""
        return self.claimed - self.possible


@dataclass(frozen=True)
class BoardAnalysis:
    """One board, double dummy. Scores are North-South's. Whatever the record is too short to tell is None or empty.

    - `board`, `table`, `par`: The record, its table, and its par, which an ending lacks.
    - `makeable`: Declarer's tricks with best play all round.
    - `score`, `points_over_par`, `imps_over_par`: The result, and how it compares with par.
    - `totals`: Declarer's total before the lead and after each card.
    - `steps`, `lead`, `mistakes`: One for each card played; the first; and those that cost a trick.
    - `claim`: A recorded claim, checked. A record that simply stops has none.
    """

    board: Board
    table: TrickTable | None
    par: scoring.Par | None
    steps: tuple[Step, ...]
    claim: Claim | None

    @property
    def makeable(self) -> int | None:
        """Declarer's tricks with best play all round."""
        contract, declarer = self.board.contract, self.board.declarer
        strain = contract and contract.strain
        return self.table[declarer, strain] if self.table is not None and strain and declarer else None

    @property
    def totals(self) -> tuple[int, ...]:
        """Declarer's double-dummy total before the lead, and after each card."""
        return (self.steps[0].before, *(step.after for step in self.steps)) if self.steps else ()

    @property
    def lead(self) -> Step | None:
        return self.steps[0] if self.steps else None

    @property
    def mistakes(self) -> tuple[Step, ...]:
        """The cards that cost tricks."""
        return tuple(step for step in self.steps if step.cost)

    @property
    def score(self) -> int | None:
        return north_south_score(self.board) if self.par else None

    @property
    def points_over_par(self) -> int | None:
        return None if self.score is None or self.par is None else self.score - self.par.score

    @property
    def imps_over_par(self) -> int | None:
        return None if self.points_over_par is None else scoring.imps(self.points_over_par)

    def chooser(self, step: Step) -> Seat:
        """Who chose the card: dummy's are declarer's."""
        return self.board.declarer if step.declaring and self.board.declarer else step.seat

    def player(self, seat: Seat) -> str:
        """A name for the player in `seat` that nobody else at the table has."""
        names, room = self.board.players, self.board.room
        if seat not in names:
            return f"{seat.full_name} ({room.lower()})" if room else seat.full_name
        shared = list(names.values()).count(names[seat]) > 1
        return f"{names[seat]} ({seat.full_name})" if shared else names[seat]

    def _repr_html_(self) -> str:
        return as_html("\n\n".join((str(self.board), "\n".join(sentences(self)))))


def marked(board: Board) -> Board:
    """Where the record gives no dealer or vulnerability, those of its number, or else of board 1."""
    if board.dealer and board.vulnerable:
        return board
    number = board.number or 1
    dealer, vulnerable = board.dealer or dealer_of_board(number), board.vulnerable or vulnerability_of_board(number)
    return board.replace(dealer=dealer, vulnerable=vulnerable)


def analyses(
    boards: Iterable[Board], threads: int | None, memory: int | None
) -> Iterator[tuple[Board, BoardAnalysis | None]]:
    """Each board with its analysis, which is None where it has no deal."""
    table_of = lru_cache(_TABLES_KEPT)(partial(solve, threads=threads, memory=memory))
    for board in map(marked, boards):
        yield board, _analysis(board, table_of(board.deal), threads, memory) if board.deal else None


def par_of(board: Board, table: TrickTable) -> scoring.Par | None:
    """For a `marked` board; None for an ending."""
    assert board.dealer and board.vulnerable
    return scoring.par(table, board.dealer, board.vulnerable) if table.size == 13 else None


def _analysis(board: Board, table: TrickTable, threads: int | None, memory: int | None) -> BoardAnalysis:
    steps: tuple[Step, ...] = ()
    if board.play and (play := play_of(board)):
        steps = play_steps(play, threads=threads, memory=memory)[: len(board.play)]
    if declarer_leads(board):
        steps = tuple(_for_the_other_side(step, table.size) for step in steps)
    claim = Claim(len(steps), board.tricks, steps[-1].after) if board.claimed and board.tricks is not None else None
    return BoardAnalysis(board, table, par_of(board, table), steps, claim)


def _for_the_other_side(step: Step, size: int) -> Step:
    return step._replace(declaring=not step.declaring, values={card: size - won for card, won in step.values.items()})
