"""Choosing the final contract."""

from __future__ import annotations

from overtrick.dealing import Constraint, anything
from overtrick.model import Strain

from ..engine.rules import Rule, Rules, replies
from ..engine.situation import Situation
from ..words import DOWNWARDS, NOTRUMP, cards


@replies("After a sign-off")
def SIGN_OFF(at: Situation) -> Rules:
    yield Rule("P", anything, "Partner has chosen the contract")


def otherwise_pass(at: Situation, says: str) -> Rules:
    """The end of a table. A system that follows no manual leaves the other hands to judgement."""
    if at.by_the_book:
        yield Rule("P", anything, says)


def place(at: Situation, trumps: Strain, level: int, hand: Constraint, says: str) -> Rules:
    if trumps is NOTRUMP:
        for suit in DOWNWARDS:
            fit = cards(suit, 8 - at.partner.has.sure[suit])
            yield Rule(f"{level}{suit}", hand & fit, f"{says}, and we have a fit", then=SIGN_OFF)
    here = at.ours and at.last_bid == f"{level}{trumps}"
    yield Rule("P" if here else f"{level}{trumps}", hand, says, then=SIGN_OFF)


def cannot_stop(at: Situation, trumps: Strain) -> bool:
    """Whether partner's reply has passed five of our suit."""
    return at.ours and at.level(trumps) == 6 and at.last_bid != f"5{trumps}"


def stop(at: Situation, trumps: Strain, says: str) -> Rules:
    """As low as can be. If the reply has passed five of our suit, that is 5NT, by way of a suit that we cannot want."""
    here = at.ours and at.last_bid is not None and at.last_bid.strain is trumps
    if cannot_stop(at, trumps):
        yield Rule("5S", anything, f"{says}: asks for 5NT", artificial=True, then=_TO_FIVE_NOTRUMP)
    yield Rule("P" if here else at.bid(trumps), anything, says, then=SIGN_OFF)


@replies("Stopping in 5NT")
def _TO_FIVE_NOTRUMP(at: Situation) -> Rules:
    yield Rule("5NT", anything, "As asked", then=SIGN_OFF)
