"""Sources, encodings, the ways people save files, and limits."""

import io
import re
import sys
from collections import deque

import pytest

import overtrick as ot
from formats.support import FIRST, SAMPLES, SECOND, facts, read_with_warnings, sample, written
from overtrick.formats.limits import LONGEST_LINE, LONGEST_RECORD

TEXTS = {name: sample(name) for name in ("club.pbn", "match.lin", "match.rbn")}
TEXTS |= {
    kind: written(ot.read(TEXTS["club.pbn"]), kind).decode("utf-8-sig").replace("\r", "")
    for kind in ("txt", "links", "csv", "dlm")
}
SAVED = {
    "Windows line ends": lambda text: text.replace("\n", "\r\n"),
    "old Mac line ends": lambda text: text.replace("\n", "\r"),
    "twice converted line ends": lambda text: text.replace("\n", "\r\r\n"),
    "no blank rows": lambda text: re.sub("\n+", "\n", text),
    "no last line end": str.rstrip,
    "lower case": str.lower,
    "upper case": str.upper,
    "a title on top": lambda text: "A night at the club [March], 3.4.2024\n\n" + text,
    "a comment on top": lambda text: "% saved by hand\n" + text,
    "indented": lambda text: re.sub("(?m)^|$", " \t", text),
    "hard spaces": lambda text: text.replace(" ", "\xa0"),
    "an end-of-file mark": lambda text: text + "\x1a",
    "a Markdown fence": lambda text: f"```\n{text}```\n",
    "colour codes": lambda text: f"\x1b[32m{text}\x1b[0m",
}


@pytest.mark.parametrize("change", SAVED)
@pytest.mark.parametrize("name", TEXTS)
def test_files_as_people_save_them(name, change):
    saved = ot.read(SAVED[change](TEXTS[name]).encode(), strict=True)
    assert list(map(facts, saved)) == list(map(facts, ot.read(TEXTS[name])))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32", "utf-32-be", "cp1252"])
@pytest.mark.parametrize("name", TEXTS)
def test_encodings_are_found(name, encoding):
    boards, warned = read_with_warnings(data := TEXTS[name].encode(encoding), strict=True)
    assert boards == ot.read(TEXTS[name])
    assert len(warned) == (encoding == "cp1252" and not data.isascii())


def test_the_dealer_programs_footer():
    footer = "Generated 120 hands\nProduced 1 hands\nInitial random seed 7\nTime needed    0.001 sec\n"
    assert len(ot.read(f'[Deal "{FIRST}"]\n[Result "?"]\n{footer}', strict=True)) == 1


def test_control_characters_do_not_reach_names():
    assert ot.read(f'[North "a\x1b]0;b\x07\u202ec"]\n[Deal "{FIRST}"]')[0].players["N"] == "a]0;bc"


def test_every_kind_of_source(tmp_path, monkeypatch):
    path = SAMPLES / "club.pbn"
    data, expected = path.read_bytes(), ot.read(path)
    (tmp_path / "misnamed.lin").write_bytes(data)
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(data)))
    stream = io.BytesIO(data)
    for source in (str(path), tmp_path / "misnamed.lin", data, data.decode(), io.StringIO(data.decode()), stream, "-"):
        assert ot.read(source) == expected
    assert not stream.closed


@pytest.mark.parametrize(
    ("source", "cause"), [("none.pbn", "none.pbn: cannot be read"), (".", "read"), (7, "not a path")]
)
def test_a_source_that_cannot_be_read(source, cause):
    with pytest.raises(ot.BridgeError, match=cause):
        ot.read(source)


class Endless:
    def __init__(self, start, repeated):
        self.next, self.repeated, self.given = start, repeated * (10_000 // len(repeated)), 0

    def read(self, size):
        chunk, self.next = self.next, self.repeated
        self.given += len(chunk)
        return chunk


@pytest.mark.parametrize(
    ("start", "repeated", "limit"),
    [
        (b"x", b"x", "line 1: the line has more than 1,000,000"),
        (b'[Board "1"]\n{', b"x" * 99 + b"\n", "line 1: the record has more than 4,000,000"),
        (b'[Auction "N"]\n', b"Pass " * 99 + b"\n", "line 1: the record has more than 4,000,000"),
        (b'[Board "1"]\n', b'[Note "1:x"]\n', "line 1: the record has more than 1,000 tags"),
        (b"qx|o1|nt|", b"x" * 99 + b"\n", "the record has more than 4,000,000"),
        (b"qx|o1|", b"nt|" + b"x" * 99 + b"|\n", "line 1: the record has more than 4,000,000"),
        (b"% RBN\n{", b"x" * 99 + b"\n", "the record has more than 4,000,000"),
        (b"x", b"y" * 99 + b"\n", "no boards"),
    ],
)
def test_past_a_limit_is_refused_at_once(start, repeated, limit):
    stream = Endless(start, repeated)
    with pytest.raises(ot.BridgeError, match=limit):
        ot.read(stream)
    assert stream.given < LONGEST_RECORD + LONGEST_LINE


@pytest.mark.parametrize("format", ["pbn", "lin", "txt"])
def test_reading_streams_in_flat_memory(format):
    record = written([FIRST, SECOND], format)
    boards = ot.iter_boards(Endless(record, record))

    def held_after(count):
        deque(zip(range(count), boards, strict=False), maxlen=0)
        return sys.getallocatedblocks()

    early = held_after(1000)
    assert held_after(3000) - early < 1500  # half a block a board
