"""Tables as PBN writes them: a header of columns, and then a row a line."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

CELL = re.compile(r'"((?:[^"\\]|\\.)*)"|(\S+)')
_NO_VALUE = re.compile(r"-*|\?+")


def columns_of(header: str) -> list[str]:
    """The names, without the marks for sorting and width."""
    return [column.partition("\\")[0].strip(" +-") for column in header.strip("; ").split(";")]


def cells_of(row: str) -> list[str]:
    """A cell with no value is empty."""
    cells = (bare or re.sub(r'\\(["\\])', r"\1", quoted).strip() for quoted, bare in CELL.findall(row))
    return ["" if _NO_VALUE.fullmatch(cell) else cell for cell in cells]


def table_text(rows: Sequence[Mapping[str, object]]) -> str:
    """In columns of even width. Any that is empty throughout is left out."""
    names = dict.fromkeys(name for row in rows for name in row)
    cells = {name: [_cell(row.get(name)) for row in rows] for name in names}
    widths = {name: max(map(len, column)) for name, column in cells.items() if set(column) - {"-"}}
    header = ";".join(f"{name}\\{width}R" for name, width in widths.items())
    lines = (" ".join(cells[name][at].rjust(width) for name, width in widths.items()) for at in range(len(rows)))
    return "\n".join([header, *lines])


def _cell(value: object) -> str:
    text = " ".join(str("" if value is None else value).split()) or "-"
    return text if re.fullmatch(r"\^?[-+.\w]+", text, re.A) else '"' + re.sub(r'["\\]', r"\\\g<0>", text) + '"'
