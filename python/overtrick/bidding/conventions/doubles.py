"""Take-out, negative and reopening doubles, and the bidding after them."""

from __future__ import annotations

from overtrick.dealing import Constraint, all_of, anything, balanced, honours, longest, semibalanced, shortest
from overtrick.dealing.valuation import playing_tricks, self_sufficient
from overtrick.model import Strain

from ..engine.rules import GAME, ONE_ROUND, Rule, Rules, replies, table
from ..engine.situation import Situation
from ..words import (
    DIAMONDS,
    HEARTS,
    MAJORS,
    MINORS,
    NOTRUMP,
    SPADES,
    UPWARDS,
    cards,
    good,
    longest_suit,
    points,
    semi_solid,
    stopped,
)
from . import LEBENSOHL, NEGATIVE_DOUBLES
from .placing import SIGN_OFF


def takeout_shape(at: Situation) -> Constraint:
    """Short in their suit, with support for the others: three cards each, or four in each of only two."""
    if len(at.unbid) == 2:
        return all_of(*(cards(suit, 4, 4 if suit.is_major else 5) for suit in at.unbid))
    short = [cards(suit, 0, 2) for suit in at.their_suits]
    return all_of(*short, *(cards(suit, 3, 4 if suit.is_major else 5) for suit in at.unbid))


def takeout(hand: Constraint, says: str = "For take-out") -> Rule:
    return Rule("X", hand, says, artificial=True, then=ADVANCES)


def _best_first(at: Situation) -> list[tuple[Strain, Constraint]]:
    """The suits to answer a double in: a four-card major, then the longer minor."""
    majors = tuple(suit for suit in at.unbid if suit.is_major)
    minors = tuple(suit for suit in at.unbid if suit.is_minor)
    return [(suit, longest_suit(suit, 4, group)) for group in (majors, minors) for suit in group]


@replies("Advances of a take-out double", over_bids=True)
def ADVANCES(at: Situation) -> Rules:
    assert at.last_bid is not None
    theirs = at.last_bid.strain
    if at.interfered:
        for suit, held in _best_first(at) if at.by_the_book else ():
            if at.level(suit) <= 2:
                hand = held & points(5 if suit.is_major else 6, 9)
                yield Rule(at.bid(suit), hand, f"A free bid in {suit.full_name}", then=_DOUBLERS_REBIDS.given(True))
            elif at.level(suit) == 3 and suit.is_major:
                hand = held & (cards(suit, 5) & points(5, 8) | points(8, 9))
                yield Rule(at.bid(suit), hand, f"A free bid at the three level in {suit.full_name}")
    elif at.doubles == 2:
        yield from _minimum_advances(at, anything, 4)
    elif theirs is not None and theirs is not NOTRUMP and at.last_bid.level == 1 and at.by_the_book:
        yield from _advances_at_one(at, theirs)
    elif theirs is not None and at.last_bid.level == 2 and len(at.their_suits) == 1 and at.plays(LEBENSOHL):
        yield from _advances_at_two(at, theirs)


def _advances_at_one(at: Situation, theirs: Strain) -> Rules:
    guarded = stopped(at.their_suits) & semibalanced
    majors = [(suit, held) for suit, held in _best_first(at) if suit.is_major]
    yield Rule("P", cards(theirs, 5) & semi_solid(theirs) & points(6), "Five good trumps: for penalties")
    for major, _ in majors:
        yield Rule(f"4{major}", cards(major, 5) & points(12, 15), "Five trumps and game values")
        yield Rule(at.bid(major, 2), cards(major, 6) & points(0, 8), f"Pre-emptive, with long {major.full_name}")
    no_major = all_of(*(cards(major, 0, 3) for major, _ in majors))
    yield Rule("3NT", guarded & no_major & points(13, 16), "To play")
    yield Rule(at.bid(theirs), points(13), "Cue bid: game values", forcing=ONE_ROUND, artificial=True)
    if len(majors) == 2:
        both = cards(HEARTS, 4, 4) & cards(SPADES, 4, 4) & points(10, 12)
        yield Rule(at.bid(theirs), both, "Cue bid: both majors and an invitation", forcing=ONE_ROUND, artificial=True)
    for major, held in majors:
        yield Rule(at.bid(major, 1), held & points(10, 12), f"Invites game in {major.full_name}")
    yield Rule("2NT", guarded & points(11, 12) | guarded & balanced & points(10), "Their suit stopped: invites 3NT")
    yield Rule("1NT", guarded & no_major & points(6, 10), "Their suit stopped")
    for suit, held in _best_first(at):
        yield Rule(at.bid(suit, 1), held & points(10, 12), f"Invites game, with {suit.full_name}")
    yield from _minimum_advances(at, anything, 3)


def _minimum_advances(at: Situation, hand: Constraint, fewest: int, highest: int = 3) -> Rules:
    then = _DOUBLERS_REBIDS.given(False)
    suits = _best_first(at)
    if fewest == 3:
        suits += [(suit, cards(suit, 3)) for suit in sorted(at.unbid, key=lambda suit: at.bid(suit) or "7NT")]
    for suit, held in suits:
        if at.level(suit) <= highest:
            yield Rule(at.bid(suit), held & hand, f"The best suit, {suit.full_name}, and perhaps no points", then=then)


def _advances_at_two(at: Situation, theirs: Strain) -> Rules:
    guarded = stopped(at.their_suits)
    no_suit = all_of(*(cards(suit, 0, 3) for suit in at.unbid))
    yield Rule("P", cards(theirs, 4) & no_suit & points(8, 11), "Their suit and no other: for penalties")
    yield Rule("P", cards(theirs, 5) & good(theirs), "Five good trumps: for penalties")
    for suit, held in _best_first(at):
        if suit.is_major:
            yield Rule(f"4{suit}", cards(suit, 5) & points(11, 15), "Five trumps and game values")
            if at.level(suit) == 2:
                yield Rule(f"3{suit}", held & points(12), f"An opening hand with {suit.full_name}", forcing=GAME)
            yield Rule(at.bid(suit), held & points(0 if at.level(suit) == 2 else 8, 11), f"Natural: {suit.full_name}")
    no_major = all_of(*(cards(suit, 0, 3) for suit in at.unbid if suit.is_major))
    yield Rule("3NT", guarded & no_major & points(12, 17), "To play")
    yield Rule(at.bid(theirs), points(12), "Cue bid: game values", forcing=ONE_ROUND, artificial=True)
    for suit, held in _best_first(at):
        yield Rule(at.bid(suit), held & points(8, 11), f"Some values, with {suit.full_name}")
    yield from _minimum_advances(at, points(0, 7), 4, highest=2)
    says = "Lebensohl: weak, and asks for 3♣"
    yield Rule("2NT", points(0, 7), says, forcing=ONE_ROUND, artificial=True, then=_LEBENSOHL_RELAY, part_of=LEBENSOHL)


@replies("The Lebensohl relay after a double")
def _LEBENSOHL_RELAY(at: Situation) -> Rules:
    yield Rule("3C", points(0, 19), "As asked", artificial=True, then=_LEBENSOHL_CORRECTIONS, part_of=LEBENSOHL)


@replies("After the Lebensohl relay")
def _LEBENSOHL_CORRECTIONS(at: Situation) -> Rules:
    suits = tuple(suit for suit in UPWARDS if suit not in at.their_suits)
    for suit in suits[:0:-1]:
        yield Rule(at.bid(suit), longest_suit(suit, 4, suits), f"To play in {suit.full_name}", then=SIGN_OFF)
    yield Rule("P", anything, "To play in clubs", agrees=suits[0])


@replies("Rebids by the doubler")
def _DOUBLERS_REBIDS(at: Situation, free: bool) -> Rules:
    assert at.last_bid is not None and at.last_bid.strain is not None
    suit, guarded = at.last_bid.strain, stopped(at.their_suits)
    if free or at.level(suit) > 3 or len(at.me.calls) > 1 + at.passed_hand:
        if free and at.level(suit) <= 3:
            hand = cards(suit, 4) & points(13, 16)
            yield Rule(at.bid(suit), hand, "Four trumps and a sound double")
        return
    if suit.is_major:
        yield Rule(at.bid(suit, 1), cards(suit, 4) & points(19, 21), "Four trumps: a strong invitation")
        yield Rule(at.bid(suit), cards(suit, 4) & points(17, 18), "Four trumps and extra values")
    for own in at.unbid:
        if at.level(own) < 3:
            hand = cards(own, 6) & self_sufficient(own) & points(19)
            yield Rule(at.bid(own, 1), hand, f"Self-sufficient {own.full_name}: almost game alone")
        yield Rule(at.bid(own), longest_suit(own, 5) & points(17, 20), f"Too strong to overcall in {own.full_name}")
    even = guarded & semibalanced & (cards(suit, 0, 3) if suit.is_major else anything)
    if at.since_opening[1:4] == ("P", "P", "X"):
        yield Rule(at.bid(NOTRUMP), even & points(15, 18), "Too strong for a balancing 1NT")
    yield Rule("3NT", guarded & (playing_tricks >= 9) & points(19) | even & points(23), "Nine tricks")
    yield Rule("2NT", even & (points(20, 22) if at.level(NOTRUMP) == 1 else points(19, 21)), "Strong and balanced")
    yield Rule("1NT", even & points(18, 19), "Too strong to overcall 1NT")
    for theirs in at.their_suits[:1]:
        yield Rule(at.bid(theirs), points(21), "Cue bid: a very strong hand", forcing=ONE_ROUND, artificial=True)
    if suit.is_minor:
        yield Rule(at.bid(suit, 1), cards(suit, 4) & points(19, 21), "Four trumps: a strong invitation")
        yield Rule(at.bid(suit), cards(suit, 4) & points(17, 18), "Four trumps and extra values")
    yield Rule("P", points(0, 18), "Nothing beyond the double")
    for theirs in at.their_suits[:1]:
        yield Rule(at.bid(theirs), anything, "Cue bid: a very strong hand", forcing=ONE_ROUND, artificial=True)


def negative_double(at: Situation, opened: Strain, overcall: Strain) -> Rules:
    """Through 2♠, with the unbid majors."""
    assert at.last_bid is not None
    if at.last_bid > "2S":
        return
    majors = [major for major in MAJORS if major not in (opened, overcall)]
    if overcall is HEARTS and at.last_bid.level == 1:
        shape = cards(SPADES, 4, 4)
    elif overcall is DIAMONDS and at.last_bid.level == 1:
        shape = cards(HEARTS, 4, 4) & cards(SPADES, 4, 4)
    else:
        shape = all_of(*(cards(suit, 4) for suit in majors or MINORS))
    either = len(majors) == 2 and at.last_bid.level == 2 and not at.by_the_book
    if either:
        shape |= (cards(HEARTS, 4) | cards(SPADES, 4)) & cards(opened, 4) & points(9)
    hand = shape & points(6 if at.last_bid.level == 1 else 8)
    says = f"Negative double: shows {' and '.join(suit.full_name for suit in majors or MINORS)}"
    says += f", or one of them with support for {opened.full_name}" * either
    then = _AFTER_NEGATIVE.given(opened) if at.by_the_book else None
    yield Rule("X", hand, says, artificial=True, then=then, part_of=NEGATIVE_DOUBLES)


def double_for_want_of_a_bid(at: Situation, opened: Strain, overcall: Strain) -> Rule:
    hand, then = points(11) & cards(overcall, 0, 3), _AFTER_NEGATIVE.given(opened) if at.by_the_book else None
    says = "Negative double: a good hand with no other call"
    return Rule("X", hand, says, artificial=True, then=then, part_of=NEGATIVE_DOUBLES)


@replies("Opener's rebids after a negative double")
def _AFTER_NEGATIVE(at: Situation, opened: Strain) -> Rules:
    assert at.last_bid is not None and at.last_bid.strain is not None
    theirs = at.last_bid.strain
    guarded = stopped([theirs]) & semibalanced
    if at.doubles == 1:
        yield Rule("P", cards(theirs, 5) & good(theirs), "Five good trumps: for penalties")
    yield Rule(at.bid(theirs), points(19), "Cue bid: a maximum", forcing=GAME, artificial=True)
    for suit in (suit for suit in at.partner.suits if suit.is_major):
        if at.level(suit) < 4:
            yield Rule(at.bid(suit, 1), cards(suit, 4) & points(16, 18), "Four trumps and extra values")
        yield Rule(at.bid(suit), cards(suit, 4), "Four trumps and a minimum")
    if at.level(opened) == 2:
        yield Rule(at.bid(opened, 1), cards(opened, 6) & points(16, 18), "Six cards and extra values")
    if opened.is_major:
        yield Rule(at.bid(opened), cards(opened, 6) & points(0, 15), "Six cards and a minimum")
    yield Rule(at.bid(NOTRUMP, 1), guarded & points(16, 18), "Their suit stopped, and extra values")
    for suit in at.unbid + tuple(suit for suit in at.partner.suits if suit.is_minor):
        if at.level(suit) == 2 and suit < opened:
            yield Rule(at.bid(suit, 1), cards(suit, 4) & points(16, 18), f"{suit.full_name.title()}, and extra values")
            yield Rule(at.bid(suit), cards(suit, 4) & ~balanced, f"A second suit, {suit.full_name}")
    yield Rule(at.bid(opened), cards(opened, 6), "Six cards and a minimum")
    yield Rule(at.bid(NOTRUMP), guarded & points(0, 15), "Their suit stopped, and a minimum")
    yield Rule(at.bid(opened), cards(opened, 5) & points(0, 16), "A minimum, with nothing else to show")


@table("Lead-directing doubles", "...", overrules=True)
def FOR_THE_LEAD(at: Situation) -> Rules:
    """Of an artificial bid, such as Stayman, a transfer, a control or the reply to an ace ask."""
    bid, rule = at.rho.last, at.rho.rule
    if bid is None or rule is None or not rule.artificial or at.me.acted or at.partner.acted or not at.lho.acted:
        return
    suit = bid.strain
    if suit is None or suit not in at.unbid or suit is at.they.trumps:
        return
    says = f"Asks for a lead in {suit.full_name}"
    if bid.level <= 3:
        yield Rule("X", cards(suit, 5) & (semi_solid(suit) | good(suit) & points(8)), says)
    elif not _would_lead(at):
        yield Rule("X", cards(suit, 3) & (honours(suit, 3) >= 2), says)


def _would_lead(at: Situation) -> bool:
    """Whether the right-hand opponent was the first to name their trumps."""
    named = (place for place, call in enumerate(at.since_opening) if call.is_bid and call.strain is at.they.trumps)
    return (len(at.since_opening) - next(named, 0)) % 4 == 1


@table("When they outbid partner's 3NT", "2x|3x 3NT 4x")
def OVER_THEIR_SACRIFICE(at: Situation, theirs: Strain) -> Rules:
    yield Rule("X", points(6, 11) & (longest <= 5) & cards(theirs, 2), "For penalties")


@table("Reopening by the opener", "1x 1y|2y P P", "1x P P 1y|2y")
def REOPENING(at: Situation, opened: Strain, theirs: Strain) -> Rules:
    strength = points(11 if at.last_chance and at.plays(NEGATIVE_DOUBLES) else 15)
    support = all_of(*(cards(suit, 3) for suit in at.unbid))
    hand = cards(theirs, int(at.by_the_book), 2) & support & strength & (longest <= 6)
    yield Rule("X", hand, "Reopening double: short in their suit, for take-out", artificial=True)
    if at.level(NOTRUMP) == 1:
        yield Rule(
            "1NT",
            balanced & stopped([theirs]) & points(min(max(15, at.ranges.notrump[1] + 1), 19), 19),
            "Strong and balanced",
        )
    if at.level(opened) == 2:
        yield Rule(f"3{opened}", cards(opened, 6) & points(17, 19), "Six cards and a strong hand")
    strong = points(18) & cards(theirs, 0, 3) | points(16) & cards(theirs, 0, 2) & (longest <= 5)
    yield Rule("X", strong, "A strong hand, for take-out", artificial=True)
    for suit in at.unbid:
        if at.level(suit) <= 2 and suit < opened and at.last_chance:
            shapely = cards(theirs, 0, 1) | (shortest <= 1) & points(13) & cards(theirs, 0, 3)
            yield Rule(at.bid(suit), cards(suit, 4) & shapely, f"A second suit, {suit.full_name}")
