"""The public face of the planner."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from overtrick.bidding import System
from overtrick.dealing import Constraint
from overtrick.model import Card, IllegalError, View
from overtrick.model.means import Mean
from overtrick.model.values import whole_number
from overtrick.solver.pools import borrowed

from ..decisions import Evaluation, Option
from ..robot import checked_view
from ..style import checked_style

if TYPE_CHECKING:
    from .lines import Line

MOST_SAMPLES = 10_000
ASSUMES = (
    "played without sight of the hidden cards, on layouts that fit what has been seen and that played no part in "
    "choosing the line, against players who slip as seldom as experts"
)


@dataclass(frozen=True)
class Plan:
    card: Card  # to play now
    line: str  # how the play usually goes when it succeeds
    cards: tuple[Card, ...]  # one such play, with the other seats' cards, up to the trick that decides it
    tricks: int  # the goal: the side's tricks in the whole deal
    chance: float
    error: float  # the standard error of `chance`
    samples: int
    assumes: str
    rival: Plan | None = None  # the best line that starts differently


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
    gives only the contract. `progress` is called often with the percentage done, and may raise to stop the work.
    """
    from .lines import Lines, best_openings

    if samples is not None:
        whole_number(samples, "samples", 2, MOST_SAMPLES)
    style = checked_style(system, seed, threads, opponents=opponents, reads_calls=reads_calls)
    goal = _goal(view, tricks)
    with borrowed(style.threads, None) as pool:
        lines = Lines(view, style, goal, where, pool, progress)
        best, *others = best_openings(lines, samples)
        fresh = lines.draw(samples or lines.affordable_samples())
        found = _plan(view, goal, lines.play_out(fresh, best, 85))
        rival = lines.play_out(fresh[: max(2, len(fresh) // 2)], others[0], 100) if others else None
    if progress:
        progress(100)
    other = _plan(view, goal, rival) if rival else None
    return replace(found, rival=other) if other and (other.card, other.line) != (found.card, found.line) else found


def compare_cards(
    view: View,
    cards: Iterable[Card | str],
    system: System | str = "sayc",
    *,
    opponents: System | str | None = None,
    tricks: int | None = None,
    samples: int = 64,
    seed: int | None = 0,
    reads_calls: bool = True,
    threads: int | None = None,
    progress: Callable[[int], object] | None = None,
) -> Evaluation:
    """Each card, followed by the seat's own line, on the same layouts. A `score` is a difference in `success`."""
    from .lines import Lines, Opening

    whole_number(samples, "samples", 2, MOST_SAMPLES)
    style = checked_style(system, seed, threads, opponents=opponents, reads_calls=reads_calls)
    goal, wanted = _goal(view, tricks), list(map(Card, cards))
    if not wanted or not set(wanted) <= set(view.legal_cards()):
        raise IllegalError(f"expected some of the legal cards, {' '.join(view.legal_cards())}")
    with borrowed(style.threads, None) as pool:
        lines = Lines(view, style, goal, None, pool, progress)
        layouts = lines.draw(samples)
        tried = {
            card: lines.play_out(layouts, Opening(card), 100 * n // len(wanted)) for n, card in enumerate(wanted, 1)
        }
    ranked = sorted(tried, key=lambda card: -tried[card].successes.sum())
    options = {}
    for card in ranked:
        gain = Mean.of(tried[card].successes - tried[ranked[0]].successes)
        options[card] = Option(card, None, float(tried[card].successes.mean()), gain.value, gain.error)
    return Evaluation(options, samples, ASSUMES)


def _goal(view: View, tricks: int | None) -> int:
    if not checked_view(view).legal_cards():
        raise IllegalError("the play is over")
    if not view.played:
        raise IllegalError("a line is planned after the opening lead, once dummy is seen")
    assert view.contract is not None
    if tricks is not None:
        return whole_number(tricks, "tricks", 1, 13)
    return view.contract.tricks_needed if view.seat is view.declarer else 14 - view.contract.tricks_needed


def _plan(view: View, goal: int, line: Line) -> Plan:
    from ..reasons.narration import play_in_words

    chance, cards = Mean.of(line.successes), line.usual_play()
    words = play_in_words(view, cards, goal, chance.value > 0)
    return Plan(line.first_card, words, cards, goal, chance.value, chance.error, len(line.successes), ASSUMES)
