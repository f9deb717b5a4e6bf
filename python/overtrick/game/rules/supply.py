"""Where a game's deals come from."""

from __future__ import annotations

import secrets
from dataclasses import dataclass, replace

from overtrick.model.values import checked_seed

from .record import DealLog, Waiting


@dataclass(frozen=True)
class Supply:
    """The boards that are `waiting`, and then the seed's deals."""

    seed: int
    chosen: bool = False  # by the player. Any other seed is a secret, since it gives away the cards
    drawn: int = 0
    waiting: tuple[Waiting, ...] = ()

    @classmethod
    def of(cls, seed: int | str | None) -> Supply:
        return cls(secrets.randbits(64)) if seed is None else cls(seed_from(seed), chosen=True)

    def renewed(self) -> Supply:
        """For the next game."""
        return self if self.chosen else replace(Supply.of(None), waiting=self.waiting)

    def with_returned(self, record: DealLog) -> Supply:
        """As it was before it gave the record's cards."""
        if record.source:
            return replace(self, waiting=(record.source, *self.waiting))
        return replace(self, drawn=max(self.drawn - 1, 0))


def seed_from(value: int | str) -> int:
    """A number, or its digits: JavaScript's numbers cannot hold every seed."""
    digits = isinstance(value, str) and value.strip().isdecimal() and len(value) < 30
    return checked_seed(int(value) if digits else value)
