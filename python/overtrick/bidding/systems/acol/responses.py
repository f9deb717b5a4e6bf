"""Acol's responses to one of a suit, and both players' rebids."""

from __future__ import annotations

from overtrick.dealing import Measure, anything, balanced, hcp, semibalanced
from overtrick.dealing.valuation import total_points
from overtrick.model import Strain

from ...conventions import natural_rebids as rebids
from ...conventions import natural_responses as responses
from ...engine.rules import GAME, ONE_ROUND, Rule, Rules, Table, replies, table
from ...engine.situation import Situation
from ...outlook import Outlook
from ...words import NOTRUMP, cards, longest_suit, points, stopped
from .openings import EVEN

# Doubletons add nothing, so an even hand bids on its high cards alone.
_SHORTNESS = Measure.of_shape("shortness", lambda lengths: 2 * lengths.count(1) + 4 * lengths.count(0))
_WITH_A_FIT = (hcp + _SHORTNESS).named("points with a fit")


@table("Responses to one of a suit", "1x P")
def TO_A_SUIT(at: Situation, opened: Strain) -> Rules:
    then = REBIDS.given(opened)
    yield Rule("P", points(0, 5), "Too weak to respond")
    yield from responses.jump_shifts(at, opened, points(16))
    no_fit = cards(opened, 0, 3) if opened.is_major else anything
    yield Rule("3NT", balanced & no_fit & points(16, 18), "Balanced and strong")
    if opened.is_major:
        yield from _raises(opened)
        yield Rule(f"4{opened}", cards(opened, 4) & points(6, 10), "Four trumps and a short suit: to play")
    yield from responses.longer_suits_first(at, points(13), then)
    yield from _at_the_one_level(at, tuple(suit for suit in at.unbid if suit.is_major), then)
    if opened.is_minor:
        yield from _raises(opened)
    yield from _at_the_one_level(at, at.unbid, then)
    yield responses.one_notrump(points(6, 9), _AFTER_ONE_NOTRUMP.given(opened))
    yield Rule("2NT", EVEN & points(10, 12), "Balanced: invites 3NT")
    yield from responses.new_suits(at, 2, anything, then)
    yield from responses.waiting_bid(at, anything, then)


def _raises(opened: Strain) -> Rules:
    value = _WITH_A_FIT if opened.is_major else hcp
    yield Rule(f"2{opened}", cards(opened, 4) & value(6, 9), "A single raise", then=_AFTER_A_RAISE.given(opened))
    yield Rule(f"3{opened}", cards(opened, 4) & value(10, 12), "A jump raise: invites game", then=_AFTER_A_JUMP_RAISE)


def _at_the_one_level(at: Situation, suits: tuple[Strain, ...], then: Table) -> Rules:
    """The longest, and the lower of equals."""
    cheap = tuple(suit for suit in suits[::-1] if at.level(suit) == 1)
    for suit in cheap:
        yield responses.new_suit(at, suit, longest_suit(suit, 4, cheap), then)


@replies("Opener's rebids after a single raise")
def _AFTER_A_RAISE(at: Situation, opened: Strain) -> Rules:
    yield Rule("P", (_WITH_A_FIT if opened.is_major else hcp) <= 15, "No game in sight")
    if opened.is_major:
        yield Rule(f"4{opened}", total_points >= 19, "Enough for game")
    yield Rule(f"3{opened}", anything if opened.is_major else ~balanced & points(16, 18), "Invites game")


@replies("Opener's rebids after a jump raise")
def _AFTER_A_JUMP_RAISE(at: Situation) -> Rules:
    yield Rule("P", points(0, 13) & (total_points <= 14), "A minimum")


@replies("Opener's rebids after 1NT")
def _AFTER_ONE_NOTRUMP(at: Situation, opened: Strain) -> Rules:
    even = semibalanced & cards(opened, 0, 5) | balanced
    yield Rule("3NT", even & points(19), "A maximum, suited to no trumps")
    yield Rule("2NT", even & points(17, 18), "Invites 3NT")
    yield Rule("P", balanced, "No game in sight")
    yield from _suits(at, opened)


@replies("Opener's rebids after a new suit")
def REBIDS(at: Situation, opened: Strain) -> Rules:
    partners, high = rebids.response(at)
    even = balanced & stopped(at.their_suits)
    if partners.is_major:
        yield from rebids.raises(at, _WITH_A_FIT, 16, 19)
    yield Rule("3NT", even & points(19), "Balanced, and a maximum")
    yield Rule(
        "2NT", even & points(15 if high else 17, 18), "Balanced, with extra values", forcing=GAME if high else None
    )
    if at.ranges.notrump[0] > 12:
        yield Rule(at.bid(NOTRUMP), even & points(0, at.ranges.notrump[0] - 1), "Balanced, and too weak to open 1NT")
    yield Rule("1NT", even & points(at.ranges.notrump[1] + 1, 16), "Balanced, and too strong to open 1NT")
    yield from rebids.second_suits(at, opened, 1, points(16), points(16), jump_forces=ONE_ROUND)
    if partners.is_minor:
        yield from rebids.raises(at, hcp, 16, 19)
    yield from _suits(at, opened)
    yield Rule(at.bid(opened), cards(opened, 5) & points(0, 15), "A minimum, with no better rebid")


def _suits(at: Situation, opened: Strain) -> Rules:
    extras = points(16)
    yield from rebids.second_suits(at, opened, 2, extras, extras, least=5, jump_forces=ONE_ROUND)
    yield from rebids.long_suit(at, opened, points(16, 18), points(19), points(0, 15))
    for level in (2, 3):
        yield from rebids.second_suits(at, opened, level, extras, extras, jump_forces=ONE_ROUND)


@table("The delayed game raise", "1M P 1x|2x P 1NT|2NT|2M|2y|3x P")
def DELAYED_RAISE(at: Situation, opened: Strain, *_: Strain) -> Rules:
    hand = cards(opened, 4) & _WITH_A_FIT(13, 15) & ~Outlook(at).worth(opened, 6)
    yield Rule(f"4{opened}", hand, "A delayed game raise")
