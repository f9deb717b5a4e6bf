"""The form in which systems are written: rules, and tables of rules."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import KW_ONLY, dataclass, replace
from functools import lru_cache

from overtrick.dealing import Constraint
from overtrick.model import Strain

from .patterns import Pattern

ONE_ROUND, GAME = "one round", "game"


@dataclass(slots=True, eq=False)
class Rule:
    """One line of a system card. The first rule that a hand fits gives its call, so each denies those above it.

    A `judged` rule is only an offer: a hand that fits no other rule takes the offer that it expects to score best.
    A rule is ignored where its call is None or illegal, or its convention is off.
    """

    call: str | None
    hand: Constraint
    says: str
    _: KW_ONLY
    forcing: str | None = None  # ONE_ROUND or GAME
    artificial: bool = False  # names no strain, and is never left as the contract
    agrees: Strain | None = None  # sets trumps; on a pass, accepts partner's artificial bid as the contract
    then: Table | None = None  # partner's replies
    part_of: str | None = None  # the convention's switch
    judged: str | None = None  # the kind of offer, which has its own fitted weights
    of_card: bool = False  # one of a card's own calls, which only the hands that fit it make
    leaves_base: bool = False  # after it, the base's tables would misread the auction

    def offered_as(self, kind: str) -> Rule:
        """The same rule, just made, as an offer."""
        self.judged = kind
        return self

    def acts_like(self, other: Rule) -> bool:
        return self.forcing == other.forcing and self.artificial == other.artificial and self.then == other.then


@lru_cache(maxsize=8192)
def offer(
    call: str | None, hand: Constraint, says: str, kind: str, *, forcing: str | None = None, artificial: bool = False
) -> Rule:
    """A `judged` rule. The same one is given each time, so that the engine can remember what it makes of it."""
    return Rule(call, hand, says, forcing=forcing, artificial=artificial, judged=kind)


@lru_cache(maxsize=2048)
def narrowed(rule: Rule, hand: Constraint) -> Rule:
    return replace(rule, hand=rule.hand & hand)


Rules = Iterable[Rule]
Writer = Callable[..., Rules]


@dataclass(frozen=True)
class Table:
    """The rules for one kind of auction. `write` gets the situation, the pattern's suits, and what was `given`."""

    title: str
    write: Writer
    patterns: tuple[Pattern, ...] = ()
    _: KW_ONLY
    over_bids: bool = False
    part_of: str | None = None
    arguments: tuple[object, ...] = ()
    overrules: bool = False  # it comes before the replies that partner asked for
    replaces: bool = False  # later tables' rules for its calls are dropped

    def given(self, *arguments: object) -> Table:
        return replace(self, arguments=arguments)

    def __call__(self, *situation_and_suits: object) -> Rules:
        return self.write(*situation_and_suits, *self.arguments)


def table(
    title: str, *patterns: str, part_of: str | None = None, overrules: bool = False, replaces: bool = False
) -> Callable[[Writer], Table]:
    """A table that applies where the auction, from its first bid, matches one of `patterns`.

    One that is `part_of` a convention applies only if that is on, and `overrules` the replies that partner asked for.
    """
    return lambda write: Table(
        title,
        write,
        tuple(map(Pattern, patterns)),
        part_of=part_of,
        overrules=overrules or bool(part_of),
        replaces=replaces,
    )


def replies(title: str, over_bids: bool = False) -> Callable[[Writer], Table]:
    """A table for a rule's `then`. It holds after a pass or a double, and after a bid too if `over_bids`."""
    return lambda write: Table(title, write, over_bids=over_bids)
