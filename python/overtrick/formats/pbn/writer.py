"""Writing PBN 2.1. A board that came from PBN keeps all of its text, apart from what has been changed."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping

from overtrick.model import Board, BridgeError, Contract, Deal, Seat, Vulnerability
from overtrick.model.cards import winning_index
from overtrick.model.partial_deals import hands_text
from overtrick.model.seats import SEATS
from overtrick.model.traveller_text import with_traveller

from ..dates import pbn_date
from ..decoding import printable
from .entries import Entry, is_comment, is_table
from .export import COMMENTS, HEADER, MANDATORY, TRAILER, rank, tidied, wrapped
from .games import Game

_NAMES = {name.lower(): name for name in MANDATORY}
_OLD_HEADER = re.compile(r"%\s*(PBN\s+\d\.\d\s*|EXPORT\s*|Content-type:.*)\n", re.I)
_HOLDING = "[AKQJT2-9]*"
_STANDARD = {
    "dealer": re.compile("[NESW]"),
    "declarer": re.compile(r"\^?[NESW]"),
    "vulnerable": re.compile("None|NS|EW|All|Both"),
    "contract": re.compile("[1-7](NT?|[CDHS])X{0,2}|Pass"),
    "deal": re.compile(rf"[NESW]:(({_HOLDING}\.){{3}}{_HOLDING}( |$)){{4}}"),
}
# In the export format, any other value gives way to the board's own, if it has one.
_KEPT_IN_EXPORT = {
    "dealer": re.compile("[NESW]"),
    "declarer": re.compile(r"\^.*|[NESW]"),
    "contract": re.compile("[1-7](NT|[CDHS])X{0,2}|Pass"),
    "result": re.compile(r"\^.*|[0-9]+"),
    **dict.fromkeys(("vulnerable", "deal", "date"), re.compile("")),
}


def write_pbn(boards: Iterable[Board]) -> Iterator[str]:
    """In the export format, unless the first board is from a PBN file that did not claim it."""
    export = True
    for index, board in enumerate(boards):
        game, as_read = board._origin or (None, board)
        header = ""
        if index == 0:
            export = game is None or any(piece.upper().split() == ["%", "EXPORT"] for piece in game[0].body)
            header = "% PBN 2.1\n" + "% EXPORT\n" * export + "%Content-type: text/x-pbn; charset=UTF-8\n"
        blocks = (
            list(_blocks(board, board.comments).items()) if game is None else _revised(game, as_read, board, export)
        )
        if export or game is None:
            blocks.sort(key=lambda block: rank(block[0]))
        text = header + "".join(text for _, text in blocks) + "\n"
        yield text.replace("\n", "\r\n") if export else text


def _tag(name: str, value: object) -> str:
    """A backslash is an escape only before a quote or another backslash, so `Result\\2R` stays as it is."""
    text = re.sub(r'\\(?=["\\]|$)|"', r"\\\g<0>", re.sub("[\n\t]", " ", printable(str(value))))
    return f'[{name} "{" " * (text == "#" or text.startswith("##"))}{text}"]\n'


def _blocks(board: Board, comments: Iterable[tuple[int, str]]) -> dict[str, str]:
    """The text of each tag and its section, by its key."""
    passed_out = board.contract and board.contract.passed_out
    known = {
        **{seat.full_name: board.players.get(seat) for seat in SEATS},
        **{"Board": board.number, "Dealer": board.dealer or "", "Vulnerable": board.vulnerable or ""},
        **{"Deal": _from_dealer(board), "Contract": board.contract or board.strain},
        **({"Claim": board.tricks} if board.claimed else {}),
        **{"Declarer": "" if passed_out else board.declarer, "Result": "" if passed_out else board.tricks},
        **({"Date": pbn_date(board.tags["Date"])} if "Date" in board.tags else {}),
    }
    tags = with_traveller(board.tags, board.traveller)
    values = {**dict.fromkeys(MANDATORY), **tags}
    tables = {name: text for name, text in sorted(tags.items()) if is_table(name)}
    blocks = {
        name.lower(): _tag(_NAMES.get(name.lower(), name), "?" if value is None else value)
        for name, value in (*values.items(), *known.items())  # a tag cannot stand in for one of the board's fields
        if name not in tables and name.lower() not in ("auction", "play", "note")
    }
    placed: dict[int, list[str]] = {}
    for place, text in comments:
        placed.setdefault(min(place, len(board.auction or ()) + len(board.play)), []).append(_braced(text))
    blocks[COMMENTS] = "".join(text + "\n" for text in placed.get(0, ()))
    blocks.update(auction=_auction(board, placed), play=_play(board, placed))
    return blocks | {name.lower(): _table(name, text) for name, text in tables.items()}


def _from_dealer(board: Board) -> str:
    if board.deal is None:
        return hands_text(board.hands, board.dealer or Seat.NORTH) if board.hands else ""
    first, hands = board.dealer or Seat.NORTH, str(board.deal)[2:].split(" ")
    return f"{first}:{' '.join(hands[first.number :] + hands[: first.number])}"


def _table(name: str, text: str) -> str:
    header, *rows = printable(text).replace("\t", " ").split("\n")
    return _tag(name, header) + "".join(_row(row) + "\n" for row in rows if row.strip())


def _row(row: str) -> str:
    """A row with nothing outside quotes that would start a tag or a comment."""
    return re.sub(r'("[^"]*")|[\[{;]|^\s*%', lambda found: found[1] or "?", row)


def _braced(comment: str) -> str:
    return wrapped("{" + printable(comment).replace("{", "(").replace("}", ")") + "}")


def _section(name: str, seat: Seat, actions: list[tuple[str, list[str]]], stops: bool) -> str:
    """From each call or card with its comments."""
    if not any(comments for _, comments in actions):
        rows = (" ".join(word for word, _ in actions[start : start + 4]) for start in range(0, len(actions), 4))
        return _tag(name, seat) + "".join(row + "\n" for row in rows) + "*\n" * stops
    entry = Entry(0, name, seat)
    entry.body = [piece for word, comments in actions for piece in (word, *comments)] + ["*"] * stops
    return tidied(entry).text()


def _auction(board: Board, comments: Mapping[int, list[str]]) -> str:
    if not board.auction:
        return ""
    marks = {at: number for number, at in enumerate(sorted(board.notes), 1)}
    calls = [
        (("Pass" if call == "P" else call) + (f" ={marks[at]}=" if at in marks else ""), comments.get(at + 1, []))
        for at, call in enumerate(board.auction)
    ]
    notes = "".join(_tag("Note", f"{number}:{board.notes[at]}") for at, number in marks.items())
    return _section("Auction", board.auction.dealer, calls, not board.auction.finished) + notes


def _play(board: Board, comments: Mapping[int, list[str]]) -> str:
    """In columns by seat. An ending's leader is given even where no card is."""
    if not (board.strain and board.leader and (board.play or not board.contract)):
        return ""
    first, leader, cards = board.leader, board.leader, list[tuple[str, list[str]]]()
    for start in range(0, len(board.play), 4):
        trick, place = board.play[start : start + 4], len(board.auction or ()) + start + 1
        by_seat = {leader.after(turn): (str(card), comments.get(place + turn, [])) for turn, card in enumerate(trick)}
        cards += (by_seat.get(first.after(turn), ("-", [])) for turn in range(4))
        leader = leader.after(winning_index(trick, board.strain))
    return _section("Play", first, cards, len(board.play) < 52)


def _revised(game: Game, as_read: Board, board: Board, export: bool) -> list[tuple[str, str]]:
    """The game's own text under its keys, with the blocks that differ between the board as read and as it is now."""
    old, end = set(as_read.comments), len(board.auction or ()) + len(board.play)
    added = [comment for comment in board.comments if comment not in old]
    keep_comments = old.issubset(board.comments) and not any(0 < place < end for place, _ in added)
    now = _blocks(board, [(0, text) for place, text in added if not place] if keep_comments else board.comments)
    before = now if as_read == board else _blocks(as_read, ())
    if keep_comments and (closing := "".join(_braced(text) + "\n" for place, text in added if place)):
        now[TRAILER] = closing
    changed = {key: now.get(key, "") for key in now | before if now.get(key) != before.get(key)}
    if (as_read.deal, as_read.hands) == (board.deal, board.hands):
        changed.pop("deal", None)  # only the dealer differs
    absent = _NAMES.keys() - {entry.key for entry in game} if export else ()
    unwritten = {key: now[key] for key in absent} | changed
    last = max(place for place, entry in enumerate(game) if entry.key)
    blocks, key, section = list[tuple[str, str]](), HEADER, ""
    for place, entry in enumerate(game):
        section = entry.key if entry.key in ("auction", "play") else section
        key = TRAILER if place > last else (section if entry.key == "note" else entry.key) or key
        if key in changed and entry.key and (section or entry.key != "note"):
            blocks.append((key, unwritten.pop(key, "") + _comments(entry, keep_comments)))
        else:
            blocks.append((key, _as_written(entry, now, keep_comments, export)))
    return _with_added(blocks, unwritten)


def _with_added(blocks: list[tuple[str, str]], added: dict[str, str]) -> list[tuple[str, str]]:
    """Plain tags go ahead of the first section, where other programs look for them, and sections at the end."""
    for key, text in added.items():
        ahead_of = rank("auction") if rank(key) < rank("auction") else rank(TRAILER)
        blocks.insert(next((at for at, old in enumerate(blocks) if rank(old[0]) >= ahead_of), len(blocks)), (key, text))
    return blocks


def _kept(piece: str, keep_comments: bool) -> bool:
    return not _OLD_HEADER.fullmatch(piece) if piece.startswith("%") else keep_comments or not is_comment(piece)


def _comments(entry: Entry, keep: bool) -> str:
    return "".join(piece.rstrip("\n") + "\n" for piece in entry.body if is_comment(piece) and _kept(piece, keep))


def _as_written(entry: Entry, blocks: dict[str, str], keep_comments: bool, export: bool) -> str:
    """The entry's text. A value that only a lenient reader would take, such as `N-S `, gets its standard form."""
    copy = Entry(entry.line, _NAMES.get(entry.key, entry.name) if export else entry.name, entry.value)
    copy.body = [piece for piece in entry.body if _kept(piece, keep_comments)]
    if not keep_comments:
        copy.body = [line + "\n" for line in "".join(copy.body).split("\n") if line.strip()]
    if standard := (_KEPT_IN_EXPORT if export else _STANDARD).get(entry.key):
        own = blocks[entry.key].partition('"')[2][:-3]
        if not standard.fullmatch(entry.value) and own not in ("", "?") and (export or _spells(entry, own)):
            copy.value = own
    return (tidied(copy) if export else copy).text()


def _spells(entry: Entry, value: str) -> bool:
    kind = {"deal": Deal, "contract": Contract, "vulnerable": Vulnerability}.get(entry.key, Seat)
    try:
        return bool(kind(entry.value) == kind(value))
    except BridgeError:
        return False
