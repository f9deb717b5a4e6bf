"""A script's statements. Each method of `Reading` is called for the grammar's rule of that name."""

from __future__ import annotations

import re
import warnings
from math import prod

from lark import Token, v_args

from overtrick.model import BridgeWarning, Card, MalformedError, Seat, Vulnerability
from overtrick.model.errors import quoted
from overtrick.model.seats import SEATS

from .actions import Action, Average, Axis, Frequency, Layout, Line, Pages
from .counts import ALTERABLE, FIRST_ALTERNATE, SCALES
from .expressions import Expressions, refuse, seat_of, strain_of, whole
from .grammar import LONGEST_SCRIPT, Mistake, Place, parse
from .graph import MOST_STEPS, ZERO, Op, TooLarge

MOST_GENERATED = 10**15
MOST_CELLS = 200_000  # in all the frequency tables together
LARGEST_POINTS = 2500  # for a card, so that a suit's total fits the core's tables

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


@v_args(inline=True)
class Reading(Expressions):
    """What a script says. Where it says a thing twice the later stands, but for a limit, as in `dealer`."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.name = name
        self.heading: str | None = None
        self.own_seed: int | None = None
        self.limits: dict[str, int] = {}  # `generate` and `produce`
        self.first_to_call: Seat | None = None
        self.vulnerability: Vulnerability | None = None
        self.known = [0] * 4
        self.lengths: dict[tuple[int, int], int] = {}  # by seat and suit
        self.scales = {count: tuple(scale) for count, scale in SCALES.items()}
        self.wanted: int | None = None  # the condition
        self.action_list: list[Action] = [Layout("printall")]
        self.doubts: list[str] = []
        self._altered: dict[int, Place] = {}
        self._cells = 0

    def title(self, text: Token) -> None:
        self.heading = " ".join(_text(text).split())

    def seed(self, number: Token) -> None:
        self.own_seed = whole(number, (1 << 64) - 1)

    def limit(self, word: Token, number: Token) -> None:
        most = whole(number, MOST_GENERATED)
        self.limits[word.value] = self.limits.get(word.value) or most

    def vulnerable(self, sides: Token) -> None:
        self.vulnerability = Vulnerability(sides.value)

    def dealer(self, seat: Token) -> None:
        self.first_to_call = Seat(seat[0])

    def given_cards(self, seat: Token, *holdings: Token) -> None:
        for holding in holdings:
            if not re.fullmatch("[SHDC][2-9TJQKA]*", holding):
                refuse(holding, f"expected cards, such as SAQ5, not {quoted(holding.value)}")
            for card in (Card(holding[0] + rank) for rank in holding[1:]):
                if any(hand >> card.bit & 1 for hand in self.known):
                    refuse(holding, f"{card.symbol} is predealt twice")
                self.known[seat_of(seat)] |= 1 << card.bit
            if self.known[seat_of(seat)].bit_count() > 13:
                refuse(holding, f"{seat.title()} is predealt more than 13 cards")

    def given_length(self, suit: Token, seat: Token, _: Token, cards: Token) -> None:
        self.lengths[seat_of(seat), strain_of(suit)] = whole(cards, 13)

    def integer(self, *tokens: Token) -> int:
        return whole(tokens[-1]) * (-1 if len(tokens) > 1 else 1)

    def pointcount(self, word: Token, *points: int) -> None:
        self._rescale("hcp", word, points)

    def altcount(self, number: Token, *points: int) -> None:
        which = whole(number, len(ALTERABLE) - 1)
        self._rescale(ALTERABLE[which], number, points)
        self._altered[which] = Place.of(number)

    def _rescale(self, count: str, token: Token, points: tuple[int, ...]) -> None:
        if len(points) > 13 or any(abs(worth) > LARGEST_POINTS for worth in points):
            refuse(token, f"a count has at most 13 values, each within {LARGEST_POINTS:,} of nought")
        self.scales[count] = points

    def condition(self, value: int) -> None:
        if self.wanted not in (None, value):
            place = self.graph.places.get(value, self.reached)
            self.doubts.append(f"line {place.line}: this condition replaces the one before it; 'and' would join them")
        self.wanted = value

    def definition(self, name: Token, value: int) -> None:
        if name in self.variables:
            refuse(name, f"{quoted(name.value)} is already defined, on line {self.variables[name][1].line}")
        self.reached = Place.of(name)
        self.variables[name.value] = value, self.reached

    def actions(self, *actions: Action) -> None:
        self.action_list = list(actions)

    def layout(self, word: Token) -> Layout:
        return Layout(word.value)

    def layout_with_value(self, word: Token, value: int | None = None) -> Layout:
        return Layout(word.value, value)

    def pages(self, *seats: Token) -> Pages:
        return Pages(tuple(SEATS[seat] for seat in sorted(set(map(seat_of, seats)))))

    def line(self, *pieces: Token | int) -> Line:
        return Line(tuple(piece if isinstance(piece, int) else _text(piece) for piece in pieces))

    def average(self, label: Token | None, value: int) -> Average:
        return Average(label and _text(label), value)

    def axis(self, value: int, low: int, high: int) -> Axis:
        return Axis(value, low, high)

    def frequency(self, word: Token, label: Token | None, *axes: Axis) -> Frequency:
        if any(axis.low > axis.high for axis in axes):
            refuse(word, "a frequency's lower bound is above its upper")
        self._cells += prod(axis.size for axis in axes)
        if self._cells > MOST_CELLS:
            refuse(word, f"a script's frequency tables can have at most {MOST_CELLS:,} cells in all")
        plain, number, cell = self.graph.plain, self.graph.number, ZERO
        for axis in axes:
            inside = plain(Op.ADD, plain(Op.SUBTRACT, axis.value, number(axis.low)), number(1))
            place = plain(Op.CHOOSE, plain(Op.LESS, number(axis.high), axis.value), number(axis.size - 1), inside)
            place = plain(Op.CHOOSE, plain(Op.LESS, axis.value, number(axis.low)), ZERO, place)
            cell = place if cell == ZERO else plain(Op.ADD, plain(Op.MULTIPLY, cell, number(axis.size)), place)
        fault = self.graph.first_of(self.graph.fault(axis.value) for axis in axes)
        return Frequency(_text(label) if label else "", axes, self.graph.with_fault(cell, fault))

    def start(self, *_: object) -> None:
        for which, place in self._altered.items():
            meant = which + FIRST_ALTERNATE  # what dealer's manual says that it alters
            if meant < len(ALTERABLE) and ALTERABLE[meant] in self.counts_used and meant not in self._altered:
                altered = ALTERABLE[which] if which < FIRST_ALTERNATE else f"pt{which - FIRST_ALTERNATE}"
                advice = f"altcount {meant} alters pt{which}"
                self.doubts.append(f"{place}: altcount {which} alters {altered}, as it does in dealer; {advice}")


def _text(token: Token) -> str:
    return "\n" if token.type == "NEWLINE" else _CONTROL.sub("", token[1:-1])


def read_script(text: str, name: str) -> Reading:
    if len(text) > LONGEST_SCRIPT:
        raise MalformedError(f"{name}: a script can have at most {LONGEST_SCRIPT:,} characters")
    reading = Reading(name)
    try:
        parse(re.sub("\r\n?", "\n", text), reading)
    except Mistake as mistake:
        raise MalformedError(f"{name}, {mistake}") from None
    except TooLarge:
        cause = f"a script can have at most {MOST_STEPS:,} different calculations"
        raise MalformedError(f"{name}, {reading.reached}: {cause}") from None
    reading.graph.most_steps = None
    for doubt in reading.doubts[:10]:
        warnings.warn(f"{name}, {doubt}", BridgeWarning, stacklevel=4)
    return reading
