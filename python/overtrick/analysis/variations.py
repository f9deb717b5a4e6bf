"""A tree of the ways in which a board's play might have gone."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import Any

from overtrick.model import Board, BridgeError, Card, MalformedError, Play
from overtrick.model.errors import quoted
from overtrick.model.values import of_kind, plain
from overtrick.solver import card_values, optimal_line

from .steps import Step

MOST_CARDS = 20_000  # in one text of variations
VERSION = 1

_TOKEN = re.compile(r"[CDHS][2-9TJQKA]|[()]|[^\s()]+")
_COMMENT = re.compile(r"Overtrick variations v([0-9]{1,9}): (.*)", re.DOTALL)


class Variation:
    """A moment in the play, and the cards that have been tried from it. The first of them is the main line.

    `Variation(board)` is the moment before the lead, and the board's recorded play is its main line. `lines` adds more,
    written as `str` writes them: in `HK H4 (HA H2) H3`, the bracket is an alternative to `H4`. Every count of tricks is
    declarer's total for the whole deal, double dummy from here on.

    >>> deal = "N:KQ72.A3.K854.J62 T94.QJ86.J2.K985 AJ863.K52.A7.Q74 5.T974.QT963.AT3"
    >>> root = ot.Variation(ot.Board(deal, contract="4S", declarer="S", play="HT HA H6 HK"))
    >>> king = root.main_line()[-1]
    >>> king.tricks, king.cost, king.parent.add_variation("H2").tricks
    (9, 1, 10)
    >>> print(root)
    HT HA H6 HK (H2)
    """

    __slots__ = ("_board", "_parent", "_play", "_values", "_variations")

    def __init__(self, board: Board | Play, lines: str = "") -> None:
        if isinstance(board, Play):
            board = Board(
                board.deal, contract=board.contract, declarer=board.declarer, play=board.cards, tricks=board.claimed
            )
        board, stored = without_variations(of_kind(board, Board, "a board or a play"))
        if not (board.deal and board.contract and board.contract.strain and board.declarer):
            raise BridgeError("variations need a board with a deal, a contract and a declarer")
        self._begin(board, Play(board.deal, board.contract, board.declarer), None)
        for text in (" ".join(board.play), *stored, lines):
            self.add_line(text)

    def _begin(self, board: Board, play: Play, parent: Variation | None) -> Variation:
        self._board, self._play, self._parent = board, play, parent
        self._variations: dict[Card, Variation] = {}
        self._values: dict[Card, int] | None = None
        return self

    @property
    def play(self) -> Play:
        """The cards up to this moment."""
        return self._play

    @property
    def card(self) -> Card | None:
        """The card that led here; None before the lead."""
        return self._play.cards[-1] if self._play.cards else None

    @property
    def parent(self) -> Variation | None:
        """The moment before this one; None before the lead."""
        return self._parent

    @property
    def root(self) -> Variation:
        """The moment before the lead."""
        return self._parent.root if self._parent else self

    @property
    def variations(self) -> tuple[Variation, ...]:
        """The moments just after this one. Iterating gives every later one."""
        return tuple(self._variations.values())

    @property
    def recorded(self) -> bool:
        """Whether the board's own play came this way."""
        return self._board.play[: len(self._play.cards)] == self._play.cards

    def main_line(self) -> list[Variation]:
        """The moments after this one, following the first variation each time."""
        first = next(iter(self._variations.values()), None)
        return [first, *first.main_line()] if first else []

    def add_variation(self, card: Card | str) -> Variation:
        """The moment after `card`, which joins the tree unless it is there already."""
        card = Card(card)
        if card not in self._variations:
            self._variations[card] = object.__new__(Variation)._begin(self._board, self._play.after(card), self)
        return self._variations[card]

    def remove_variation(self, card: Card | str) -> None:
        """Forgets `card` and all that followed it. The record stays."""
        card = Card(card)
        if card not in self._variations:
            raise BridgeError(f"{card.symbol} has not been tried here")
        if self._variations[card].recorded:
            raise BridgeError(f"{card.symbol} is part of the record, which cannot be removed")
        del self._variations[card]

    def add_line(self, lines: str) -> Variation:
        """Adds cards from here, with their alternatives in brackets, and gives the last one outside the brackets."""
        tokens = _TOKEN.findall(plain(of_kind(lines, str, "a text of cards")).replace(",", " "))
        if len(tokens) > MOST_CARDS:
            raise MalformedError(f"the variations have more than {MOST_CARDS:,} cards, which is the limit")
        object.__new__(Variation)._begin(self._board, self._play, None)._read(tokens)  # a fault then adds nothing
        return self._read(tokens)

    def _read(self, tokens: list[str]) -> Variation:
        node, outer, previous = self, [], "("
        for token in tokens:
            if token == "(":
                if previous == "(" or node._parent is None:
                    raise MalformedError("a bracket must follow the card to which it is an alternative")
                outer.append(node)
                node = node._parent
            elif token == ")":
                if not outer:
                    raise MalformedError("a bracket is closed that was never opened")
                node = outer.pop()
            else:
                node = node.add_variation(token)
            previous = token
        if outer:
            raise MalformedError("a bracket is never closed")
        return node

    def add_best_line(self) -> Variation:
        """Plays the deal out from here with nobody giving up a trick, and gives its end."""
        return self.add_line(" ".join(optimal_line(self._play.position)))

    @property
    def values(self) -> Mapping[Card, int]:
        """The tricks that each legal card leads to."""
        if self._values is None:
            won, left = self._play.declarer_tricks, self._play.position.tricks_left
            found = card_values(self._play.position).items()
            self._values = {card: won + (tricks if self._declaring else left - tricks) for card, tricks in found}
        return dict(self._values)

    @property
    def _declaring(self) -> bool:
        return self._play.turn.side == self._play.declarer.side

    def _step(self, card: Card | None) -> Step:
        return Step(len(self._play.cards) // 4 + 1, self._play.turn, self._declaring, self.values, card)

    @property
    def tricks(self) -> int:
        """The tricks that best play leads to."""
        return self._parent._step(self.card).after if self._parent else self._step(None).before

    @property
    def cost(self) -> int:
        """The tricks that `card` cost the side that played it."""
        return self._parent._step(self.card).cost if self._parent else 0

    @property
    def board(self) -> Board:
        """The board, with the whole tree in a comment, so that PBN and LIN carry it and `Variation` finds it again."""
        lines = str(self.root)
        if lines == " ".join(self._board.play):
            return self._board
        return self._board.replace(comments=[*self._board.comments, (0, f"Overtrick variations v{VERSION}: {lines}")])

    def __iter__(self) -> Iterator[Variation]:
        """Every moment after this one, each before its own variations."""
        for node in self._variations.values():
            yield node
            yield from node

    def __str__(self) -> str:
        if not self._variations:
            return ""
        (card, first), *others = self._variations.items()
        brackets = ("(" + f"{other} {node}".strip() + ")" for other, node in others)
        return " ".join([card, *brackets, str(first)]).strip()

    def __repr__(self) -> str:
        return f"<Variation {self._play}>"

    def _arguments(self) -> tuple[Board, str, str]:
        return self._board, str(self.root), " ".join(self._play.cards)

    def __eq__(self, other: object) -> bool:
        return self._arguments() == other._arguments() if isinstance(other, Variation) else NotImplemented

    def __reduce__(self) -> tuple[Any, ...]:
        return _restored, self._arguments()


def _restored(board: Board, lines: str, cards: str) -> Variation:
    return Variation(board, lines).add_line(cards)


def without_variations(board: Board) -> tuple[Board, list[str]]:
    """The board without the comments that `Variation.board` adds, and the lines that each held."""
    stored = {comment: found for comment in board.comments if (found := _COMMENT.fullmatch(comment[1].strip()))}
    if later := [found[1] for found in stored.values() if int(found[1]) != VERSION]:
        raise MalformedError(f"the variations' version is {quoted(later[0])}; this reads {VERSION}")
    others = [comment for comment in board.comments if comment not in stored]
    return board.replace(comments=others) if stored else board, [found[2] for found in stored.values()]


def for_readers(comment: str) -> str:
    """A comment without what the analysis board keeps there for itself."""
    if re.match(r"\s*Overtrick (variations|other contract) v[0-9]+:", comment):
        return ""
    return "An analysis, not played at a table." if re.match(r"\s*Overtrick analysis v[0-9]+:", comment) else comment
