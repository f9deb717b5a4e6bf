"""Showing two suits at once: the Michaels cue bid, the unusual no-trump and Cappelletti."""

from __future__ import annotations

from overtrick.dealing import Constraint, all_of, any_of, anything, balanced, longest
from overtrick.dealing.valuation import losers
from overtrick.model import Strain

from ..engine.rules import ONE_ROUND, Rule, Rules, replies, table
from ..engine.situation import Situation
from ..words import (
    CLUBS,
    DIAMONDS,
    DOWNWARDS,
    HEARTS,
    MAJORS,
    MINORS,
    NOTRUMP,
    SPADES,
    cards,
    fair,
    good,
    longer,
    other_major,
    others,
    points,
    solid,
    stopped,
)
from . import CAPPELLETTI, MICHAELS, UNUSUAL_NOTRUMP


def michaels(at: Situation) -> Rules:
    assert at.last_bid is not None
    if (
        len(at.their_suits) != 1
        or (at.last_bid != "1NT" and at.last_bid.strain not in at.their_suits)
        or at.last_bid.level > 3
    ):
        return
    theirs = at.their_suits[0]
    strength = points(6, 10) | points(16) if at.last_bid.level == 1 else points(17)
    if at.last_chance and at.last_bid.level == 1:
        strength = points(6)
    elif at.last_bid.level == 1 and not at.by_the_book:
        strength = points(8 + at.we.vulnerable)
    if theirs.is_minor:
        hand, says, known = cards(HEARTS, 5) & cards(SPADES, 5), "both majors", tuple(MAJORS)
    else:
        major = other_major(theirs)
        hand = cards(major, 5) & (cards(CLUBS, 5) | cards(DIAMONDS, 5))
        says, known = f"{major.full_name} and a minor", (major,)
    then = _ADVANCES.given(known)
    yield Rule(
        at.bid(theirs),
        hand & strength,
        f"Michaels: {says}",
        forcing=ONE_ROUND,
        artificial=True,
        then=then,
        part_of=MICHAELS,
    )


def unusual_notrump(at: Situation) -> Rules:
    assert at.last_bid is not None
    if at.last_bid.level > 1 or len(at.unbid) < 2:
        return
    low, high = others(*at.their_suits)[:2]
    favourable = at.they.vulnerable and not at.we.vulnerable
    hand = cards(low, 5) & cards(high, 5) & (points(6, 10) | points(17)) & (losers <= 6 + favourable)
    if not at.by_the_book:
        hand = cards(low, 5) & cards(high, 5) & points(9 + at.we.vulnerable - 2 * favourable) & (losers <= 6)
    says, then = f"Unusual: {low.full_name} and {high.full_name}", _ADVANCES.given((low, high))
    yield Rule("2NT", hand, says, forcing=ONE_ROUND, artificial=True, then=then, part_of=UNUSUAL_NOTRUMP)


def preferred(suit: Strain, known: tuple[Strain, ...]) -> Constraint:
    """The longer of the suits; with equal length a major, or else the cheaper."""
    rivals = [other for other in known if other is not suit]
    wins_ties = (
        not rivals or (suit.is_major > rivals[0].is_major) or (suit.is_major == rivals[0].is_major and suit < rivals[0])
    )
    return all_of(*(longer(suit, other, 0 if wins_ties else 1) for other in rivals))


@replies("Advances of a two-suited overcall", over_bids=True)
def _ADVANCES(at: Situation, known: tuple[Strain, ...]) -> Rules:
    if at.interfered:
        if len(known) == 1 and at.level(NOTRUMP) <= 4:
            minors = cards(CLUBS, 4) & cards(DIAMONDS, 4) & cards(known[0], 0, 2)
            yield _minor_ask("4NT", minors & points(9))
        return
    if at.last_bid is not None and at.last_bid.level < 4:
        fit = any_of(*(cards(suit, 3) for suit in known))
        for theirs in at.their_suits[:1]:
            if at.level(theirs) == 3:
                yield Rule(
                    at.bid(theirs),
                    fit & points(14 if at.by_the_book else 12),
                    "Cue bid: a try for game or slam",
                    forcing=ONE_ROUND,
                    artificial=True,
                )
        yield Rule("3NT", ~fit & stopped(at.their_suits) & points(16), "To play")
        for suit in known:
            if at.level(suit) < 4:
                hand = preferred(suit, known) & cards(suit, 4) & points(5, 13 if at.by_the_book else 8)
                yield Rule(at.bid(suit, 1), hand, f"Pre-emptive, with four {suit.full_name}")
        for own in at.unbid if len(known) == 2 else ():
            yield Rule(at.bid(own), ~fit & cards(own, 7) & good(own), f"Long {own.full_name}; not forcing")
        if len(known) == 1 and at.last_bid.level == 2:
            yield _minor_ask("2NT", cards(known[0], 0, 2))
        elif at.last_bid.level == 2:
            no_fit = all_of(*(cards(suit, 0, 1) for suit in known)) & stopped(at.their_suits) & points(12)
            yield Rule("2NT", no_fit, "No fit for either major")
    for suit in known:
        hand = preferred(suit, known) & (
            anything if at.by_the_book else points(0, 8) | cards(suit, 0, 3) & points(0, 11) | cards(suit, 0, 2)
        )
        yield Rule(at.bid(suit), hand, f"Preference for {suit.full_name}")


def _minor_ask(call: str, hand: Constraint) -> Rule:
    return Rule(call, hand, "Asks for the minor", forcing=ONE_ROUND, artificial=True, then=_MINOR_REPLIES)


@replies("Naming the minor")
def _MINOR_REPLIES(at: Situation) -> Rules:
    yield Rule(at.bid(DIAMONDS), longer(DIAMONDS, CLUBS), "The minor is diamonds")
    yield Rule(at.bid(CLUBS), anything, "The minor is clubs")


@table("Cappelletti", "1NT", "1NT P P", part_of=CAPPELLETTI)
def OVER_NOTRUMP(at: Situation) -> Rules:
    strength = points(8 if at.last_chance else 9, 14)

    def rule(call: str, hand: Constraint, says: str, *known: Strain) -> Rule:
        natural = len(known) == 1
        then = (
            _TO_MAJOR_AND_MINOR.given(*known) if natural else _TO_ONE_SUIT if not known else _TO_TWO_SUITS.given(known)
        )
        return Rule(
            call, hand & strength, f"Cappelletti: {says}", artificial=not natural, then=then, part_of=CAPPELLETTI
        )

    five_four = cards(HEARTS, 4) & cards(SPADES, 4) & (cards(HEARTS, 5) | cards(SPADES, 5))
    yield rule("2D", five_four, "both majors", *MAJORS)
    yield rule("2NT", cards(CLUBS, 5) & cards(DIAMONDS, 5), "both minors", *MINORS)
    for major in MAJORS:
        hand = cards(major, 5, 5) & (cards(CLUBS, 4) | cards(DIAMONDS, 4)) & fair(major)
        yield rule(f"2{major}", hand, f"{major.full_name} and a minor", major)
    for suit in DOWNWARDS:
        yield Rule(
            f"3{suit}", cards(suit, 7) & good(suit) & points(6, 14), f"Long {suit.full_name}", part_of=CAPPELLETTI
        )
    yield rule("2C", longest >= 6, "one long suit")


@replies("Advances of Cappelletti 2♣")
def _TO_ONE_SUIT(at: Situation) -> Rules:
    even = all_of(*(cards(suit, 2) for suit in DOWNWARDS))
    yield Rule(
        "XX", even & points(7), "Support for any suit", forcing=ONE_ROUND, artificial=True, then=_NAMING_THE_SUIT
    )
    yield Rule("P", cards(CLUBS, 6) & good(CLUBS) & points(0, 9), "Good clubs and little else", agrees=CLUBS)
    for major in MAJORS:
        yield Rule(
            f"2{major}",
            cards(major, 6) & good(major) | cards(major, 5) & (good(major) & points(11) & ~balanced | solid(major)),
            f"Strong {major.full_name}",
        )
    yield Rule(
        "2NT",
        even & points(11),
        "Values, and support for any suit",
        forcing=ONE_ROUND,
        artificial=True,
        then=_NAMING_THE_SUIT,
    )
    yield Rule("2D", anything, "Asks for the suit", artificial=True, then=_NAMING_THE_SUIT)


@replies("Naming the long suit")
def _NAMING_THE_SUIT(at: Situation) -> Rules:
    if at.last_bid == "2D":
        yield Rule("P", cards(DIAMONDS, 6), "The suit is diamonds", agrees=DIAMONDS)
    for suit in DOWNWARDS:
        yield Rule(at.bid(suit), cards(suit, 6), f"The suit is {suit.full_name}")


@replies("Advances of a Cappelletti two-suiter")
def _TO_TWO_SUITS(at: Situation, known: tuple[Strain, ...]) -> Rules:
    if known == MAJORS:
        no_fit = cards(HEARTS, 0, 2) & cards(SPADES, 0, 2)
        yield Rule("P", no_fit & cards(DIAMONDS, 6) & good(DIAMONDS), "Good diamonds, and no fit", agrees=DIAMONDS)
        yield Rule("3C", no_fit & cards(CLUBS, 6) & good(CLUBS), "Good clubs, and no fit")
        yield _minor_ask("2NT", cards(CLUBS, 5) & cards(DIAMONDS, 5) & no_fit)
        for major in MAJORS:
            hand = preferred(major, known) & cards(major, 4) & points(9, 12)
            yield Rule(f"3{major}", hand, f"Invites game in {major.full_name}")
    for suit in known:
        yield Rule(at.bid(suit), preferred(suit, known) & points(0, 12), f"Preference for {suit.full_name}")


@replies("Advances of Cappelletti in a major")
def _TO_MAJOR_AND_MINOR(at: Situation, major: Strain) -> Rules:
    for suit in others(major):
        yield Rule(at.bid(suit), cards(major, 0, 2) & cards(suit, 6) & good(suit), f"Natural: {suit.full_name}")
    yield _minor_ask(
        "2NT", cards(major, 3) & points(11, 12) | cards(major, 0, 1) & cards(CLUBS, 3) & cards(DIAMONDS, 3)
    )
    yield Rule(f"3{major}", cards(major, 4) & points(7, 10), "A raise")
    yield Rule("P", points(0, 12), "To play")
