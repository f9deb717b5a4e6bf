"""Newer conventions opposite no trumps: Texas, transfers to the minors, Smolen and puppet Stayman."""

from __future__ import annotations

from overtrick.dealing import Constraint, anything, honours
from overtrick.model import Strain

from ..engine.rules import GAME, ONE_ROUND, Rule, Rules, replies
from ..engine.situation import Situation
from ..words import CLUBS, DIAMONDS, HEARTS, MAJORS, NO_MAJOR, SPADES, cards, longest_suit, other_major, points
from . import MINOR_TRANSFERS, PUPPET_STAYMAN, SMOLEN, TEXAS
from .placing import SIGN_OFF


def texas(game: Constraint) -> Rules:
    for call, major in (("4H", SPADES), ("4D", HEARTS)):
        hand, then = longest_suit(major, 6) & game, _TEXAS_REPLY.given(major)
        yield Rule(
            call,
            hand,
            f"Texas: a transfer to game in {major.full_name}",
            forcing=ONE_ROUND,
            artificial=True,
            agrees=major,
            then=then,
            part_of=TEXAS,
        )


@replies("Completing a Texas transfer", over_bids=True)
def _TEXAS_REPLY(at: Situation, major: Strain) -> Rules:
    yield Rule(f"4{major}", anything, "Completes the transfer", part_of=TEXAS)


def minor_transfers(strength: Constraint) -> Rules:
    for call, minor in (("2S", CLUBS), ("2NT", DIAMONDS)):
        hand, then = longest_suit(minor, 6) & strength, _MINOR_REPLIES.given(minor)
        yield Rule(
            call,
            hand,
            f"Transfer to {minor.full_name}",
            forcing=ONE_ROUND,
            artificial=True,
            then=then,
            part_of=MINOR_TRANSFERS,
        )


@replies("Replies to a transfer to a minor")
def _MINOR_REPLIES(at: Situation, minor: Strain) -> Rules:
    fit = cards(minor, 3) & (honours(minor, 3) >= 1) | cards(minor, 4)
    says, then = f"Good support for {minor.full_name}", _AFTER_GOOD_SUPPORT.given(minor)
    yield Rule(at.step(1), fit, says, forcing=ONE_ROUND, artificial=True, then=then, part_of=MINOR_TRANSFERS)
    yield Rule(f"3{minor}", anything, "Completes the transfer, without good support", part_of=MINOR_TRANSFERS)


@replies("After good support for the minor")
def _AFTER_GOOD_SUPPORT(at: Situation, minor: Strain) -> Rules:
    weak, says = points(0, 23 - at.partner.has.floor), f"To play in {minor.full_name}"
    yield Rule(f"3{minor}", weak, says, then=SIGN_OFF, part_of=MINOR_TRANSFERS, judged="own suit")


def smolen(game: Constraint) -> Rules:
    """After Stayman has found no major. Opener will declare."""
    for short in MAJORS:
        long = other_major(short)
        says = f"Smolen: four {short.full_name} and longer {long.full_name}"
        yield Rule(
            f"3{short}", cards(short, 4, 4) & cards(long, 5) & game, says, forcing=GAME, artificial=True, part_of=SMOLEN
        )


def puppet_stayman(game: Constraint) -> Rule:
    hand = game & (cards(HEARTS, 3, 4) | cards(SPADES, 3, 4)) & cards(HEARTS, 0, 4) & cards(SPADES, 0, 4)
    says = "Puppet Stayman: asks for a major of five cards or four"
    return Rule("3C", hand, says, forcing=GAME, artificial=True, then=_PUPPET_REPLIES, part_of=PUPPET_STAYMAN)


@replies("Replies to puppet Stayman")
def _PUPPET_REPLIES(at: Situation) -> Rules:
    for major in MAJORS:
        yield Rule(f"3{major}", cards(major, 5), f"Five {major.full_name}", part_of=PUPPET_STAYMAN)
    says = "A four-card major, but none of five"
    yield Rule(
        "3D", ~NO_MAJOR, says, forcing=ONE_ROUND, artificial=True, then=_AFTER_THREE_DIAMONDS, part_of=PUPPET_STAYMAN
    )
    yield Rule("3NT", anything, "No major of four cards or five", part_of=PUPPET_STAYMAN)


@replies("After puppet Stayman and 3♦")
def _AFTER_THREE_DIAMONDS(at: Situation) -> Rules:
    for call, held in (("4D", MAJORS), ("3H", (SPADES,)), ("3S", (HEARTS,))):
        says = f"Four {' and four '.join(major.full_name for major in held)}"
        hand, then = cards(held[0], 4) & cards(held[-1], 4), _CHOOSING_THE_GAME.given(held)
        yield Rule(call, hand, says, forcing=ONE_ROUND, artificial=True, then=then, part_of=PUPPET_STAYMAN)


@replies("Choosing the game after puppet Stayman")
def _CHOOSING_THE_GAME(at: Situation, partners: tuple[Strain, ...]) -> Rules:
    for major in partners:
        yield Rule(f"4{major}", cards(major, 4), f"A fit in {major.full_name}", agrees=major, part_of=PUPPET_STAYMAN)
    yield Rule("3NT", anything, "No fit in a major", part_of=PUPPET_STAYMAN)
