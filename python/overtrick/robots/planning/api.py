"""The public face of the planner."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from overtrick.bidding import System
from overtrick.dealing import Constraint
from overtrick.model import Card, IllegalError, View
from overtrick.model.diagrams import html_table
from overtrick.model.values import whole_number
from overtrick.model.wording import counted

from ..robot import checked_view
from ..style import checked_style

if TYPE_CHECKING:
    from .lines import Measured

MOST_SAMPLES = 10_000
ASSUMES = (
    "played without sight of the hidden cards, on layouts that fit what has been seen and that played no part in "
    "choosing the line, against players who slip as seldom as experts"
)


@dataclass(frozen=True)
class Plan:
    """A line of play that sees no hidden card, from `plan`.

    - `card`: The card to play now.
    - `line`: How the play usually goes when it succeeds, in words.
    - `cards`: One such play, with the other seats' cards, up to the trick that decides it.
    - `tricks`: The goal, in tricks for the side over the whole deal.
    - `chance`, `error`, `samples`: How often the line reaches the goal, the standard error, and the number of layouts.
    - `assumes`: What the chance assumes, in words.
    - `rival`: The best line that starts differently; None, if no other start comes close.

    >>> auction = ot.Auction("2NT P 7NT AP", dealer="S")
    >>> view = ot.View("S", "AKQ.AKQ.432.5432", auction, dummy="432.432.AKQ.AQT9", played="SJ S2 S5 SA")
    >>> plan = ot.plan(view, seed=1, samples=100)
    >>> plan.tricks, 0.1 < plan.chance < 0.4, "finesse the ♣" in plan.line.lower()
    (13, True, True)
    """

    card: Card
    line: str
    cards: tuple[Card, ...]
    tricks: int
    chance: float
    error: float
    samples: int
    assumes: str
    rival: Plan | None = None

    def _repr_html_(self) -> str:
        rows = ((one.card.symbol, f"{one.chance:.0%}", one.line) for one in (self, self.rival) if one)
        headings = ("Now", "Succeeds", "When it does, the play usually goes")
        return html_table(
            f"Playing for {counted(self.tricks, 'trick')}", headings, rows, f"Each line is {self.assumes}."
        )


def plan(
    view: View,
    system: System | str = "sayc",
    seed: int | None = None,
    *,
    opponents: System | str | None = None,
    where: Constraint | str | None = None,
    tricks: int | None = None,
    samples: int | None = None,
    reads_calls: bool = True,
    threads: int | None = None,
    progress: Callable[[int], object] | None = None,
) -> Plan:
    """A line for the seat that is to play, declarer or a defender, and how often it makes or beats the contract.

    `tricks` sets another goal. Every layout fits `where`, a constraint on the deal. Without `reads_calls`, the auction
    gives only the contract. `samples` layouts measure the line, by default up to 800, and about as many others choose
    it. `progress` is called often with the percentage done, and may raise to stop the work.
    """
    from .lines import best_lines

    if samples is not None:
        whole_number(samples, "samples", 2, MOST_SAMPLES)
    style = checked_style(system, seed, threads, opponents=opponents, reads_calls=reads_calls)
    goal = _goal(view, tricks)
    found, *others = (_plan(view, goal, line) for line in best_lines(view, style, goal, where, samples, progress))
    return replace(found, rival=others[0]) if others else found


def _goal(view: View, tricks: int | None) -> int:
    if not checked_view(view).legal_cards():
        raise IllegalError("the play is over")
    if not view.played:
        raise IllegalError("a line is planned after the opening lead, once dummy is seen")
    assert view.contract is not None
    if tricks is not None:
        return whole_number(tricks, "tricks", 1, 13)
    return view.contract.tricks_needed if view.seat is view.declarer else 14 - view.contract.tricks_needed


def _plan(view: View, goal: int, line: Measured) -> Plan:
    from ..reasons.narration import play_in_words

    chance, cards = line.chance, line.usual_play
    words = play_in_words(view, cards, goal, chance.value > 0, line.deal)
    return Plan(line.first_card, words, cards, goal, chance.value, chance.error, line.layouts, ASSUMES)
