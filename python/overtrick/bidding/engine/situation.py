"""An auction as the player to call sees it: what each seat has shown, and what is forced."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import lru_cache

from overtrick._core.bidding import Forecaster
from overtrick.model import Call, Contract, Strain
from overtrick.model.calls import BIDS, DOUBLE, PASS
from overtrick.model.cards import STRAINS, SUITS
from overtrick.scoring.points import GAME as POINTS_FOR_GAME
from overtrick.scoring.points import points

from ..fitted import trick_model
from .agreements import Ranges, Terms
from .knowledge import Knowledge, nothing_known
from .rules import GAME, Rule

Suits = tuple[Strain, ...]

GAME_LEVEL = (5, 5, 4, 4, 3)  # by strain
_NARROW = 1.75  # the spread of points in a range of five or six
_LIKELY_FIT = 7.75  # cards, on average
_LEVELS_ABOVE = [[(bids + 4 - strain) // 5 + 1 for strain in range(5)] for bids in range(len(BIDS) + 1)]


@dataclass(slots=True)
class Player:
    """One seat's calls so far, and what they suggest."""

    has: Knowledge
    calls: tuple[Call, ...] = ()
    rule: Rule | None = None  # behind the latest call
    suits: Suits = ()  # bid naturally or promised, in order
    guarded: Suits = ()  # the opponents' suits at the time of a natural no-trump bid
    bid_notrump: bool = False
    actions: int = 0  # calls other than passes
    last: Call | None = None
    jumped: bool = False  # with the latest call
    pre_empted: bool = False  # the only action was a weak jump in a long suit

    @property
    def acted(self) -> bool:
        return self.actions > 0

    @property
    def limited(self) -> bool:
        """Whether the seat has shown its values, to within a few points."""
        return self.actions > 0 and self.has.spread < _NARROW

    @property
    def signed_off(self) -> bool:
        """Whether the latest call was content with a part-score."""
        return self.last is PASS or (self.rule is not None and self.rule.judged in ("preference", "own suit"))

    @property
    def doubled_for_take_out(self) -> bool:
        return self.last is DOUBLE and self.rule is not None and self.rule.artificial


@dataclass(slots=True)
class Side:
    terms: Terms
    trumps: Strain | None = None
    game_forced: bool = False
    captain: int | None = None  # the position of the seat whose partner was first to show his values
    penalising: bool = False  # it has doubled for penalties, left a double in or redoubled, so doubles mean it

    @property
    def vulnerable(self) -> bool:
        return self.terms.vulnerable


def is_game(bid: Call) -> bool:
    return bid.strain is not None and bid.level >= GAME_LEVEL[bid.strain.number]


@lru_cache(maxsize=128)
def game_levels(part_score: int) -> tuple[int, ...]:
    """By strain."""
    lacking = POINTS_FOR_GAME - part_score
    return tuple(
        next(level for level in range(1, 6) if points(Contract.of(level, strain), 13, False).contract >= lacking)
        for strain in STRAINS
    )


@lru_cache(maxsize=4096)
def _merged(first: Suits, second: Suits) -> Suits:
    return tuple(dict.fromkeys(first + second))


@lru_cache(maxsize=4096)
def _suits_of_sides(partners: Suits, mine: Suits, left: Suits, right: Suits) -> tuple[Suits, Suits, Suits, Suits]:
    """Ours, theirs, the unbid ones, and those that are open to us. The last two have spades first."""
    ours, theirs = _merged(partners, mine), _merged(left, right)
    unbid = tuple(suit for suit in SUITS if suit not in ours + theirs)
    return ours, theirs, unbid, tuple(suit for suit in SUITS if suit not in theirs or suit in ours)


class Situation:
    """What a table's rules may depend on. Never changed once made."""

    __slots__ = (
        *("_forecaster", "_levels", "asked_to_take_out", "bidder", "calls", "contested", "conventions"),
        *("doubles", "forced", "last_bid", "last_chance", "lho", "lowest_bid", "me", "meant", "must_call"),
        *("must_correct", "open_suits", "our_suits", "ours", "partner", "rho", "since_opening", "their_suits", "they"),
        *("unbid", "we"),
    )

    def __init__(self, before: Situation | None, call: Call, players: tuple[Player, ...], we: Side, they: Side) -> None:
        """At the start, or after the last player's `call`."""
        self.we, self.they, self.conventions = we, they, we.terms.agreements.conventions
        self.me, self.lho, self.partner, self.rho = me, lho, partner, rho = players
        self._forecaster: Forecaster | None = None
        self.calls: tuple[Call, ...] = (*before.calls, call) if before else ()
        self.last_bid: Call | None = call if call.level else before.last_bid if before else None
        self.last_chance = call is PASS and partner.last is PASS and len(self.calls) > 2
        if before is None or self.last_bid is None:
            self.since_opening: tuple[Call, ...] = ()
            self.ours, self.doubles, self.lowest_bid = False, 0, BIDS[0].number
            self.bidder: Player | None = None
        else:
            self.since_opening, self.lowest_bid = (*before.since_opening, call), self.last_bid.number + 1
            self.doubles = 0 if call.level else max(before.doubles, call.number)
            self.ours = not (call.level or before.ours)  # our side made the last bid
            self.bidder = rho if call.level or before.bidder is before.me else before.bidder
        self.meant = self.bidder.rule if self.bidder else None  # by the bidder's latest call
        suits = _suits_of_sides(partner.suits, me.suits, lho.suits, rho.suits)
        self.our_suits, self.their_suits, self.unbid, self.open_suits = suits
        self._levels = _LEVELS_ABOVE[self.lowest_bid - BIDS[0].number]
        self.contested = lho.acted or rho.acted
        self.must_call = self.must_correct = self.asked_to_take_out = self.forced = False
        if call is PASS and self.last_bid is not None:
            if self.last_bid is not BIDS[-1]:
                self.must_call, self.must_correct = self._must_call(self.last_bid), self._must_correct()
            self.asked_to_take_out = partner.doubled_for_take_out  # only a pass for penalties leaves it in
            # Our take-out double has been redoubled, and partner has left the choice to us.
            must_rescue = self.doubles == 2 and self.last_chance and me.doubled_for_take_out
            self.forced = self.must_call or self.must_correct or self.asked_to_take_out or must_rescue

    @classmethod
    def start(cls, dealers: Terms, others: Terms) -> Situation:
        return cls(None, PASS, tuple(Player(nothing_known()) for _ in range(4)), Side(dealers), Side(others))

    @property
    def forecaster(self) -> Forecaster:
        if self._forecaster is None:
            profiles = self.partner.has.profile, self.lho.has.profile, self.rho.has.profile
            self._forecaster = Forecaster(trick_model(), *profiles)
        return self._forecaster

    @property
    def we_opened(self) -> bool:
        return self.last_bid is not None and len(self.since_opening) % 2 == 0

    @property
    def is_responder(self) -> bool:
        """Whether partner entered the auction first."""
        seats = self.me, self.partner
        mine, partners = (next((n for n, call in enumerate(seat.calls) if call is not PASS), 99) for seat in seats)
        return partners < mine + (len(self.partner.calls) > len(self.me.calls))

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
    def partner_passed_hand(self) -> bool:
        return len(self.calls) - len(self.since_opening) > (len(self.calls) + 2) % 4

    @property
    def in_game(self) -> bool:
        """Whether a pass could leave us in a game that we meant to play."""
        return self.ours and not self.forced and self.last_bid is not None and self.makes_game(self.last_bid)

    @property
    def doubles_for_keeps(self) -> int:
        """`doubles`, but for one that the doubler's partner has been asked to take out."""
        return 0 if self.doubles == 1 and self.rho.doubled_for_take_out else self.doubles

    @property
    def is_running(self) -> bool:
        """Whether a bid now would leave a contract in which they have doubled us for penalties."""
        return self.ours and self.doubles == 1 and (self.last_chance or bool(self.doubles_for_keeps))

    @property
    def has_agreed_a_major(self) -> bool:
        return self.we.trumps is not None and self.we.trumps.is_major

    @property
    def partner_is_captain(self) -> bool:
        return self.we.captain not in (None, self.position)

    @property
    def interfered(self) -> bool:
        """Whether the right-hand opponent has just bid."""
        return self.rho.last is not None and self.rho.last.is_bid

    @property
    def _is_for_the_lead(self) -> bool:
        return self.meant is not None and self.meant.artificial and not (self.me.acted or self.partner.acted)

    def _must_call(self, last_bid: Call) -> bool:
        """Whether a second pass would drop a forcing call or a game force."""
        if self.partner.rule is not None and self.partner.rule.forcing:
            return True
        if not self.we.game_forced:
            return False
        if self.ours and self.doubles and self.bidder is self.me:
            return False
        return not self.makes_game(last_bid) if self.ours else self.last_chance and not self.doubles

    def _must_correct(self) -> bool:
        """Whether a second pass could leave our artificial bid as the contract."""
        return self.ours and self.meant is not None and self.meant.artificial

    def game_level(self, strain: Strain) -> int:
        """For our side, with any part-score."""
        return game_levels(self.we.terms.part_score)[strain.number]

    def makes_game(self, bid: Call) -> bool:
        return bid.strain is not None and bid.level >= self.game_level(bid.strain)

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
        if self.asked_to_take_out if call is PASS else not (call.is_bid or rule.artificial or self._is_for_the_lead):
            we = replace(we, penalising=True)
        if call is PASS and not (rule.agrees or rule.forcing):
            player = Player(has, (*me.calls, call), rule, me.suits, me.guarded, me.bid_notrump, me.actions, call)
            player.pre_empted = me.pre_empted
            return Situation(self, call, (self.lho, self.partner, self.rho, player), self.they, we)
        natural = None if rule.artificial else call.strain
        notrump = natural is Strain.NOTRUMP
        jumped = call.number >= self.lowest_bid + 5
        player = Player(
            has,
            (*me.calls, call),
            rule,
            me.suits if call is PASS else _merged(me.suits, _suits_shown(natural, has)),
            self.their_suits if notrump else me.guarded,
            me.bid_notrump or notrump,
            me.actions + (call is not PASS),
            call,
            jumped,
            jumped and not me.acted and _is_weak_with(natural, has),
        )
        trumps = rule.agrees or (natural if _agrees(natural, player, self.partner) else we.trumps)
        reached_game = natural is not None and self.makes_game(call)
        captain = we.captain or ((self.position + 1) % 4 + 1 if player.limited else None)
        side = Side(
            we.terms, trumps, (we.game_forced or rule.forcing == GAME) and not reached_game, captain, we.penalising
        )
        return Situation(self, call, (self.lho, self.partner, self.rho, player), self.they, side)


def _agrees(named: Strain | None, player: Player, partner: Player) -> bool:
    """Whether a bid finds a likely fit in partner's suit. A set reply, as to a transfer, needs a certain one."""
    if named is None or named not in partner.suits or named not in player.suits:
        return False
    if player.has.length[named] + partner.has.length[named] < _LIKELY_FIT:
        return False
    obeys = partner.rule is not None and partner.rule.artificial and partner.rule.then is not None
    return not obeys or player.has.sure[named] + partner.has.sure[named] >= 8


def _is_weak_with(named: Strain | None, has: Knowledge) -> bool:
    return named is not None and named.number < 4 and has.sure[named] >= 6 and has.hcp < 10


def _suits_shown(named: Strain | None, has: Knowledge) -> Suits:
    natural = [named] if named is not None and named.number < 4 and has.length[named] >= 2.9 else []
    return tuple(natural + [suit for suit in SUITS if has.sure[suit.number] >= 4])
