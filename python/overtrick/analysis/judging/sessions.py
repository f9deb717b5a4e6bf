"""One player's boards, judged."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from overtrick.bidding import System
from overtrick.formats.rows import north_south_score
from overtrick.model import Auction, Board, BridgeError, Call, Seat, View
from overtrick.model.values import checked_seed, of_kind
from overtrick.robots.equals import touching_cards
from overtrick.scoring import imps

from ..boards import BoardAnalysis, analyses, marked
from ..field import score_field
from ..field_scoring import MATCHPOINTS, checked_scoring
from ..players import sittings
from .cards import judge_card
from .splits import Split, split
from .verdicts import SOUND, Verdict

_AVERAGE = 50.0  # percent


class JudgedBoard(NamedTuple):
    analysis: BoardAnalysis
    seats: tuple[Seat, ...]  # the player's; both of a side's where only the pair is known
    verdicts: tuple[Verdict, ...]  # on the cards that cost a trick, and those that were wrong but got away with it
    against: str  # "the field", "the other table" or "par"
    split: Split | None  # None if the board has no result


class Judgement(NamedTuple):
    player: str
    unit: str  # of the splits: "IMPs", or "%" at matchpoints
    boards: tuple[JudgedBoard, ...]

    @property
    def summary(self) -> Split:
        """The boards' IMPs added up, or their percentages averaged."""
        splits = [board.split for board in self.boards if board.split is not None]
        count = len(splits) if self.unit == "%" else 1
        return Split(*(sum(column) / count for column in zip(*splits, strict=True)))


class Judging:
    """Iterating judges the player's boards one at a time. The others in the file are what they are scored against."""

    def __init__(
        self,
        boards: Iterable[Board],
        player: str,
        *,
        scoring: str | None = None,
        system: System | str = "sayc",
        opponents: System | str | None = None,
        seed: int = 0,
        threads: int | None = None,
        memory: int | None = None,
    ) -> None:
        self._boards = [marked(board) for board in boards]
        self.field = score_field(self._boards, scoring)
        method = self.field.scoring if self.field else checked_scoring("imps" if scoring is None else scoring)
        self.player, self.unit = of_kind(player, str, "a player's name"), "%" if method == MATCHPOINTS else "IMPs"
        self._sittings = [sitting for sitting in sittings(self._boards, player, self.field) if _playable(sitting.board)]
        if not self._sittings:
            raise BridgeError(f"none of the boards of {player} has a whole deal and a contract")
        self._system = system if isinstance(system, System) else System(system)
        self._opponents = opponents if opponents is None or isinstance(opponents, System) else System(opponents)
        self._seed, self._threads, self._memory = checked_seed(seed), threads, memory

    def __len__(self) -> int:
        return len(self._sittings)

    def __iter__(self) -> Iterator[JudgedBoard]:
        analysed = analyses((sitting.board for sitting in self._sittings), self._threads, self._memory)
        for (_, seats), (_, analysis) in zip(self._sittings, analysed, strict=True):
            assert analysis
            verdicts = dict(self._verdicts(analysis, seats))
            against, earned = self._measure(analysis, seats[0].side)
            parts = None if analysis.score is None else split(analysis, seats, verdicts, earned)
            remarkable = tuple(verdict for verdict in verdicts.values() if verdict.verdict != SOUND)
            yield JudgedBoard(analysis, seats, remarkable, against, parts)

    def _verdicts(self, analysis: BoardAnalysis, seats: Sequence[Seat]) -> Iterator[tuple[int, Verdict]]:
        board = analysis.board
        assert board.deal and board.vulnerable
        for place, step in enumerate(analysis.steps):
            chooser = analysis.chooser(step)
            if chooser not in seats or step.card is None:
                continue
            auction = board.auction if board.auction and board.auction.finished else None
            view = View.of(board.deal, chooser, auction or bare_auction(board), board.vulnerable, board.play[:place])
            if len(touching_cards(view)) > 1:
                verdict = judge_card(
                    view,
                    step.card,
                    step.cost,
                    system=self._system,
                    opponents=self._opponents,
                    scoring=MATCHPOINTS if self.unit == "%" else "imps",
                    seed=self._seed,
                    threads=self._threads,
                    auction_known=auction is not None,
                )
                yield place, verdict

    def _measure(self, analysis: BoardAnalysis, side: str) -> tuple[str, Callable[[int], float]]:
        """What the board is scored against, and what a North-South score earns the side there."""
        board, own, sign = analysis.board, analysis.score, 1 if side == "NS" else -1
        if traveller := self.field and self.field.traveller(board):
            results = list(traveller.results)
            if mine := next((result for result in results if result.score == own), None):
                results.remove(mine)
            others, middle = traveller._replace(results=tuple(results)), _AVERAGE * (self.unit == "%")
            return "the field", lambda points: sign * (others.earned(points) - middle)
        elsewhere = (each for each in self._boards if each.deal == board.deal and each.room != board.room)
        other = next((points for points in map(north_south_score, elsewhere) if points is not None), None)
        assert analysis.par
        against, datum = ("par", analysis.par.score) if other is None else ("the other table", other)
        if self.unit == "%":
            return against, lambda points: sign * _AVERAGE * ((points > datum) - (points < datum))
        return against, lambda points: sign * imps(points - datum)


def _playable(board: Board) -> bool:
    return bool(board.deal and board.deal.size == 13 and board.contract)


def bare_auction(board: Board) -> Auction:
    """Stands in for one that was not recorded."""
    contract = board.contract
    assert contract and contract.strain and board.declarer
    doubles = ["X", "XX"][: contract.doubles]
    return Auction([Call.bid(contract.level, contract.strain), *doubles, "P", "P", "P"], board.declarer)
