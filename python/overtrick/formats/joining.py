"""Results that came without their deals, joined to a file of the deals by board number."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

from overtrick.model import Board, BridgeError


def is_dealt(board: Board) -> bool:
    return bool(board.deal or board.hands)


def joined(deals: Sequence[Board], results: Sequence[Board], report: Callable[[str], None]) -> Iterator[Board]:
    """In the order of the deals. A board that has no result of its own gives way to the results."""
    by_number = defaultdict[int | None, list[Board]](list)
    for board in deals:
        by_number[board.number].append(board)
    waiting = defaultdict[int | None, list[Board]](list)
    for result in results:
        waiting[result.number].append(result)
    doubtful = [number for number in waiting if len({board.deal for board in by_number[number]} - {None}) > 1]
    if doubtful:
        raise BridgeError(f"the results cannot be joined to the deals, as two different deals are board {doubtful[0]}")
    for board in deals:
        own = waiting.pop(board.number, []) if is_dealt(board) else []
        if not own or board.contract or board.auction or (board.traveller and board.traveller.rows):
            yield board
            board = Board(board.deal, hands=board.hands, dealer=board.dealer, vulnerable=board.vulnerable)
        for result in own:
            yield _with_deal(result, board, report)
            board = board.replace(comments=())
    if waiting:
        numbers = ", ".join(str(number or "none") for number in list(waiting)[:10]) + ", …" * (len(waiting) > 10)
        report(f"there is no deal for the results whose board is {numbers}")
    for rest in waiting.values():
        yield from rest


def _with_deal(result: Board, dealt: Board, report: Callable[[str], None]) -> Board:
    dealer = dealt.dealer or result.dealer
    whole = result.replace(
        deal=dealt.deal,
        hands=dealt.hands,
        vulnerable=dealt.vulnerable or result.vulnerable,
        dealer=result.dealer if result.auction else dealer,
        play=(),
        comments=(*dealt.comments, *result.comments),
        tags={**dealt.tags, **result.tags},
    )
    if whole.dealer != dealer:
        report(f"board {result.number}: the results and the deals have different dealers")
    try:
        return whole.replace(play=result.play, claimed=result.claimed)
    except BridgeError as error:
        report(f"board {result.number}: {error}; that table's play is left out")
        return whole
