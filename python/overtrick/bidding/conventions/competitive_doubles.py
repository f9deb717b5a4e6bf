"""Doubles with a set meaning in a contested auction: support, responsive and maximal."""

from __future__ import annotations

from overtrick.dealing import all_of, anything, balanced
from overtrick.model import Strain

from ..engine.rules import ONE_ROUND, Rule, Rules, replies, table
from ..engine.situation import Situation
from ..outlook import Outlook
from ..words import MAJORS, MINORS, cards, points, stopped
from . import MAXIMAL_DOUBLES, RESPONSIVE_DOUBLES, SUPPORT_DOUBLES


@table("Support doubles", "1x P|X 1M 1y|2y|X", "1x 1y 1M 2y|2z|X", part_of=SUPPORT_DOUBLES)
def SUPPORT(at: Situation, *_: Strain) -> Rules:
    major = at.since_opening[2].strain
    assert major is not None
    if at.level(major) == 2 and at.partner.has.sure[major] < 5:
        call, name = ("XX", "redouble") if at.doubles else ("X", "double")
        says = f"Support {name}: exactly three {major.full_name}"
        yield Rule(
            call,
            cards(major, 3, 3),
            says,
            forcing=ONE_ROUND if at.doubles else None,
            artificial=True,
            part_of=SUPPORT_DOUBLES,
        )
        yield Rule(f"2{major}", cards(major, 4) & points(0, 14), "Four trumps and a minimum", part_of=SUPPORT_DOUBLES)


@table("Responsive doubles", "1x X 2x|3x", "2x X 3x", "1x 1y|2y 2x|3x", part_of=RESPONSIVE_DOUBLES)
def RESPONSIVE(at: Situation, theirs: Strain, *partners: Strain) -> Rules:
    assert at.last_bid is not None
    values = points(3 * at.last_bid.level + 1 + len(partners))
    if partners and len(at.unbid) == 2:
        suits, shape = at.unbid, cards(partners[0], 0, 2)
    elif not partners:
        suits = MAJORS if theirs.is_minor else MINORS
        shape = all_of(*(cards(major, 0, 4 if theirs.is_minor else 3) for major in MAJORS))
    else:
        return
    says = f"Responsive double: {suits[0].full_name} and {suits[1].full_name}"
    hand = values & shape & cards(suits[0], 4) & cards(suits[1], 4)
    yield Rule("X", hand, says, artificial=True, part_of=RESPONSIVE_DOUBLES)
    if not partners:
        no_major = all_of(*(cards(major, 0, 3) for major in MAJORS if major is not theirs))
        hand, says = points(11) & no_major & ~(balanced & stopped([theirs])), "Responsive double: values with no major"
        yield Rule("X", hand, says, artificial=True, part_of=RESPONSIVE_DOUBLES)


@table("Maximal doubles", "1M 2x|P|X 2M 3x", part_of=MAXIMAL_DOUBLES)
def MAXIMAL(at: Situation, major: Strain, theirs: Strain) -> Rules:
    """Where their bid leaves no room for another try, so that three of our suit only competes."""
    if at.step(1) == f"3{major}":
        outlook = Outlook(at)
        hand = points(13) & outlook.expects(major, 9.1) & ~outlook.expects(major, 9.7)
        says, then = f"Maximal double: invites game in {major.full_name}", _AFTER_MAXIMAL.given(major)
        yield Rule(
            "X", hand, says, forcing=ONE_ROUND, artificial=True, agrees=major, then=then, part_of=MAXIMAL_DOUBLES
        )


@replies("Replies to a maximal double")
def _AFTER_MAXIMAL(at: Situation, major: Strain) -> Rules:
    yield Rule(f"4{major}", Outlook(at).worth(major, 4), "Accepts the invitation", part_of=MAXIMAL_DOUBLES)
    yield Rule(f"3{major}", anything, "Declines the invitation", part_of=MAXIMAL_DOUBLES)
