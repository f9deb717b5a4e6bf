"""Four hands as bits, North first: reading them, and saying what is wrong with them."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from itertools import starmap

from overtrick._core.scoring import deal_text, read_deal

from .cards import Card
from .errors import MalformedError, quoted
from .hands import HandLike, written_hand
from .holdings import PACK_BITS, Written, cards_of, with_small_cards
from .seats import SEATS, Seat
from .values import items
from .wording import counted

Layout = tuple[int, ...]

_LONGEST_DIAGRAM = 5000


def layout_text(layout: Layout) -> str:
    return deal_text(layout)


def read_layout(hands: object, elsewhere: int = 0) -> Layout:
    """From text, a sequence of hands from North, or a mapping of seats to hands. No `x` is a card `elsewhere`."""
    if isinstance(hands, str):
        return read_deal(hands) or _fill(*_parse_loose(hands), elsewhere)
    if callable(to_pbn := getattr(hands, "to_pbn", None)):  # another library's deal, such as endplay's
        return read_layout(str(to_pbn()))
    if isinstance(hands, Mapping):
        by_seat = {Seat(seat): hand for seat, hand in hands.items()}
        return _fill([by_seat.get(seat) for seat in SEATS], Seat.NORTH, elsewhere)
    return _fill(items(hands, "hands"), Seat.NORTH, elsewhere)


def _parse_loose(text: str) -> tuple[Sequence[str | None], Seat]:
    """The hands, and whose is the first."""
    if len(text) > _LONGEST_DIAGRAM:
        raise MalformedError(f"{quoted(text)} is too long for a deal")
    if "\n" in text.strip() or text.count(":") > 1:
        from .diagram_text import only_diagram

        if seated := only_diagram(text):
            return [seated.get(seat) for seat in SEATS], Seat.NORTH
    first, colon, rest = text.partition(":")
    hands = _split_hands(rest if colon else text)
    if len(hands) not in (3, 4):
        raise MalformedError(
            f"{quoted(text)} is not a deal; expected a seat and four hands, as in N:AJ975.4.987.AQ54 …"
        )
    return [None if hand == "-" else hand for hand in hands], Seat(first) if colon else Seat.NORTH


def _split_hands(text: str) -> list[str]:
    words = re.sub("[,;|/]", " ", text).split()
    if all(word == "-" or word.count(".") == 3 for word in words):
        return words
    parts = [part.strip() for part in re.split("[,;|/\n]", text) if part.strip()]
    if len(parts) in (3, 4):
        return parts
    if len(words) in (12, 16):
        return [" ".join(words[start : start + 4]) for start in range(0, len(words), 4)]
    return words


def _fill(hands: Sequence[HandLike | None], first: Seat, elsewhere: int) -> Layout:
    """Seat the hands from `first`; one that is left out gets the rest of the pack."""
    if len(hands) not in (3, 4):
        raise MalformedError(f"a deal has four hands, not {len(hands)}")
    given = {first.after(turn): hand for turn, hand in enumerate(hands) if hand is not None}
    bits = dict(zip(given, with_small_cards(list(starmap(_seats_hand, given.items())), elsewhere), strict=True))
    layout = tuple(bits.get(seat, 0) for seat in SEATS)
    if len(bits) == 4:
        return layout
    absent = " and ".join(seat.full_name for seat in SEATS if seat not in bits)
    if len(bits) < 3:
        raise MalformedError(f"no cards are given for {absent}; only one hand may be left out")
    for seat, hand in bits.items():
        if hand.bit_count() != 13:
            raise MalformedError(f"{_holds(seat, hand.bit_count())}, so {absent}'s hand cannot be inferred")
    return tuple(hand or PACK_BITS ^ _union(layout) for hand in layout)


def _seats_hand(seat: Seat, hand: HandLike) -> Written:
    try:
        return written_hand(hand)
    except MalformedError as error:
        raise MalformedError(f"{seat.full_name}'s hand: {error}") from None


def check_layout(layout: Layout) -> None:
    """Raise unless the hands are of one size and share no card."""
    north, east, south, west = layout
    size = north.bit_count()
    equal = size == east.bit_count() == south.bit_count() == west.bit_count()
    if not equal or (north | east | south | west).bit_count() != 4 * size:
        raise MalformedError(shared_cards(layout) or _unequal_hands(layout))


def _union(layout: Layout) -> int:
    return layout[0] | layout[1] | layout[2] | layout[3]


def _holds(seat: Seat, count: int) -> str:
    return f"{seat.full_name} holds {counted(count, 'card')}"


def _named(cards: Sequence[Card]) -> str:
    return " ".join(card.symbol for card in cards)


def _missing_cards(layout: Layout) -> str:
    """A clause on the cards that a nearly whole deal lacks."""
    missing = cards_of(PACK_BITS ^ _union(layout))
    return f"; {_named(missing)} {'is' if len(missing) == 1 else 'are'} missing" if 0 < len(missing) <= 6 else ""


def shared_cards(layout: Layout) -> str:
    for one in SEATS:
        for other in SEATS[one.number + 1 :]:
            if shared := cards_of(layout[one] & layout[other]):
                return f"{one.full_name} and {other.full_name} both hold {_named(shared)}{_missing_cards(layout)}"
    return ""


def _unequal_hands(layout: Layout) -> str:
    sizes = [hand.bit_count() for hand in layout]
    usual = 13 if 13 in sizes else max(sizes, key=sizes.count)
    odd = " and ".join(_holds(seat, sizes[seat]) for seat in SEATS if sizes[seat] != usual)
    return odd + (_missing_cards(layout) or f", not {usual}")
