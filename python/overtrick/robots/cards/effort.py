"""How much work a choice of card gets. It is counted in the solver's nodes and never timed, so that choices repeat."""

from __future__ import annotations

from dataclasses import replace
from math import inf
from typing import NamedTuple

from overtrick.model import View

from ..style import Style

_STRONG = 4  # times the normal level's work
_FEWEST_TO_PLAY = 32  # fewer layouts could not hide a guess
_NODES_TO_PLAY = 1000  # what playing out costs in a layout, beside the solving: the model's time, in nodes


class Effort(NamedTuple):
    first: int = 32  # layouts in the first round
    most: int = 768
    nodes: float = inf  # no round is begun that would take the solving past this
    patience: int = 0  # the layouts after which a card that has never beaten the best is given up
    thorough: bool = False  # whether the best card is played out even if it has no rival, or costs much
    to_play: int = 0  # the most layouts that cards are played out in
    to_settle: int = 0  # the same, for the best lines once more, if they are too close to call
    nodes_to_play: float = 0.0  # fewer, if solving them took more than this
    rivals: int = 2  # to play out beside the best card; twice as many, if its line loses much to guesses
    widest: float = 0.0  # the share of the largest swing that guesses may be expected to cost
    rehearsals: float = 0.0  # nodes to improve each later choice of a line

    def next_round(self, layouts: int, last_round: int, nodes: int, nodes_before: int) -> int:
        wanted = self.most - layouts
        count = int(min(layouts, wanted, (self.nodes - nodes) * last_round / max(nodes - nodes_before, 1)))
        return count if count == wanted or count >= layouts // 4 else 0

    def layouts_to_play(self, layouts: int, nodes: int) -> int:
        count = min(self.to_play, self._affordable(layouts, nodes))
        if count >= _FEWEST_TO_PLAY or self.thorough:
            return min(max(count, _FEWEST_TO_PLAY), self.most)
        return 0

    def layouts_to_settle(self, layouts: int, nodes: int) -> int:
        return min(self.to_settle, self.most, self._affordable(layouts, nodes))

    def _affordable(self, layouts: int, nodes: int) -> int:
        return int(self.nodes_to_play / (nodes / layouts + _NODES_TO_PLAY))


def effort_of(view: View, style: Style, thorough: bool = False) -> Effort:
    declares, times = view.seat is view.declarer, _STRONG if style.level == "strong" else 1
    effort = Effort(
        first=times * (48 if len(view.played) < 16 else 96),
        most=times * 768,
        nodes=times * (6e6 if view.played else 25e6),
        patience=times * 192,
        thorough=thorough,
        # An opening lead could be played out in so few layouts that it would gain more noise than news.
        to_play=times * (256 if declares else 128 if view.played or thorough or times > 1 else 0),
        to_settle=times * 768 * declares,
        nodes_to_play=times * (2.5e6 if declares else 1e6),
        rivals=2 + (times > 1),
        widest=0.25 if declares else 0,
        rehearsals=times * 1.5e5 * declares,
    )
    if style.samples is None:
        return effort
    most = style.samples
    return effort._replace(first=max(effort.first, most // 8), most=most, nodes=inf, patience=most // 2)


def effort_of_plan(view: View, style: Style, samples: int | None) -> Effort:
    """`samples` is how many layouts will measure the line; about as many choose it."""
    effort = effort_of(view, replace(style, level="strong"), thorough=True)._replace(to_settle=0)
    if samples is None:
        return effort._replace(first=96, most=800, nodes=effort.nodes / 3, to_play=400)
    most = max(samples, _FEWEST_TO_PLAY)
    return effort._replace(most=most, to_play=most, rehearsals=min(effort.rehearsals, 1500 * most))
