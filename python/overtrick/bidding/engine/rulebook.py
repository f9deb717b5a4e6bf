"""The rules in force at each turn. Choosing a call and reading one both go by that one list."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from overtrick._core.bidding import Judge
from overtrick.dealing import anything
from overtrick.dealing.cells import hcp_range
from overtrick.model import Call, Strain
from overtrick.model.calls import CALLS, PASS

from ..fitted import SETTINGS, offer_weights
from ..judgement import last_resorts, offers
from ..judgement.slams import enough_aces
from ..judgement.stakes import stakes
from ..words import points
from .bulk import cells_of, test_of
from .rules import Rule, Table
from .situation import Situation, is_game

_CALLS = {str(call): call for call in CALLS}


@dataclass(slots=True)
class Line:
    """A rule in force."""

    call: Call
    rule: Rule
    table: Table | None  # None for judgement
    cells: int = 0  # of a rule that decides: the hands that come to it and may fit it, of those that the seat has shown


class Rulebook:
    """One turn's rules: those that decide, in order, and then the offers, of which some fits any hand."""

    def __init__(self, at: Situation) -> None:
        self.at = at
        self.lines: list[Line] = []
        self.undecided = at.me.has.cells  # the hands that may come to the offers
        self.complete = False  # whether a rule takes every hand that is left
        self._claimed: dict[Call, Rule] = {}  # a call acts in one way only
        self.tables_offers: list[Line] = []
        self._may_pass = not (at.must_call or at.must_correct)
        for table, rule in self._written():
            if (line := self._in_force(table, rule)) is None:
                continue
            if rule.judged:
                self.tables_offers.append(line)
                continue
            some, every = cells_of(line.rule.hand)
            line.cells = self.undecided & some
            if line.cells:
                self._claimed.setdefault(line.call, line.rule)
                self.undecided ^= line.cells & every
            self.lines.append(line)
            if line.rule.hand is anything:
                self.complete = True
                break

    def _written(self) -> Iterator[tuple[Table, Rule]]:
        """Conventions' own tables, the replies that partner asked for, and the system's tables."""
        at = self.at
        asked = at.partner.rule and at.partner.rule.then
        if asked and at.interfered and not asked.over_bids:
            asked = None
        for pattern, table in at.we.terms.agreements.patterns_for(len(at.since_opening)):
            if (suits := pattern.match(at.since_opening)) is not None:
                if asked and not table.overrules:
                    yield from ((asked, rule) for rule in asked(at))
                    asked = None
                yield from ((table, rule) for rule in table(at, *suits))
        if asked:
            yield from ((asked, rule) for rule in asked(at))

    def _in_force(self, table: Table | None, rule: Rule) -> Line | None:
        at = self.at
        if rule.call is None or (rule.part_of is not None and rule.part_of not in at.conventions):
            return None
        call = _CALLS[rule.call]
        if not at.is_legal(call) or (table and call in self._claimed and not rule.acts_like(self._claimed[call])):
            return None
        if call is PASS and not self._may_pass:
            accepts = at.last_bid is not None and rule.agrees is at.last_bid.strain and not at.must_call
            return Line(call, rule, table) if accepts else None
        if call.level > 5 and (aces := enough_aces(at, call, rule)) is not None:
            rule.hand &= aces  # a slam's rule is written afresh for each turn
        return Line(call, rule, table)

    @cached_property
    def offers(self) -> list[Line]:
        if self.complete:
            return []
        at, claimed, found = self.at, dict(self._claimed), []
        for offer in self.tables_offers:
            if offer.rule.acts_like(claimed.setdefault(offer.call, offer.rule)):
                found.append(offer)
        tabled, forced, taken = dict(claimed), at.forced, {line.call for line in found}
        for rule in offers(at):
            if rule.call in taken:
                continue
            if (line := self._in_force(None, rule)) and self._may_offer(line, tabled, claimed, forced):
                found.append(line)
        if not any(line.rule.hand is anything for line in found):
            for rule in last_resorts(at):
                if (line := self._in_force(None, rule)) and self._may_offer(line, tabled, claimed, False):
                    found.append(line)
                    if line.rule.hand is anything:
                        break
        return found

    def _may_offer(self, line: Line, tabled: dict[Call, Rule], claimed: dict[Call, Rule], forced: bool) -> bool:
        """Judgement stretches a table's part-score bid only if it must bid, and then in shape but not in points."""
        first = claimed.setdefault(line.call, line.rule)
        if first is line.rule or line.call is PASS:
            return True
        if first.artificial or line.rule.artificial or not line.call.level:
            return line.call not in tabled and line.rule.acts_like(first)
        if first.part_of and first.then and line.call in tabled:  # a convention's step, in the trump suit
            return False
        hand = line.rule.hand
        if line.call in tabled and not is_game(line.call):
            if not forced or line.call.strain is Strain.NOTRUMP:
                return False
            spans = [hcp_range(each.cells) for each in self.lines if each.call is line.call and each.cells]
            hand &= points(min(spans)[0], max(most for _, most in spans))
        line.rule = replace(line.rule, hand=hand, forcing=first.forcing, then=first.then, agrees=first.agrees)
        return True

    @cached_property
    def judge(self) -> Judge:
        at, (first_rows, weights) = self.at, offer_weights()
        bid, meant = at.last_bid, at.meant
        assert bid is not None and bid.strain is not None and meant is not None
        setting = SETTINGS.index(setting_of(at))
        rows = []
        for line in self.offers:
            call, rule = line.call, line.rule
            about = rule.agrees or (call.strain if call.level and not rule.artificial else bid.strain)
            unfinished = rule.artificial or rule.forcing or (at.we.game_forced and call.level and not is_game(call))
            kind = first_rows[rule.judged or ""] + setting
            rows.append((call.number, kind, (about or Strain.NOTRUMP).number, not unfinished, test_of(rule.hand)))
        forced_on = (at.we if at.ours else at.they).game_forced and not at.last_chance
        playable = not (meant.artificial or meant.forcing or forced_on) or at.last_chance
        playable = playable or (at.doubles > 0 and not at.ours)
        standing = (bid.number - 3, at.ours, at.doubles, playable, at.we.vulnerable, at.they.vulnerable)
        return Judge(at.forecaster, stakes(at.we.terms, at.they.terms), weights, at.me.has.profile, standing, rows)

    def choose(self, hand: int) -> Line:
        for line in self.lines:
            if line.rule.hand._test(hand):
                return line
        return self.offers[self.judge.best(hand) if len(self.offers) > 1 else 0]


def setting_of(at: Situation) -> str:
    if at.ours:
        return "ours" if at.contested else "unopposed"
    return "last chance" if at.last_chance else "theirs"
