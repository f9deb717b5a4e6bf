"""How declarer handles one suit, seeing both hands."""

from __future__ import annotations

from typing import NamedTuple

from ..ranks import NINE, TEN, above, below, bottom, equals, masters, promotable, ranks_of, top
from ..suits.handling import CASH, DUCK, FINESSE, LEAD, RUN, TOWARDS, handling
from ..suits.starts import Start, starts

# The maxims below know of entries and timing, and the suit solver does not, so it overrules them only for this gain.
_TRICKS_TO_OVERRULE = 0.03
_MOST_MISSING = 6
_HOW = {
    CASH: "a top card first",
    FINESSE: "low, for a finesse",
    RUN: "an honour for a finesse",
    TOWARDS: "low towards the honours",
    LEAD: "an honour to force out theirs",
    DUCK: "low, to give up a round",
}


class Combination(NamedTuple):
    near: int  # the hand to play
    far: int
    out: int  # the defenders' cards

    @property
    def both(self) -> int:
        return self.near | self.far

    @property
    def length(self) -> int:
        return max(self.near.bit_count(), self.far.bit_count())

    @property
    def turned(self) -> Combination:
        return Combination(self.far, self.near, self.out)

    @property
    def rounds_to_clear(self) -> int:
        """The longer defender's likely length: a 3-2, 4-2 or 2-2 break."""
        count = self.out.bit_count()
        return count // 2 + 1 if count not in (0, 2, 4) else count // 2

    @property
    def top_tricks(self) -> int:
        """The tricks to be had without losing the lead, on any break."""
        high = masters(self.both, self.out).bit_count()
        return self.length if high >= self.out.bit_count() else min(high, self.length)

    @property
    def runs(self) -> bool:
        """Whether playing from the top is likely to take every trick."""
        return masters(self.both, self.out).bit_count() >= min(self.rounds_to_clear, self.length)

    @property
    def likely_tricks(self) -> float:
        """The tricks in the end, once the defenders' high cards have been driven out or finessed."""
        ours, theirs = ranks_of(self.both)[: self.length], ranks_of(self.out)[: self.rounds_to_clear]
        tricks = 0.0
        for place, rank in enumerate(ours):
            if not theirs or rank > theirs[0]:
                unsure = not theirs and place < self.out.bit_count() - 1 and rank < top(self.out)
                tricks += 0.7 if unsure else 1
                theirs = theirs[:-1]
                continue
            if place < len(ours) - 1 and rank >= NINE and rank > top(below(self.out, theirs[0])):
                tricks += 0.45  # a finesse
            theirs = theirs[1:]
        return tricks

    def finesse(self) -> int | None:
        """The card in the far hand to lead towards, if the suit is best played so."""
        if self.runs or self.far.bit_count() < 2:
            return None
        if second_best := promotable(self.far, self.out):
            return bottom(second_best)
        lower = below(self.out, top(self.out))
        third_best = promotable(self.far, lower)
        doubly = promotable(self.both, lower).bit_count() > 1 and masters(self.both, self.out).bit_count() < 2
        if doubly and top(third_best) >= NINE:
            return bottom(third_best)
        return None

    @property
    def solid(self) -> bool:
        """Whether the cards under the defenders' best are enough to drive it out from either side."""
        return not masters(self.both, self.out) and promotable(self.both, self.out).bit_count() >= min(3, self.length)

    def honour_to_run(self) -> int | None:
        """The top of a sequence in the near hand, to lead through the defenders' best card."""
        run = equals(self.both, top(self.near), self.out)
        beaten_by = above(self.out, top(self.near)).bit_count()
        if beaten_by == 1 and run.bit_count() == 2 and run & self.far and not masters(self.both, self.out):
            return None  # king opposite queen: each is better led towards
        if self.runs or top(self.near) < NINE or not 0 < beaten_by <= 2 or run.bit_count() < 2:
            return None
        return top(self.near)

    @property
    def is_worth_solving(self) -> bool:
        """Whether it is a long suit, with cards in both hands and an honour to promote. Others gain too little."""
        has_honour = top(below(self.both, top(self.out))) >= TEN
        return bool(self.near and self.far and has_honour and self.out.bit_count() <= _MOST_MISSING and starts(*self))

    def start_with(self, rank: int) -> Start:
        """The best line that begins with this card from the near hand."""
        run = equals(self.near, rank, self.out)
        return next(start for start in starts(*self) if not start.is_far and run >> start.lead & 1)

    @property
    def best_start(self) -> Start:
        """From the near hand."""
        return next(start for start in starts(*self) if not start.is_far)

    def third_card(self, lead: int) -> int | None:
        """The far hand's card after `lead` and a low one, if the odds choose clearly between a finesse and the top."""
        if not self.is_worth_solving:
            return None
        start = self.start_with(lead)
        verb = handling(*self, start.lead, start.third).verb
        cashing = [other.mean for other in starts(*self) if other.is_far and other.lead > top(self.out)]
        finesses = verb == FINESSE and start.mean > max(cashing, default=0) + _TRICKS_TO_OVERRULE
        return start.third if finesses or (verb == CASH and start.third > lead) else None

    @property
    def better_from_far(self) -> bool:
        solvable = not self.runs and self.is_worth_solving
        if solvable and starts(*self)[0].mean > self.best_start.mean + 3 * _TRICKS_TO_OVERRULE:
            return True
        if self.solid or not self.far or self.finesse() is not None:
            return False
        if self.turned.finesse() is not None:
            return self.honour_to_run() is None or not masters(self.far, self.out)
        return self.turned.honour_to_run() is not None and bool(masters(self.near, self.out))

    def cash(self) -> tuple[int, str]:
        """The lead that takes winners without blocking the suit."""
        high_here, high_there = masters(self.near, self.out), masters(self.far, self.out)
        longer = self.near.bit_count() > self.far.bit_count()
        if high_there and not high_here:
            return self._lowest("low to the winners opposite")
        if high_there and longer and high_here != self.near:
            return bottom(self.near), "the short hand's winners first"
        return top(self.near), "from the top"

    def lead(self) -> tuple[int, str]:
        """The near hand's best lead in the suit, and how it works."""
        if self.runs:
            return self.cash()
        rank, how = self._lead_by_maxims()
        if not self.is_worth_solving:
            return rank, how
        best = self.best_start
        if best.mean > self.start_with(rank).mean + _TRICKS_TO_OVERRULE:
            how = _HOW[handling(*self, best.lead, best.third).verb]
            return self._lowest(how) if how.startswith("low") and best.lead == bottom(self.near) else (best.lead, how)
        return rank, how

    def _lead_by_maxims(self) -> tuple[int, str]:
        honour = self.honour_to_run()
        if honour is not None and honour > top(below(self.far, top(self.out))):
            return honour, "an honour for a finesse" if masters(self.far, self.out) else "an honour to force out theirs"
        if self.finesse() is not None and masters(self.near, self.out).bit_count() < 2:
            return self._lowest("low towards the honours")
        if honour is not None:
            return honour, "an honour to force out theirs"
        if masters(self.near, self.out) and self.far.bit_count() < 3:
            return top(self.near), "from the top"
        if masters(self.both, self.out).bit_count() > (self.far.bit_count() > 1 and self.length > 3):
            return self.cash()
        return self._lowest("low, keeping the high cards for later")

    def _lowest(self, how: str) -> tuple[int, str]:
        """The near hand's lowest card, which is not called low if it is an honour."""
        rank = bottom(self.near)
        if rank < TEN:
            return rank, how
        if masters(self.near, self.out) == self.near:
            return rank, "a winner first"
        return rank, "an honour, as this hand has no low card"
