"""Deals in pasted text, where hands stand round a compass, side by side, or one after another."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain

from .diagram_hands import Band, Found, Line, bands_in
from .errors import MalformedError
from .seats import Seat
from .wording import counted

_LONGEST_GAP = 8  # lines between two bands of a diagram
_NEW_BOARD = re.compile(r"\W*(?:board|deal|hand)\W{0,4}\d|\s*\d+\.\s*$", re.I)


@dataclass
class Diagram:
    bands: list[Band] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)  # from its first band to its last, with the hands blanked out

    @property
    def hands(self) -> list[Found]:
        return [hand for band in self.bands for hand in band.hands]

    def takes(self, band: Band, gap: Sequence[Line]) -> bool:
        hands = self.hands + band.hands
        labels = [hand.label for hand in hands if hand.label]
        if len(hands) > 4 or len(set(labels)) < len(labels) or any(_NEW_BOARD.match(line.text) for line in gap):
            return False
        shape = [len(each.hands) for each in (*self.bands, band)]
        return len(labels) == len(hands) or shape == [1, 2, 1][: len(shape)] or max(shape) == 1

    @property
    def is_drawn(self) -> bool:
        """Whether it is more than a deal's text that has been broken into lines."""
        hands = self.hands
        if len(hands) > 1 and all(hand.label for hand in hands):
            return True
        return any(band.upright for band in self.bands) or (len(hands) == 4 and self._is_staggered())

    def _is_staggered(self) -> bool:
        top, second, third, bottom = (hand.column for hand in self.hands)
        return second + 3 < min(top, bottom) and max(top, bottom) + 3 < third

    def seated(self) -> dict[Seat, str]:
        """By the labels, or else by where the hands stand."""
        hands, shape = self.hands, tuple(len(band.hands) for band in self.bands)
        if all(hand.label for hand in hands):
            return {hand.label: hand.text for hand in hands if hand.label}
        is_compass = shape == (1, 2, 1) or (shape == (1, 1, 1, 1) and self._is_staggered())
        seats = list(map(Seat, "NWES" if is_compass else "NESW" if shape == (4,) else ""))
        if not seats or any(hand.label not in (None, seat) for hand, seat in zip(hands, seats, strict=True)):
            found = counted(len(hands), "hand")
            raise MalformedError(f"the diagram has {found}, and does not show whose; write the seat above each hand")
        return {seat: hand.text for seat, hand in zip(seats, hands, strict=True)}


def only_diagram(text: str) -> dict[Seat, str] | None:
    """The hands of a text that has one diagram; None if it has none."""
    found = [item for item in diagrams_in(enumerate(text.splitlines())) if isinstance(item, Diagram) and item.is_drawn]
    if len(found) > 1:
        raise MalformedError(f"the text has {len(found)} diagrams, not one")
    return found[0].seated() if found else None


def diagrams_in(lines: Iterable[tuple[int, str]]) -> Iterator[Diagram | Line]:
    """The diagrams, and the lines that are outside them and not blank."""
    diagram, gap = None, list[Line]()
    for item in chain(bands_in(lines), [None]):
        if isinstance(item, Line):
            gap.append(item)
            if diagram and len(gap) <= _LONGEST_GAP:
                continue
        if diagram and isinstance(item, Band) and diagram.takes(item, gap):
            diagram.lines += gap
        else:
            yield from [diagram] if diagram else []
            yield from gap
            diagram = Diagram() if isinstance(item, Band) else None
        gap = []
        if diagram and isinstance(item, Band):
            diagram.bands.append(item)
            diagram.lines += item.lines
