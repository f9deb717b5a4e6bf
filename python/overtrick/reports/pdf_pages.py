"""Hand records as a PDF."""

from __future__ import annotations

import io
import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from typing import Any

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFError, TTFont
from reportlab.pdfgen.canvas import Canvas

from overtrick.formats.losses import warn

from .layouts import HEAD, MARGIN, PAPERS, Layout
from .marks import FAINT, INK, RED, Box, Text
from .records import KEY, HandRecord, Heading, marks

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
_MOST_NAMED = 20  # letters in a warning
_WIDER_FONTS = ("DejaVuSans.ttf", "Arial Unicode.ttf", "arial.ttf", "Arial.ttf", "LiberationSans-Regular.ttf")


def pdf_pages(records: Sequence[HandRecord], heading: Heading, layout: Layout) -> bytes:
    _warn_of_lost_letters("".join([*heading, *(text for record in records for text in record.commentary.paragraphs)]))
    file = io.BytesIO()
    canvas = Canvas(file, pagesize=PAPERS[layout.paper], invariant=True, pageCompression=1)
    canvas.setTitle(heading.title)
    canvas.setCreator("Overtrick")
    canvas.setAuthor("")
    canvas.setSubject("Hand records")
    sheets = layout.pages(records)
    for number, sheet in enumerate(sheets, 1):
        canvas.translate(MARGIN, PAPERS[layout.paper][1] - MARGIN)
        width, height = (side - 2 * MARGIN for side in PAPERS[layout.paper])
        _draw_heading(canvas, heading, width)
        _draw_text(canvas, Text(0, height, KEY, 6.5, colour=FAINT))
        _draw_text(canvas, Text(width, height, f"Overtrick · page {number} of {len(sheets)}", 6.5, 1, FAINT))
        _draw_grid(canvas, sheet, layout)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def _draw_heading(canvas: Canvas, heading: Heading, width: float) -> None:
    details = _cut(Text(width, 14, heading.details, 8, 1, FAINT), 0.45 * width)
    _draw_text(canvas, details)
    _draw_text(canvas, _cut(Text(0, 14, heading.title, 13, bold=True), width - _width(details) - 12))


def _cut(line: Text, width: float) -> Text:
    text = line.text[:200]
    while _width(line) > width:
        text = text[:-1]
        line = line._replace(text=text.rstrip() + "…")
    return line


def _draw_grid(canvas: Canvas, records: Sequence[HandRecord], layout: Layout) -> None:
    (width, height), scale = layout.cell(), layout.scale()
    canvas.setLineWidth(0.4)
    canvas.setStrokeColor(FAINT)
    for place, record in enumerate(records):
        row, column = divmod(place, layout.columns)
        left, top = column * width, -HEAD - row * height
        canvas.rect(left, top - height, width, height)
        canvas.saveState()
        canvas.translate(left + (width - scale * layout.width) / 2, top - (height - scale * layout.height) / 2)
        canvas.scale(scale, scale)
        for mark in marks(record, layout.panel):
            if isinstance(mark, Box):
                canvas.setFillColor(mark.colour)
                canvas.rect(mark.x, -mark.y - mark.height, mark.width, mark.height, stroke=0, fill=1)
            else:
                _draw_text(canvas, mark)
        canvas.restoreState()


def _runs(line: Text) -> list[tuple[str, str, float]]:
    """Suit symbols and the words between them, each with its font and width."""
    text, font = _in_font(line.text, line.bold)
    return [
        (run, font, _SUIT_WIDTH * line.size if run in _HALF_SUITS else pdfmetrics.stringWidth(run, font, line.size))
        for run in re.findall("[♠♥♦♣]|[^♠♥♦♣]+", text)
    ]


def _width(line: Text) -> float:
    return sum(width for *_, width in _runs(line))


def _draw_text(canvas: Canvas, line: Text) -> None:
    x = line.x - line.align * _width(line)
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


def _in_font(text: str, bold: bool) -> tuple[str, str]:
    """Helvetica has Western letters only. Others take a font of the machine's or, with none, lose their accents."""
    western = "".join(letter if letter in _HALF_SUITS else _western(letter) for letter in text)
    if western != text and (font := _wider_font()):
        return "".join(letter if _in_wider_font(letter) else _western(letter) for letter in text), font
    return western, "Helvetica-Bold" if bold else "Helvetica"


def _in_wider_font(letter: str) -> bool:
    """Letters that run from right to left do not count, as they would be set in reverse."""
    name = _wider_font()
    font: Any = name and pdfmetrics.getFont(name)
    has_glyph = bool(font) and ord(letter) in font.face.charToGlyph
    return letter in _HALF_SUITS or (has_glyph and unicodedata.bidirectional(letter) not in ("R", "AL"))


def _warn_of_lost_letters(text: str) -> None:
    lost = [
        letter for letter in dict.fromkeys(text) if _western(letter) == "?" != letter and not _in_wider_font(letter)
    ]
    if lost:
        letters = " ".join(lost[:_MOST_NAMED]) + " …" * (len(lost) > _MOST_NAMED)
        warn(f"a PDF cannot show {letters}, and has ? for each; write .html and print that")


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
