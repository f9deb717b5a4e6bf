"""Tables for the conventions that a base does not have of its own, so that any can be switched on in any base."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from overtrick.dealing import all_of, anything, balanced, longest
from overtrick.dealing.valuation import playing_tricks
from overtrick.model import Strain

from .. import conventions as c
from ..conventions import doubles, lebensohl, notrump, overcalls, raises, rebids, two_suiters
from ..conventions.strong_twos import TO_A_STRONG_TWO
from ..engine.lookup import base_rule
from ..engine.rules import ONE_ROUND, Rule, Rules, Table, Writer, table
from ..engine.situation import Situation
from ..words import DOWNWARDS, HEARTS, NO_MAJOR, SPADES, cards, good, longest_suit, points, semi_solid
from .acol import openings as acol
from .sayc import openings as sayc
from .swedish import responses as swedish
from .two_over_one import responses as two_over_one

TABLES: list[Table] = []  # earlier ones first, where several apply
_OVER_ONE = ("1x", "1x P 1y|2y|1NT|2x")
_TWO_NOTRUMPS = ("2NT P", "2C P 2D P 2NT P")
_NO_LONG_MAJOR = cards(HEARTS, 0, 4) & cards(SPADES, 0, 4)


def _lent(convention: str, title: str, *patterns: str, replaces: bool = True) -> Callable[[Writer], Table]:
    def listed(write: Writer) -> Table:
        TABLES.append(table(title, *patterns, part_of=convention, replaces=replaces)(write))
        return TABLES[-1]

    return listed


def _only(convention: str, rules: Rules) -> Rules:
    return (rule for rule in rules if rule.part_of == convention)


@_lent(c.WEAK_TWOS, "Weak twos", "")
def _WEAK_TWOS(at: Situation) -> Rules:
    """Nobody pre-empts in fourth seat, but a two is no stronger there."""
    for rule in sayc.OPENINGS(at if at.position < 4 else at.start(at.we.terms, at.they.terms)):
        if rule.call in ("2D", "2H", "2S"):
            yield replace(rule, hand=rule.hand & points(10 if at.position == 4 else 0, 10), part_of=c.WEAK_TWOS)


@table("Strong twos", "", replaces=True)
def STRONG_TWOS(at: Situation) -> Rules:
    """For a base with weak twos, when they are switched off."""
    for suit in DOWNWARDS[:3]:
        hand = points(16, 21) & longest_suit(suit, 6) & good(suit) & (playing_tricks >= 8)
        says, then = f"Strong: eight tricks with {suit.full_name}", TO_A_STRONG_TWO.given(suit, points(0, 6))
        yield Rule(f"2{suit}", hand, says, forcing=ONE_ROUND, then=then)


@_lent(c.LIGHT_OPENINGS, "Light openings", "", replaces=False)
def _LIGHT_OPENINGS(at: Situation) -> Rules:
    return _only(c.LIGHT_OPENINGS, sayc.OPENINGS(at))


@_lent(c.JACOBY_2NT, "Jacoby 2NT", "1M P")
def _JACOBY(at: Situation, major: Strain) -> Rules:
    return () if at.passed_hand else [raises.jacoby(major, points(13))]


@_lent(c.STENBERG, "Stenberg", "1M P")
def _STENBERG(at: Situation, major: Strain) -> Rules:
    return _only(c.STENBERG, swedish.TO_A_SUIT(at, major))


def _one_notrump(at: Situation, major: Strain, convention: str) -> Rules:
    no_raise = cards(major, 0, raises.support(at, major) - 1)
    hand = points(6, 12) & no_raise & (cards(SPADES, 0, 3) if major is HEARTS else anything)
    return (replace(rule, hand=hand) for rule in _only(convention, two_over_one.TO_A_MAJOR(at, major)))


for _convention, _title in ((c.FORCING_NOTRUMP, "Forcing 1NT"), (c.SEMI_FORCING_NOTRUMP, "Semi-forcing 1NT")):
    TABLES.append(table(_title, "1M P", part_of=_convention, replaces=True)(_one_notrump).given(_convention))


@_lent(c.BARON, "Baron", *_TWO_NOTRUMPS)
def _BARON(at: Situation) -> Rules:
    """It does Stayman's work too."""
    hand = points(notrump.for_game(at)) & _NO_LONG_MAJOR & (~balanced | ~NO_MAJOR)
    return (replace(rule, hand=hand) for rule in _only(c.BARON, acol.TO_TWO_NOTRUMPS(at)))


@_lent(c.PUPPET_STAYMAN, "Puppet Stayman", *_TWO_NOTRUMPS)
def _PUPPET_STAYMAN(at: Situation) -> Rules:
    return _only(c.PUPPET_STAYMAN, notrump.RESPONSES(at))


@_lent(c.TRANSFERS, "Responses to 1NT, with transfers", "1NT P")
def _TRANSFERS(at: Situation) -> Rules:
    return sayc.TO_ONE_NOTRUMP(at)


@_lent(c.TRANSFERS, "Responses to 2NT, with transfers", *_TWO_NOTRUMPS)
def _HIGH_TRANSFERS(at: Situation) -> Rules:
    for rule in notrump.RESPONSES(at):
        if rule.part_of in (c.TRANSFERS, c.TEXAS):
            yield rule


@_lent(c.GERBER, "Gerber", "1NT|2NT P")
def _GERBER(at: Situation) -> Rules:
    yield notrump.gerber_with_long_suit(at)


@_lent(c.NEGATIVE_DOUBLES, "Negative doubles", "1x 1y|2y")
def _NEGATIVE_DOUBLES(at: Situation, opened: Strain, theirs: Strain) -> Rules:
    """With a raise of a major, or a suit that can be bid, responder does that."""
    no_raise = cards(opened, 0, raises.support(at, opened) - 1) if opened.is_major else anything
    no_suit = (
        cards(suit, 0, 4) | points(0, 9) if at.level(suit) > 1 else cards(suit, 0, 4)
        for suit in at.unbid
        if suit.is_major and at.level(suit) < 3
    )
    rest = all_of(no_raise, *no_suit)
    for rule in doubles.negative_double(at, opened, theirs) if theirs in at.their_suits else ():
        yield replace(rule, hand=rule.hand & rest)


@_lent(c.MICHAELS, "Michaels", *_OVER_ONE, "1x P P")
def _MICHAELS(at: Situation, *_: Strain) -> Rules:
    return two_suiters.michaels(at)


@_lent(c.UNUSUAL_NOTRUMP, "The unusual no-trump", *_OVER_ONE)
def _UNUSUAL_NOTRUMP(at: Situation, *_: Strain) -> Rules:
    return two_suiters.unusual_notrump(at)


@_lent(c.WEAK_JUMP_OVERCALLS, "Weak jump overcalls", *_OVER_ONE)
def _WEAK_JUMPS(at: Situation, *_: Strain) -> Rules:
    return overcalls.weak_jumps(at)


@_lent(c.FOUR_CARD_OVERCALLS, "Four-card overcalls", "1x", replaces=False)
def _FOUR_CARD_OVERCALLS(at: Situation, theirs: Strain) -> Rules:
    """Partner advances as he would any overcall."""
    for suit in at.unbid:
        if suit.is_major and (usual := base_rule(at, f"1{suit}", but=_FOUR_CARD_OVERCALLS)):
            hand = cards(suit, 4) & (longest <= 4) & semi_solid(suit) & cards(theirs, 3) & points(11, 14)
            yield replace(usual, hand=hand, says=f"Four very good {suit.full_name}", part_of=c.FOUR_CARD_OVERCALLS)


TABLES += [
    replace(whole, part_of=convention, overrules=True, replaces=True)
    for convention, whole in (
        (c.FOURTH_SUIT, rebids.AFTER_THREE_SUITS),
        (c.LEBENSOHL, lebensohl.OVERCALLED),
        (c.CAPPELLETTI, two_suiters.OVER_NOTRUMP),
    )
]
