"""Diagrams as plain text, and the same in a notebook."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from .cards import SUITS
from .holdings import hand_text


def hand_lines(bits: int) -> list[str]:
    return [f"{suit.symbol} {ranks or '-'}" for suit, ranks in zip(SUITS, hand_text(bits).split("."), strict=True)]


def compass(hands: Sequence[int], corner: Sequence[str] = ()) -> str:
    """Four hands round a table, with up to four short lines in the top left corner."""
    north, east, south, west = (hand_lines(bits) for bits in hands)
    blank, rose = [""] * 4, ["  N", "W   E", "  S", ""]
    width = max(11, *(len(line) + 2 for line in (*west, *corner)))
    bands = (([*corner, *blank][:4], north, blank), (west, rose, east), (blank, south, blank))
    rows = (row for band in bands for row in zip(*band, strict=True))
    return "\n".join(f"{left:{width}}{middle:10}{right}".rstrip() for left, middle, right in rows)


def as_html(diagram: str) -> str:
    return f'<pre style="line-height:1.25">{_markup(diagram)}</pre>'


def html_paragraph(text: str) -> str:
    return f"<p>{_markup(text)}</p>"


def html_table(caption: str, headings: Sequence[str], rows: Iterable[Iterable[object]], note: str = "") -> str:
    """Every cell is shown as text, and None as nothing."""

    def line(tag: str, cells: Iterable[object]) -> str:
        texts = ("" if cell is None else _markup(str(cell)) for cell in cells)
        return "<tr>" + "".join(f'<{tag} style="text-align:left">{text}</{tag}>' for text in texts) + "</tr>"

    body = "".join(line("td", row) for row in rows)
    table = f"<table><thead>{line('th', headings)}</thead><tbody>{body}</tbody></table>"
    return f"<p><b>{_markup(caption)}</b></p>{table}" + html_paragraph(note) * bool(note)


def _markup(text: str) -> str:
    from html import escape

    text = escape(text)
    for symbol in "♥♦":
        text = text.replace(symbol, f'<span style="color:#d22">{symbol}</span>')
    return text
