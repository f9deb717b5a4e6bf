"""Dates as files write them. One whose day could be its month is left as it is."""

from __future__ import annotations

import calendar
import re

_YEAR_FIRST = re.compile(r"(\d{4}|\?{4})(?:[-./](\d\d?|\?\?)(?:[-./](\d\d?|\?\?))?|(\d\d)(\d\d))?", re.A)


def _parts(text: str) -> tuple[int, int, int] | None:
    """The year, month and day, each 0 if it is unknown."""
    if not (found := _YEAR_FIRST.fullmatch(text.strip())):
        return None
    written = found[1], found[2] or found[4] or "", found[3] or found[5] or ""
    year, month, day = (int(part.strip("?") or 0) for part in written)
    return (year, month, day) if month <= 12 and day <= 31 else None


def pbn_date(text: str) -> str:
    """`2015.10.06`, with question marks for what is unknown."""
    if not (parts := _parts(text)):
        return text
    return ".".join(f"{part:0{width}}" if part else "?" * width for part, width in zip(parts, (4, 2, 2), strict=True))


def date_in_words(text: str) -> str:
    """`6 October 2015`, or as much of that as is known."""
    if not (parts := _parts(text)):
        return text
    year, month, day = parts
    return " ".join(str(part) for part in (month and day, month and calendar.month_name[month], year) if part)
