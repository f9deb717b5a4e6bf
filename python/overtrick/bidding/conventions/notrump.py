"""Bidding opposite a natural no-trump of any range and level: Stayman, transfers and raises."""

from __future__ import annotations

from overtrick.dealing import Constraint, anything, balanced, longest, semibalanced, shortest
from overtrick.model import Strain

from ..engine.rules import GAME, ONE_ROUND, Rule, Rules, Table, replies
from ..engine.situation import Situation
from ..outlook import Outlook
from ..words import (
    CLUBS,
    DIAMONDS,
    HEARTS,
    MAJORS,
    MINORS,
    NO_MAJOR,
    NOTRUMP,
    SPADES,
    cards,
    good,
    longer,
    longest_suit,
    other_major,
    points,
)
from . import PUPPET_STAYMAN, STAYMAN, TRANSFERS
from .notrump_asks import puppet_stayman, smolen, texas
from .placing import SIGN_OFF, otherwise_pass
from .slams import gerber

_GAME, _SLAM, _GRAND = 25, 33, 37


def for_game(at: Situation) -> int:
    """The points that make game opposite partner's minimum, or middle if there is no room to invite."""
    has = at.partner.has
    no_room_to_invite = at.level(NOTRUMP) > 2 and at.partner.last == "2NT" and has.ceiling - has.floor > 1
    return _GAME - has.floor - no_room_to_invite


def for_invitation(at: Situation) -> int:
    return max(_GAME - at.partner.has.ceiling, for_game(at) - 2)


def maximum(at: Situation) -> Constraint:
    """The upper half of the range that this seat has shown."""
    return points((at.me.has.floor + at.me.has.ceiling + 1) // 2)


def stayman(at: Situation, hand: Constraint, first: Strain = HEARTS) -> Rule:
    """The cheapest bid in clubs. With both majors, partner shows `first`."""
    says = "Stayman: asks for a four-card major"
    return Rule(
        at.bid(CLUBS),
        hand,
        says,
        forcing=ONE_ROUND,
        artificial=True,
        then=_STAYMAN_REPLIES.given(first),
        part_of=STAYMAN,
    )


@replies("Replies to Stayman", over_bids=True)
def _STAYMAN_REPLIES(at: Situation, first: Strain) -> Rules:
    second = other_major(first)
    if at.interfered:
        for suit in at.rho.suits[-1:]:
            yield Rule("X", cards(suit, 4) & good(suit), "For penalties")
        for major in (first, second):
            if at.level(major) == 2 and major not in at.their_suits:
                yield Rule(at.bid(major), cards(major, 4), f"Four {major.full_name}, despite the overcall")
        yield Rule("P", anything, "Nothing to show over the overcall")
        return
    for major, hand in ((first, cards(first, 4) & longer(first, second, 0)), (second, cards(second, 4))):
        yield Rule(at.bid(major), hand, f"Four or five {major.full_name}", then=_AFTER_STAYMAN, part_of=STAYMAN)
    yield Rule(at.bid(DIAMONDS), anything, "No four-card major", artificial=True, then=_AFTER_STAYMAN, part_of=STAYMAN)


@replies("After the reply to Stayman")
def _AFTER_STAYMAN(at: Situation) -> Rules:
    assert at.last_bid is not None
    reply, game, invitation = at.last_bid.strain, for_game(at), for_invitation(at)
    weak = points(0, invitation - 1)
    no_fit = anything if reply is None or reply is DIAMONDS else cards(reply, 0, 3)
    if reply is DIAMONDS:
        yield from smolen(points(game))
    for major in MAJORS:
        five = no_fit & cards(major, 5)
        yield Rule(f"3{major}", five & points(game), f"Five {major.full_name}: choose a game", forcing=GAME)
        yield Rule(f"2{major}", five & points(0, game - 1), f"Five {major.full_name}, short of game values")
    if reply is DIAMONDS:
        yield Rule("P", weak & cards(DIAMONDS, 4), "Weak, and content with diamonds", agrees=DIAMONDS)
    elif reply is not None:
        yield Rule("P", weak & cards(reply, 3) & cards(CLUBS, 0, 2), "Weak, and content with this major")
        yield gerber(Outlook(at).slam(reply) & (shortest >= 1), reply)
        fit = cards(reply, 4) & points(game) & ~Outlook(at).expects(reply, 11.1)
        yield Rule(f"4{reply}", fit if at.by_the_book else fit & (shortest <= 2), f"To play in {reply.full_name}")
    for minor in MINORS:
        long_minor = no_fit & cards(minor, 5) & points(game + 3) & ~balanced
        yield Rule(f"3{minor}", long_minor, f"Five {minor.full_name} and a strong unbalanced hand", forcing=GAME)
    yield from raises(at, no_fit)


def transfers(at: Situation) -> Rules:
    for call, major, hand in (
        (
            at.bid(HEARTS),
            SPADES,
            cards(SPADES, 5) & (longer(SPADES, HEARTS) | cards(HEARTS, 5, 5) & points(for_game(at))),
        ),
        (at.bid(DIAMONDS), HEARTS, cards(HEARTS, 5)),
    ):
        says = f"Transfer to {major.full_name}"
        yield Rule(
            call, hand, says, forcing=ONE_ROUND, artificial=True, then=_COMPLETIONS.given(major), part_of=TRANSFERS
        )


@replies("Completing a transfer", over_bids=True)
def _COMPLETIONS(at: Situation, major: Strain) -> Rules:
    if at.interfered:
        if at.level(major) <= 3:
            yield Rule(at.bid(major), cards(major, 4) | cards(major, 3) & maximum(at), "Support, despite the overcall")
        return
    if at.level(major) == 2:
        best = cards(major, 4) & points(at.me.has.ceiling)
        if not at.by_the_book:
            best |= cards(major, 4) & maximum(at) & (shortest <= 2)
        yield Rule(f"3{major}", best, "A maximum with four trumps", agrees=major, part_of=TRANSFERS)
    if at.doubles:
        yield Rule("P", cards(major, 0, 2), f"Only two {major.full_name}")
    then = _AFTER_TRANSFER.given(major)
    yield Rule(at.bid(major), anything, "Completes the transfer", then=then, part_of=TRANSFERS)


@replies("After a transfer")
def _AFTER_TRANSFER(at: Situation, major: Strain) -> Rules:
    game, invitation, other = for_game(at), for_invitation(at), other_major(major)
    five, six = cards(major, 5, 5), cards(major, 6)
    if at.level(major) > 4:
        return
    short_of_slam = ~Outlook(at).slam(major)
    if at.level(major) == 3:
        yield gerber(six & Outlook(at).slam(major), major)
    if at.by_the_book:
        yield Rule(f"4{major}", six & points(game - 2) & short_of_slam, "Six trumps, and enough for game")
        yield Rule(f"3{major}", six & points(invitation - 3, game - 3), "Six trumps: invites game")
    else:
        yield Rule(f"4{major}", six & points(game - 5), "Six trumps, and enough for game", judged="major game")
        yield Rule(f"3{major}", six & points(game - 6, game - 1), "Six trumps: invites game", judged="raise")
    if at.level(other) == 2:
        yield Rule(f"2{other}", cards(other, 5) & points(invitation - 1, game - 1), "Both majors: invites game")
    else:
        yield Rule(at.bid(other), cards(other, 5) & points(game), "Both majors: choose a game", forcing=GAME)
    for minor in MINORS:
        two_suits = five & (cards(minor, 4) & points(game + 2) | cards(minor, 5) & points(game)) & (shortest <= 1)
        yield Rule(f"3{minor}", two_suits, f"A second suit, {minor.full_name}", forcing=GAME)
    yield from raises(at, five)


def raises(at: Situation, shape: Constraint = anything) -> Rules:
    """No-trump raises for hands of this shape, by the total of the two hands' points."""
    low, high = at.partner.has.floor, min(at.partner.has.ceiling, at.partner.has.floor + 2)
    then = None if shape is anything or not at.me.acted else _CHOICE_OF_STRAIN
    if not at.by_the_book:
        yield from _judged_raises(at, shape, high, then)
        return
    yield Rule("7NT", shape & points(_GRAND - low), "We have 37 points", then=SIGN_OFF)
    yield Rule("5NT", shape & points(_GRAND - high), "Invites 7NT", forcing=ONE_ROUND, then=SLAM_INVITED.given(7))
    yield Rule("6NT", shape & points(_SLAM - low), "We have 33 points", then=SIGN_OFF)
    yield Rule("4NT", shape & points(_SLAM - high), "Invites 6NT", then=SLAM_INVITED.given(6))
    yield Rule("3NT", shape & points(for_game(at), _SLAM - high - 1), "Enough for game", then=then)
    if at.level(NOTRUMP) <= 2:
        yield Rule("2NT", shape & points(for_invitation(at), for_game(at) - 1), "Invites game", then=then)


@replies("Choosing between a major and no trumps")
def _CHOICE_OF_STRAIN(at: Situation) -> Rules:
    for major in (suit for suit in MAJORS if at.partner.has.length[suit] > 3.5):
        fit, says = Outlook(at).fit(major, 7.5), f"We have a fit in {major.full_name}"
        yield Rule(f"3{major}", fit & points(0, at.me.has.floor) & cards(major, 0, 3), f"{says}, and this is a minimum")
        if at.last_bid == "3NT" or at.partner.has.sure[major] > 4:
            yield Rule(f"4{major}", fit if at.by_the_book else fit & ((shortest <= 2) | cards(major, 4)), says)


def _judged_raises(at: Situation, shape: Constraint, partners_most: int, then: Table | None) -> Rules:
    """A slam is invited by the count; game within a point or two of it, by the hand's tricks."""
    game, slam = for_game(at), _SLAM - partners_most
    invited, short_of_slam = SLAM_INVITED.given(6), max(slam, _SLAM - at.partner.has.floor - 1)
    yield Rule("4NT", shape & semibalanced & (longest <= 5) & points(slam, short_of_slam), "Invites 6NT", then=invited)
    if not at.me.acted and at.plays(STAYMAN):
        shape &= NO_MAJOR
    yield Rule("3NT", shape & points(game - 2, slam), "Enough for game", then=then, judged="three notrump")
    yield Rule("2NT", shape & points(for_invitation(at) - 1, game - 1), "Invites game", then=then, judged="two notrump")


@replies("Answering a slam invitation")
def SLAM_INVITED(at: Situation, level: int) -> Rules:
    best = points(at.me.has.ceiling) | maximum(at) & (longest >= 5)
    if not at.by_the_book:
        best |= maximum(at) & Outlook(at).expects(NOTRUMP, level + 5.45)
    for major in MAJORS:
        if at.partner.has.sure[major] >= 4:
            fit = cards(major, 8 - at.partner.has.sure[major])
            yield Rule(f"{level}{major}", fit & maximum(at), "Accepts, with a fit", then=SIGN_OFF)
    yield Rule(f"{level}NT", best, "Accepts, with a maximum", then=SIGN_OFF)
    yield Rule("P" if level == 6 else "6NT", anything, "Declines", then=SIGN_OFF)


def gerber_with_long_suit(at: Situation) -> Rule:
    return gerber((longest >= 6) & points(_SLAM - 3 - at.partner.has.floor))


def major_asks(at: Situation, with_transfers: bool = True) -> Rules:
    """Stayman and transfers, in the order that suits a hand with both majors."""
    enough = points(for_invitation(at) if at.level(CLUBS) == 2 else max(3, for_game(at) - (not at.by_the_book)))
    game = for_game(at)
    if with_transfers and at.game_level(SPADES) == 4:
        yield from texas(points(max(0, game - 2), game + 2))
    if at.plays(PUPPET_STAYMAN) and at.last_bid == "2NT":
        yield puppet_stayman(enough)
    yield stayman(at, enough & (cards(HEARTS, 4, 4) & cards(SPADES, 4, 5) | cards(SPADES, 4, 4) & cards(HEARTS, 5, 5)))
    if with_transfers:
        yield from transfers(at)
    yield stayman(at, enough & ~NO_MAJOR & cards(HEARTS, 0, 4) & cards(SPADES, 0, 4))


def natural_suits(at: Situation) -> Rules:
    """For majors that no transfer has taken: sign off, offer a choice of games, or bid game."""
    game = for_game(at)
    for major in (SPADES, HEARTS):
        yield Rule(f"4{major}", cards(major, 6) & points(game - 2, game + 3), f"To play in {major.full_name}")
        yield Rule(f"3{major}", cards(major, 5) & points(game), f"Five or more {major.full_name}", forcing=GAME)
        weak = points(0, for_invitation(at) - 1)
        yield Rule(f"2{major}", cards(major, 5) & weak, f"Weak, with {major.full_name}: to play", then=SIGN_OFF)


@replies("Responses to a strong no-trump")
def RESPONSES(at: Situation) -> Rules:
    """Opposite 2NT or 3NT."""
    yield from major_asks(at)
    yield from natural_suits(at)
    if at.level(CLUBS) < 4 and at.by_the_book:
        yield gerber_with_long_suit(at)
    yield from raises(at)
    yield from otherwise_pass(at, "Too weak to go on")


@replies("Advances of a no-trump overcall")
def ADVANCES(at: Situation) -> Rules:
    if at.doubles:
        for suit in at.open_suits:
            hand = longest_suit(suit, 5, at.open_suits) & points(0, 7)
            yield Rule(at.bid(suit), hand, f"Runs to {suit.full_name}", then=SIGN_OFF)
        yield Rule("P", anything, "Content to play here")
    yield from major_asks(at, with_transfers=not at.by_the_book)
    yield from natural_suits(at)
    yield from raises(at)
    yield Rule("2D", cards(DIAMONDS, 6), "Weak, with diamonds: to play", then=SIGN_OFF)
    yield from otherwise_pass(at, "Too weak to go on")
