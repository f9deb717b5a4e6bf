"""One player's boards, judged."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from overtrick.bidding import System
from overtrick.model import Auction, Board, BridgeError, Call, Seat, View
from overtrick.model.board import what_is_dealt
from overtrick.model.travellers import MATCHPOINTS
from overtrick.model.values import checked_seed, of_kind
from overtrick.robots.equals import touching_cards
from overtrick.scoring.boards import rows_of

from ..boards import BoardAnalysis, analyses, marked
from ..players import Sitting, sittings
from .calls import CallVerdict, judge_call
from .cards import judge_card
from .disclosure import as_disclosed
from .doubts import doubt_about
from .results import Charge, JudgedBoard, Judgement
from .splits import card_charge, settled, split
from .systems import fit_of, whole_hand
from .verdicts import DOUBTFUL, ERROR, NOT_JUDGED, SOUND, Verdict
from .yardsticks import Yardsticks


class Judging:
    """Iterating judges the player's boards one at a time. The others in the file are what they are scored against."""

    def __init__(
        self,
        boards: Iterable[Board],
        player: str,
        *,
        scoring: str | None = None,
        system: System | str | None = None,
        opponents: System | str | None = None,
        seed: int = 0,
        threads: int | None = None,
        memory: int | None = None,
        progress: Callable[[int], object] | None = None,
    ) -> None:
        boards = [marked(board) for board in boards]
        self._yardsticks = Yardsticks(boards, scoring)
        self.player, self.unit = of_kind(player, str, "a player's name"), self._yardsticks.unit
        found = [(each, _lacking(each)) for each in sittings(boards, player, self._yardsticks.field)]
        self.sittings = [each for each, lack in found if not lack]
        self.left_out = tuple(f"{_name(each.board)} {lack}, so it is not judged." for each, lack in found if lack)
        if not self.sittings:
            raise BridgeError(f"no board of {player} can be judged: {_name(found[0][0].board).lower()} {found[0][1]}")
        named, self._opponents = (
            each if each is None or isinstance(each, System) else System(each) for each in (system, opponents)
        )
        self.fit, self._memory = fit_of(self.sittings, named), memory
        self._how: dict[str, Any] = {"seed": checked_seed(seed), "threads": threads, "progress": progress}
        self._how["scoring"] = MATCHPOINTS if self.unit == "%" else "imps"

    def __len__(self) -> int:
        return len(self.sittings)

    def __iter__(self) -> Iterator[JudgedBoard]:
        return map(self.board, range(len(self)))

    def judgement(self, boards: Iterable[JudgedBoard]) -> Judgement:
        return Judgement(self.player, self.unit, tuple(boards), self.fit, self.left_out)

    def board(self, index: int, is_his: Callable[[int], bool] = lambda _: True) -> JudgedBoard:
        """That of one of `sittings`. `is_his` may leave a call or card out, given how many came before it."""
        board, seats = self.sittings[index]
        analysis = BoardAnalysis(board, None, None, (), None)
        if board.deal:
            analysis = next(analyses([board], self._how["threads"], self._memory))[1] or analysis
        system, opponents = self.fit.system, self._opponents_at(self.sittings[index])
        calls = tuple(self._calls(board, seats, opponents, is_his))
        cards = dict(self._cards(analysis, seats, opponents, is_his))
        yardstick = self._yardsticks.of(analysis, seats[0].side) if analysis.par else None
        costs = {place: card_charge(each, analysis, place, yardstick) for place, each in cards.items() if each.wrong}
        charges = [Charge(board, each, each.expected_cost) for each in calls if each.wrong]
        parts = None
        if yardstick and analysis.score is not None:
            parts = split(analysis, seats, cards, costs, sum(each.amount for each in charges), yardstick.earned)
        if yardstick and yardstick.total is not None:
            parts = settled(parts, yardstick.total, yardstick.cause)
        charges += [Charge(board, cards[place], amount) for place, amount in costs.items()]
        return JudgedBoard(
            analysis,
            seats,
            verdicts=tuple(each for each in cards.values() if each.verdict != SOUND),
            against=yardstick.name if yardstick else "par",
            split=parts,
            calls=calls,
            charges=tuple(sorted(charges, key=lambda charge: -charge.amount)),
            gaps=tuple(_gaps(board, parts is not None)),
            system=system,
            opponents=opponents,
        )

    def _opponents_at(self, sitting: Sitting) -> System:
        """The player could have read their card, for which their own calls in the session stand in."""
        if self._opponents or self.fit.named:
            return self._opponents or self.fit.system
        names = _opponents_names(sitting)
        met = (each for each in self.sittings if each is sitting or (names and _opponents_names(each) == names))
        return fit_of((Sitting(board, (seats[0].left,)) for board, seats in met), usual=self.fit.system).system

    def _calls(
        self, board: Board, seats: Sequence[Seat], opponents: System, is_his: Callable[[int], bool]
    ) -> Iterator[CallVerdict]:
        assert board.vulnerable
        before, warned = Auction(dealer=board.dealer), False
        for call in board.auction or ():
            if before.turn in seats and is_his(len(before)) and (hand := whole_hand(board, before.turn)):
                view = View(before.turn, hand, before, board.vulnerable)
                _, theirs = as_disclosed(board, view.seat, self.fit.system, opponents, True, len(before))
                verdict = judge_call(
                    view, call, system=self.fit.system, opponents=theirs, notes=board.notes, **self._how
                )
                if verdict.verdict in (ERROR, DOUBTFUL) and (doubt := doubt_about(verdict, board, self.fit, opponents)):
                    verdict = verdict.excused(doubt)
                repeats = warned and verdict.verdict == NOT_JUDGED and verdict.index not in board.notes
                if verdict.verdict != SOUND and not repeats:
                    warned = warned or verdict.verdict == NOT_JUDGED
                    yield verdict
            before = before.after(call)

    def _cards(
        self, analysis: BoardAnalysis, seats: Sequence[Seat], opponents: System, is_his: Callable[[int], bool]
    ) -> Iterator[tuple[int, Verdict]]:
        board = analysis.board
        auction = board.auction if board.auction and board.auction.finished else None
        system, opponents = as_disclosed(board, seats[0], self.fit.system, opponents, self.fit.named)
        how = {"system": system, "opponents": opponents, "auction_known": auction is not None, **self._how}
        for place, step in enumerate(analysis.steps if board.contract else ()):
            chooser = analysis.chooser(step)
            if chooser not in seats or step.card is None or not is_his(len(board.auction or ()) + place):
                continue
            assert board.deal and board.vulnerable
            view = View.of(board.deal, chooser, auction or bare_auction(board), board.vulnerable, board.play[:place])
            if len(touching_cards(view)) > 1:
                yield place, judge_card(view, step.card, step.cost, **how)


def _name(board: Board) -> str:
    return f"Board {board.number}" if board.number else "The board"


def _opponents_names(sitting: Sitting) -> set[str]:
    return {name for seat, name in sitting.board.players.items() if seat.side != sitting.seats[0].side}


def _lacking(sitting: Sitting) -> str | None:
    """What keeps anything from being said of the board."""
    board, seats = sitting
    if board.deal and board.deal.size < 13:
        return "is an ending"
    if not any(whole_hand(board, seat) for seat in seats) or not (board.deal or board.auction):
        return what_is_dealt(board)
    if board.auction or board.contract or len(rows_of(board)) == 1:
        return None
    return "has only a traveller, on which a pair must be named" if rows_of(board) else "has no auction, play or result"


def _gaps(board: Board, scored: bool) -> Iterator[str]:
    played = bool(board.contract and not board.contract.passed_out)
    if not board.auction:
        cards = ", and of the cards only gross errors are named" * bool(board.play)
        yield f"No auction is recorded, so no call is judged{cards}."
    elif not board.auction.finished:
        yield "The auction stops before its end."
    if not board.deal:
        yield f"The record {what_is_dealt(board)}, so only the calls are judged."
    elif played and not board.play:
        yield "No play is recorded, so no card is judged."
    elif played and len(board.play) < 48 and not board.claimed:
        yield f"The recorded play stops at trick {(len(board.play) + 3) // 4}, so the rest is not judged."
    if board.deal and not scored:
        yield "There is no result, so the board is not scored."


def bare_auction(board: Board) -> Auction:
    """Stands in for one that was not recorded."""
    contract = board.contract
    assert contract and contract.strain and board.declarer
    doubles = ["X", "XX"][: contract.doubles]
    return Auction([Call.bid(contract.level, contract.strain), *doubles, "P", "P", "P"], board.declarer)
