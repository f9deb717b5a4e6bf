"""A report as a PDF: the ranking, and then the hand records."""

from __future__ import annotations

import io
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from reportlab.pdfgen.canvas import Canvas

from overtrick.formats.losses import Losses

from .layouts import FOOT, HEAD, MARGIN, PAPERS, Area, Layout
from .marks import FAINT, Box, Text
from .panels import PADDING, Line, Marks, commentary_lines, poured, table_lines
from .pdf_type import draw_text, lost_letters, width_of
from .records import KEY, HandRecord, Heading, marks
from .results import Table

_SIZES = (9.0, 8.0, 7.0, 6.5)  # points; the largest that holds all of a record's text is used
_TRAVELLER_SIZE, _RANKING_SIZE = 7.0, 11.0
_CONTINUED = 12  # the height of that word's line


def pdf_pages(
    records: Sequence[HandRecord],
    rankings: Iterable[Table],
    heading: Heading,
    layouts: Sequence[Layout],
    losses: Losses,
) -> bytes:
    """In whichever of the `layouts` takes the fewest pages, where a record that runs over counts as half a page."""
    choices = ((layout, list(_sheets(records, layout))) for layout in layouts)
    layout, named = min(choices, key=lambda choice: sum(1 + len(cells) / 2 for _, cells in choice[1]))
    sections, sheets = [section for section, _ in named], [cells for _, cells in named]
    width, height = (side - 2 * MARGIN for side in PAPERS[layout.paper])
    tables = list(_ranking_pages(rankings, Area(-PADDING, HEAD, width + 2 * PADDING, height - HEAD - FOOT)))
    texts = (mark.text for cells in (tables, *sheets) for cell in cells for mark in cell if isinstance(mark, Text))
    if letters := lost_letters("".join([*heading, *texts])):
        losses.add(f"a PDF cannot show {letters}, and has ? or a plain letter for each; write .html and print that")
    file = io.BytesIO()
    canvas = Canvas(file, pagesize=PAPERS[layout.paper], invariant=True, pageCompression=1)
    canvas.setTitle(heading.title)
    canvas.setCreator("Overtrick")
    canvas.setAuthor("")
    canvas.setSubject("Results" if tables else "Hand records")
    count = len(tables) + len(sheets)
    for page in range(count):
        canvas.translate(MARGIN, PAPERS[layout.paper][1] - MARGIN)
        _draw_heading(canvas, heading if page < len(tables) else heading.of(sections[page - len(tables)]), width)
        draw_text(canvas, Text(width, height, f"Overtrick · page {page + 1} of {count}", 6.5, 1, FAINT))
        if page < len(tables):
            _draw(canvas, tables[page])
        else:
            draw_text(canvas, Text(0, height, KEY * any(record.table for record in records), 6.5, colour=FAINT))
            _draw_grid(canvas, sheets[page - len(tables)], layout)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def _ranking_pages(rankings: Iterable[Table], area: Area) -> Iterator[Marks]:
    lines = deque[Line]()
    for table in rankings:
        first, *rest = table_lines(table, area.width - 2 * PADDING, _RANKING_SIZE, spacing=1.6)
        lines += [first.headed(Line(32, [Text(0, 24, table.title, 12, bold=True)])), *rest]
    while lines:
        yield poured(lines, area)


def _sheets(records: Iterable[HandRecord], layout: Layout) -> Iterator[tuple[str, list[Marks]]]:
    for section, part in groupby(records, lambda record: record.section):
        yield from ((section, cells) for cells in layout.pages(_cells(part, layout)))


def _cells(records: Iterable[HandRecord], layout: Layout) -> Iterator[Marks]:
    """What does not fit beside or under a diagram goes on in the next cell."""
    for record in records:
        diagram = list(marks(record))
        if not (panel := layout.panel):
            yield diagram
            continue
        for size in [_TRAVELLER_SIZE] if record.traveller else _SIZES:
            lines = deque(_lines(record, panel.width - 2 * PADDING, size / layout.scale()))
            text = poured(lines, panel)
            if not lines:
                break
        yield diagram + text
        top = _CONTINUED * (panel.x == 0)
        label = Text(PADDING, _CONTINUED - 2, f"Board {record.number}, continued", 7.2, colour=FAINT)
        while lines:
            yield [label, *poured(lines, panel._replace(y=top, height=layout.height - top))]


def _lines(record: HandRecord, width: float, size: float) -> Iterator[Line]:
    if table := record.traveller:
        yield from table_lines(table, width, size)
        if table.title or any(record.commentary):
            yield Line(1.5 * size, [Text(width, 1.2 * size, table.title, size, 1, FAINT)])
    yield from commentary_lines(record.commentary, width, size)


def _draw_heading(canvas: Canvas, heading: Heading, width: float) -> None:
    details = _cut(Text(width, 14, heading.details, 8, 1, FAINT), 0.45 * width)
    draw_text(canvas, details)
    draw_text(canvas, _cut(Text(0, 14, heading.title, 13, bold=True), width - width_of(details) - 12))


def _cut(line: Text, width: float) -> Text:
    text = line.text[:200]
    while width_of(line) > width:
        text = text[:-1]
        line = line._replace(text=text.rstrip() + "…")
    return line


def _draw_grid(canvas: Canvas, cells: Sequence[Marks], layout: Layout) -> None:
    (width, height), scale = layout.cell(), layout.scale()
    canvas.setLineWidth(0.4)
    canvas.setStrokeColor(FAINT)
    for place, cell in enumerate(cells):
        row, column = divmod(place, layout.columns)
        left, top = column * width, -HEAD - row * height
        canvas.rect(left, top - height, width, height)
        canvas.saveState()
        canvas.translate(left + (width - scale * layout.width) / 2, top - (height - scale * layout.height) / 2)
        canvas.scale(scale, scale)
        _draw(canvas, cell)
        canvas.restoreState()


def _draw(canvas: Canvas, cell: Marks) -> None:
    for mark in cell:
        if isinstance(mark, Box):
            canvas.setFillColor(mark.colour)
            canvas.rect(mark.x, -mark.y - mark.height, mark.width, mark.height, stroke=0, fill=1)
        else:
            draw_text(canvas, mark)
