"""What a player would take a call to mean where no rule gives it."""

from __future__ import annotations

from overtrick.dealing import anything, semibalanced
from overtrick.model import Call, Strain
from overtrick.model.calls import DOUBLE, PASS

from ..engine.rules import ONE_ROUND, Rule
from ..engine.situation import Situation, is_game
from ..outlook import Outlook
from ..words import NOTRUMP, cards, points
from .contracts import new_suit_forces
from .defending import takes_out
from .promises import share_of


def natural_meaning(at: Situation, call: Call) -> Rule:
    if call is PASS:
        return Rule(call, anything, "Passes, although partner asked for a bid")
    if call is DOUBLE:
        takeout = takes_out(at)
        return Rule(call, anything, "For take-out" if takeout else "For penalties", artificial=takeout)
    if call.strain is None:
        return Rule(call, anything, "Expects to make the contract")
    return _notrump(at, call) if call.strain is NOTRUMP else _suit(at, call, call.strain)


def _notrump(at: Situation, call: Call) -> Rule:
    if call.level < 3 and not at.partner.acted and at.their_suits and (at.passed_hand or at.me.calls):
        return Rule(call, anything, "Unusual: asks partner to choose a suit", forcing=ONE_ROUND, artificial=True)
    if call.level < 3:
        return Rule(call, semibalanced, "Natural, with a fairly even hand")
    hcp = share_of(at, 12 + 3 * min(call.level, 6)) if at.partner.acted else 10
    says = "Invites a slam in no trumps" if call.level in (4, 5) else "To play"
    return Rule(call, points(hcp), says)


def _suit(at: Situation, call: Call, suit: Strain) -> Rule:
    name, jump = suit.full_name, call.level - at.level(suit)
    if suit in at.their_suits and suit not in at.our_suits and not is_game(call):
        fit = at.we.trumps or (at.partner.suits[0] if at.partner.suits else None)
        says = f"Cue bid: a good hand, usually with support for {fit.full_name}" if fit else "Cue bid: a strong hand"
        return Rule(call, anything, says, forcing=ONE_ROUND, artificial=True, agrees=fit)
    if suit in at.partner.suits:
        least = max(2, min(Outlook(at).cards_for(suit, 7.1), 4))
        return Rule(call, cards(suit, least), f"To play in {name}" if is_game(call) else f"Support for {name}")
    if at.we.trumps and not is_game(call):
        return Rule(call, anything, f"A try, with values in {name}", forcing=ONE_ROUND, artificial=True)
    if is_game(call) or jump > 1:
        least = 7 if at.last_bid is None else 6 if jump > 0 else 5
        says = f"To play, with long {name}" if at.partner.acted else f"Pre-emptive, with long {name}"
        return Rule(call, cards(suit, least), says)
    least = 5 if jump or suit in at.me.suits or not at.partner.acted else 4
    return Rule(
        call, cards(suit, least), f"Natural, with {name}", forcing=ONE_ROUND if new_suit_forces(at, suit) else None
    )
