"""One player's boards, judged."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from overtrick.bidding import System
from overtrick.formats.travellers import row_of_record
from overtrick.model import Auction, Board, BridgeError, Call, Seat, View
from overtrick.model.travellers import MATCHPOINTS, SIDES, checked_scoring
from overtrick.model.values import checked_seed, of_kind
from overtrick.robots.equals import touching_cards
from overtrick.scoring import imps
from overtrick.scoring.boards import rows_of, table_score

from ..boards import BoardAnalysis, analyses, marked
from ..field import score_field
from ..players import sittings
from .cards import judge_card
from .splits import Split, settled, split
from .verdicts import SOUND, Verdict

_AVERAGE = 50.0  # percent
_THE_FIELD = "the field"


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
            raise BridgeError(f"none of the boards of {player} has a whole deal and a result")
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
            against, parts = self._split(analysis, seats, verdicts)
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

    def _split(
        self, analysis: BoardAnalysis, seats: Sequence[Seat], verdicts: Mapping[int, Verdict]
    ) -> tuple[str, Split | None]:
        """What the board is scored against, and where its points came from. In a field they are the ranking's."""
        board, side = analysis.board, seats[0].side
        at, sign, middle = SIDES.index(side), 1 if side == "NS" else -1, _AVERAGE * (self.unit == "%")
        traveller = self.field.traveller(board) if self.field else None
        place = row_of_record(board, traveller.rows) if traveller else None
        against, earned = self._against_one_score(analysis, sign)
        if traveller and sum(row.tables for row in traveller.rows) > (place is not None):
            against, earned = _THE_FIELD, lambda score: traveller.earned_instead(place, side, sign * score) - middle
        parts = None if analysis.score is None else split(analysis, seats, verdicts, earned)
        if traveller is None or place is None:
            counted = table_score(board)
            return against, parts if counted is None else settled(parts, earned(counted), "director")
        row, points = traveller.rows[place], traveller.results[place].points[at]
        if points is None or not (against == _THE_FIELD or row.ns.has_figure or row.ew.has_figure):
            return against, parts
        if row.sides[at].awarded or (parts and against == _THE_FIELD):
            return _THE_FIELD, settled(parts, points - middle, "director")
        return _THE_FIELD, settled(parts, points - middle, "field" if parts else "unsure")

    def _against_one_score(self, analysis: BoardAnalysis, sign: int) -> tuple[str, Callable[[int], float]]:
        """The other room's or par's, and what a North-South score earns the side against it."""
        board = analysis.board
        elsewhere = (each for each in self._boards if each.deal == board.deal and each.room != board.room)
        other = next((points for points in map(table_score, elsewhere) if points is not None), None)
        assert analysis.par
        against, datum = ("par", analysis.par.score) if other is None else ("the other table", other)
        if self.unit == "%":
            return against, lambda points: sign * _AVERAGE * ((points > datum) - (points < datum))
        return against, lambda points: sign * imps(points - datum)


def _playable(board: Board) -> bool:
    return bool(board.deal and board.deal.size == 13 and (board.contract or len(rows_of(board)) == 1))


def bare_auction(board: Board) -> Auction:
    """Stands in for one that was not recorded."""
    contract = board.contract
    assert contract and contract.strain and board.declarer
    doubles = ["X", "XX"][: contract.doubles]
    return Auction([Call.bid(contract.level, contract.strain), *doubles, "P", "P", "P"], board.declarer)
