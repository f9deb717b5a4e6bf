"""Natural bids up to the five level: part-scores, invitations, games, and forcing bids that look for the strain."""

from __future__ import annotations

from overtrick.model import Strain

from ..engine.rules import GAME, ONE_ROUND, Rules, offer
from ..engine.situation import GAME_LEVEL, Situation, is_game
from ..outlook import Outlook
from ..words import NOTRUMP
from .promises import in_notrump, in_suit, share_of, short_of_game, to_stop, within_reach


def new_suit_forces(at: Situation, suit: Strain) -> bool:
    if suit in at.our_suits or not at.partner.acted or at.asked_to_take_out or at.rho.last == "1NT":
        return False
    if at.ours and at.doubles and at.last_chance:
        return False
    if at.level(suit) == 3:
        return at.ours or not at.passed_hand
    return at.me.has.ceiling > 15 and not at.passed_hand and at.partner.last != "1NT" and _is_responder(at)


def _is_responder(at: Situation) -> bool:
    """Whether partner entered the auction first."""
    entered = [next((n for n, call in enumerate(seat.calls) if call != "P"), 99) for seat in (at.me, at.partner)]
    return entered[1] < entered[0] + (len(at.partner.calls) > len(at.me.calls))


def suit_bids(at: Situation, outlook: Outlook) -> Rules:
    assert at.last_bid is not None
    at_game = at.ours and is_game(at.last_bid) and not at.forced
    for suit in at.open_suits:
        level, game = at.level(suit), GAME_LEVEL[suit.number]
        if at_game and (suit is at.last_bid.strain or (at.bidder is at.me and not at.doubles)):
            continue
        if level < game and not at_game:
            yield from _with_partner(at, outlook, suit) if at.partner.acted else _alone(at, suit)
        if level <= 5:
            yield from _game(at, outlook, suit, max(level, game))


def _alone(at: Situation, suit: Strain) -> Rules:
    level, name = at.level(suit), suit.full_name
    if suit in at.me.suits:
        yield offer(at.bid(suit), in_suit(suit, 5 if level < 3 else 6), f"Competes, with long {name}", "rebid")
    elif at.me.acted:
        yield offer(at.bid(suit), in_suit(suit, 4 if level < 3 else 5), f"Competes, with {name} too", "rebid")
    else:
        hand = in_suit(suit, 5 if level < 4 else 6, 4 + level)
        yield offer(at.bid(suit), hand, f"Natural, with long {name}", "late entry")


def _with_partner(at: Situation, outlook: Outlook, suit: Strain) -> Rules:
    level, name, bid = at.level(suit), suit.full_name, at.bid(suit)
    new, partners = suit not in at.our_suits, suit in at.partner.suits
    least = min(outlook.cards_for(suit, 6.6 if level < 3 else 7.2), 6)
    if at.asked_to_take_out and suit not in at.me.suits:
        yield offer(bid, in_suit(suit, 4 if new else max(least, 3)), f"Answers the double, in {name}", "answer")
        least = 4
    elif new and (at.we.game_forced or new_suit_forces(at, suit)):
        least = 5 if level > 3 or (level == 3 and at.their_suits and suit.is_minor) else 4
        hand = in_suit(suit, least, 0 if at.we.game_forced else share_of(at, 16 + 2 * min(level, 3)))
        if level < 4 or not at.we.trumps:
            yield offer(bid, hand, f"Natural, with {name}", "new suit", forcing=ONE_ROUND)
        return
    elif new:
        least = 4 if level == 1 or (level == 2 and at.me.acted) else 5
        yield offer(bid, in_suit(suit, least), f"Natural, with {name}", "new part-score")
        least = 5
    elif at.we.game_forced or (at.ours and level == 4 and at.level(NOTRUMP) <= 3):
        least = min(outlook.cards_for(suit, 7.1), 6) if partners else min(max(5, at.me.has.sure[suit]), 6)
        says = f"Support for {name}" if partners else f"Length in {name}"
        hand = in_suit(suit, least, 0 if at.we.game_forced else share_of(at, 23))
        yield offer(bid, hand, says, "support" if partners else "length", forcing=GAME)
        return
    else:
        least = least if partners else max(least, 5)
        most = short_of_game(at) if suit.is_major else short_of_game(at) + 3
        if at.ours and at.last_bid is not None and at.last_bid.strain is suit:
            yield offer(bid, in_suit(suit, least, 0, most), f"A raise in {name}, in case partner has more", "raise")
        elif partners:
            says = f"Returns to {name}" if at.ours else f"Competes in {name}"
            yield offer(bid, in_suit(suit, least, 0, most + 1), says, "preference")
        else:
            yield offer(bid, in_suit(suit, least, 0, most), f"Long {name}; not forcing", "own suit")
    if level < 3:
        yield from _jump(at, suit, least if at.asked_to_take_out else min(outlook.cards_for(suit, 7.7), 6), new)


def _jump(at: Situation, suit: Strain, least: int, new: bool) -> Rules:
    name = suit.full_name
    if new and not at.asked_to_take_out:
        if within_reach(at, hcp := share_of(at, 23)):
            yield offer(at.bid(suit, 1), in_suit(suit, 5, hcp), f"Game values, with {name}", "jump shift", forcing=GAME)
    elif within_reach(at, hcp := share_of(at, 18)):
        yield offer(
            at.bid(suit, 1), in_suit(suit, least, hcp, short_of_game(at)), f"Invites game, with {name}", "invitation"
        )


def _game(at: Situation, outlook: Outlook, suit: Strain, level: int) -> Rules:
    least = min(outlook.cards_for(suit, 7.1 if level == 4 else 7.5), 6)
    if at.partner.has.sure[suit] < 4 and suit not in at.partner.suits:
        asked = at.asked_to_take_out and (level == at.level(suit) or at.partner.has.sure[suit] == 3)
        likely = at.partner.has.length[suit.number] > (3.3 if at.partner.last == "3NT" else 2.75)
        hinted = at.partner.acted and (likely or (at.contested and not at.partner.bid_notrump))
        least = 4 if asked else max(least, 5 if hinted else 6)
    hcp = (
        0 if at.contested or at.forced else share_of(at, (15 if suit.is_major else 18) + 4 * (suit not in at.our_suits))
    )
    if within_reach(at, hcp) and least <= at.me.has.most[suit.number] + 2:
        kind = "minor game" if suit.is_minor else "major game" if level == 4 else "five level"
        aim = ", bid to make or as a sacrifice" if at.contested else ""
        yield offer(f"{level}{suit}", in_suit(suit, least, hcp), f"To play in {suit.full_name}{aim}", kind)


def notrump_bids(at: Situation) -> Rules:
    level, guarded = at.level(NOTRUMP), to_stop(at)
    major_agreed = at.we.trumps is not None and at.we.trumps.is_major
    if level > 3:
        return
    stopper = ", with their suit stopped" if guarded else ""
    if level < 3 and at.partner.acted and not major_agreed:
        if at.we.game_forced:
            says = f"Suited to no trumps{stopper}"
            yield offer(at.bid(NOTRUMP), in_notrump(guarded, 1, 0), says, "forcing notrump", forcing=ONE_ROUND)
        else:
            if level == 1:
                yield offer(
                    "1NT",
                    in_notrump(guarded, 1, share_of(at, 16), short_of_game(at)),
                    f"To play{stopper}",
                    "one notrump",
                )
            if within_reach(at, hcp := share_of(at, 20.5)):
                yield offer(
                    "2NT", in_notrump(guarded, 1, hcp, short_of_game(at)), f"Invites 3NT{stopper}", "two notrump"
                )
    hcp = 0 if at.we.game_forced else share_of(at, 20 if at.partner.acted else 22)
    if within_reach(at, hcp):
        yield offer("3NT", in_notrump(guarded, 2 * major_agreed, hcp), f"To play{stopper}", "three notrump")
