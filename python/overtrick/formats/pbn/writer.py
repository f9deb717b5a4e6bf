"""Writing PBN 2.1. A board that came from PBN is written as it was read, apart from what has been changed."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from overtrick.model import Board, BridgeError, Contract, Deal, Play, Seat, Vulnerability
from overtrick.model.seats import SEATS

from ..decoding import printable
from .entries import Entry, is_comment, is_table
from .games import Game

_REQUIRED = "Event Site Date Board West North East South Dealer Vulnerable Deal Scoring Declarer Contract Result"
_OLD_HEADER = re.compile(r"%\s*(PBN\s+\d\.\d\s*|EXPORT\s*|Content-type:.*)\n", re.I)
_HOLDING = "[AKQJT2-9]*"
_STANDARD = {
    "dealer": re.compile("[NESW]"),
    "declarer": re.compile(r"\^?[NESW]"),
    "vulnerable": re.compile("None|NS|EW|All|Both"),
    "contract": re.compile("[1-7](NT?|[CDHS])X{0,2}|Pass"),
    "deal": re.compile(rf"[NESW]:(({_HOLDING}\.){{3}}{_HOLDING}( |$)){{4}}"),
}


def write_pbn(boards: Iterable[Board]) -> Iterator[str]:
    for index, board in enumerate(boards):
        game, as_read = board._origin or (None, board)
        if index == 0:
            exported = game is None or any(piece.upper().split() == ["%", "EXPORT"] for piece in game[0].body)
            yield "% PBN 2.1\n" + "% EXPORT\n" * exported + "%Content-type: text/x-pbn; charset=UTF-8\n"
        yield ("".join(_blocks(board).values()) if game is None else _revised(game, as_read, board)) + "\n"


def _tag(name: str, value: object) -> str:
    """A backslash is an escape only before a quote or another backslash, so `Result\\2R` stays as it is."""
    text = re.sub(r'\\(?=["\\]|$)|"', r"\\\g<0>", printable(str(value)).replace("\n", " "))
    return f'[{name} "{" " * (text == "#" or text.startswith("##"))}{text}"]\n'


def _blocks(board: Board) -> dict[str, str]:
    """The text of each tag and its section by its key, in the standard's order."""
    passed_out = board.contract and board.contract.passed_out
    known = {
        **{seat.full_name: board.players.get(seat) for seat in SEATS},
        **{"Board": board.number, "Dealer": board.dealer or "", "Vulnerable": board.vulnerable or ""},
        **{"Deal": board.deal or "", "Contract": board.contract},
        **{"Declarer": "" if passed_out else board.declarer, "Result": "" if passed_out else board.tricks},
    }
    values = {**dict.fromkeys(_REQUIRED.split()), **board.tags}
    tables = {name: text for name, text in sorted(board.tags.items()) if is_table(name)}
    blocks = {
        name.lower(): _tag(name, "?" if value is None else value)
        for name, value in (*values.items(), *known.items())  # a tag cannot stand in for one of the board's fields
        if name not in tables and name.lower() not in ("auction", "play", "note")
    }
    blocks["{"] = "".join(
        "{" + printable(text).replace("{", "(").replace("}", ")") + "}\n" for _, text in board.comments
    )
    blocks.update(auction=_auction(board), play=_play(board))
    return blocks | {name.lower(): _table(name, text) for name, text in tables.items()}


def _table(name: str, text: str) -> str:
    header, *rows = printable(text).split("\n")
    return _tag(name, header) + "".join(_row(row) + "\n" for row in rows if row.strip())


def _row(row: str) -> str:
    """A row with nothing outside quotes that would start a tag or a comment."""
    return re.sub(r'("[^"]*")|[\[{;]|^\s*%', lambda found: found[1] or "?", row)


def _in_fours(words: list[str]) -> str:
    return "".join(" ".join(words[start : start + 4]) + "\n" for start in range(0, len(words), 4))


def _auction(board: Board) -> str:
    if not board.auction:
        return ""
    marks = {at: number for number, at in enumerate(sorted(board.notes), 1)}
    calls = [
        ("Pass" if call == "P" else call) + (f" ={marks[at]}=" if at in marks else "")
        for at, call in enumerate(board.auction)
    ]
    notes = "".join(_tag("Note", f"{number}:{board.notes[at]}") for at, number in marks.items())
    return _tag("Auction", board.dealer) + _in_fours(calls) + "*\n" * (not board.auction.finished) + notes


def _play(board: Board) -> str:
    if not (board.play and board.deal and board.contract and board.declarer):
        return ""
    first: Seat = board.declarer.left
    cards: list[str] = []
    for trick in Play(board.deal, board.contract, board.declarer, board.play).tricks:
        by_seat = {trick.leader.after(turn): card for turn, card in enumerate(trick.cards)}
        cards += (by_seat.get(first.after(turn), "-") for turn in range(4))
    return _tag("Play", first) + _in_fours(cards) + "*\n" * (len(board.play) < 52)


def _revised(game: Game, as_read: Board, board: Board) -> str:
    """The game's own text, with the blocks that differ between the board as read and as it is now."""
    now = _blocks(board)
    before = now if as_read == board else _blocks(as_read)
    changed = {key: now.get(key, "") for key in now | before if now.get(key) != before.get(key)}
    unwritten, keep_comments = dict(changed), "{" not in changed
    texts, section = [], ""
    for entry in game:
        section = entry.key if entry.key in ("auction", "play") else section
        key = section if entry.key == "note" else entry.key
        if key in changed:
            texts.append(unwritten.pop(key, "") + _comments(entry, keep_comments))
        else:
            texts.append(_as_written(entry, now, keep_comments))
    last = max(place for place, entry in enumerate(game) if entry.key)
    texts.insert(last + 1, "".join(unwritten.values()))
    return "".join(texts)


def _kept(piece: str, keep_comments: bool) -> bool:
    return not _OLD_HEADER.fullmatch(piece) if piece.startswith("%") else keep_comments or not is_comment(piece)


def _comments(entry: Entry, keep: bool) -> str:
    return "".join(piece.rstrip("\n") + "\n" for piece in entry.body if is_comment(piece) and _kept(piece, keep))


def _as_written(entry: Entry, blocks: dict[str, str], keep_comments: bool) -> str:
    """The entry's text. A value that only a lenient reader would take, such as `N-S `, gets its standard form."""
    copy = Entry(entry.line, entry.name, entry.value)
    copy.body = [piece for piece in entry.body if _kept(piece, keep_comments)]
    if not keep_comments:
        copy.body = [line + "\n" for line in "".join(copy.body).split("\n") if line.strip()]
    standard = _STANDARD.get(entry.key)
    if standard and not standard.fullmatch(entry.value) and _same_but_for_spelling(entry, blocks[entry.key]):
        copy.value = blocks[entry.key].split('"')[1]
    return copy.text()


def _same_but_for_spelling(entry: Entry, block: str) -> bool:
    kind = {"deal": Deal, "contract": Contract, "vulnerable": Vulnerability}.get(entry.key, Seat)
    try:
        return str(kind(entry.value)) == block.split('"')[1]
    except BridgeError:
        return False
