"""What a card's own calls leave undone: hands that have no call, and calls that can never be made."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby, takewhile
from typing import NamedTuple

from overtrick.dealing import Constraint, Measure, any_of, anything, hcp
from overtrick.dealing.cells import MOST_HCP, ROW, hcp_range
from overtrick.dealing.constraints import condition_of, details_of
from overtrick.model import Auction, Call, Hand, Seat
from overtrick.model.calls import DOUBLE, PASS

from ..api import System, card_of, first_turn
from ..engine.knowledge import Knowledge
from ..engine.meanings import Turn
from ..engine.own_calls import OwnCall, applying
from ..engine.patterns import pattern_of
from ..engine.rulebook import Line, Rulebook
from ..explaining.ranges import in_brief
from .places import line_of_call

_MOST_CASES = 24  # of one pattern


class Gap(NamedTuple):
    """Hands for which neither the card nor its base has a call after `auction`."""

    auction: Auction
    hands: str | None  # None where the card gives no replies at all
    example: Hand
    instead: Call  # what the example calls
    lost: Call | None  # what the base would have had it call, if the card has given that another meaning


class DeadCall(NamedTuple):
    """An entry by which no hand ever calls."""

    line: int
    after: str
    call: str
    cause: str


def turns_of(system: System, vulnerable: str = "None") -> Iterator[tuple[Auction, Turn]]:
    """Where the card speaks, with North to call."""
    patterns = dict.fromkeys(own.after for own in card_of(system).choices.calls)
    cases = (auction for after in patterns for auction, _ in pattern_of(after).cases()[:_MOST_CASES])
    for auction in dict.fromkeys(cases):
        dealer = Seat.NORTH.after(-len(auction) % 4)
        yield auction, first_turn(system, Seat.NORTH, dealer, vulnerable, None).after(*auction)


def _everywhere(system: System) -> Iterator[tuple[Auction, Turn]]:
    yield from turns_of(system)
    if any(own.vulnerable is not None for own in card_of(system).choices.calls):
        yield from turns_of(system, "All")


def gaps_of(system: System) -> list[Gap]:
    """At each auction of the card, and after each of its artificial calls."""
    turns: dict[tuple[Auction, bool], Turn] = {}
    for auction, turn in _everywhere(system):
        if _stray_call(turn) is None:
            turns[auction, turn.at.we.vulnerable] = turn
            for line in turn.lines:
                if line.cells and line.rule.leaves_base and line.rule.artificial:
                    turns[auction.after(line.call).after(PASS), turn.at.we.vulnerable] = turn.after(line.call, PASS)
    gaps = (gap for (auction, _), turn in turns.items() for gap in _gaps(auction, turn))
    found: dict[object, Gap] = {}
    for gap in gaps:  # once, whether they pass or double
        found.setdefault((*(PASS if call is DOUBLE else call for call in gap.auction), gap.hands, gap.lost), gap)
    return list(found.values())


def _gaps(auction: Auction, turn: Turn) -> Iterator[Gap]:
    left = 0 if turn.complete else turn.undecided
    base = Rulebook(turn.at, turn.by_the_tables, with_card=False)
    if not base.lines:
        for cells in _runs_of_points(left):
            yield from _gap(auction, turn, cells, anything, None)
        return
    for line in turn.lines:
        left |= line.cells if line.call is PASS and not line.rule.of_card else 0
    replaced = {line.call for line in turn.lines if line.rule.of_card} - {PASS}
    for call in sorted(replaced):
        cells = 0
        for line in base.lines:
            cells |= line.cells if line.call is call else 0
        hands = any_of(*(line.rule.hand for line in base.lines if line.call is call))
        for run in _runs_of_points(cells & left):
            yield from _gap(auction, turn, run, hands, call)


def _runs_of_points(cells: int) -> Iterator[int]:
    """Weak hands and strong ones are told apart."""
    rows = (cells & (1 << ROW) - 1 << ROW * points for points in range(MOST_HCP + 1))
    return (sum(run) for held, run in groupby(rows, key=bool) if held)


def _gap(auction: Auction, turn: Turn, cells: int, hands: Constraint, lost: Call | None) -> Iterator[Gap]:
    """Cells know only points and shape, so a gap is believed when a hand has been found in it."""
    hands &= hcp(*hcp_range(cells))
    ways = [(~hands, False), *((line.rule.hand, not _is_a_call(line)) for line in turn.lines), (anything, True)]
    rules = [(condition_of(way), in_the_gap) for way, in_the_gap in ways]
    for hand in Knowledge(turn.at.me.has, rules, None, 0, cells).shown.hands:
        if (hands & _shown(turn))(Hand.from_bits(hand)) and not _is_a_call(chosen := turn.choose(hand)):
            yield Gap(auction, _in_words(turn, hands, chosen), Hand.from_bits(hand), chosen.call, lost)
            return


def _in_words(turn: Turn, hands: Constraint, chosen: Line) -> str | None:
    taken = any_of(*(line.rule.hand for line in takewhile(lambda line: line is not chosen, turn.lines)))
    counts = [measure for measure in details_of(taken) if isinstance(measure, Measure) and measure.counts_hcp]
    return in_brief(_shown(turn) & hands & ~taken, sorted(counts, key=str)) if taken.possible else None


def _shown(turn: Turn) -> Constraint:
    return turn.heard[0].picture if turn.at.me.calls else anything


def _is_a_call(line: Line) -> bool:
    """Neither judgement's, nor the pass with which a base's table ends."""
    return line.rule.of_card or not (line.rule.judged or line.call is PASS)


def dead_calls_of(system: System) -> list[DeadCall]:
    card = card_of(system)
    causes: dict[int, str] = {}  # by the entry's identity, since two may be equal; empty once it has been made
    for _, turn in _everywhere(system):
        earlier: list[tuple[OwnCall, Constraint]] = []
        for call, (own, suits) in applying(turn.at, card.choices.calls):
            hand = own.hand(suits, turn.at.ranges.notrump)
            if turn.at.is_legal(call):
                cause = _why_never(turn, own, call, hand, earlier)
                causes[id(own)] = cause and causes.get(id(own), cause)
                earlier += [(own, hand)] * (call is not PASS or not turn.at.must_call)
    return [
        DeadCall(line_of_call(card.text, index), own.after, own.call, causes[id(own)])
        for index, own in enumerate(card.choices.calls)
        if causes.get(id(own))
    ]


def _why_never(
    turn: Turn, own: OwnCall, call: Call, hand: Constraint, earlier: list[tuple[OwnCall, Constraint]]
) -> str:
    """Nothing, if some hand may make it. One case of a pattern with `*`, `?` or `#` says little about the others."""
    if not hand.possible:
        return f"no hand has {hand}"
    vague = any(sign in own.after for sign in "*?#")
    left = hand & ~any_of(*(taken for other, taken in earlier if not vague or other.after == own.after))
    if not left.possible:
        return "entries above it take every hand that fits"
    if vague:
        return ""
    if stray := _stray_call(turn):
        return f"no hand calls {stray.symbol} earlier in that auction"
    if call is PASS and turn.at.must_call:
        return "the auction is forcing"
    if not (left & _shown(turn)).possible:
        return f"no hand that has shown {in_brief(_shown(turn))} comes to it"
    return ""


def _stray_call(turn: Turn) -> Call | None:
    """The side's last call that its system gives to no hand."""
    while len(turn.heard) >= 2:
        if not (ours := turn.heard[-2]).in_system:
            return ours.call
        turn = ours.turn
    return None
