"""PBN's tables as `Board.tags` holds them: a header of columns, and then a row a line."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

CELL = re.compile(r'"((?:[^"\\]|\\.)*)"|(\S+)')
_NO_VALUE = re.compile(r"-*|\?+")


def table_in(tags: Mapping[str, str], name: str) -> str:
    """The table of that name, in whatever case the file has it."""
    return next((text for key, text in tags.items() if key.lower() == name.lower()), "")


def columns_of(header: str) -> list[str]:
    """The names in lower case, without the marks for sorting and width."""
    return [column.partition("\\")[0].strip(" +-").lower() for column in header.strip("; ").split(";")]


def cells_of(row: str) -> list[str]:
    """A cell with no value is empty."""
    cells = (re.sub(r'\\(["\\])', r"\1", quoted).strip() or bare for quoted, bare in CELL.findall(row))
    return ["" if _NO_VALUE.fullmatch(cell) else cell for cell in cells]


def table_text(columns: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
    """In columns of even width. Any that is empty throughout is left out."""
    cells = {name: [_cell(row[at]) for row in rows] for at, name in enumerate(columns)}
    widths = {name: max(map(len, column)) for name, column in cells.items() if set(column) - {"-"}}
    header = ";".join(f"{name}\\{width}R" for name, width in widths.items())
    lines = (" ".join(cells[name][at].rjust(width) for name, width in widths.items()) for at in range(len(rows)))
    return "\n".join([header, *lines])


def _cell(value: object) -> str:
    text = "-" if value in (None, "") else f"{value:.2f}" if isinstance(value, float) else " ".join(str(value).split())
    return text if re.fullmatch(r"[-+.\w]+", text, re.A) else '"' + re.sub(r'["\\]', r"\\\g<0>", text) + '"'
