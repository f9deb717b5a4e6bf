"""Finding hands in pasted text. Those that start on one line are a band."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from .cards import RANKS, SUITS
from .errors import MalformedError
from .holdings import read_hand
from .seats import Seat

SEAT_WORD = r"(?:north|east|south|west)"

_WIDEST = 300  # a longer line is prose
_FEWEST_BARE = 8  # cards in a hand that has no suit signs; with fewer, any table of digits would pass for one

# One character for one, so that columns stay where they are.
_PLAIN = str.maketrans("♤♡♢♧–—−‐×\xa0\u2002\u2003\u2009\u202f\u3000|│║*", "♠♥♦♣----x          ")
_SIGNS = ("♠S", "♥H", "♦D", "♣C")
_SUIT_NUMBERS = {sign: number for number, signs in enumerate(_SIGNS) for sign in signs}
_RANK, _VOID = "(?:10|[2-9TJQKAX])", "(?:-{1,5}(?!-)|void|none)"
_HOLDING = rf"(?:{_RANK}(?:(?:[ ,]{{0,2}}|-){_RANK}){{0,12}}|{_VOID})"
_CLOSE = rf"(?:{_RANK}{{1,13}}|{_VOID})"
_WHOLE_HOLDING = rf"({_HOLDING})(?![^\s,]?\w)"
_WITH_SUIT = re.compile(
    rf"(?<!\w)(?:([♠♥♦♣])(?:[: ]{{0,8}}{_WHOLE_HOLDING})?"
    rf"|!?(spades|hearts|diamonds|clubs|[SHDC])(?:(?:: {{0,8}}| {{0,3}}| ?- ?){_WHOLE_HOLDING}|:?(?= *$| {{2}})))",
    re.I,
)
_BARE = re.compile(rf"(?:^ ?|(?<=  ))(?:{_RANK}|{_VOID})(?: ?(?:{_RANK}|{_VOID})){{0,51}}(?=$|  )", re.I)
_SUITS_IN_A_LINE = "".join(rf"(?:!?[{signs}][: ]{{0,2}}{_HOLDING}?[ ,;.]{{0,9}})?" for signs in _SIGNS)
_IN_A_LINE = re.compile(
    rf"(?<![\w.])(?:(?P<label>{SEAT_WORD}|[NESW](?=[: ]))(?: ?\([^()]{{0,30}}\))?(?P<colon> {{0,2}}[-:])? *)?"
    rf"(?P<hand>(?:{_CLOSE}?\.){{3}}{_CLOSE}?|(?=!?[♠♥SH]){_SUITS_IN_A_LINE}(?<=\S)"
    rf"|(?(label)(?:{_CLOSE}[ ,/]{{1,9}}){{3}}{_CLOSE}|(?!)))(?![\w.])",
    re.I,
)
_LABEL = re.compile(rf"(?:^|(?<=  ))({SEAT_WORD}|[NESW])(?: ?\([^()]*\)|:(?: \S+)*| - \S+(?: \S+)*)?(?= *$|  )", re.I)
_LABEL_AT_LEFT = re.compile(rf"(?:^|  )({SEAT_WORD}:?|[NESW]:) *$", re.I)


class Line(NamedTuple):
    number: int
    text: str


class _Piece(NamedTuple):
    start: int
    end: int
    suit: int | None
    ranks: str


class Found(NamedTuple):
    """A hand's text, with the seat that is written beside or above it."""

    text: str
    column: int
    label: Seat | None = None


class Band(NamedTuple):
    hands: list[Found]
    lines: list[Line]  # with the hands blanked out
    upright: bool  # a suit to a line


def looks_like_cards(text: str) -> bool:
    """Whether a line that is in no diagram should have been: it has more cards than other letters."""
    text = re.sub(f"(?i){SEAT_WORD}|void", "", text[:_WIDEST])
    cards, others = len(re.findall("[AKQJT2-9x♠♥♦♣]", text)), len(re.findall("[a-wyzBFGILMOPRUVYZ]", text))
    is_call = re.search(r"[1-7] ?[♠♥♦♣]\W*$", text) and cards < _FEWEST_BARE
    return bool(re.search("[AKQJ♠♥♦♣]", text)) and cards > others * (2 if cards >= _FEWEST_BARE else 4) and not is_call


def _tidied_lines(lines: Iterable[tuple[int, str]]) -> Iterator[Line]:
    """Without blank ones. A web page's paste may have a suit's symbol on one line and its ranks on the next."""
    held = None
    for line in (Line(number, _tidied(text)) for number, text in lines if text.strip()):
        if held and held.text.strip() in ("♠", "♥", "♦", "♣") and _BARE.fullmatch(line.text.strip()):
            held = Line(line.number, f"{held.text} {line.text.strip()}")
        else:
            yield from [held] if held else []
            held = line
    yield from [held] if held else []


def _tidied(text: str) -> str:
    return re.sub("[\ufe0e\ufe0f\u200b]", "", text).expandtabs().translate(_PLAIN).rstrip()


class _Row:
    """A line with the suits that might be on it."""

    def __init__(self, line: Line) -> None:
        self.line, text = line, line.text if len(line.text) <= _WIDEST else ""
        self.in_a_line = _hands_in_a_line(text)
        self.pieces = [
            _Piece(*found.span(), _SUIT_NUMBERS[(found[1] or found[3])[0].upper()], found[2] or found[4] or "")
            for found in (() if self.in_a_line else _WITH_SUIT.finditer(text))
        ]
        is_bare = not (self.in_a_line or re.search("[♠♥♦♣]", text))
        self.bare = [piece for found in _BARE.finditer(text) for piece in _bare_suits(found)] if is_bare else []


def _hands_in_a_line(text: str) -> list[re.Match[str]]:
    found = [match for match in _IN_A_LINE.finditer(text) if _is_hand(match["hand"])]
    named = all(match["colon"] or len(match["label"] or "") > 1 for match in found)
    return found if named or len(found) < 3 else []  # or else the line is a whole deal, as in a list of them


def _is_hand(text: str) -> bool:
    signs = len(re.findall("[♠♥♦♣.]|[SHDC]", text.upper().replace("VOID", "")))
    return _size(text) >= (1 if signs == 4 or text.count(".") == 3 else _FEWEST_BARE) and signs != 1


def _size(text: str) -> int:
    return len(re.findall(_RANK, text, re.I))


def _bare_suits(found: re.Match[str]) -> Iterator[_Piece]:
    """Where only one space parts two hands, the second begins where the ranks stop falling."""
    words = list(re.finditer(r"\S+", found[0]))
    ranks = [word[0].upper().replace("10", "T") for word in words]
    starts = [at for at in range(len(words)) if not (at and _falls(ranks[at - 1], ranks[at]))]
    for first, after in pairwise([*starts, len(words)]):
        start, end = words[first].start(), words[after - 1].end()
        yield _Piece(found.start() + start, found.start() + end, None, found[0][start:end])


def _falls(rank: str, after: str) -> bool:
    order = "X" + RANKS
    return len(rank) == len(after) == 1 and (0 <= order.find(after) < order.find(rank) or rank == after == "X")


def bands_in(lines: Iterable[tuple[int, str]]) -> Iterator[Band | Line]:
    """The bands, and the other lines that are not blank."""
    rows, ahead, above = map(_Row, _tidied_lines(lines)), list[_Row](), None
    while ahead := [*ahead, *islice(rows, 5 - len(ahead))]:
        band = _band(ahead)
        used = len(band.lines) if band else 1
        if band and above and len(labels := _labels(above.text)) == len(band.hands):
            hands = [hand._replace(label=hand.label or seat) for hand, seat in zip(band.hands, labels, strict=True)]
            band, above = band._replace(hands=hands, lines=[above, *band.lines]), None
        yield from filter(None, (above, band))
        above, ahead = None if band else ahead[0].line, ahead[used:]
    if above:
        yield above


def _band(rows: Sequence[_Row]) -> Band | None:
    """The hands that start on the first of the rows."""
    if found := rows[0].in_a_line:
        hands = [Found(_dotted(match["hand"]), match.start("hand"), _seat(match["label"])) for match in found]
        return Band(hands, [_without(rows[0].line, [match.span("hand") for match in found])], upright=False)
    columns = _columns([[piece for piece in row.pieces if piece.suit == suit] for suit, row in enumerate(rows[:4])], 1)
    if not columns:
        columns = _columns([row.bare for row in rows[:4]], _FEWEST_BARE)
        if not _all_whole(columns) and _all_whole(_columns([row.bare for row in rows[1:]], _FEWEST_BARE)):
            return None  # a stray number or dash stands above the hands
    if not columns:
        return None
    hands = []
    for column in columns:
        label = _LABEL_AT_LEFT.search(rows[0].line.text[: column[0].start])
        hands.append(Found(_hand_text(column), column[0].start, _seat(label[1] if label else None)))
    lines = [_without(row.line, [column[suit][:2] for column in columns]) for suit, row in enumerate(rows[:4])]
    return Band(hands, lines, upright=True)


def _columns(suits: Sequence[Sequence[_Piece]], fewest_cards: int) -> list[list[_Piece]]:
    """Four pieces to a hand: in their order, but by their places on a line that has other things too."""
    if len(suits) < 4:
        return []
    fewest = min(suits, key=len)
    columns = [
        [row[at] if len(row) == len(fewest) else min(row, key=lambda piece: abs(piece.start - start)) for row in suits]
        for at, (start, *_) in enumerate(fewest)
    ]
    return [column for column in columns if _size(_hand_text(column)) >= fewest_cards]


def _all_whole(columns: Sequence[Sequence[_Piece]]) -> bool:
    return bool(columns) and all(_size(_hand_text(column)) == 13 for column in columns)


def _hand_text(column: Sequence[_Piece]) -> str:
    return re.sub("[-, ]", "", ".".join(piece.ranks for piece in column))


def _labels(text: str) -> list[Seat]:
    words = re.sub(r"\([^()]{0,40}\)|[_:>]", " ", text[:_WIDEST]).split()
    if not all(re.fullmatch(f"{SEAT_WORD}|[NESW]", word, re.I) for word in words):
        words = _LABEL.findall(text[:_WIDEST].strip())
    return [] if looks_like_cards(text) else list(map(Seat, words))


def _dotted(hand: str) -> str:
    """As one word. One that cannot be read is left for the deal to refuse."""
    hand = re.sub(rf"(?i)(?<=[\dTJQKAX])-(?={_RANK})", "", hand)
    try:
        return ".".join(map(read_hand(hand).holding, SUITS))
    except MalformedError:
        return re.sub("[ ,;/]", "", hand)


def _seat(label: str | None) -> Seat | None:
    return Seat(label.rstrip(":")) if label else None


def _without(line: Line, spans: Iterable[tuple[int, int]]) -> Line:
    text = line.text
    for start, end in spans:
        text = text[:start] + " " * (end - start) + text[end:]
    return Line(line.number, text)
