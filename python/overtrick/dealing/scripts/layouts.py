"""What a script's actions print, laid out as `dealer` lays it out."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from datetime import date
from functools import cache
from math import nan
from typing import Any

import numpy as np
from numpy.typing import NDArray

from overtrick.model.holdings import holding_texts
from overtrick.model.seats import SEATS, dealer_of_board, vulnerability_of_board

from .actions import Average, Axis, Frequency, Layout, Line, Pages
from .condition import Script
from .programs import Hands
from .running import Produced, Run

Piece = str | NDArray[np.bytes_]  # the same text for every deal, or each deal's own

_COLUMNS = {"printall": (0, 1, 2, 3), "printew": (3, 1), "printns": (0, 2)}
_COLUMN_WIDTH = 20
_HANDS_IN_A_ROW = 4
_BOARDS_IN_A_CYCLE = 16
_SHIFTS = (48, 32, 16, 0)  # of the suits, from spades down
_BYTES_AT_ONCE = 1 << 20


class Printer:
    def __init__(self, script: Script, run: Run, seed: int, without_pbn: bool = False) -> None:
        self._script, self._run, self._seed = script, run, seed
        self._actions = [a for a in script.reading.action_list if not (without_pbn and a == Layout("printpbn"))]
        self._kept = [np.empty((0, 4), np.uint64)]  # for the pages

    def deals(self, produced: Produced) -> Iterator[str]:
        hands, first = produced.hands, produced.first
        if not self._run.prints or not len(hands):
            return
        pieces: list[Piece] = []
        for action in self._actions:
            if isinstance(action, Layout):
                value = [] if action.value is None else [_digits(produced.values[action.value]), "\n"]
                pieces += self._laid_out(action.name, hands, np.arange(first, first + len(hands)), value)
            elif isinstance(action, Line):
                pieces += [_digits(produced.values[part]) if isinstance(part, int) else part for part in action.pieces]
        if any(isinstance(action, Pages) for action in self._actions):
            self._kept.append(hands)
        yield from _joined(pieces, len(hands))

    def _laid_out(self, name: str, hands: Hands, numbers: NDArray[Any], value: list[Piece]) -> list[Piece]:
        if name == "printpbn":
            return self._pbn(hands, numbers)
        if name in _COLUMNS:
            heading: list[Piece] = [_digits(numbers, 4), ".\n"] if name == "printall" else []
            return heading + _side_by_side([hands[:, seat] for seat in _COLUMNS[name]])
        end = " " if name == "printoneline" else "\n"
        pieces = [piece for seat in range(4) for piece in (f"{'nesw'[seat]} ", *_dotted(hands[:, seat]), end)]
        return pieces + (value or ["\n" * (name == "printoneline")])

    def _pbn(self, hands: Hands, numbers: NDArray[Any]) -> list[Piece]:
        def by_board(mark: Callable[[int], str]) -> Piece:
            marks: NDArray[np.bytes_] = np.array([str(mark(board + 1)) for board in range(_BOARDS_IN_A_CYCLE)], "S")
            return marks[(numbers.astype(np.intp) - 1) % _BOARDS_IN_A_CYCLE]

        reading = self._script.reading
        event = reading.heading or f"Hand simulated by dealer with file {reading.name}, seed {self._seed}"
        tags: dict[str, list[Piece]] = {
            "Event": [event.replace("\\", "\\\\").replace('"', '\\"')],
            "Site": ["-"],
            "Date": [f"{date.today():%Y.%m.%d}"],
            "Board": [_digits(numbers)],
            **{seat: ["-"] for seat in ("West", "North", "East", "South")},
            "Dealer": [self._script.dealer or by_board(dealer_of_board)],
            "Vulnerable": [self._script.vulnerable or by_board(vulnerability_of_board)],
            "Deal": [piece for seat in range(4) for piece in (" " if seat else "N:", *_dotted(hands[:, seat]))],
            **{tag: ["?"] for tag in ("Declarer", "Contract", "Result")},
        }
        return [*(piece for tag, value in tags.items() for piece in (f'[{tag} "', *value, '"]\n')), "\n"]

    def ending(self) -> Iterator[str]:
        for action in self._actions:
            if isinstance(action, Average):
                mean = self._run.total(action)[0] / self._run.produced if self._run.produced else nan
                yield f"{mean:g}\n" if action.label is None else f"{action.label}: {mean:g}\n"
            elif isinstance(action, Frequency):
                yield f"Frequency {action.label}:\n"
                yield from (_one_way if len(action.axes) == 1 else _two_way)(self._run.total(action), action.axes)
            elif isinstance(action, Pages):
                for seat in action.seats:
                    yield from _page(seat.number, np.concatenate(self._kept))

    def summary(self, seconds: float) -> str:
        counts = f"Generated {self._run.generated} hands\nProduced {self._run.produced} hands\n"
        return f"{counts}Initial random seed {self._seed}\nTime needed {seconds:8.3f} sec\n"


def _joined(pieces: Sequence[Piece], deals: int) -> Iterator[str]:
    """Each deal's pieces, deal after deal. They are set side by side in an array, whose padding is then dropped."""
    columns = [
        np.frombuffer(piece.encode(errors="replace"), np.uint8)[None]
        if isinstance(piece, str)
        else piece.view(np.uint8).reshape(deals, -1)
        for piece in pieces
    ]
    whole = [np.broadcast_to(column, (deals, column.shape[1])) for column in columns]
    step = 1 + _BYTES_AT_ONCE // (1 + sum(column.shape[1] for column in columns))
    for first in range(0, deals if columns else 0, step):
        yield np.hstack([column[first : first + step] for column in whole]).tobytes().translate(None, b"\0").decode()


def _digits(numbers: NDArray[Any], width: int = 0) -> Piece:
    return np.array([b"%*d" % (width, number) for number in numbers.tolist()])


@cache
def _holdings(width: int | None) -> NDArray[np.bytes_]:
    """Each holding's text: close, or spaced out and filled to a width."""
    spaced = (f"{' '.join(text or '-')} ".ljust(width or 0) for text in holding_texts())
    return np.array(holding_texts() if width is None else list(spaced), "S")


def _suit(hands: Hands, shift: int, width: int | None = None) -> Piece:
    return np.take(_holdings(width), (hands >> np.uint64(shift) & np.uint64(0x1FFF)).astype(np.intp))


def _dotted(hands: Hands) -> list[Piece]:
    return [piece for shift in _SHIFTS for piece in (".", _suit(hands, shift))][1:]


def _side_by_side(columns: Sequence[Hands]) -> list[Piece]:
    pieces: list[Piece] = []
    for shift in _SHIFTS:
        pieces += [*(_suit(hands, shift, _COLUMN_WIDTH) for hands in columns[:-1]), _suit(columns[-1], shift, 0), "\n"]
    return [*pieces, "\n"]


def _page(seat: int, deals: Hands) -> Iterator[str]:
    yield f"\n\n{SEATS[seat].full_name} hands:\n\n\n\n"
    numbers, odd = np.arange(len(deals)), len(deals) % _HANDS_IN_A_ROW
    full_rows, last_row = numbers[: len(deals) - odd].reshape(-1, _HANDS_IN_A_ROW), numbers[None, len(deals) - odd :]
    for rows in (rows for rows in (full_rows, last_row) if rows.size):
        headings = [piece for column in rows.T for piece in (_digits(column + 1, 4), f".{'':15}")]
        yield from _joined([*headings, "\n", *_side_by_side([deals[column, seat] for column in rows.T])], len(rows))
    yield "\f"


def _one_way(counts: Sequence[int], axes: Sequence[Axis]) -> Iterator[str]:
    below, *inside, above = counts
    if below:
        yield f"Low\t{below:8}\n"
    yield from (f"{value:5}\t{count:8}\n" for value, count in enumerate(inside, axes[0].low))
    if above:
        yield f"High\t{above:8}\n"


def _two_way(counts: Sequence[int], axes: Sequence[Axis]) -> Iterator[str]:
    down, across = axes
    rows = [counts[first : first + across.size] for first in range(0, len(counts), across.size)]
    rows.append([sum(column) for column in zip(*rows, strict=True)])
    headings = ["Low", *range(across.low, across.high + 1), "High", "Sum"]
    yield "    " + "".join(f" {heading:>6}" for heading in headings) + "\n"
    for heading, row in zip(["Low", *range(down.low, down.high + 1), "High", "Sum"], rows, strict=True):
        yield f"{heading:4}" + "".join(f" {count:6}" for count in (*row, sum(row))) + "\n"
    yield "\n"
