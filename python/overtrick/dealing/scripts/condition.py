"""A script as a constraint on deals."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any
from zlib import crc32

import numpy as np

from overtrick._core import dealing as core
from overtrick.model.seats import SEATS

from ..constraints import all_of
from ..deal_tests import DealTest
from ..vocabulary import Holds, length
from . import weighting
from .programs import Programs, unsolved
from .reading import read_script


class Script(DealTest):
    """Its `predeal` and its `condition`. `dealer` and `vulnerable` are None unless it sets them."""

    def __init__(self, text: str, name: str) -> None:
        self._source = text, name
        self.reading = read_script(text, name)
        self.programs = Programs(self.reading)
        self.dealer, self.vulnerable = self.reading.first_to_call, self.reading.vulnerability
        cards = [Holds(hand).at(seat) for seat, hand in zip(SEATS, self.reading.known, strict=True) if hand]
        lengths = [length(suit)(held).at(SEATS[seat]) for (seat, suit), held in self.reading.lengths.items()]
        self.implied = all_of(*cards, *lengths)

    def fits(self, hands: Sequence[int]) -> bool:
        predealt = all(hand & known == known for hand, known in zip(hands, self.reading.known, strict=True)) and all(
            (hands[seat] >> 16 * suit & 0x1FFF).bit_count() == held
            for (seat, suit), held in self.reading.lengths.items()
        )
        deals = self.programs.gates.sift(np.array([hands], np.uint64), None)[0]
        if not predealt or not len(deals) or not self.programs.rest:
            return predealt and bool(len(deals))
        faults, (passes,) = self.programs.rest.on(deals, unsolved(1), threads=1)
        self.programs.rest.check(deals, faults)
        return bool(passes[0])

    def requirements(self) -> list[tuple[core.Condition, str]]:
        return weighting.requirements(self.programs)

    def core_test(self) -> tuple[core.Program | None, bool]:
        return self.programs.gates, self.programs.rest is None

    def __str__(self) -> str:
        text, name = self._source  # a batch tells its jobs apart by these words
        return f"the condition of {name} (checksum {crc32(text.encode(errors='replace')):08x})"

    def __reduce__(self) -> tuple[Any, ...]:
        return Script, self._source
