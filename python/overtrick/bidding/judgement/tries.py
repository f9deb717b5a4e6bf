"""Tries for game, which is what a new suit means once trumps are agreed and game is not yet certain."""

from __future__ import annotations

from functools import lru_cache

from overtrick.dealing import Constraint, honours
from overtrick.dealing.valuation import stopper
from overtrick.model import Strain
from overtrick.model.calls import PASS

from ..conventions import HELP_SUIT_TRIES
from ..engine.bulk import Promise
from ..engine.rules import ONE_ROUND, Rule, Rules
from ..engine.situation import Situation
from ..words import NOTRUMP, cards, others, points, solid
from .promises import share_of, short_of_game, within_reach


def game_tries(at: Situation) -> Rules:
    trumps = at.we.trumps
    if trumps is None or trumps is NOTRUMP or at.in_game:
        return
    if trumps.is_minor:
        hcp = 0 if at.we.game_forced else share_of(at, 22)
        for suit in at.unbid if within_reach(at, hcp) else ():
            if at.level(suit) <= 3 and not any(call.strain is suit for call in at.me.calls):
                yield _for_notrump(at.bid(suit), suit, trumps, hcp)
    elif (
        at.level(trumps) == 3 and not at.we.game_forced and _is_news(at) and within_reach(at, hcp := share_of(at, 19.5))
    ):
        for suit in others(trumps, *at.their_suits):
            if (bid := at.bid(suit)) is not None and bid < f"3{trumps}":
                values = _in_doubt(trumps, hcp, short_of_game(at) - 1)
                yield _for_the_major(bid, suit, trumps, values, at.plays(HELP_SUIT_TRIES))


@lru_cache(maxsize=256)
def _in_doubt(trumps: Strain, least: int, most: int) -> Constraint:
    """A sixth trump is worth two points."""
    return points(least, most) & (cards(trumps, 0, 5) | points(0, max(0, most - 2)))


def _is_news(at: Situation) -> bool:
    """Whether game is still an open question: neither of us has just passed, and this seat has not asked already."""
    asked = at.me.rule is not None and at.me.rule.artificial and at.me.rule.agrees is not None
    return not (asked or at.partner.last is PASS or (at.me.last is PASS and at.me.acted))


@lru_cache(maxsize=1024)
def _for_the_major(bid: str, suit: Strain, trumps: Strain, values: Constraint, asks_for_help: bool) -> Rule:
    if asks_for_help:
        held, says = (
            cards(suit, 3) & (honours(suit, 3) <= 1) | cards(suit, 4) & ~solid(suit),
            f"asks for help in {suit.full_name}",
        )
    else:
        held, says = cards(suit, 4) | cards(suit, 3) & (honours(suit, 3) >= 1), f"a side suit of {suit.full_name}"
    return Rule(
        bid,
        Promise(values, cards(trumps, 3), held),
        f"A try for game in {trumps.full_name}: {says}",
        forcing=ONE_ROUND,
        artificial=True,
        agrees=trumps,
        part_of=HELP_SUIT_TRIES if asks_for_help else None,
        judged="game try",
    )


@lru_cache(maxsize=1024)
def _for_notrump(bid: str | None, suit: Strain, trumps: Strain, hcp: int) -> Rule:
    hand, says = Promise(points(hcp), stopper(suit)), f"A try for game, with a stopper in {suit.full_name}"
    return Rule(bid, hand, says, forcing=ONE_ROUND, artificial=True, agrees=trumps, judged="stopper try")
