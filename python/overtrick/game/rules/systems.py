"""The sides' bidding systems, from settings or from a stored game."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache, lru_cache

from overtrick.bidding import System
from overtrick.bidding.cards.names import SYSTEMS
from overtrick.bidding.cards.printing import CONVENTIONS
from overtrick.bidding.cards.switches import in_force

from ..messages import one_of

_DESCRIBED = {switch: words for group in CONVENTIONS.values() for switch, words in group.items()}


def system_with(name: str, switches: Mapping[str, object], carding: Mapping[str, str] | None = None) -> System:
    """The system, with those of the switches that it has. The name is never taken for a file's."""
    known = switches_of(one_of(name, "a system", SYSTEMS))
    chosen = in_force({switch: bool(switches[switch]) for switch in known if switch in switches})
    return _system(name, tuple({**chosen, **(carding or {})}.items()))


@cache
def switches_of(name: str) -> tuple[str, ...]:
    return tuple(System(name).conventions)


@lru_cache(maxsize=32)
def _system(name: str, keywords: tuple[tuple[str, object], ...]) -> System:
    return System(name, **dict(keywords))


@lru_cache(maxsize=8)
def system_on_card(text: str, source: str) -> System:
    return System.from_card(text, source)


def convention_words(switch: str) -> tuple[str, str]:
    """Its name, and what it comes to."""
    return _DESCRIBED.get(switch) or (switch.replace("_", " ").capitalize(), "")
