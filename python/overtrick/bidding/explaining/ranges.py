"""A picture in a few words."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from overtrick.dealing import Constraint, Measure, clubs, diamonds, hcp, hearts, length, spades
from overtrick.dealing.constraints import details_of

if TYPE_CHECKING:
    from ..engine.meanings import Meaning

# Upper limits from here up say next to nothing, and are left out.
_LONG, _STRONG = 7, 24


def in_brief(picture: Constraint, counts: Iterable[Measure] = (), open_ended: Iterable[Measure] = ()) -> str:
    """The ranges that a player would mention: `12-21 HCP, 5+ spades, 0-3 hearts`."""
    limits = {hcp: _STRONG, **dict.fromkeys((spades, hearts, diamonds, clubs), _LONG), **dict.fromkeys(counts, _STRONG)}
    unlimited, phrases = set(open_ended), []
    for measure, limit in limits.items():
        low, high = picture.range(measure)
        if limit == _LONG and measure not in unlimited and low < 3 and high > 3:
            continue
        if measure not in unlimited and (high < limit or (low > 0 and high - low <= (3 if limit == _STRONG else 1))):
            phrases.append(str(measure(max(0, low), high)))
        elif low > 0:
            phrases.append(str(measure >= low))
    return ", ".join(phrases) or "anything"


def ranges_of(meaning: Meaning) -> str:
    """A player who bids a suit may well be longer in it than the rules that he passed over would leave him."""
    rules, suit = [line.rule for line in meaning.lines], meaning.call.strain
    used = {measure for rule in rules for measure in details_of(rule.hand) if isinstance(measure, Measure)}
    counts = sorted((measure for measure in used if measure.counts_hcp and measure._step == 1), key=str)
    named = [] if suit is None or suit.number > 3 or meaning.rule.artificial else [length(suit)]
    unlimited = [
        cards
        for cards in named
        if any(rule.hand.possible and rule.hand.range(cards)[1] >= _LONG for rule in rules)
        and not meaning.turn.at.me.bid_notrump
    ]
    return in_brief(meaning.picture, counts, unlimited)
