"""The Swedish responses to one of a suit, with Stenberg, and opener's rebids."""

from __future__ import annotations

from overtrick.dealing import anything, balanced, semibalanced
from overtrick.dealing.valuation import total_points
from overtrick.model import Strain

from ...conventions import STENBERG
from ...conventions import natural_rebids as rebids
from ...conventions import natural_responses as responses
from ...conventions.openings import above_notrump
from ...engine.rules import GAME, ONE_ROUND, Rule, Rules, replies, table
from ...engine.situation import Situation
from ...words import NO_MAJOR, NOTRUMP, cards, others, points, stopped


@table("Responses to one of a suit", "1x P")
def TO_A_SUIT(at: Situation, opened: Strain) -> Rules:
    then = REBIDS.given(opened)
    yield Rule("P", (total_points < 6) | points(0, 3), "Too weak to respond")
    if opened.is_major:
        says, replies = "Stenberg: four trumps and game values", _AFTER_STENBERG.given(opened)
        yield Rule(
            "2NT",
            cards(opened, 4) & (total_points >= 13),
            says,
            forcing=GAME,
            artificial=True,
            agrees=opened,
            then=replies,
            part_of=STENBERG,
        )
        yield from _raises(opened)
    yield from responses.jump_shifts(at, opened, points(17))
    yield from responses.longer_suits_first(at, points(12), then)
    even = balanced & NO_MAJOR
    yield Rule("3NT", even & points(13, 15) & stopped(at.unbid), "Balanced, with game values and no major")
    if opened.is_minor:
        yield Rule("2NT", even & points(11, 12), "Balanced, with no major: invites 3NT")
    yield from responses.new_suits(at, 1, anything, then)
    if opened.is_minor:
        yield from _raises(opened)
    yield from responses.new_suits(at, 2, (total_points >= 11) & points(9), then)
    yield from responses.waiting_bid(at, points(11), then)
    if opened.is_major:
        yield Rule(f"2{opened}", cards(opened, 3) & ~balanced & points(0, 9), "Three trumps and a short suit")
    yield responses.one_notrump(points(0, 10), then)


def _raises(opened: Strain) -> Rules:
    yield Rule(f"2{opened}", cards(opened, 4) & total_points(6, 9), "A single raise")
    yield Rule(f"3{opened}", cards(opened, 4) & total_points(10, 12), "A double raise: invites game")


@replies("Opener's rebids after Stenberg")
def _AFTER_STENBERG(at: Situation, major: Strain) -> Rules:
    yield Rule(f"4{major}", total_points <= 15, "A minimum", part_of=STENBERG)
    yield Rule("3NT", balanced, "Balanced, with extra values", forcing=ONE_ROUND, artificial=True, part_of=STENBERG)
    for suit in others(major):
        says = f"Extra values, with {suit.full_name} on the side"
        yield Rule(f"3{suit}", cards(suit, 4), says, forcing=ONE_ROUND, part_of=STENBERG)
    yield Rule(f"3{major}", anything, "Extra values, with long trumps", forcing=GAME, part_of=STENBERG)


@replies("Opener's rebids")
def REBIDS(at: Situation, opened: Strain) -> Rules:
    partners, high = rebids.response(at)
    even, reverse, jump = balanced & stopped(at.their_suits), points(15 if high else 16), points(19)
    if partners.is_major:
        yield from rebids.raises(at, total_points, 17, 20)
    yield Rule("3NT" if high else "2NT", even & above_notrump(at), "Balanced, and too strong to open 1NT")
    yield from rebids.second_suits(at, opened, 1, reverse, jump)
    if partners is NOTRUMP:
        yield Rule("P", balanced, "Balanced, with no game in sight")
    elif at.level(NOTRUMP) <= 2:
        yield Rule(at.bid(NOTRUMP), even & points(0, 17), "Balanced, and outside the range for opening 1NT")
    if partners.is_minor:
        yield from rebids.raises(at, total_points, 17, 20)
    yield from rebids.second_suits(at, opened, 2, reverse, jump, least=5)
    if opened.is_major:
        yield from rebids.long_suit(at, opened, total_points >= 18, total_points >= 21)
    for level in (2, 3):
        yield from rebids.second_suits(at, opened, level, reverse, jump)
    if opened.is_minor:
        yield from rebids.long_suit(at, opened, points(16, 18), anything, points(0, 15))
    if partners is not NOTRUMP:
        yield Rule("1NT", points(0, 15) & (semibalanced | cards(opened, 0, 4)), "A minimum, with no better rebid")
        yield Rule(at.bid(opened), cards(opened, 5) & points(0, 16), "A minimum, with no better rebid")
