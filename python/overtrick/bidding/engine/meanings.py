"""The one meaning of a call, which its bidder, his partner, the sampler and the explanation all read."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache, partial
from typing import Any

from overtrick.dealing import Constraint, all_of, any_of, anything
from overtrick.dealing.conditions import Clause
from overtrick.dealing.constraints import condition_of, details_of
from overtrick.model import Call, Seat
from overtrick.model.calls import PASS

from ..explaining.ranges import ranges_of
from ..explaining.sentences import sentence_of
from ..judgement import LAST_RESORT
from ..judgement.natural import natural_meaning
from .agreements import Terms
from .bulk import Judged, cells_of
from .knowledge import Knowledge
from .rulebook import Line, Rulebook
from .situation import Situation, is_game

Sides = tuple[Terms, Terms]  # the dealer's side first

_MOST_CALLS_REMEMBERED = 16  # of one seat; no real auction is as long


class Turn(Rulebook):
    """A point in an auction."""

    def __init__(
        self, at: Situation, sides: Sides, heard: tuple[Meaning, ...] = (), by_the_tables: bool = True
    ) -> None:
        super().__init__(at, by_the_tables)
        self.sides, self.heard = sides, heard  # the last four calls

    @classmethod
    def following(cls, meaning: Meaning) -> Turn:
        """Worked out afresh; `Meaning.next_turn` is remembered."""
        before = meaning.turn
        at = before.at.after(meaning.call, meaning.rule, meaning.knowledge)
        rule, partners = meaning.rule, before.heard[-1] if before.heard else None
        by_the_tables = not (rule.of_card and rule.artificial) and (
            partners is None or (partners.turn.by_the_tables and not partners.rule.leaves_base)
        )
        return cls(at, before.sides, (*before.heard[-3:], meaning), by_the_tables)

    def meaning(self, call: Call) -> Meaning:
        return _meaning(self, call)

    def meanings(self) -> list[Meaning]:
        """Of every call that the system might make here, lowest first."""
        found = map(self.meaning, sorted({line.call for line in (*self.lines, *self.offers)}))
        return [meaning for meaning in found if meaning.in_system]

    def read(self, calls: Iterable[Call]) -> list[Meaning]:
        """The meaning of each of `calls`, made one after another from here."""
        found: list[Meaning] = []
        for call in calls:
            found.append((found[-1].next_turn if found else self).meaning(call))
        return found

    def after(self, *calls: Call) -> Turn:
        found = self
        for call in calls:
            found = _next_turn(_meaning(found, call))
        return found

    def bid_out(self, hands: Sequence[int], first: Call | None = None) -> tuple[Call, ...]:
        """The whole auction, if everyone goes on by the rules from here or from `first`. The dealer's hand is first."""
        turn = self
        while True:
            at = turn.at
            call, first = first or turn.choose(hands[len(at.calls) % 4]).call, None
            if call is PASS and at.last_chance:
                return (*at.calls, call)
            turn = _next_turn(_meaning(turn, call))

    def judges(self, call: Call, hand: int) -> bool:
        """Whether `call` is the offer that the hand would take."""
        return self.offers[self.judge.best(hand)].call is call

    def __reduce__(self) -> tuple[Any, ...]:
        return turn, (self.sides, self.at.calls)


class Meaning:
    """What `call` shows at `turn`.

    `lines` are the rules that give it, of those that agree with the seat's earlier calls if any do; a call that no
    rule gives has its natural meaning, and is not `in_system`. Where it `contradicts` the seat's earlier calls, they
    are forgotten. `cells` holds every hand that would have made them all.
    """

    def __init__(self, turn: Turn, call: Call) -> None:
        self.turn, self.call = turn, call
        self._knowledge: Knowledge | None = None
        at, decided = turn.at, [line for line in turn.lines if line.call is call]
        self.lines, self.cells, self.judged = [], 0, False
        for line in decided:
            if line.cells:
                self.lines.append(line)
                self.cells |= line.cells
        offered = [] if self.lines and self._only_tables_give() else [o for o in turn.offers if o.call is call]
        for line in offered:
            if cells := self._come_to(line):
                self.lines.append(line)
                self.cells, self.judged = self.cells | cells if self.cells else cells, True
        self.in_system = bool(self.lines)
        if not self.lines:
            self.lines = (decided + offered)[:1] or [Line(call, natural_meaning(at, call), None)]
            self.cells = cells_of(self.lines[0].rule.hand)[0] & at.me.has.cells
        self.rule = self.lines[0].rule
        self.written = bool(decided or offered)
        self.contradicts = not self.cells and bool(cells_of(self.rule.hand)[0])
        self.cells = self.cells or cells_of(self.rule.hand)[0] or at.me.has.cells

    def _only_tables_give(self) -> bool:
        call, turn = self.call, self.turn
        if call is PASS or is_game(call) or turn.at.forced:
            return not turn.undecided
        return not any(line.call is call for line in turn.tables_offers)

    def _come_to(self, offer: Line) -> int:
        cells = self.turn.undecided
        if offer.rule.hand is not anything:
            cells &= cells_of(offer.rule.hand)[0]
        for other in self.turn.offers if offer.rule.judged == LAST_RESORT else ():
            if other is offer:
                break
            if other.rule.judged != LAST_RESORT:
                cells &= ~cells_of(other.rule.hand)[1]
        return cells

    @property
    def text(self) -> str:
        """The sentence that a partner would tell the table."""
        return sentence_of(self)

    @property
    def ranges(self) -> str:
        """`picture` in brief."""
        return ranges_of(self)

    @property
    def source(self) -> str:
        """The title of its table; "judgement"; or "none" if no rule gives it."""
        table = self.lines[0].table
        return table.title if table else "judgement" if self.written else "none"

    def is_made_by(self, hand: int) -> bool:
        """Whether the rules give `hand` this call."""
        return self.turn.choose(hand).call is self.call

    @property
    def turns_on_details(self) -> bool:
        """Whether more than points and shape goes into the choice between this call and the others."""
        return self.judged or any(details_of(line.rule.hand) for line in self.turn.lines)

    @cached_property
    def detail(self) -> Constraint | None:
        """Suit quality, stoppers, aces and the like, if every rule for the call asks for some."""
        ways = []
        for line in self.lines:
            parts = [clause.constraint for clause in Clause(line.rule.hand, (Seat.NORTH,)).conjuncts()]
            parts = [
                part for part in parts if details_of(part) and not any(each.counts_hcp for each in details_of(part))
            ]
            if not parts:
                return None
            ways.append(all_of(*parts))
        return any_of(*ways)

    @property
    def is_reply(self) -> bool:
        """Whether this is one of the set replies to partner's artificial call."""
        asked = self.turn.at.partner.rule
        tables = (line.table for line in self.lines)
        return (
            self.in_system
            and asked is not None
            and asked.artificial
            and all(each and each is asked.then for each in tables)
        )

    @cached_property
    def cells_alone(self) -> int:
        """As `cells`, whatever the seat showed before."""
        return self.shows._cells

    @property
    def earlier(self) -> Meaning | None:
        """The seat's call before this one, unless it is forgotten."""
        heard = self.turn.heard
        too_old = len(self.turn.at.me.calls) % _MOST_CALLS_REMEMBERED == 0
        return None if self.contradicts or too_old else heard[0]

    @property
    def knowledge(self) -> Knowledge:
        """Of the seat, with this call."""
        if self._knowledge is None:
            self._knowledge = self._find_knowledge()
        return self._knowledge

    def _find_knowledge(self) -> Knowledge:
        turn, call, known = self.turn, self.call, self.turn.at.me.has
        if self.in_system and not turn.lines and (len(turn.offers) == 1 or self._is_idle()):
            return known
        lines = turn.lines
        if not self.judged:
            lines = lines[: max((n + 1 for n, line in enumerate(lines) if line.call is call), default=0)]
        rules = [(condition_of(line.rule.hand), line.call is call) for line in lines if line.cells]
        if not self.in_system:
            rules = [(condition_of(self.rule.hand), True)]
        judge = turn.judge if self.judged and len(turn.offers) > 1 else None
        if self.judged and judge is None:
            rules.append((condition_of(anything), True))
        return Knowledge(known if self.earlier else None, rules, judge, call.number, self.cells)

    def _is_idle(self) -> bool:
        """Whether this is a pass that tells too little to be worth working out."""
        at = self.turn.at
        if self.call is not PASS or at.last_bid is None:
            return False
        if at.ours:
            return is_game(at.last_bid) and not at.contested
        return not (at.me.acted or at.partner.acted) and (len(at.since_opening) > 4 or is_game(at.last_bid))

    @cached_property
    def shows(self) -> Constraint:
        """Exactly the hands that make the call here; or, for a call outside the system, its natural meaning."""
        turn, call = self.turn, self.call
        ways: list[Constraint] = []
        denied: list[Constraint] = []
        for line in turn.lines:
            if line.call is call:
                ways.append(all_of(line.rule.hand, *denied))
            else:
                denied.append(~line.rule.hand)
        if promises := [line.rule.hand for line in turn.offers if line.call is call]:
            best = [Judged(partial(turn.judges, call), "no better call")] if len(turn.offers) > 1 else []
            ways.append(all_of(any_of(*promises), *denied, *best))
        shown = any_of(*ways)
        if self.in_system or shown.possible:
            return shown
        return self.rule.hand if self.rule.hand.possible else anything

    @cached_property
    def picture(self) -> Constraint:
        """All that the seat has shown, with this call."""
        both = self.shows if self.earlier is None else self.earlier.picture & self.shows
        return next(picture for picture in (both, self.shows, anything) if picture.possible)

    @property
    def next_turn(self) -> Turn:
        return _next_turn(self)

    def __reduce__(self) -> tuple[Any, ...]:
        return Turn.meaning, (self.turn, self.call)


# A turn refers only to those before it, so these bound the memory.
_meaning = lru_cache(maxsize=3072)(Meaning)
_next_turn = lru_cache(maxsize=3072)(Turn.following)


@lru_cache(maxsize=64)
def _first_turn(sides: Sides) -> Turn:
    return Turn(Situation.start(*sides), sides)


def turn(sides: Sides, calls: tuple[Call, ...]) -> Turn:
    """The turn that follows `calls`."""
    return _first_turn(sides).after(*calls)


def forget() -> None:
    """Drop every turn that has been worked out, as when the fitted numbers have changed."""
    for remembered in (_meaning, _next_turn, _first_turn):
        remembered.cache_clear()
