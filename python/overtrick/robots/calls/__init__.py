"""A robot's call: the system's, unless a simulation shows that a close one scores better."""

from __future__ import annotations

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from overtrick.bidding import System
from overtrick.bidding.alternatives import open_calls
from overtrick.bidding.api import meaning_of
from overtrick.bidding.engine.meanings import Turn
from overtrick.model import Deal, View
from overtrick.model.wording import counted

from ..deadlines import Deadline
from ..decisions import Decision, Option
from ..sampling import sample
from ..style import Style
from .trial import ROUND, Candidate, Trial

_MOST_LAYOUTS = {"normal": 144, "strong": 512}
_DRAWN_FOR_EACH = 4  # layouts, since the sampler knows judgement's calls only roughly
_AMOUNTS = {"imps": "{:.1f} IMPs", "matchpoints": "{:.0%} of a top", "rubber": "{:.0f} points"}


def decide_call(view: View, style: Style, deal: Deal | None = None) -> Decision:
    """With `deal`, that one layout takes the place of samples."""
    deadline = Deadline(style.seconds)
    style = replace(style, system=_scored(style.system, style), opponents=_scored(style.opponents, style))
    by_rule = style.system.choose(view.hand, view.auction, view.vulnerable, style.opponents)
    turn = meaning_of(by_rule).turn
    behind = {} if style.level == "quick" else open_calls(turn, view.hand, widely=style.level != "normal")
    if len(behind) < 2:
        return Decision(by_rule.call, by_rule.meaning)
    layouts = _layouts(view, style, turn) if deal is None else np.array([deal.bits], dtype=np.uint64)
    trial = Trial(view, style, turn, behind, layouts, certain=deal is not None)
    chosen = trial.run(deadline)
    if not trial.samples:
        return Decision(by_rule.call, by_rule.meaning)
    reason = f"{turn.meaning(chosen.call).text} {_verdict(trial, chosen, style.scoring)}"
    return Decision(chosen.call, reason, _options(trial), trial.samples)


def _scored(system: System, style: Style) -> System:
    return system if style.scoring == "imps" else system.scored(style.scoring, system.part_score)


def _layouts(view: View, style: Style, turn: Turn) -> NDArray[np.uint64]:
    """Those in which the others would have made their calls; if they are too few, partner's calls count most."""
    count = style.samples or _MOST_LAYOUTS[style.level]
    drawn, at = sample(view, style, _DRAWN_FOR_EACH * count), turn.at
    players = ((at.lho, 1, 1), (at.partner, 2, 3), (at.rho, 3, 1))
    misfits = np.zeros(len(drawn))
    for player, steps, weight in players:
        hands = drawn[:, view.seat.after(steps).number].tolist()
        misfits += [weight * (not player.has.shown.fits(hand)) for hand in hands]
    usable = max(2 * ROUND, int((misfits < 3).sum()))
    return drawn[np.argsort(misfits, kind="stable")[: count if style.samples else min(count, usable)]]


def _options(trial: Trial) -> tuple[Option, ...]:
    means = {candidate.call: trial.difference(candidate, trial.own)[0] for candidate in trial.candidates}
    ranked = sorted(trial.candidates, key=lambda candidate: -means[candidate.call])
    best = ranked[0]
    return tuple(
        Option(each.call, None, None, means[each.call] - means[best.call], trial.difference(each, best)[1])
        for each in ranked
    )


def _verdict(trial: Trial, chosen: Candidate, scoring: str) -> str:
    where = "on this deal" if trial.certain else f"in {counted(trial.samples, 'layout')}"
    if chosen is trial.own:
        return f"No other call was clearly better {where}."
    gain = _AMOUNTS[scoring].format(trial.difference(chosen, trial.own)[0])
    return f"It beat {trial.own.call.symbol} by {gain} {where}."
