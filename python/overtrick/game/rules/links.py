"""Boards in a link: the part of the game's address after its "#". docs/files.md describes the format."""

from __future__ import annotations

import hashlib
import re
from datetime import date
from typing import NamedTuple
from urllib.parse import parse_qs, quote, urlencode

from overtrick.dealing import generate
from overtrick.model import BridgeError, Contract, Deal, Hand, MalformedError, Seat, Vulnerability
from overtrick.model.errors import quoted
from overtrick.model.values import one_line

from .record import Rival, Waiting

VERSION = "1"
MOST_BOARDS = 36
MOST_CHARACTERS = 4000
LONGEST_TITLE, LONGEST_NAME = 80, 24
DAILY_BOARDS = 8
NAMELESS = "Your friend"

_PACK = [suit + rank for suit in "SHDC" for rank in "AKQJT98765432"]
_SEATS = "NESW"
_BOARD = re.compile(
    r"(?P<number>[1-9][0-9]{0,8})?\.(?P<dealer>[NESW])?\.(?P<vulnerable>None|NS|EW|All)?\.(?P<cards>[0-9a-f]{26})"
    r"(?:\.(?P<result>Pass|(?P<contract>[1-7](?:[CDHS]|NT)X{0,2})-(?P<declarer>[NESW])-(?P<tricks>1[0-3]|[0-9])))?"
)


class Link(NamedTuple):
    boards: tuple[Waiting, ...]
    seat: Seat = Seat.SOUTH
    title: str = ""
    system: str = ""  # in which the boards are meant to be bid

    @property
    def rival(self) -> str | None:
        return next((board.rival.name for board in self.boards if board.rival), None)

    @property
    def seed(self) -> int:
        """Whoever plays these boards meets the same robots."""
        cards = " ".join(_cards_text(board.deal) for board in self.boards)
        return int.from_bytes(hashlib.sha256(cards.encode()).digest()[:8], "big")


def link_text(link: Link) -> str:
    if len(link.boards) > MOST_BOARDS:
        raise BridgeError(f"a link holds at most {MOST_BOARDS} boards, and these are {len(link.boards)}")
    title, name = one_line(link.title, "the title", LONGEST_TITLE), one_line(link.rival or "", "a name", LONGEST_NAME)
    fields = [("v", VERSION), ("seat", link.seat), ("title", title), ("from", name), ("system", link.system)]
    # The count comes last, so that a link which is cut short is known for one.
    fields += [*(("b", _board_text(board)) for board in link.boards), ("n", str(len(link.boards)))]
    return urlencode([(field, str(value)) for field, value in fields if value], quote_via=quote)


def read_link(text: str) -> Link:
    """`text` is a whole address, or its part after the "#"."""
    text = text.strip().rpartition("#")[2]
    if len(text) > MOST_CHARACTERS:
        raise BridgeError(f"the link has more than {MOST_CHARACTERS:,} characters, which is the limit")
    found = parse_qs(text.rstrip(".,;)"))  # a sentence's punctuation is often taken along
    field = {name: values[0] for name, values in found.items()}
    if field.get("v") != VERSION:
        raise MalformedError("the link is damaged, or was made by a later version of Overtrick")
    try:
        return _daily(field["daily"]) if "daily" in field else _listed(field, found.get("b", []))
    except BridgeError as error:
        raise MalformedError(f"the link is damaged: {error}") from None


def _daily(day: str) -> Link:
    try:
        when = date(*map(int, day.split("-")))
    except (ValueError, TypeError, OverflowError):
        raise MalformedError(f"{quoted(day)} is not a date such as 2026-12-31") from None
    deals = generate(DAILY_BOARDS, seed=10_000 * when.year + 100 * when.month + when.day, threads=1)
    boards = tuple(Waiting(deal, number) for number, deal in enumerate(deals, 1))
    return Link(boards, title=f"Daily boards, {when.day} {when:%B} {when.year}")


def _listed(field: dict[str, str], texts: list[str]) -> Link:
    if field.get("n") != str(len(texts)) or not texts:
        raise MalformedError("its end is missing, so ask for it to be sent again")
    if len(texts) > MOST_BOARDS:
        raise MalformedError(f"it has more than {MOST_BOARDS} boards")
    seat, name = Seat(field.get("seat", "S")), one_line(field.get("from", ""), "its name", LONGEST_NAME)
    boards = tuple(_board(place, text, name or NAMELESS, seat) for place, text in enumerate(texts, 1))
    return Link(boards, seat, one_line(field.get("title", ""), "its title", LONGEST_TITLE), field.get("system", ""))


def _cards_text(deal: Deal) -> str:
    """Two bits for each card's seat. It is short, and nobody reads the cards at a glance."""
    holder = {str(card): str(place) for place, seat in enumerate(_SEATS) for card in deal[Seat(seat)]}
    return f"{int(''.join(holder[card] for card in _PACK), 4):026x}"


def _board_text(board: Waiting) -> str:
    parts = [board.number, board.dealer, board.vulnerable, _cards_text(board.deal)]
    if rival := board.rival:
        parts.append(f"{rival.contract}-{rival.declarer}-{rival.tricks}" if rival.declarer else "Pass")
    return ".".join(str(part or "") for part in parts)


def _board(place: int, text: str, name: str, seat: Seat) -> Waiting:
    found = _BOARD.fullmatch(text)
    bits = int(found["cards"], 16) if found else 0
    holders = [_SEATS[bits >> 2 * after & 3] for after in reversed(range(len(_PACK)))]
    if not found or any(holders.count(each) != 13 for each in _SEATS):
        raise MalformedError(f"its board {place} cannot be read")
    hands = {each: Hand([card for card, holder in zip(_PACK, holders, strict=True) if holder == each]) for each in Seat}
    rival = Rival(name, seat) if found["result"] else None
    if found["contract"]:
        rival = Rival(name, seat, Contract(found["contract"]), Seat(found["declarer"]), int(found["tricks"]))
    return Waiting(
        Deal(hands),
        int(found["number"]) if found["number"] else None,
        Seat(found["dealer"]) if found["dealer"] else None,
        Vulnerability(found["vulnerable"]) if found["vulnerable"] else None,
        rival,
    )
