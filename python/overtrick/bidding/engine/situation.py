"""An auction as the player to call sees it: what each seat has shown, and what is forced."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from overtrick._core.bidding import Forecaster
from overtrick.model import Call, Strain
from overtrick.model.calls import BIDS, DOUBLE, PASS, REDOUBLE
from overtrick.model.cards import SUITS

from ..fitted import trick_model
from .agreements import Ranges, Terms
from .knowledge import Knowledge, nothing_known
from .rules import GAME, Rule

GAME_LEVEL = (5, 5, 4, 4, 3)  # by strain
_LEVELS_ABOVE = [[(bids + 4 - strain) // 5 + 1 for strain in range(5)] for bids in range(len(BIDS) + 1)]


@dataclass(slots=True)
class Player:
    """One seat's calls so far, and what they suggest."""

    has: Knowledge
    calls: tuple[Call, ...] = ()
    rule: Rule | None = None  # behind the latest call
    suits: tuple[Strain, ...] = ()  # bid naturally or promised, in order
    guarded: tuple[Strain, ...] = ()  # the opponents' suits at the time of a natural no-trump bid
    bid_notrump: bool = False
    acted: bool = False  # has done more than pass

    @property
    def last(self) -> Call | None:
        return self.calls[-1] if self.calls else None


@dataclass(slots=True)
class Side:
    terms: Terms
    trumps: Strain | None = None
    game_forced: bool = False

    @property
    def vulnerable(self) -> bool:
        return self.terms.vulnerable


def is_game(bid: Call) -> bool:
    return bid.strain is not None and bid.level >= GAME_LEVEL[bid.strain.number]


def _merged(first: tuple[Strain, ...], second: Sequence[Strain]) -> tuple[Strain, ...]:
    return tuple(dict.fromkeys((*first, *second))) if second else first


class Situation:
    """What a table's rules may depend on. Never changed once made."""

    def __init__(self, calls: tuple[Call, ...], players: tuple[Player, ...], we: Side, they: Side) -> None:
        self.calls, self.we, self.they = calls, we, they
        self.me, self.lho, self.partner, self.rho = players
        bids = [turn for turn, call in enumerate(calls) if call.level]
        self.conventions = we.terms.agreements.conventions
        since_bid = calls[bids[-1] + 1 :] if bids else ()
        self.since_opening = calls[bids[0] :] if bids else ()
        self.last_bid = calls[bids[-1]] if bids else None
        self.we_opened = bool(bids) and len(self.since_opening) % 2 == 0
        self.ours = bool(bids) and len(since_bid) % 2 == 1  # our side made the last bid
        self.doubles = (DOUBLE in since_bid) + (REDOUBLE in since_bid)
        self.bidder = players[(bids[-1] - len(calls)) % 4] if bids else None
        self.meant = self.bidder.rule if self.bidder else None  # by the bidder's latest call
        self.last_chance = len(calls) >= 3 and calls[-1] is calls[-2] is PASS and (bool(bids) or len(calls) == 3)
        self.our_suits = _merged(self.partner.suits, self.me.suits)
        self.their_suits = _merged(self.lho.suits, self.rho.suits)
        named = self.our_suits + self.their_suits
        self.unbid = tuple(suit for suit in SUITS if suit not in named)  # spades first
        number = self.last_bid.number - BIDS[0].number if self.last_bid else -1
        self._levels = _LEVELS_ABOVE[number + 1]
        self.contested = self.lho.acted or self.rho.acted
        self.must_call, self.must_correct = self._must_call(), self._must_correct()
        self.asked_to_take_out = self._asked_to_take_out()
        self.forced = self.must_call or self.must_correct or self.asked_to_take_out or self._must_rescue()

    @classmethod
    def start(cls, dealers: Terms, others: Terms) -> Situation:
        return cls((), (Player(nothing_known()),) * 4, Side(dealers), Side(others))

    @cached_property
    def forecaster(self) -> Forecaster:
        return Forecaster(trick_model(), self.partner.has.profile, self.lho.has.profile, self.rho.has.profile)

    @property
    def ranges(self) -> Ranges:
        return self.we.terms.agreements.ranges

    @property
    def by_the_book(self) -> bool:
        return self.we.terms.agreements.definition.by_the_book

    @property
    def position(self) -> int:
        """1 for the dealer, to 4."""
        return len(self.calls) % 4 + 1

    @property
    def passed_hand(self) -> bool:
        """Whether this seat passed before anyone had bid."""
        return len(self.calls) - len(self.since_opening) >= self.position

    @property
    def interfered(self) -> bool:
        """Whether the right-hand opponent has just bid."""
        return self.rho.last is not None and self.rho.last.is_bid

    def _must_call(self) -> bool:
        """Whether a pass would drop a forcing call or a game force."""
        if self.last_bid is None or self.rho.last is not PASS or self.last_bid is BIDS[-1]:
            return False
        if self.partner.rule is not None and self.partner.rule.forcing:
            return True
        if not self.we.game_forced:
            return False
        if self.ours and self.doubles and self.bidder is self.me:
            return False
        return not is_game(self.last_bid) if self.ours else self.last_chance and not self.doubles

    def _must_correct(self) -> bool:
        """Whether a pass could leave our artificial bid as the contract."""
        if not self.ours or self.rho.last is not PASS or self.last_bid is BIDS[-1]:
            return False
        return self.bidder is not None and self.bidder.rule is not None and self.bidder.rule.artificial

    def _asked_to_take_out(self) -> bool:
        """Whether partner's take-out double stands. Only a pass for penalties leaves it in."""
        asked = self.partner.last is DOUBLE and self.partner.rule is not None and self.partner.rule.artificial
        return asked and self.rho.last is PASS

    def _must_rescue(self) -> bool:
        """Whether our take-out double has been redoubled, and partner has left the choice to us."""
        doubled = self.me.last is DOUBLE and self.me.rule is not None and self.me.rule.artificial
        return doubled and self.doubles == 2 and self.last_chance

    def plays(self, convention: str) -> bool:
        return convention in self.conventions

    def level(self, strain: Strain) -> int:
        """The lowest level at which `strain` can be bid; 8 if at none."""
        return self._levels[strain.number]

    def bid(self, strain: Strain, jump: int = 0) -> Call | None:
        """The cheapest bid in `strain`, or `jump` levels higher."""
        level = self._levels[strain.number] + jump
        return BIDS[5 * level - 5 + strain.number] if level <= 7 else None

    def step(self, steps: int) -> Call | None:
        """The bid that is so many steps above the last."""
        number = steps - 1 if self.last_bid is None else self.last_bid.number - BIDS[0].number + steps
        return BIDS[number] if number < len(BIDS) else None

    def is_legal(self, call: Call) -> bool:
        if call.level:
            return self.last_bid is None or call.number > self.last_bid.number
        if call is DOUBLE:
            return self.last_bid is not None and not self.ours and not self.doubles
        return call is PASS or (self.ours and self.doubles == 1)

    def after(self, call: Call, rule: Rule, has: Knowledge) -> Situation:
        """The next player's situation, once this seat has made `call` by `rule`."""
        me, we = self.me, self.we
        natural = None if rule.artificial else call.strain
        notrump = natural is Strain.NOTRUMP
        player = Player(
            has,
            (*me.calls, call),
            rule,
            me.suits if call is PASS else _merged(me.suits, _suits_shown(natural, has)),
            self.their_suits if notrump else me.guarded,
            me.bid_notrump or notrump,
            me.acted or call is not PASS,
        )
        trumps = rule.agrees or (natural if natural in self.partner.suits and natural in player.suits else we.trumps)
        reached_game = natural is not None and is_game(call)
        side = Side(we.terms, trumps, (we.game_forced or rule.forcing == GAME) and not reached_game)
        return Situation((*self.calls, call), (self.lho, self.partner, self.rho, player), self.they, side)


def _suits_shown(named: Strain | None, has: Knowledge) -> list[Strain]:
    natural = [named] if named is not None and named.number < 4 and has.length[named] >= 2.9 else []
    return natural + [suit for suit in SUITS if has.sure[suit.number] >= 4]
