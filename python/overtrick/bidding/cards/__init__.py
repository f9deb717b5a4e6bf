"""A partnership's card: its choices, their TOML form, and the card as it is printed."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..api import System


def convention_card(system: System) -> list[tuple[str, list[tuple[str, str]]]]:
    """Headings, each with its lines as a label and a text."""
    from .printing import sections

    return sections(system)
