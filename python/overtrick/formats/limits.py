"""How much a reader takes in at once. These keep memory flat whatever the file holds."""

from __future__ import annotations

from overtrick.model import MalformedError

LONGEST_LINE = 1_000_000  # characters
LONGEST_RECORD = 4_000_000  # characters
LONGEST_DOCUMENT = 50_000_000  # characters of XML or HTML, which is read whole
MOST_TAGS = 1000  # in one PBN record


class LimitError(MalformedError):
    """The input is past a limit at `line`. The reader adds the file's name."""

    def __init__(self, line: int, what: str, limit: int, unit: str = "characters") -> None:
        super().__init__(f"line {line}: {what} has more than {limit:,} {unit}, which is the limit")
