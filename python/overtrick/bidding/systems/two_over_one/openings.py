"""Two-over-one's opening bids."""

from __future__ import annotations

from overtrick.dealing import all_of, anything, balanced, hcp, honours, longest, spades
from overtrick.dealing.valuation import playing_tricks

from ...conventions import LIGHT_OPENINGS, notrump
from ...conventions.openings import TWO_LONG_SUITS, TWO_LONGEST, notrump_says, notrump_values, opening_values
from ...conventions.pre_empts import TO_A_PRE_EMPT, TO_A_WEAK_TWO
from ...engine.rules import ONE_ROUND, Rule, Rules, table
from ...engine.situation import Situation
from ...words import CLUBS, DOWNWARDS, MAJORS, cards, fair, good, longest_suit, points
from ..sayc.openings import TO_ONE_NOTRUMP, TO_TWO_CLUBS, one_of_a_suit

_RULE_OF_15 = (hcp + spades >= 15).named("the rule of 15")


@table("Opening bids", "")
def OPENINGS(at: Situation) -> Rules:
    strong = points(22) | points(19) & ~balanced & (playing_tricks >= 9.5)
    yield Rule("2C", strong, "Strong and artificial", forcing=ONE_ROUND, artificial=True, then=TO_TWO_CLUBS)
    yield Rule("2NT", balanced & points(20, 21), "Very strong and balanced", then=notrump.RESPONSES)
    yield Rule("1NT", notrump_values(at), notrump_says(at), then=TO_ONE_NOTRUMP)
    values = opening_values(at, points(12))
    if at.position < 4:
        yield from _pre_empts(at)
    if at.position > 2 and at.plays(LIGHT_OPENINGS):
        values |= points(10) & (_RULE_OF_15 if at.position == 4 else points(11) | (longest >= 5))
    yield from one_of_a_suit(values)
    yield Rule("P", anything, "Not worth an opening bid")


def _pre_empts(at: Situation) -> Rules:
    bold = not at.we.vulnerable
    for suit in DOWNWARDS:
        name, then = suit.full_name, TO_A_PRE_EMPT.given(suit)
        weak = points(4 if bold else 6, 9) & (honours(suit) >= 2 - bold) | points(10, 10) & (TWO_LONGEST <= 9)
        game = cards(suit, 8) & points(4, 10 + suit.is_major)
        if suit.is_major:
            game |= cards(suit, 7) & TWO_LONG_SUITS & good(suit) & points(5 if bold else 8, 10)
        yield Rule(f"4{suit}", game, f"Pre-emptive, with very long {name}", then=then)
        three = cards(suit, 7) & (weak | points(8, 10))
        if suit is CLUBS and bold:
            three |= longest_suit(suit, 6) & good(suit) & weak & all_of(*(cards(major, 0, 3) for major in MAJORS))
        yield Rule(f"3{suit}", three, f"Pre-emptive, with long {name}", then=then)
        if suit is not CLUBS:
            no_major = all_of(*(cards(major, 0, 4 if at.position > 2 else 3) for major in MAJORS if major is not suit))
            hand = cards(suit, 6, 6) & weak & no_major & (TWO_LONGEST <= 10) & (fair(suit) | points(6))
            yield Rule(f"2{suit}", hand, f"A weak two in {name}", then=TO_A_WEAK_TWO.given(suit))
