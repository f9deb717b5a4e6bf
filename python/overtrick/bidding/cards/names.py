"""The base systems' names."""

from __future__ import annotations

from overtrick.model import MalformedError
from overtrick.model.errors import quoted

SYSTEMS = ("sayc", "goren", "acol", "swedish", "2/1")
_SPELLINGS = {**{name: name for name in SYSTEMS}, **dict.fromkeys(("two_over_one", "two-over-one"), "2/1")}


def is_system(name: str) -> bool:
    return name.strip().lower() in _SPELLINGS


def is_card_file(name: str) -> bool:
    return name.strip().lower().endswith(".toml")


def system_named(name: object, otherwise: str = "") -> str:
    if not isinstance(name, str) or not is_system(name):
        raise MalformedError(f"{quoted(name)} is not a bidding system; expected {', '.join(SYSTEMS)}{otherwise}")
    return _SPELLINGS[name.strip().lower()]
