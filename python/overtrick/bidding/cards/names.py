"""The names of the base systems, and of the cards that ship."""

from __future__ import annotations

from overtrick.model import MalformedError
from overtrick.model.errors import quoted

MOST_BYTES = 100_000  # of a card's file
BASES = ("sayc", "goren", "acol", "swedish", "2/1")
SHIPPED = ("precision", "modern-acol")
SYSTEMS = (*BASES, *SHIPPED)
_SPELLINGS = {
    **{spelt: name for name in SYSTEMS for spelt in (name, name.replace("-", "_"), name.replace("-", " "))},
    **dict.fromkeys(("two_over_one", "two-over-one"), "2/1"),
}


def is_system(name: str) -> bool:
    return name.strip().lower() in _SPELLINGS


def is_card_file(name: str) -> bool:
    return name.strip().lower().endswith(".toml")


def system_named(name: object, otherwise: str = "") -> str:
    if not isinstance(name, str) or not is_system(name):
        raise MalformedError(f"{quoted(name)} is not a bidding system; expected {', '.join(SYSTEMS)}{otherwise}")
    return _SPELLINGS[name.strip().lower()]


def base_named(name: str) -> str:
    if not is_system(name):
        raise MalformedError(f"{quoted(name)} is not a bidding system; expected {', '.join(BASES)}")
    if (found := system_named(name)) not in BASES:
        raise MalformedError(f"{found} is a card, not a base; start from overtrick bid --write-card --system {found}")
    return found
