"""A partnership's agreements for the defence: its leads and signals."""

from __future__ import annotations

from typing import NamedTuple

from overtrick.model import MalformedError
from overtrick.model.errors import quoted

# Each keyword's choices, with what a system card says of them.
CARDING = {
    "leads": {
        "fourth": "Fourth best",
        "second-fourth": "Fourth best, and second from small cards",
        "third-fifth": "Third and fifth best",
    },
    "ace_king": {"ace": "Ace from ace-king", "king": "King from ace-king"},
    "signals": {
        "standard": "Standard signals: high encourages, or shows an even number",
        "upside-down": "Upside-down signals: low encourages, or shows an even number",
        "none": "No signals",
    },
}


class Carding(NamedTuple):
    leads: str = "fourth"
    ace_king: str = "ace"
    signals: str = "standard"


def carding_of(system_name: str, **choices: object) -> Carding:
    """The system's usual carding, changed by `choices`, whose keywords are among CARDING's."""
    usual = Carding(ace_king="king") if system_name == "goren" else Carding()
    return usual._replace(**{keyword: _checked(keyword, choice) for keyword, choice in choices.items()})


def _checked(keyword: str, choice: object) -> str:
    name = "-".join(choice.lower().replace("_", " ").split()) if isinstance(choice, str) else ""
    if name not in CARDING[keyword]:
        raise MalformedError(f"{keyword} must be {' or '.join(CARDING[keyword])}, not {quoted(choice)}")
    return name
