"""A script's expressions, as steps of its graph. Each method is called for the grammar's rule of that name."""

from __future__ import annotations

from bisect import bisect_left
from functools import reduce
from typing import NoReturn

from lark import Token, v_args
from lark.visitors import Transformer_NonRecursive

from overtrick.model import Card, Contract, Seat, Strain
from overtrick.model.errors import quoted
from overtrick.scoring import imps, score

from ..cells import shapes
from .counts import cccc_by_shape, count_named, shapes_matching
from .grammar import Mistake, Place, suggestion
from .graph import ZERO, Graph, Op

LARGEST_VALUE = (1 << 31) - 1

_OPERATORS = {"+": Op.ADD, "-": Op.SUBTRACT, "*": Op.MULTIPLY, "/": Op.DIVIDE, "%": Op.REMAINDER}
_OPERATORS |= {"<": Op.LESS, ">": Op.LESS, "<=": Op.AT_MOST, ">=": Op.AT_MOST, "==": Op.EQUAL, "!=": Op.EQUAL}
_OPERATORS |= {"&&": Op.AND, "and": Op.AND, "||": Op.OR, "or": Op.OR}
_MOST_IMPS = 24


def refuse(token: Token, cause: str) -> NoReturn:
    raise Mistake(Place.of(token), cause)


def whole(token: Token, most: int = LARGEST_VALUE) -> int:
    if len(token) > 30 or int(token) > most:
        refuse(token, f"this number can be at most {most:,}")
    return int(token)


def seat_of(word: Token) -> int:
    return Seat(word[0]).number


def strain_of(word: Token) -> int:
    return Strain("NT" if word[0] == "n" else word[0]).number


@v_args(inline=True)
class Expressions(Transformer_NonRecursive[Token, object]):
    def __init__(self) -> None:
        super().__init__(visit_tokens=False)
        self.graph = Graph()
        self.variables: dict[str, tuple[int, Place]] = {}
        self.counts_used: set[str] = set()
        self.reached = Place(1, 1)

    def _placed(self, step: int, token: Token) -> int:
        self.reached = Place.of(token)
        self.graph.places.setdefault(step, self.reached)
        return step

    def number(self, digits: Token) -> int:
        return self.graph.number(whole(digits))

    def variable(self, name: Token) -> int:
        if name not in self.variables:
            hint = suggestion(name, list(self.variables)) or "; a variable must be defined before it is used"
            refuse(name, f"{quoted(name.value)} is not defined{hint}")
        return self.variables[name][0]

    def unary(self, sign: Token, value: int) -> int:
        if sign != "-":
            return self._placed(self.graph.apply(Op.NOT, value), sign)
        number = self.graph.constant(value)
        return self.graph.apply(Op.SUBTRACT, ZERO, value) if number is None else self.graph.number(-number)

    def binary(self, left: int, sign: Token, right: int) -> int:
        op, operands = _OPERATORS[sign], (right, left) if sign[0] == ">" else (left, right)
        if op in (Op.DIVIDE, Op.REMAINDER):
            return self.graph.divide(op, left, right, Place.of(sign))
        step = self._placed(self.graph.apply(op, *operands), sign)
        return self._placed(self.graph.apply(Op.NOT, step), sign) if sign == "!=" else step

    def choice(self, test: int, if_true: int, if_false: int) -> int:
        return self.graph.apply(Op.CHOOSE, test, if_true, if_false)

    def length(self, suit: Token, seat: Token) -> int:
        return self.graph.holding("length", seat_of(seat), strain_of(suit))

    def count(self, word: Token, seat: Token, suit: Token | None) -> int:
        self.counts_used.add(name := count_named(word))
        return self.graph.holding(name, seat_of(seat), None if suit is None else strain_of(suit))

    def quality(self, seat: Token, suit: Token) -> int:
        return self.graph.holding("quality", seat_of(seat), strain_of(suit))

    def cccc(self, seat: Token) -> int:
        graph, whose = self.graph, seat_of(seat)
        return graph.apply(Op.ADD, graph.holding("cccc", whose, None), graph.shape(cccc_by_shape(), whose))

    def hascard(self, word: Token, seat: Token, card: Token) -> int:
        return self._placed(self.graph.plain(Op.HOLDS, seat_of(seat), Card(card[::-1]).bit), word)

    def pattern(self, sign: Token | None, any_order: Token | None, lengths: Token) -> tuple[bool, int]:
        if len(lengths) != 4:
            refuse(lengths, f"a shape has four lengths, such as 5431 or 55xx, unlike {quoted(lengths.value)}")
        found = shapes_matching(lengths.value, any_order is not None)
        if not found:
            refuse(lengths, f"the shape {lengths} does not have thirteen cards")
        return sign != "-", found

    def shape(self, word: Token, seat: Token, *patterns: tuple[bool, int]) -> int:
        fitting = 0
        for added, found in patterns:
            fitting = fitting | found if added else fitting & ~found
        values = tuple(fitting >> number & 1 for number in range(len(shapes())))
        return self._placed(self.graph.shape(values, seat_of(seat)), word)

    def tricks(self, declarer: Token, strain: Token) -> int:
        return self.graph.tricks(4 * strain_of(strain) + seat_of(declarer))

    def score(self, risk: Token, contract: Token, tricks: int) -> int:
        """Beyond 0 and 13 tricks it goes on at the same rate, as `dealer`'s does."""
        if risk not in ("nv", "vul", "none", "all"):
            refuse(risk, f"say whether declarer is vulnerable: nv or vul, not {risk}")
        named = Contract(contract[1:].replace("N", "NT"))
        points = [score(named, taken, risk in ("vul", "all")) for taken in range(14)]
        lowest = Contract(f"1{str(named)[1:]}")
        overtrick = score(lowest, 9, risk in ("vul", "all")) - score(lowest, 8, risk in ("vul", "all"))
        plain, number = self.graph.plain, self.graph.number

        def line(at: int, slope: int) -> int:
            return plain(Op.ADD, plain(Op.MULTIPLY, tricks, number(slope)), number(points[at] - slope * at))

        step = line(13, overtrick)
        for taken in range(12, -1, -1):
            exact = number(points[taken]) if taken else line(0, points[1] - points[0])
            step = plain(Op.CHOOSE, plain(Op.AT_MOST, tricks, number(taken)), exact, step)
        return self.graph.with_fault(step, self.graph.fault(tricks))

    def imps(self, difference: int) -> int:
        """A difference between two tens counts as the larger, as in `dealer`."""
        plain, number = self.graph.plain, self.graph.number
        tens = range(0, 5000, 10)
        steps = [tens[bisect_left(tens, earned, key=imps) - 1] for earned in range(1, _MOST_IMPS + 1)]
        gains = [plain(Op.LESS, number(step), difference) for step in steps]
        losses = [plain(Op.LESS, difference, number(-step)) for step in steps]
        won, lost = (reduce(lambda total, one: plain(Op.ADD, total, one), ones) for ones in (gains, losses))
        return self.graph.with_fault(plain(Op.SUBTRACT, won, lost), self.graph.fault(difference))

    def random(self, word: Token, bound: int) -> int:
        noise = self.graph.plain(Op.NOISE, len(self.graph.steps))
        return self.graph.divide(Op.REMAINDER, noise, bound, Place.of(word))
