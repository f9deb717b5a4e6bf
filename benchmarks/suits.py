#!/usr/bin/env python3
"""The time that `suit_play` takes on the hardest suits: eight cards or fewer are missing, and few of them touch."""

from __future__ import annotations

import argparse
import re
import statistics
import time
from collections.abc import Iterator
from itertools import islice, product

import overtrick as ot

RANKS = "AKQJT98765432"


def holdings(runs: int) -> Iterator[tuple[str, str]]:
    """North holds the top card of the two hands, and the higher of any that touch: the rest are the same suits."""
    for owners in map("".join, product("NS-", repeat=len(RANKS))):
        is_hard = owners.count("-") <= 8 and len(re.findall("-+", owners)) >= runs
        if is_hard and owners.lstrip("-").startswith("N") and "SN" not in owners:
            north, south = (
                "".join(rank for rank, at in zip(RANKS, owners, strict=True) if at == hand) for hand in "NS"
            )
            yield north, south or "-"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=6, help="the fewest runs that the missing cards form")
    parser.add_argument("--every", type=int, default=1, help="take only one suit in so many")
    options, seconds = parser.parse_args(), {}
    for suit in islice(holdings(options.runs), 0, None, options.every):
        began = time.process_time()
        ot.suit_play(*suit)
        seconds[suit] = time.process_time() - began
    print(f"{len(seconds):,} suits took a median of {statistics.median(seconds.values()):.3f} s. The slowest:")
    for suit in sorted(seconds, key=seconds.__getitem__, reverse=True)[:5]:
        print(f"{' opposite '.join(suit)}: {seconds[suit]:.2f} s")


if __name__ == "__main__":
    main()
