"""PBN's syntax: lines to entries, each a tag with the section and comments that follow it."""

from __future__ import annotations

import re
from collections.abc import Iterator

from overtrick.model.errors import quoted

from ..decoding import Lines, Rereadable
from ..limits import LONGEST_RECORD, LimitError
from ..signs import FENCE, PBN
from ..unread import Unread, format_of_boards

_PLAIN_TAG = re.compile(r'\[(\w+) "([^"]*)"\]')
_TAG = re.compile(r'\[\s*(\w+)\s*(?:"((?:[^"\\]|\\.)*)"|["“”„](.*?)["“”])\s*\]')
_OPEN_TAG = re.compile(r'\[\s*(?:\w+\s*(?:"[^"]*"\s*)?)?')
_MOST_LINES_IN_A_TAG = 4
_BROKEN_TAG = re.compile(r'\[\s*(\w+)\s*"?([^"\]]*)|(\w+)\s*"([^"]*)"\]')
_DATA = re.compile(r'(?:"[^"]*"|[^{;\[])+')
_TAG_START = re.compile(r'\s*\[\s*\w+\s*"')
_CALL_OR_CARD = re.compile(r"([1-7](NT?|[CDHS])|P(ASS)?|AP|XX?|[CDHS]([2-9TJQKA]|10)|[-*+]|=\d+=)(?!\w)", re.I)


class Entry:
    """A tag, or with no name, a blank line. `body` is the text up to the next entry, cut at each comment."""

    __slots__ = ("body", "faults", "key", "line", "name", "size", "value")

    def __init__(self, line: int, name: str = "", value: str = "") -> None:
        self.line, self.name, self.key, self.value = line, name, name.lower(), value
        self.size = len(name) + len(value)
        self.body: list[str] = []
        self.faults: tuple[tuple[int, str], ...] = ()

    def add(self, piece: str) -> None:
        self.size += len(piece)
        if self.size > LONGEST_RECORD:
            raise LimitError(self.line, "the record", LONGEST_RECORD)
        self.body.append(piece)

    @property
    def is_table(self) -> bool:
        return is_table(self.key)

    @property
    def has_section(self) -> bool:
        return self.key in ("auction", "play") or self.is_table

    def data(self) -> str:
        """The section without its comments."""
        return "".join(" " if is_comment(piece) else piece for piece in self.body)

    def text(self) -> str:
        body = "".join(self.body)
        tag = f'[{self.name} "{self.value}"]\n' if self.name else ""
        return tag + body + "\n" * (body[-1:] not in ("", "\n"))


def is_table(name: str) -> bool:
    return len(name) > 5 and name.lower().endswith("table")


def is_comment(piece: str) -> bool:
    return piece.startswith(("{", ";", "%"))


def entries_of(lines: Lines) -> Iterator[Entry]:
    return _Scanner(lines).entries()


class _Scanner:
    def __init__(self, lines: Lines) -> None:
        self._lines = Rereadable(lines)
        self._entry = Entry(1)
        self._held: list[Entry] = []  # finished, but a section may yet go on after a blank line
        self._unread = Unread(PBN)

    def entries(self) -> Iterator[Entry]:
        for number, line in self._lines:
            if tag := _PLAIN_TAG.fullmatch(line):
                yield from self._start(Entry(number, tag[1], tag[2]))
            elif not line.strip(" \t\xa0,"):
                if self._entry.name:
                    self._held.append(self._entry)
                    self._entry = Entry(number)
            elif line.lstrip().startswith("%"):
                self._escape(line.lstrip())
            elif FENCE.fullmatch(line):
                continue
            elif _in_another_format(line):
                self._stray(number, line)
            else:
                yield from self._scan(number, line)
        yield from self._start(Entry(0))

    def _start(self, entry: Entry) -> list[Entry]:
        """Begin `entry`, and give those that it ends."""
        if unread := self._unread.end():
            self._entry.faults += tuple(unread)
        ended = self._held
        ended.append(self._entry)
        self._held, self._entry = [], entry
        return ended

    def _escape(self, line: str) -> None:
        if self._entry.body and not self._entry.body[-1].endswith("\n"):
            self._entry.add("\n")
        self._entry.add(line + "\n")

    def _stray(self, number: int, text: str) -> None:
        """Text that is not PBN is kept, in a form that other programs skip."""
        self._unread.add(number, text)
        self._escape("% " + text)

    def _scan(self, number: int, line: str) -> Iterator[Entry]:
        at = 0
        while at < len(line):
            if line[at] == "{":
                number, line, at = self._comment(number, line, at)
            elif line[at] == ";":
                self._entry.add(line[at:] + "\n")
                return
            elif tag := _TAG.match(line, at):
                yield from self._start(Entry(number, tag[1], tag[2] or tag[3] or ""))
                at = tag.end()
            elif _OPEN_TAG.fullmatch(line, at) and (whole := self._tag_across_lines(line[at:])):
                line, at = whole, 0
            elif (data := _DATA.match(line, at)) and not _BROKEN_TAG.match(line, at):
                self._add_data(number, data[0])
                at = data.end()
            elif line[:at].strip() and '"' not in line[at:] and not self._entry.has_section:
                self._stray(number, line[at:])  # brackets in a title
                return
            else:
                yield from self._broken(number, line[at:])
                return
        if self._entry.body and not self._entry.body[-1].endswith("\n"):
            self._entry.add("\n")

    def _tag_across_lines(self, start: str) -> str:
        """The lines that a tag spans, as one; or nothing, if they do not finish it."""
        taken = list[tuple[int, str]]()
        while len(taken) < _MOST_LINES_IN_A_TAG and _OPEN_TAG.fullmatch(start) and (more := next(self._lines, None)):
            taken.append(more)
            start += " " + more[1]
            if _TAG.match(start):
                return start
        self._lines.give_back(taken)
        return ""

    def _add_data(self, number: int, text: str) -> None:
        if not text.strip():
            if self._entry.body and not self._entry.body[-1].endswith("\n"):
                self._entry.add(text)
            return
        if self._held and _continues(self._held[-1], text):
            gap, self._entry = self._entry, self._held.pop()
            for piece in gap.body:
                self._entry.add(piece)
        if self._entry.has_section:
            self._entry.add(text)
        elif self._entry.key == "note" and _CALL_OR_CARD.match(text.strip()):
            self._damaged(number, text, f"{quoted(text)} follows a note, outside the auction and play")
        else:
            self._stray(number, text)

    def _broken(self, number: int, text: str) -> list[Entry]:
        tag = _BROKEN_TAG.match(text)
        if tag is None or '"' not in text:
            self._damaged(number, text, f"{quoted(text)} is not a tag")
            return []
        ended = self._start(Entry(number, tag[1] or tag[3], (tag[2] or tag[4] or "").strip().rstrip("\\")))
        self._damaged(number, text, f"the tag {quoted(text)} lacks a quote or a bracket")
        return ended

    def _damaged(self, number: int, text: str, cause: str) -> None:
        self._escape("% " + text)
        self._note(number, cause)

    def _note(self, number: int, cause: str) -> None:
        self._entry.faults = self._entry.faults or ((number, cause),)

    def _comment(self, number: int, line: str, at: int) -> tuple[int, str, int]:
        """Take in the comment that opens at `at`, and say where to go on from."""
        if (end := line.find("}", at)) >= 0:
            self._entry.add(line[at : end + 1])
            return number, line, end + 1
        taken, size, first_tag = [(number, line[at:])], 0, 0
        while size <= LONGEST_RECORD and (numbered := next(self._lines, None)):
            taken.append(numbered)
            inside, closed, _ = numbered[1].partition("}")
            size += len(inside) + 1
            first_tag = first_tag or (len(taken) - 1 if _TAG_START.match(inside) else 0)
            if first_tag and "{" in inside:
                break
            if closed:
                self._entry.add("".join(text + "\n" for _, text in taken[:-1]) + inside + "}")
                return *numbered, len(inside) + 1
        self._end_unclosed(taken, first_tag or len(taken))
        return number, "", 0

    def _end_unclosed(self, taken: list[tuple[int, str]], end: int) -> None:
        """End a comment that lacks its brace before the next tag, so that it does not swallow the file."""
        while end > 1 and not taken[end - 1][1].strip():
            end -= 1
        self._entry.add("\n".join(text for _, text in taken[:end]) + "}")
        self._note(taken[0][0], "a comment opens with { and never closes")
        self._lines.give_back(taken[end:])


def _in_another_format(line: str) -> bool:
    """Whether a whole line holds a deal in another format, which a section must not take for its own."""
    could = line.lstrip()[:1] not in "[{;" and ("md|" in line or "://" in line or line.count(".") >= 12)
    return could and '"' not in line and format_of_boards(line) not in ("", PBN)


def _continues(entry: Entry, text: str) -> bool:
    """Whether text after a blank line is more of the entry's section."""
    if entry.is_table:
        return len(re.findall(r'"[^"]*"|\S+', text)) == entry.value.count(";") + 1
    return entry.has_section and bool(_CALL_OR_CARD.match(text.strip()))
