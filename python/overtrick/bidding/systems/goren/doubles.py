"""Goren's doubles. Only a first chance to double a suit, with partner silent, is for take-out."""

from __future__ import annotations

from dataclasses import replace

from overtrick.dealing import Constraint, all_of, any_of, anything
from overtrick.dealing.valuation import quick_tricks, stopper, winning_tricks
from overtrick.dealing.valuation.goren import defensive_tricks, responder_raise_points
from overtrick.model import Strain

from ...conventions import overcalls
from ...engine.rules import ONE_ROUND, Rule, Rules, replies, table
from ...engine.situation import Situation, is_game
from ...outlook import Outlook
from ...words import HEARTS, NO_MAJOR, NOTRUMP, SPADES, cards, longest_suit, points, stopped
from .valuation import count, winners


def _support(at: Situation) -> Constraint:
    return all_of(*(cards(suit, 3 if len(at.unbid) > 2 else 4) for suit in at.unbid))


def take_out(at: Situation, least: int) -> Rule:
    """With support for the unbid suits, or an excellent suit to fall back on."""
    own_suit = any_of(*(cards(suit, 5) & (winners(suit) >= 3) for suit in at.unbid))
    short = all_of(*(cards(suit, 0, 3) for suit in at.their_suits))
    hand = _support(at) & short & (count >= least) | own_suit & (count >= max(least, 16)) & points(15) | points(19)
    return Rule("X", hand, "For take-out", artificial=True, then=_RESPONSES)


def _suits_in_order(at: Situation, least: int = 4) -> list[tuple[Strain, Constraint]]:
    """Any major before a minor, and otherwise the longest."""
    majors = tuple(suit for suit in at.unbid if suit.is_major)
    return [(suit, longest_suit(suit, least, majors if suit.is_major else at.unbid)) for suit in at.unbid]


@replies("Responses to a take-out double", over_bids=True)
def _RESPONSES(at: Situation) -> Rules:
    assert at.last_bid is not None and at.last_bid.strain is not None
    if at.interfered:
        for suit, held in _suits_in_order(at):
            if at.level(suit) <= 2:
                value = responder_raise_points(suit)
                hand = held & value(7, 11) | cards(suit, 6) & value(7 - suit.is_major, 11)
                yield Rule(at.bid(suit), hand, f"A free bid in {suit.full_name}")
    elif at.doubles == 2:
        stiff = any_of(*(cards(suit, 0, 1) for suit in at.unbid))
        for least, hand in ((5, anything), (4, stiff)):
            for suit, held in _suits_in_order(at, least):
                yield Rule(at.bid(suit), held & hand, f"A rescue in {suit.full_name}")
        yield Rule("P", anything, "No suit worth naming")
    elif at.last_bid.strain is not NOTRUMP:
        yield from _forced_responses(at, at.last_bid.strain)


def _forced_responses(at: Situation, theirs: Strain) -> Rules:
    guarded = stopped(at.their_suits) & all_of(*(cards(suit, 0, 3) for suit in at.unbid if suit.is_major))
    stacked = cards(theirs, 4) & (winners(theirs) >= 3) & (winning_tricks >= 4)
    yield Rule("P", stacked, "For penalties, with three trump tricks")
    yield Rule(at.bid(theirs), (count >= 13) & points(11), "Cue bid: game values", forcing=ONE_ROUND, artificial=True)
    yield Rule("2NT", guarded & points(11, 12), "Their suit stopped: invites 3NT")
    yield Rule("1NT", guarded & points(8, 10), "Their suit stopped")
    for suit, held in _suits_in_order(at):
        if at.level(suit) <= 2:
            hand = held & (responder_raise_points(suit) >= 9) & points(8)
            yield Rule(at.bid(suit, 1), hand, f"Invites game, with {suit.full_name}")
    three_cards = [(suit, cards(suit, 3)) for suit in sorted(at.unbid, key=lambda suit: at.bid(suit) or "7NT")]
    for suit, held in _suits_in_order(at) + three_cards:
        says = f"The best suit, {suit.full_name}, and perhaps no points"
        yield Rule(at.bid(suit), held, says, then=_DOUBLERS_REBIDS.given(suit))


@replies("Rebids by the doubler")
def _DOUBLERS_REBIDS(at: Situation, suit: Strain) -> Rules:
    value = responder_raise_points(suit)
    for level, least, most in ((4, 22, 40), (3, 19, 21), (2, 16, 18)):
        if suit.is_major or level < 4:
            hand = cards(suit, 4) & value(least, most)
            yield Rule(f"{level}{suit}", hand, f"Four trumps, and worth the {level} level")
    for own in at.unbid:
        if at.level(own) <= 2:
            yield Rule(at.bid(own), longest_suit(own, 5) & points(15, 20), f"Too strong to overcall in {own.full_name}")


@table("Over their weak two", "2x", "2x P P")
def OF_A_WEAK_TWO(at: Situation, theirs: Strain) -> Rules:
    """The usual overcalls, with a sounder double."""
    for rule in overcalls.OVER_WEAK_TWOS(at, theirs):
        yield take_out(at, 16 - 3 * at.last_chance) if rule.call == "X" else rule


def of_a_pre_empt(at: Situation, theirs: Strain, strong: Constraint) -> Rule:
    assert at.last_bid is not None
    if at.last_bid.level == 3:
        hand = strong & (_support(at) & cards(theirs, 0, 2) | points(19) & ~stopper(theirs))
        return Rule("X", hand, "For take-out", artificial=True, then=_AFTER_A_PRE_EMPT.given(theirs))
    hand = strong & (quick_tricks >= 4)
    if theirs.is_major:
        prepared = cards(SPADES, 3) if theirs is HEARTS else anything
        return Rule("X", hand & prepared, "For penalties", then=_AFTER_A_PRE_EMPT.given(theirs))
    hand &= cards(HEARTS, 3) & cards(SPADES, 3)
    return Rule("X", hand, "For take-out, into a major", artificial=True, then=_AFTER_A_PRE_EMPT.given(theirs))


@replies("Responses to the double of a pre-empt")
def _AFTER_A_PRE_EMPT(at: Situation, theirs: Strain) -> Rules:
    assert at.last_bid is not None
    if at.last_bid.level == 3:
        no_major = all_of(*(cards(suit, 0, 3) for suit in at.unbid if suit.is_major))
        hand = points(6) & stopper(theirs) & cards(theirs, 3) & no_major
        yield Rule("P", hand, "For penalties, with a trump trick")
    elif theirs.is_minor:
        yield Rule("P", NO_MAJOR, "For penalties, with no major")
    else:
        yield Rule("4S", cards(SPADES, 5) & points(0, 11), "Long spades")
        yield Rule("P", points(0, 13), "Content to defend")


@table("Over their no-trump", "1NT|2NT|3NT", "1NT P P")
def OF_NOTRUMP(at: Situation) -> Rules:
    """The usual overcalls, and a double that is worth a 1NT opening."""
    for rule in overcalls.OVER_NOTRUMP(at):
        yield replace(rule, hand=points(16)) if rule.call == "X" else rule


def _partners_tricks(at: Situation) -> int:
    """What partner's calls promise in defence."""
    actions = [call for call in at.partner.calls if call != "P"]
    if not actions or at.partner.has.hcp < 6:
        return 0
    if actions[0] is at.since_opening[0]:
        return 4 if actions[0] == "1NT" else 3 if actions[0].level == 1 else 0
    if at.we_opened:
        return len(actions)
    return 3 if actions[0] == "X" else actions[0].level if at.partner.has.hcp > 9 and actions[0].level < 3 else 0


def _passed_a_suit(at: Situation) -> bool:
    """Whether this seat has already had a chance to double a suit."""
    return any(call.strain in at.their_suits for call in (*at.lho.calls[:-1], *at.rho.calls[:-1]))


@table("Penalty doubles", "...")
def FOR_PENALTIES(at: Situation) -> Rules:
    """Below game, it takes the tricks to beat them by two."""
    bid = at.last_bid
    if bid is None or at.ours or bid.strain not in at.their_suits or not (at.partner.acted or _passed_a_suit(at)):
        return
    needed = 8 - bid.level + (not is_game(bid)) - _partners_tricks(at)
    tricks = defensive_tricks(*(frozenset(suit.number for suit in player.suits) for player in (at.lho, at.rho)))
    no_fit = all_of(*(~Outlook(at).fit(suit) for suit in at.partner.suits))
    hand = (tricks >= max(needed, 3)) & no_fit & cards(bid.strain, max(3, 6 - bid.level))
    yield Rule("X", hand, "For penalties: our quick tricks should beat it")
