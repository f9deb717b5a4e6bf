"""The rules in force at each turn. Choosing a call and reading one both go by that one list."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from overtrick._core.bidding import Judge, Offer
from overtrick.dealing import anything
from overtrick.dealing.cells import hcp_range
from overtrick.dealing.constraints import condition_of
from overtrick.model import Call, Strain
from overtrick.model.calls import BIDS, CALLS, PASS

from ..fitted import ANCHORING, FIRST_ROWS, offer_weights
from ..judgement import LAST_RESORT, last_resorts, offers
from ..judgement.slams import enough_aces
from ..judgement.stakes import stakes
from ..words import NOTRUMP, points
from .bulk import cells_of
from .lookup import tables_at
from .own_calls import OWN_CALLS
from .part_scores import to_the_score
from .rules import Rule, Rules, Table, narrowed
from .situation import Situation, is_game
from .standing import standing_of

_CALLS = {str(call): call for call in CALLS}
_FIRST_SLAM = _CALLS["6C"].number


@dataclass(slots=True)
class Line:
    """A rule in force."""

    call: Call
    rule: Rule
    table: Table | None  # None for judgement
    cells: int = 0  # of a rule that decides: the hands that come to it and may fit it, of those that the seat has shown
    in_core: Offer | None = None  # of an offer


def _as_offer(call: Call, rule: Rule, table: Table | None) -> Line:
    about = rule.agrees or (None if rule.artificial else call.strain)
    playable, below_game = not (rule.artificial or rule.forcing), call.is_bid and not is_game(call)
    kind, strain = FIRST_ROWS[rule.judged or ""], -1 if about is None else about.number
    anchoring = ANCHORING.get(rule.judged or "", 1)
    in_core = Offer(
        call.number, kind, strain, playable, below_game, table is not None, anchoring, condition_of(rule.hand)
    )
    return Line(call, rule, table, 0, in_core)


@lru_cache(maxsize=8192)
def _judgements(rule: Rule) -> Line | None:
    return None if rule.call is None else _as_offer(_CALLS[rule.call], rule, None)


@lru_cache(maxsize=2048)
def _acting_as(rule: Rule, forcing: str | None, then: Table | None, agrees: Strain | None) -> Rule:
    return replace(rule, forcing=forcing, then=then, agrees=agrees)


class Rulebook:
    """One turn's rules: those that decide, in order, and then the offers, of which some fits any hand."""

    def __init__(self, at: Situation, by_the_tables: bool = True, with_card: bool = True) -> None:
        self.at, self.by_the_tables = at, by_the_tables  # see `tables_at`
        self.lines: list[Line] = []
        self.undecided = at.me.has.cells  # the hands that may come to the offers
        self.complete = False  # whether a rule takes every hand that is left
        self._claimed: dict[Call, Rule] = {}  # a call acts in one way only
        self._replaced: dict[Call, Table] = {}
        self.tables_offers: list[Line] = []
        self._may_pass = not (at.must_call or at.must_correct)
        self._offers: list[Line] | None = None
        self._judge: Judge | None = None
        if with_card and (own_calls := at.we.terms.agreements.own_calls):
            self._take_in(OWN_CALLS, OWN_CALLS(at, own_calls, by_the_tables))
        written = () if self.complete else tables_at(at, by_the_tables)
        for table, rules in self._at_this_score(written) if at.we.terms.part_score else written:
            self._take_in(table, rules)
            if self.complete:
                break

    def _take_in(self, table: Table, rules: Rules) -> None:
        claimed, replaced = self._claimed, self._replaced
        for rule in rules:
            if rule.call is None or not self._is_in_force(call := _CALLS[rule.call], rule):
                continue
            if table.replaces and call is not PASS:
                replaced.setdefault(call, table)
            if replaced and replaced.get(call, table) is not table:
                continue
            if call in claimed and not rule.acts_like(claimed[call]):
                continue
            if rule.of_card:
                claimed.setdefault(call, rule)
            elif call.level > 5 and (aces := enough_aces(self.at, call, rule)) is not None:
                rule.hand &= aces  # a table writes a slam's rule afresh for each turn
            if rule.judged:
                self.tables_offers.append(_as_offer(call, rule, table))
                continue
            some, every = cells_of(rule.hand)
            if cells := self.undecided & some:
                claimed.setdefault(call, rule)
                self.undecided ^= cells & every
            self.lines.append(Line(call, rule, table, cells))
            if rule.hand is anything:
                self.complete = True
                break

    def _at_this_score(self, tables: Iterable[tuple[Table, Rules]]) -> Iterator[tuple[Table, Rules]]:
        written = [(table, list(rules)) for table, rules in tables]
        claimed: dict[Call, Rule] = {}
        for rule in (rule for _, rules in written for rule in rules):
            if rule.call is not None and self._is_in_force(call := _CALLS[rule.call], rule):
                claimed.setdefault(call, rule)
        for table, rules in written:
            yield table, [to_the_score(self.at, rule, claimed) for rule in rules]

    def _is_in_force(self, call: Call, rule: Rule) -> bool:
        at = self.at
        if rule.part_of is not None and rule.part_of not in at.conventions:
            return False
        if call is PASS and not self._may_pass:
            return at.last_bid is not None and rule.agrees is at.last_bid.strain and not at.must_call
        return call.number >= at.lowest_bid or at.is_legal(call)

    @property
    def offers(self) -> list[Line]:
        if self._offers is None:
            self._offers = [] if self.complete else self._list_offers()
        return self._offers

    def _list_offers(self) -> list[Line]:
        at, claimed, found = self.at, dict(self._claimed), []
        for offer in self.tables_offers:
            if offer.rule.acts_like(claimed.setdefault(offer.call, offer.rule)):
                found.append(offer)
        tabled, taken, lowest = dict(claimed), [line.call for line in found], at.lowest_bid
        for rule in offers(at):
            line = _judgements(to_the_score(at, rule, claimed) if at.we.terms.part_score else rule)
            if line is None or (call := line.call) in taken:
                continue
            if lowest <= call.number < _FIRST_SLAM and call not in claimed and rule.part_of is None:  # as most are
                claimed[call] = line.rule
                found.append(line)
            elif line := self._allowed(line, tabled, claimed, at.forced):
                found.append(line)
        for line in found:
            if line.rule.hand is anything:
                return found
        for rule in last_resorts(at):
            if (line := _judgements(rule)) and (line := self._allowed(line, tabled, claimed, False)):
                found.append(line)
                if line.rule.hand is anything:
                    break
        return found

    def _allowed(self, line: Line, tabled: dict[Call, Rule], claimed: dict[Call, Rule], forced: bool) -> Line | None:
        """Judgement stretches a table's part-score bid only if it must bid, and then in shape but not in points."""
        call, rule = line.call, line.rule
        if not self._is_in_force(call, rule):
            return None
        if call.level > 5 and (aces := enough_aces(self.at, call, rule)) is not None:
            rule = narrowed(rule, aces)
        first = claimed.setdefault(call, rule)
        if first is rule or call is PASS:
            return _judgements(rule)
        if first.of_card:
            return _judgements(rule) if call is BIDS[-1] and rule.judged == LAST_RESORT else None
        if first.artificial or rule.artificial or not call.level:
            return _judgements(rule) if call not in tabled and rule.acts_like(first) else None
        if first.part_of and first.then and call in tabled:  # a convention's step, in the trump suit
            return None
        if call in tabled and not is_game(call):
            if not forced or call.strain is NOTRUMP:
                return None
            spans = [hcp_range(each.cells) for each in self.lines if each.call is call and each.cells]
            rule = narrowed(rule, points(min(spans)[0], max(most for _, most in spans)))
        return _judgements(_acting_as(rule, first.forcing, first.then, first.agrees))

    @property
    def judge(self) -> Judge:
        if self._judge is None:
            at, rows = self.at, [line.in_core for line in self.offers if line.in_core]
            worth, weights = stakes(at.we.terms, at.they.terms), at.we.terms.weights or offer_weights()
            self._judge = Judge(at.forecaster, worth, weights, at.me.has.profile, standing_of(at), rows)
        return self._judge

    def choose(self, hand: int) -> Line:
        for line in self.lines:
            if condition_of(line.rule.hand).fits(hand):
                return line
        offered = self.offers
        return offered[self.judge.best(hand) if len(offered) > 1 else 0]
