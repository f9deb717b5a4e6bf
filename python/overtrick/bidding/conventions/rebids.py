"""Natural rebids after one of a suit and a new suit: opener's three strengths, reverses, and fourth suit forcing."""

from __future__ import annotations

from overtrick.dealing import Constraint, all_of, anything, balanced, longest, semibalanced
from overtrick.dealing.valuation import self_sufficient, support_points
from overtrick.model import Strain

from ..engine.rules import GAME, ONE_ROUND, Rule, Rules, replies, table
from ..engine.situation import Situation
from ..outlook import Outlook
from ..words import MAJORS, NOTRUMP, cards, fair, good, longer, others, points, stopped
from . import FOURTH_SUIT, FOURTH_SUIT_TO_GAME
from .openings import above_notrump
from .slams import gerber

MINIMUM, MEDIUM, MAXIMUM = points(0, 15), points(16, 18), points(19)


@replies("Opener's rebids")
def OPENERS_REBIDS(at: Situation, opened: Strain) -> Rules:
    """After a new suit or 1NT, for a strong no-trump."""
    assert at.last_bid is not None and at.last_bid.strain is not None
    response, high = at.last_bid.strain, at.last_bid.level == 2
    even = balanced & stopped(at.their_suits)
    if at.partner.calls[0] == "P" and response is not NOTRUMP:
        yield Rule(
            "P",
            points(0, 12) & cards(response, 3, 3) & cards(opened, 0, 5) & semibalanced,
            "No game opposite a passed hand",
        )
    if response.is_major:
        yield from _raises(at, response, 8 - max(4, at.partner.has.sure[response]))
    then = _AFTER_TWO_NOTRUMP if at.level(NOTRUMP) == 1 else None
    yield Rule(
        at.bid(NOTRUMP, response is not NOTRUMP),
        even & above_notrump(at),
        "Balanced, too strong to open 1NT",
        then=then,
    )
    for suit in others(opened, response, *at.their_suits):
        if at.level(suit) == 1:
            yield Rule(at.bid(suit, 1), cards(suit, 4) & MAXIMUM, f"Jump shift in {suit.full_name}", forcing=GAME)
            yield Rule(at.bid(suit), cards(suit, 4), f"A second suit, {suit.full_name}")
    if response.is_minor:
        yield from _raises(at, response, 4)
    if at.doubles:
        yield Rule("P", balanced & MINIMUM, "A balanced minimum, with nothing to show over the double")
    yield from _second_suits(at, opened, response, 5)
    if opened.is_major or at.level(opened) == 2:
        strong = cards(opened, 7) | cards(opened, 6) & self_sufficient(opened)
        if opened.is_major:
            yield Rule(
                f"4{opened}", strong & points(19, 21) | cards(opened, 8) & points(14, 18), "Game in its own suit"
            )
        if at.level(opened) == 2:
            yield Rule(
                f"3{opened}", cards(opened, 6) & MEDIUM, "Six cards and extra values", forcing=GAME if high else None
            )
    if opened.is_major:
        yield Rule(at.bid(opened), cards(opened, 6) & MINIMUM, "Six cards and a minimum")
    if response is NOTRUMP:
        yield Rule("P", balanced & points(0, 16), "Balanced, with no game in sight")
    elif at.level(NOTRUMP) <= 2:
        weaker = at.ranges.notrump[0] < 14
        says = "Balanced, and outside the range for opening 1NT" if weaker else "Balanced, and a minimum"
        yield Rule(at.bid(NOTRUMP), even & points(0, 17 if weaker else max(15, at.ranges.notrump[0] - 1)), says)
    yield from _second_suits(at, opened, response, 4)
    yield Rule(at.bid(opened), cards(opened, 6) & MINIMUM, "Six cards and a minimum")
    yield Rule("3NT", points(19) & stopped(at.unbid + at.their_suits), "A maximum, with the other suits stopped")
    if response is NOTRUMP and opened.is_minor:
        yield Rule(at.bid(opened), cards(opened, 5) & ~semibalanced & MINIMUM, "A minimum, with no better rebid")
    if response is NOTRUMP:
        yield Rule("P", points(0, 16) & (longest <= 4), "Three suits, with no game in sight")
    else:
        if at.level(response) == 2:
            yield Rule(at.bid(response), cards(response, 3) & ~semibalanced & MINIMUM, "Three trumps and a short suit")
        yield Rule(
            "1NT",
            MINIMUM & stopped(at.their_suits) & (semibalanced | cards(opened, 0, 4) | ~fair(opened)),
            "A minimum, with no better rebid",
        )
        yield Rule(at.bid(opened), cards(opened, 5) & points(0, 16), "A minimum, with no better rebid")


def _raises(at: Situation, suit: Strain, trumps: int) -> Rules:
    fit, value, level = cards(suit, trumps), support_points(suit), at.level(suit)
    if suit.is_major:
        game = (points(19) | (value >= 19)) if level == 2 else value >= 15
        yield Rule(
            f"4{suit}",
            fit & game & (balanced & points(18, 19) | ~Outlook(at).worth(suit, 6, 0, 1 if level == 2 else -0.3)),
            "Support, and enough for game",
        )
    else:
        strong = MAXIMUM if level == 2 else points(16)
        yield Rule(f"4{suit}", fit & strong & ~semibalanced, "Support, and a strong hand", forcing=GAME)
    if level == 2:
        yield Rule(f"3{suit}", fit & (MEDIUM | (value >= 17) & points(0, 18)), "Support, and extra values")
    minimum = MINIMUM if level == 2 else MINIMUM & ((value < 15) if suit.is_major else ~balanced)
    yield Rule(at.bid(suit), fit & minimum, "Support, and a minimum")


def _second_suits(at: Situation, opened: Strain, response: Strain, least: int) -> Rules:
    assert at.last_bid is not None
    high = at.last_bid.level == 2
    for suit in others(opened, response, *at.their_suits)[::-1]:
        held, name = cards(suit, least), suit.full_name
        if at.level(suit) == 3:
            yield Rule(at.bid(suit), held & points(16), f"A second suit, {name}, and extra values", forcing=GAME)
        elif at.level(suit) == 2 and suit > opened:
            strength = points(15 if high else 17) | points(15) & good(suit) & good(opened) & ~semibalanced
            hand = held & longer(opened, suit) & strength
            says = f"A reverse in {name}: extra values"
            yield Rule(
                at.bid(suit), hand, says, forcing=GAME if high else ONE_ROUND, then=None if high else _AFTER_A_REVERSE
            )
        elif at.level(suit) == 2:
            yield Rule(at.bid(suit, 1), held & MAXIMUM, f"Jump shift in {name}", forcing=GAME)
            forcing = ONE_ROUND if high and at.partner.calls[0] != "P" else None
            yield Rule(at.bid(suit), held, f"A second suit, {name}", forcing=forcing)


@replies("Responder's rebids after a jump to 2NT")
def _AFTER_TWO_NOTRUMP(at: Situation) -> Rules:
    outlook = Outlook(at)
    for major in MAJORS:
        unsure = ~outlook.sure_fit(major)
        if major in at.me.suits:
            yield Rule(f"3{major}", cards(major, 5) & unsure, f"Five {major.full_name}: choose a game", forcing=GAME)
        elif major not in at.partner.suits and at.partner.has.most[major] >= 4:
            yield Rule(f"3{major}", cards(major, 4) & unsure, f"Four {major.full_name}: choose a game", forcing=GAME)


@replies("Responder's rebids after a reverse")
def _AFTER_A_REVERSE(at: Situation) -> Rules:
    second = at.partner.suits[-1]
    no_fit = cards(second, 0, 3) if second.is_major else anything
    for major in at.me.suits:
        if major.is_major and at.level(major) == 2:
            yield Rule(f"2{major}", cards(major, 5) & no_fit, f"Five or more {major.full_name}", forcing=ONE_ROUND)


@table("Responder's rebids", "1x P 1y P 1z|2z|2x|1NT P", "1x P 2y P 2z|2x P")
def RESPONDERS_REBIDS(at: Situation, opened: Strain, own: Strain, *second: Strain) -> Rules:
    """Sign-offs and invitations when opener may be minimum. Judgement raises a major and bids game."""
    if at.partner.has.floor > 13:
        return
    outlook = Outlook(at)
    no_fit = all_of(*(~outlook.fit(major) for major in at.partner.suits if major.is_major))
    for suit in at.unbid if not second else ():
        if at.level(suit) == 2 and suit > own:
            hand = no_fit & cards(suit, 4) & longer(own, suit) & points(12)
            yield Rule(f"2{suit}", hand, f"A reverse in {suit.full_name}", forcing=GAME)
    if at.me.calls[-1].level == 1:
        yield from _sign_offs(at, no_fit & points(0, 10), opened, own, *second)
    invitation = no_fit & points(11, 11 if at.last_bid == f"2{opened}" and opened.is_minor else 12)
    if at.last_bid == "1NT" and own.is_major:
        invitation &= cards(own, 0, 5)
    if own.is_major and at.level(own) == 2:
        yield Rule(f"3{own}", no_fit & cards(own, 6, 6) & points(10, 11), f"Invites game, with six {own.full_name}")
    if own.is_minor or at.level(own) > 2:
        yield Rule(f"3{own}", invitation & cards(own, 6) & ~semibalanced, f"Invites game, with six {own.full_name}")
    invitation &= cards(own, 0, 5) if own.is_major else anything
    for minor in at.partner.suits[::-1]:
        if minor.is_minor and at.last_bid != "1NT":
            shapely = points(9, 10) & cards(minor, 4) & (support_points(minor) >= 11) | points(10, 10) & cards(minor, 3)
            shapely &= no_fit & cards(own, 0, 5)
            hand = (invitation & ~(balanced & stopped(at.unbid)) | shapely) & outlook.fit(minor, 8)
            yield Rule(f"3{minor}", hand, f"Invites game, with support for {minor.full_name}")
    yield Rule("2NT", invitation & (stopped(at.unbid) if len(at.unbid) == 1 else anything), "Invites 3NT")


def _sign_offs(at: Situation, weak: Constraint, opened: Strain, own: Strain, *second: Strain) -> Rules:
    if not second or at.last_bid is None:
        return
    weak &= cards(own, 0, 5)
    if at.last_bid.level == 1:
        unbid_major = all_of(*(cards(suit, 0, 3) for suit in at.unbid if at.level(suit) == 1))
        yield Rule(
            "1NT",
            weak & (points(7) | cards(second[0], 0, 2)) & unbid_major & cards(opened, 0, 4),
            "A minimum, with no fit",
        )
    else:
        tolerance = cards(opened, 2) & (longer(opened, second[0], 0) | cards(second[0], 0, 3) & points(8))
        yield Rule(f"2{opened}", weak & (tolerance | longer(opened, second[0])), f"Preference for {opened.full_name}")


@table("Responder's rebids after three suits", "1x P 1y|2y P 1z|2z P")
def AFTER_THREE_SUITS(at: Situation, opened: Strain, own: Strain, second: Strain) -> Rules:
    outlook, (fourth,) = Outlook(at), others(opened, own, second)
    game = outlook.worth(NOTRUMP, 3, 0, 0.6)
    if at.we.game_forced or at.passed_hand:
        return
    no_fit = cards(second, 0, 3) if second.is_major else anything
    if opened.is_major:
        says = "Delayed support, with game values"
        yield Rule(
            f"3{opened}",
            no_fit & outlook.sure_fit(opened) & (points(13, 15) | points(13) & ~outlook.worth(opened, 6)),
            says,
            forcing=GAME,
            agrees=opened,
        )
    no_fit &= ~outlook.sure_fit(opened) if opened.is_major else anything
    unsure = ~stopped([fourth]) | points(16) | points(14) & ~semibalanced
    if own.is_major:
        unsure = (unsure | cards(own, 5)) & (cards(own, 0, 5) | points(12))
    call = at.bid(fourth, at.level(fourth) == 1)
    says, then = "Fourth suit forcing: asks for more", _FOURTH_SUIT_REPLIES.given(opened, own, second)
    if at.level(fourth) == 1:
        yield Rule(at.bid(fourth), cards(fourth, 4) & no_fit, f"Natural: {fourth.full_name}", forcing=ONE_ROUND)
    forcing = GAME if at.plays(FOURTH_SUIT_TO_GAME) else ONE_ROUND
    hand = points(11 if forcing == GAME else 10) & game & (no_fit & unsure | points(17))
    yield Rule(call, hand, says, forcing=forcing, artificial=True, then=then, part_of=FOURTH_SUIT)


@replies("Replies to the fourth suit")
def _FOURTH_SUIT_REPLIES(at: Situation, opened: Strain, partners: Strain, second: Strain) -> Rules:
    (fourth,) = others(opened, partners, second)

    def shown(suit: Strain, least: int, says: str) -> Rules:
        if at.level(suit) == 2:
            yield Rule(
                at.bid(suit, 1),
                cards(suit, least) & points(15),
                f"{says}, and extra values",
                forcing=GAME,
                then=_AFTER_FOURTH_SUIT,
            )
        if at.level(suit) <= 3:
            yield Rule(at.bid(suit), cards(suit, least), says, then=_AFTER_FOURTH_SUIT)

    if partners.is_major:
        yield from shown(partners, 3, "Three-card support")
    yield from shown(second, 5, f"Five {second.full_name}")
    if opened.is_major:
        yield from shown(opened, 6, f"Six {opened.full_name}")
    says = f"A stopper in {fourth.full_name}"
    guarded = stopped([fourth]) & cards(opened, 0, 6)
    yield Rule("3NT", guarded & points(15), f"{says}, and extra values")
    yield Rule(at.bid(NOTRUMP), guarded, says, then=_AFTER_FOURTH_SUIT)
    yield from shown(opened, 6, f"Six {opened.full_name}")
    yield from shown(fourth, 4, f"Four {fourth.full_name}")
    yield from shown(partners, 3, "Three-card support")
    yield from shown(opened, 4, "Nothing new to show")


@replies("After the reply to the fourth suit")
def _AFTER_FOURTH_SUIT(at: Situation) -> Rules:
    outlook = Outlook(at)
    for suit in at.partner.suits:
        if at.level(suit) <= 3 and suit not in at.me.suits:
            hand = outlook.sure_fit(suit) & outlook.worth(suit, 6, 2)
            yield Rule(at.bid(suit), hand, "Delayed support: slam is possible", forcing=GAME, agrees=suit)
    for suit in at.me.suits[:1]:
        if at.level(suit) <= 3 and suit not in at.partner.suits:
            yield Rule(at.bid(suit), cards(suit, 6), "Six cards and a good hand", forcing=GAME)
    if at.last_bid == "2NT":
        yield gerber(outlook.worth(NOTRUMP, 6, 0, 0.3))
