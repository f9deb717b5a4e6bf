"""A simulated card's reason, in words. Every figure comes with what it assumes."""

from __future__ import annotations

from collections.abc import Sequence

from overtrick.model import Card, View

from .decisions import Option

SEEING = "Seeing all the cards"


def double_dummy(layouts: int) -> str:
    return f"Over {layouts} layouts, double dummy (as if every later guess were right)"


def one_line(layouts: int) -> str:
    """The line was chosen on the layouts that measure it, which flatters it."""
    return f"Over the {layouts} layouts that it was planned for, against perfect defence"


def reason_for(view: View, options: Sequence[Option], habit: str, basis: str) -> str:
    """The card's purpose, then its figures beside those of the best card that is worse. `options[0]` is chosen."""
    chosen = options[0]
    rival = next((option for option in options if option.score < chosen.score - 1e-9), None)
    if chosen.score < -1e-9:
        return f"{habit} {basis}, {Card(options[1].action).symbol} is a shade better, but this is the more usual play."
    if rival is None:
        return f"{habit} {basis}, no card does better."
    name = Card(rival.action).symbol
    assert chosen.success is not None and rival.success is not None
    if chosen.success - rival.success >= 0.01:
        aim = "makes" if view.declarer and view.turn.side == view.declarer.side else "beats"
        gain = f"{aim} the contract {chosen.success:.0%} of the time, and {name} {rival.success:.0%}"
    elif f"{chosen.tricks:.2f}" != f"{rival.tricks:.2f}":
        gain = f"takes {chosen.tricks:.2f} tricks on average, and {name} {rival.tricks:.2f}"
    else:
        gain = f"is a shade better than {name}"
    return f"{habit} {basis}, it {gain}."
