"""Writing LIN: a board a line, or a match as a vugraph file."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from overtrick.model import Board, Call, Hand, Play, Seat
from overtrick.model.cards import SUITS
from overtrick.model.seats import dealer_of_board
from overtrick.model.travellers import MATCHPOINTS
from overtrick.scoring.points import outcome

from ..decoding import printable
from .reader import SEAT_ORDER

_CALLS = {"P": "p", "X": "d", "XX": "r"}
_LONGEST_SEGMENT = 64  # boards


def write_lin(boards: Iterable[Board]) -> Iterator[str]:
    return (f"{_label(board)}{lin_record(board)}\n" for board in boards)


def lin_record(board: Board) -> str:
    result = "" if _result_follows(board) and not _simply_stops(board) else f"rs|{_result(board)}|"
    return f"pn|{_names(board)}|{_deal(board)}{result}{_actions(board)}"


def _simply_stops(board: Board) -> bool:
    """Other programs need a claim to know the result, so one that nobody made is marked by the result beside it."""
    return bool(board._origin) and not board.claimed and board.tricks is not None and 0 < len(board.play) < 52


def write_vugraph(boards: Iterable[Board]) -> Iterator[str]:
    """A header with names and results for each run of boards that one header can describe."""
    segment: list[Board] = []
    for board in boards:
        if not all(_share_header(board, other) for other in segment):
            yield _segment(segment)
            segment = []
        segment.append(board)
    if segment:
        yield _segment(segment)


def _is_closed(board: Board) -> bool:
    return board.room == "Closed"


def _title(board: Board) -> list[str]:
    scoring = "B" if board.tags.get("Scoring") == "BAM" else {None: "", MATCHPOINTS: "P"}.get(board.scoring, "I")
    return [*(_item(board.tags.get(name, "")) for name in ("Event", "Stage", "HomeTeam", "VisitTeam")), scoring]


def _share_header(one: Board, other: Board) -> bool:
    if abs((one.number or 1) - (other.number or 1)) >= _LONGEST_SEGMENT or _title(one) != _title(other):
        return False
    return _is_closed(one) != _is_closed(other) or (one.number != other.number and one.players == other.players)


def _segment(boards: list[Board]) -> str:
    numbers = [board.number or 1 for board in boards]
    first, last = min(numbers), max(numbers)
    results = {(board.number, _is_closed(board)): _result(board) for board in boards}
    slots = (results.get((number, closed), "") for number in range(first, last + 1) for closed in (False, True))
    names = {_is_closed(board): _names(board) for board in boards}
    event, stage, home, visitors, scoring = _title(boards[0])
    scoring = scoring or ("I" if len(names) > 1 or home else "P")  # as a match and a field are scored by default
    return (
        f"vg|{event},{stage},{scoring},{first},{last},{home},0,{visitors},0|\nrs|{','.join(slots)}|\n"
        f"pn|{names.get(False, ',,,')},{names.get(True, ',,,')}|pg||\n"
    ) + "".join(map(_in_segment, boards))


def _in_segment(board: Board) -> str:
    return f"{_label(board)}{_deal(board)}{f'rs|{_result(board)}|' * _simply_stops(board)}{_actions(board)}\n"


def _text(text: str) -> str:
    """LIN has no escapes, so a bar becomes a broken bar."""
    return printable(text).replace("|", "¦").replace("\n", " ")


def _item(text: str) -> str:
    return _text(" ".join(text.replace(",", " ").split()))


def _label(board: Board) -> str:
    return f"qx|{'c' if _is_closed(board) else 'o'}{board.number}|"


def _names(board: Board) -> str:
    return ",".join(_item(board.players.get(seat, "")) for seat in SEAT_ORDER)


def _hand(hand: Hand | None) -> str:
    return "".join(suit + (hand.holding(suit) if hand else "") for suit in SUITS)


def _deal(board: Board) -> str:
    dealer: Seat = board.dealer or dealer_of_board(board.number or 1)
    hands = ",".join(_hand(board.deal[seat] if board.deal else board.hands.get(seat)) for seat in SEAT_ORDER)
    vulnerable = f"sv|{'oneb'[board.vulnerable]}|" if board.vulnerable else ""
    return f"st||md|{SEAT_ORDER.index(dealer) + 1}{hands}|rh||ah|Board {board.number}|{vulnerable}"


def _result(board: Board) -> str:
    contract = board.contract
    if contract is None or contract.strain is None:
        return "PASS" if contract else ""
    difference = "" if board.tricks is None else outcome(contract, board.tricks)
    return f"{contract.level}{contract.strain[0]}{board.declarer or ''}{'x' * contract.doubles}{difference}"


def _result_follows(board: Board) -> bool:
    """Whether the calls, the cards and a claim are enough to tell the result."""
    if not (board.auction and board.auction.finished):
        return board.contract is None
    if not (board.play and board.deal and board.contract and board.declarer) or board.tricks is None:
        return True
    play = Play(board.deal, board.contract, board.declarer, board.play)
    return 0 <= board.tricks - play.declarer_tricks <= play.position.tricks_left


def _call(call: Call, note: str | None) -> str:
    text = _CALLS.get(call) or call[:2]
    return f"mb|{text}|an|{_text(note)}|" if note else f"mb|{text}{'!' * (note is not None)}|"


def _actions(board: Board) -> str:
    actions = [""] + [_call(call, board.notes.get(at)) for at, call in enumerate(board.auction or ())]
    actions[-1] += "pg||"
    actions += [f"pc|{card}|" + "pg||" * (at % 4 == 3) for at, card in enumerate(board.play if board.contract else ())]
    for place, text in board.comments:
        key = "nt" if place and board.auction else "at"  # some readers take `nt` to explain the last call
        actions[min(place, len(actions) - 1)] += f"{key}|{_text(text)}|pg||"
    claimed = board.tricks is not None and _result_follows(board)  # even after 52 cards, which some readers miscount
    return "".join(actions) + f"mc|{board.tricks}|pg||" * claimed
