"""Running totals, in which each game counts once, as its sheet last stood."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection
from typing import Annotated

from msgspec import Meta, structs

from ..rules.tallies import Counts
from .files import VERSION, Stored

_RECENT = 100

StoredCounts = dict[str, Annotated[int, Meta(ge=-(10**15), le=10**15)]]


class Statistics(Stored, kw_only=True):
    """Deals whose result may yet change are kept apart by key, so that one which is played again counts once."""

    earlier: StoredCounts
    recent: dict[str, StoredCounts]  # empty for a deal that has been taken back

    @classmethod
    def blank(cls) -> Statistics:
        return cls(version=VERSION, earlier={}, recent={})

    def counting(self, key: str, counts: Counts) -> Statistics:
        return structs.replace(self, recent={**self.recent, key: counts})

    def resuming(self, game_key: str, deals: dict[str, Counts]) -> Statistics:
        """With a game put back to where these were its deals. One that was never counted here is not added."""
        recent = {key: deals.get(key, {} if _game_of(key) == game_key else was) for key, was in self.recent.items()}
        return structs.replace(self, recent=recent)

    def compacted(self, open_games: Callable[[], Collection[str]]) -> Statistics:
        """With old deals added to `earlier`, but for those of games that can still be taken up."""
        old = list(self.recent)[:-_RECENT]
        spared = open_games() if old else ()
        closed = {key for key in old if _game_of(key) not in spared}
        earlier = structs.replace(self, recent={key: self.recent[key] for key in old if key in closed}).totals()
        recent = {key: counts for key, counts in self.recent.items() if key not in closed}
        return structs.replace(self, earlier=dict(earlier), recent=recent)

    def totals(self) -> Counter[str]:
        totals = Counter(self.earlier)
        for counts in self.recent.values():
            totals.update(counts)
        return totals


def _game_of(key: str) -> str:
    return key.partition("-")[0]
