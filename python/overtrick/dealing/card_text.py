"""The part of a constraint's text that names cards: `SAK HQ`, `QTxx in spades`, or a whole hand."""

from __future__ import annotations

from overtrick.model.cards import SUITS
from overtrick.model.errors import MalformedError
from overtrick.model.hands import Hand
from overtrick.model.holdings import Written, read_hand

from .constraints import Constraint, all_of, any_of
from .cursor import Cursor
from .tokens import Token
from .vocabulary import holding, holds


class CardParser(Cursor):
    def _cards(self, token: Token) -> Constraint:
        """From a token that has just been taken."""
        if token.kind == "holding":
            return self._holding(token)
        with self._blaming(token):
            if token.kind == "hand":
                return whole_hand(read_hand(token.text))
            cards = holds(token.text)
        return self._with_more_cards(cards)

    def _with_more_cards(self, cards: Constraint) -> Constraint:
        """`SAK HQxx`."""
        while self._next.kind == "cards" or (self._next.kind == "holding" and self._next.text[0] in "shdc"):
            token = self._take()
            with self._blaming(token):
                cards &= holds(token.text) if token.kind == "cards" else holding(token.text[0], token.text[1:])
        return cards

    def _holding(self, token: Token) -> Constraint:
        """`SQTxx`, `QTxx in spades`, or `QTxx` in any suit."""
        if token.text[0] in "shdc":
            self._at -= 1
            return self._with_more_cards(all_of())
        suits = [self._suit().text] if self._accept("in") else list("shdc")
        with self._blaming(token):
            return any_of(*(holding(suit, token.text) for suit in suits))

    def _suit(self) -> Token:
        if self._next.kind != "word":
            self._expected("a suit")
        return self._take()


def whole_hand(hand: Written) -> Constraint:
    """Here an `x` is any small card, so that it varies from deal to deal."""
    if hand.size != 13:
        raise MalformedError(f"this hand has {hand.size} cards, not 13; write part of a hand as SAK HQx")
    if not hand.small:
        return holds(Hand.from_bits(hand.bits))
    return all_of(*(holding(suit, hand.holding(suit)) for suit in SUITS))
