"""Many deals bid at once, so that each turn is worked out once for all the deals that come to it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

from overtrick.model import Call
from overtrick.model.calls import PASS

from .meanings import Meaning, Turn

Room = TypeVar("Room")
Calls = tuple[Call, ...]


def walk(
    first: Turn, rooms: Iterable[Room], calls_at: Callable[[Turn, list[Room]], Iterable[tuple[Call, Room]]]
) -> Iterator[tuple[Calls, list[Room]]]:
    """Each finished auction, with the rooms that had it. `calls_at` makes the rooms' calls, and may add rooms."""
    waiting: list[tuple[Meaning | None, list[Room]]] = [(None, list(rooms))]
    while waiting:
        heard, present = waiting.pop()
        turn = Turn.following(heard) if heard else first
        by_call: dict[Call, list[Room]] = {}
        for call, room in calls_at(turn, present):
            by_call.setdefault(call, []).append(room)
        for call, callers in by_call.items():
            if call is PASS and turn.at.last_chance:
                yield (*turn.at.calls, call), callers
            else:
                waiting.append((Meaning(turn, call), callers))


def bid_together(first: Turn, deals: Sequence[Sequence[int]]) -> list[Calls]:
    """Each deal's auction by the rules. The dealer's hand is first."""

    def calls_at(turn: Turn, numbers: list[int]) -> list[tuple[Call, int]]:
        seat = len(turn.at.calls) % 4
        return [(turn.choose(deals[number][seat]).call, number) for number in numbers]

    auctions: list[Calls] = [()] * len(deals)
    for calls, numbers in walk(first, range(len(deals)), calls_at):
        for number in numbers:
            auctions[number] = calls
    return auctions
