"""The text form of a constraint, read by recursive descent. From the loosest bond: comma, or, and, not."""

from __future__ import annotations

import operator
from collections.abc import Callable
from contextlib import suppress
from difflib import get_close_matches
from typing import Any

from overtrick.model.errors import MalformedError, quoted
from overtrick.model.holdings import read_hand

from .card_text import CardParser, whole_hand
from .constraints import Constraint, all_of, any_of
from .measures import Measure
from .tokens import SUIT_WORDS, WORDS, Token
from .vocabulary import honours, shape

LONGEST_TEXT = 2000

Value = Constraint | Measure | float

_SEATS = ("north", "east", "south", "west", "ns", "ew", "north-south", "east-west", "north_south", "east_west")
_JOINS = ((",", all_of), ("or", any_of), ("and", all_of))
_COMPARISONS: dict[str, Callable[[Any, Any], Constraint]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
}


def parse(text: str) -> Constraint:
    _checked(text)
    with suppress(MalformedError):
        if (hand := read_hand(text)).size == 13:
            return whole_hand(hand)
    return _Parser(text).whole()


def parse_count(text: str) -> Measure | Constraint:
    """A count, such as `north hcp`; or a constraint, which counts 1 where it holds."""
    return _Parser(_checked(text)).whole_count()


def _checked(text: str) -> str:
    if not isinstance(text, str):
        raise MalformedError(f"expected a constraint's text, not {quoted(text)}")
    if len(text) > LONGEST_TEXT:
        raise MalformedError(f"a constraint's text has at most {LONGEST_TEXT} characters, not {len(text)}")
    return text


def _unknown(word: str) -> str:
    if word in ("point", "points", "pts"):
        return "say which points: hcp, or total points with shortness"
    near = get_close_matches(word, [*WORDS, *SUIT_WORDS, *_SEATS, "shape", "holds"], 1)
    return "unknown word" + (f"; did you mean {near[0]}?" if near else "")


class _Parser(CardParser):
    def whole(self) -> Constraint:
        return self._constraint(self.whole_count(), self._tokens[0])

    def whole_count(self) -> Measure | Constraint:
        first, value = self._next, self._joined()
        if self._next.kind != "end":
            self._expected("a comma, 'and' or 'or'")
        return value if isinstance(value, Measure) else self._constraint(value, first)

    def _joined(self, level: int = 0) -> Value:
        if level == len(_JOINS):
            return self._negation()
        word, join = _JOINS[level]
        parts = [(self._next, self._joined(level + 1))]
        while self._accept(word):
            parts.append((self._next, self._joined(level + 1)))
        return parts[0][1] if len(parts) == 1 else join(*(self._constraint(part, first) for first, part in parts))

    def _negation(self) -> Value:
        negations = 0
        while self._accept("not"):
            negations += 1
        first, value = self._next, self._comparison()
        for _ in range(negations):
            value = ~self._constraint(value, first)
        return value

    def _comparison(self) -> Value:
        left, found = self._sum(), []
        while self._next.text in _COMPARISONS:
            sign, right = self._take(), self._sum()
            kinds = [type(side) for side in (left, right)]
            if Measure not in kinds or not set(kinds) <= {Measure, float}:
                self._fail(sign, "this compares a count, such as hcp, with a number or another count")
            with self._blaming(sign):
                found.append(_COMPARISONS[sign.text](left, right))
            left = right
        return all_of(*found) if found else left

    def _sum(self) -> Value:
        first, total = self._next, self._term()
        while self._next.text in ("+", "-"):
            sign, second = self._take(), self._next
            left, right = self._measure(total, first), self._measure(self._term(), second)
            with self._blaming(sign):
                total = left + right if sign.text == "+" else left - right
        return total

    def _term(self) -> Value:
        if self._next.kind == "amount":
            return self._amount_of_measure(self._take())
        if self._accept("-"):
            return -self._number()
        if self._next.kind != "number":
            return self._with_range(self._atom())
        token = self._take()
        if self._accept("*"):
            first = self._next
            return self._whole(float(token.text), token) * self._measure(self._atom(), first)
        counts = self._next.text == "(" or (self._next.kind == "word" and self._next.text not in ("and", "or"))
        return self._amount_of_measure(token) if counts else float(token.text)

    def _amount_of_measure(self, amount: Token) -> Constraint:
        """`15-17 hcp`, `5+ spades`, `4 hearts`."""
        first = self._next
        if first.kind != "word" and first.text != "(":
            self._expected("what is counted, such as hcp or spades")
        measure = self._measure(self._atom(), first)
        with self._blaming(amount):
            if amount.text.endswith("+"):
                return measure >= float(amount.text[:-1])
            return measure(*map(float, amount.text.split("-")))

    def _with_range(self, value: Value) -> Value:
        """`hcp(15, 17)`, as in Python."""
        bracket = self._next
        if not isinstance(value, Measure) or not self._accept("("):
            return value
        bounds = [self._number()]
        if self._accept(","):
            bounds.append(self._number())
        self._require(")")
        with self._blaming(bracket):
            return value(*bounds)

    def _atom(self) -> Value:
        """With the suit that it is limited to: `controls in spades`, `controls(S)`; or the seat: `hcp(north)`."""
        value = self._plain_atom()
        bracketed = self._next.text == "(" and self._tokens[self._at + 1].kind == "word"
        if not isinstance(value, Measure) or not (bracketed or self._next.text == "in"):
            return value
        self._take()
        limits = [self._suit()]
        if bracketed:
            limits += [self._suit()] if limits[0].text in _SEATS and self._accept(",") else []
            self._require(")")
        for limit in limits[::-1]:
            with self._blaming(limit):
                value = value.at(limit.text) if limit.text in _SEATS else value.within(limit.text)
        return value

    def _plain_atom(self) -> Value:
        token = self._next
        if token.text == "(":
            return self._bracketed()
        if token.kind in ("sign", "end", "number", "amount") or token.text in ("and", "or", "not"):
            self._expected("a constraint")
        self._take()
        if token.kind == "word":
            return self._word(token)
        if token.kind != "shape":
            return self._cards(token)
        with self._blaming(token):
            return shape(token.text)

    def _at_seat(self, seat: Token) -> Value:
        """`north(5+ spades)`, `north has 5+ spades`; and the counts `north(hcp)` and `north hcp`."""
        if self._next.text == "(":
            value = self._bracketed()
        else:
            with self._deeper():
                value = self._negation() if self._accept("has") or self._accept("have") else self._term()
        counted = value if isinstance(value, Measure) else self._constraint(value, seat)
        with self._blaming(seat):
            return counted.at(seat.text)

    def _word(self, word: Token) -> Value:
        if word.text in WORDS:
            return WORDS[word.text]
        if word.text in SUIT_WORDS:
            return self._of_suit(word)
        if word.text in _SEATS:
            return self._at_seat(word)
        if word.text in ("shape", "holds"):
            return self._listed("shape", any_of) if word.text == "shape" else self._listed("cards", all_of)
        return self._fail(word, _unknown(word.text))

    def _of_suit(self, word: Token) -> Value:
        make, top = SUIT_WORDS[word.text], None
        if self._accept("in") or self._accept("for"):
            suit = self._suit()
        else:
            self._require("(")
            suit = self._suit()
            top = self._whole(self._number(), word) if make is honours and self._accept(",") else None
            self._require(")")
        with self._blaming(suit if top is None else word):
            return make(suit.text) if top is None else honours(suit.text, top)

    def _listed(self, kind: str, join: Callable[..., Constraint]) -> Constraint:
        self._require("(")
        parts: list[Value] = []
        while not parts or self._accept(","):
            if self._next.kind != kind:
                self._expected("a shape, such as 5-3-3-2" if kind == "shape" else "a card, such as SA")
            parts.append(self._atom())
        self._require(")")
        return join(*parts)

    def _bracketed(self) -> Value:
        with self._deeper():
            self._require("(")
            value = self._joined()
            self._require(")")
        return value

    def _number(self) -> float:
        if self._next.kind != "number":
            self._expected("a number")
        return float(self._take().text)

    def _whole(self, number: float, place: Token) -> int:
        if number != int(number):
            self._fail(place, f"{number:g} is not a whole number")
        return int(number)

    def _constraint(self, value: Value, first: Token) -> Constraint:
        if isinstance(value, Measure):
            self._fail(first, "say how many, as in 5+ spades, 15-17 hcp or hearts < 4")
        if not isinstance(value, Constraint):
            self._fail(first, "say what is counted, as in 4 hearts")
        return value

    def _measure(self, value: Value, first: Token) -> Measure:
        if isinstance(value, float):
            self._fail(first, "keep numbers on their own side of a comparison, as in spades - hearts >= 2")
        if not isinstance(value, Measure):
            self._fail(first, "expected a count, such as hcp or spades; bracket a sum, as in 9+ (spades + hearts)")
        return value
