"""What a hand record is drawn with, in the PDF and the HTML page alike."""

from __future__ import annotations

from typing import NamedTuple

INK, FAINT, RED, PALE, WHITE = "#1b1f23", "#5b636b", "#c62828", "#e9ecee", "#ffffff"


class Text(NamedTuple):
    """One line whose baseline is at `y`. It starts at `x`, or with `align` 0.5 or 1, is centred or ends there."""

    x: float
    y: float
    text: str
    size: float
    align: float = 0
    colour: str = INK
    bold: bool = False


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    colour: str
