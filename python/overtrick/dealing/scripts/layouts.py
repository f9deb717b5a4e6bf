"""What a script's actions print, laid out as `dealer` lays it out."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from datetime import date
from functools import cache
from math import nan

from overtrick.model.holdings import holding_texts
from overtrick.model.seats import SEATS, dealer_of_board, vulnerability_of_board

from .actions import Average, Axis, Frequency, Layout, Line, Pages
from .condition import Script
from .running import Produced, Run

Layouts = Sequence[Sequence[int]]

_COLUMNS = {"printall": (0, 1, 2, 3), "printew": (3, 1), "printns": (0, 2)}
_COLUMN_WIDTH = 20
_HANDS_IN_A_ROW = 4
_SHIFTS = (48, 32, 16, 0)  # of the suits, from spades down


class Printer:
    def __init__(self, script: Script, run: Run, seed: int, without_pbn: bool = False) -> None:
        self._script, self._run, self._seed = script, run, seed
        self._actions = [a for a in script.reading.action_list if not (without_pbn and a == Layout("printpbn"))]
        self._kept: list[list[int]] = []  # for the pages
        self._printed = 0

    def deals(self, produced: Produced) -> str:
        if not self._run.prints:
            return ""
        deals = produced.hands.tolist()
        values = {step: list(map(str, numbers.tolist())) for step, numbers in produced.values.items()}
        texts = []  # for each action, on each deal
        for action in self._actions:
            if isinstance(action, Layout):
                texts.append(self._laid_out(action.name, deals, None if action.value is None else values[action.value]))
            elif isinstance(action, Line):
                texts += [values[piece] if isinstance(piece, int) else [piece] * len(deals) for piece in action.pieces]
        if any(isinstance(action, Pages) for action in self._actions):
            self._kept += deals
        self._printed += len(deals)
        return "".join(map("".join, zip(*texts, strict=True)))

    def _laid_out(self, name: str, deals: Layouts, values: Sequence[str] | None) -> list[str]:
        if name == "printpbn":
            return [self._pbn(number, deal) for number, deal in enumerate(deals, self._printed + 1)]
        if name in _COLUMNS:
            heading = "{:4}.\n" if name == "printall" else ""
            return [
                heading.format(number) + _side_by_side([deal[seat] for seat in _COLUMNS[name]])
                for number, deal in enumerate(deals, self._printed + 1)
            ]
        form = "n {} e {} s {} w {} " if name == "printoneline" else "n {}\ne {}\ns {}\nw {}\n"
        ends = [f"{value}\n" for value in values] if values else ["\n" * (name == "printoneline")] * len(deals)
        return [form.format(*map(_dotted, deal)) + end for deal, end in zip(deals, ends, strict=True)]

    def _pbn(self, number: int, deal: Sequence[int]) -> str:
        name = self._script.reading.name.replace("\\", "\\\\").replace('"', '\\"')
        tags = {
            "Event": f"Hand simulated by dealer with file {name}, seed {self._seed}",
            "Site": "-",
            "Date": f"{date.today():%Y.%m.%d}",
            "Board": number,
            **dict.fromkeys(("West", "North", "East", "South"), "-"),
            "Dealer": self._script.dealer or dealer_of_board(number),
            "Vulnerable": self._script.vulnerable or vulnerability_of_board(number),
            "Deal": "N:" + " ".join(map(_dotted, deal)),
            **dict.fromkeys(("Declarer", "Contract", "Result"), "?"),
        }
        return "".join(f'[{tag} "{value}"]\n' for tag, value in tags.items()) + "\n"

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
                    yield from _page(seat.number, self._kept)

    def summary(self, seconds: float) -> str:
        counts = f"Generated {self._run.generated} hands\nProduced {self._run.produced} hands\n"
        return f"{counts}Initial random seed {self._seed}\nTime needed {seconds:8.3f} sec\n"


def _dotted(hand: int) -> str:
    texts = holding_texts()
    return f"{texts[hand >> 48]}.{texts[hand >> 32 & 0x1FFF]}.{texts[hand >> 16 & 0x1FFF]}.{texts[hand & 0x1FFF]}"


@cache
def _spaced(holding: int) -> str:
    return " ".join(holding_texts()[holding] or "-") + " "


def _side_by_side(hands: Sequence[int]) -> str:
    rows = ([_spaced(hand >> shift & 0x1FFF) for hand in hands] for shift in _SHIFTS)
    return "".join("".join(suit.ljust(_COLUMN_WIDTH) for suit in row[:-1]) + row[-1] + "\n" for row in rows) + "\n"


def _page(seat: int, deals: Layouts) -> Iterator[str]:
    yield f"\n\n{SEATS[seat].full_name} hands:\n\n\n\n"
    for first in range(0, len(deals), _HANDS_IN_A_ROW):
        hands = [deal[seat] for deal in deals[first : first + _HANDS_IN_A_ROW]]
        numbers = "".join(f"{first + place + 1:4}.{'':15}" for place in range(len(hands)))
        yield f"{numbers}\n{_side_by_side(hands)}"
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
