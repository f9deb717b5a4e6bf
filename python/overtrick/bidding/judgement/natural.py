"""What a player would take a call to mean where no rule gives it."""

from __future__ import annotations

from overtrick.dealing import anything, semibalanced
from overtrick.model import Call, Strain
from overtrick.model.calls import DOUBLE, PASS

from ..conventions import BLACKWOOD, KEYCARD
from ..conventions.slams import ace_ask
from ..engine.rules import ONE_ROUND, Rule
from ..engine.situation import Situation, is_game
from ..outlook import Outlook
from ..words import NOTRUMP, cards, control, points
from .defending import takes_out
from .promises import share_of
from .slams import is_after_notrump, presumed_trumps
from .suits import new_suit_forces


def natural_meaning(at: Situation, call: Call) -> Rule:
    if call is PASS:
        return Rule(call, anything, "Passes, although partner asked for a bid" if at.forced else "Nothing to say")
    if call is DOUBLE:
        takeout = takes_out(at)
        return Rule(call, anything, "For take-out" if takeout else "For penalties", artificial=takeout)
    if call.strain is None:
        return Rule(call, anything, "Expects to make the contract")
    return _notrump(at, call) if call.strain is NOTRUMP else _suit(at, call, call.strain)


def _notrump(at: Situation, call: Call) -> Rule:
    if call.level < 3 and not at.partner.acted and at.their_suits and (at.passed_hand or at.me.calls):
        return Rule(call, anything, "Unusual: asks partner to choose a suit", forcing=ONE_ROUND, artificial=True)
    if call == "4NT" and at.partner.acted and not is_after_notrump(at) and (at.plays(KEYCARD) or at.plays(BLACKWOOD)):
        return ace_ask(at, points(share_of(at, 22)), presumed_trumps(at))
    if call.level < 3:
        return Rule(call, semibalanced, "Natural, with a fairly even hand")
    hcp = share_of(at, 12 + 3 * min(call.level, 6)) if at.partner.acted else 10
    says = "Invites a slam in no trumps" if call.level in (4, 5) else "To play"
    return Rule(call, points(hcp), says)


def _suit(at: Situation, call: Call, suit: Strain) -> Rule:
    name, jump = suit.full_name, call.level - at.level(suit)
    is_theirs = not is_game(call) or (call.level < 6 and max(at.lho.has.sure[suit], at.rho.has.sure[suit]) >= 5)
    if suit in at.their_suits and suit not in at.our_suits and is_theirs:
        fit = at.we.trumps or (at.partner.suits[0] if at.partner.suits else None)
        says = f"Cue bid: a good hand, usually with support for {fit.full_name}" if fit else "Cue bid: a strong hand"
        return Rule(call, anything, says, forcing=ONE_ROUND, artificial=True, agrees=fit)
    trumps = at.we.trumps
    if trumps is not None and trumps.is_major and suit is not trumps and call < f"5{trumps}":
        if at.ours and (at.we.game_forced or call > f"3{trumps}"):
            says = f"A control in {name}: a try for slam in {trumps.full_name}"
            return Rule(call, control(suit), says, forcing=ONE_ROUND, artificial=True)
        says = f"A try for game in {trumps.full_name}, with values in {name}"
        return Rule(call, anything, says, forcing=ONE_ROUND, artificial=True)
    if suit in at.partner.suits:
        least = max(2, min(Outlook(at).cards_for(suit, 7.1), 4))
        says = "To play in" if is_game(call) else "Length in" if suit in at.me.suits else "Support for"
        return Rule(call, cards(suit, least), f"{says} {name}")
    if trumps and suit is not trumps and not is_game(call):
        return Rule(call, anything, f"A try, with values in {name}", forcing=ONE_ROUND, artificial=True)
    if is_game(call) or jump > 1:
        least = 7 if at.last_bid is None else 6 if jump > 0 else 5
        says = f"To play, with long {name}" if at.partner.acted else f"Pre-emptive, with long {name}"
        return Rule(call, cards(suit, least), says)
    least = 5 if jump or suit in at.me.suits or not at.partner.acted else 4
    return Rule(
        call, cards(suit, least), f"Natural, with {name}", forcing=ONE_ROUND if new_suit_forces(at, suit) else None
    )
