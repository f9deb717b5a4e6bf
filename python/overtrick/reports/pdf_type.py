"""Text in a PDF: its fonts, its width, and the suit symbols."""

from __future__ import annotations

import re
import unicodedata
from functools import cache
from itertools import groupby
from operator import itemgetter
from typing import Any

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFError, TTFont
from reportlab.pdfgen.canvas import Canvas

from .marks import INK, RED, Text

_SUIT_WIDTH = 0.74  # of the type's size
# The right half of each suit's outline in a unit square about x = 0: a starting height, then Bézier curves.
# They are drawn, not set in type, because PDF viewers differ in which symbol fonts they have.
_HALF_SUITS: dict[str, tuple[Any, ...]] = {
    "♥": (0.76, (0.08, 1.08, 0.5, 1.06, 0.5, 0.7), (0.5, 0.45, 0.16, 0.26, 0, 0)),
    "♦": (1, (0.12, 0.82, 0.26, 0.65, 0.42, 0.5), (0.26, 0.35, 0.12, 0.18, 0, 0)),
    "♠": (
        1,
        (0.16, 0.76, 0.47, 0.62, 0.47, 0.38),
        (0.47, 0.14, 0.16, 0.1, 0.04, 0.3),
        (0.05, 0.16, 0.09, 0.07, 0.17, 0),
        (0.1, 0, 0.05, 0, 0, 0),
    ),
    "♣": (
        1,
        (0.24, 1, 0.31, 0.72, 0.12, 0.55),
        (0.34, 0.69, 0.52, 0.55, 0.52, 0.38),
        (0.52, 0.12, 0.16, 0.06, 0.04, 0.34),
        (0.05, 0.16, 0.09, 0.07, 0.17, 0),
        (0.1, 0, 0.05, 0, 0, 0),
    ),
}
_MINUS = "−", "–"  # Helvetica has only the dash, which is as wide
_MOST_NAMED = 20  # letters in a warning
_WIDER_FONTS = ("Arial Unicode.ttf", "arial.ttf", "Arial.ttf", "LiberationSans-Regular.ttf", "DejaVuSans.ttf")


def _runs(line: Text) -> list[tuple[str, str, float]]:
    """Suit symbols and the words between them, each with its font and width."""
    runs = []
    for font, letters in groupby((_in_font(letter, line.bold) for letter in line.text), itemgetter(1)):
        for run in re.findall("[♠♥♦♣]|[^♠♥♦♣]+", "".join(letter for letter, _ in letters)):
            width = _SUIT_WIDTH * line.size if run in _HALF_SUITS else pdfmetrics.stringWidth(run, font, line.size)
            runs.append((run, font, width))
    return runs


def width_of(line: Text) -> float:
    return sum(width for *_, width in _runs(line))


def draw_text(canvas: Canvas, line: Text) -> None:
    x = line.x - line.align * width_of(line)
    for run, font, width in _runs(line):
        canvas.setFillColor(RED if run in ("♥", "♦") else INK if run in _HALF_SUITS else line.colour)
        if run in _HALF_SUITS:
            _draw_suit(canvas, run, x + width / 2, -line.y, 0.73 * line.size)
        else:
            canvas.setFont(font, line.size)
            canvas.drawString(x, -line.y, run)
        x += width


def _draw_suit(canvas: Canvas, suit: str, x: float, y: float, size: float) -> None:
    if not canvas.hasForm(name := f"suit{ord(suit)}"):
        _define_suit(canvas, name, suit)
    canvas.saveState()
    canvas.transform(0.92 * size, 0, 0, size, x, y)
    canvas.doForm(name)
    canvas.restoreState()


def _define_suit(canvas: Canvas, name: str, suit: str) -> None:
    canvas.beginForm(name, -1, -1, 2, 2)
    start, *curves = _HALF_SUITS[suit]
    outline = canvas.beginPath()
    for side in (1, -1):
        outline.moveTo(0, start)
        for x1, y1, x2, y2, x3, y3 in curves:
            outline.curveTo(side * x1, y1, side * x2, y2, side * x3, y3)
        outline.close()
    canvas.drawPath(outline, stroke=0, fill=1)
    canvas.endForm()


def _in_font(letter: str, bold: bool) -> tuple[str, str]:
    """Helvetica has Western letters only. Others take a font of the machine's or, with none, lose their accents."""
    western = letter if letter.isascii() or letter in _HALF_SUITS else _western(letter := letter.replace(*_MINUS))
    if western != letter and _in_wider_font(letter):
        return letter, str(_wider_font())
    return western, "Helvetica-Bold" if bold else "Helvetica"


def _in_wider_font(letter: str) -> bool:
    """Letters that run from right to left do not count, as they would be set in reverse."""
    name = _wider_font()
    font: Any = name and pdfmetrics.getFont(name)
    has_glyph = bool(font) and ord(letter) in font.face.charToGlyph
    return letter in _HALF_SUITS or (has_glyph and unicodedata.bidirectional(letter) not in ("R", "AL"))


def lost_letters(text: str) -> str:
    """Those that would lose their accents or become question marks."""
    letters = dict.fromkeys(text.replace(*_MINUS))
    lost = [letter for letter in letters if _western(letter) != letter and not _in_wider_font(letter)]
    return " ".join(lost[:_MOST_NAMED]) + " …" * (len(lost) > _MOST_NAMED)


def _western(letter: str) -> str:
    return (
        letter
        if letter.encode("cp1252", "ignore")
        else unicodedata.normalize("NFD", letter)[0].encode("cp1252", "replace").decode("cp1252")
    )


@cache
def _wider_font() -> str | None:
    for file in _WIDER_FONTS:
        try:
            pdfmetrics.registerFont(TTFont("OvertrickWide", file))
        except TTFError:
            continue
        return "OvertrickWide"
    return None
