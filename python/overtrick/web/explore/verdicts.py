"""The rows of the tables of odds, and a contract's verdict, which is made from their rounded figures."""

from __future__ import annotations

from collections.abc import Sequence

import msgspec

from overtrick.analysis.contracts import Prospect
from overtrick.analysis.judging.verdicts import SURE, percent
from overtrick.model.board import contract_text
from overtrick.model.wording import counted
from overtrick.robots import Option

# What a rival contract must gain to be worth a mention, and to make the contract a poor one.
_GAINS = {"imps": (0.5, 1.5), "matchpoints": (0.1, 0.3)}
_LIKELY, _UNLIKELY = 60, 40  # percent


class Figures(msgspec.Struct):
    """A row of the table. `gain` is in IMPs, or for a contract at matchpoints the percentage of layouts won."""

    name: str
    chance: int
    tricks: float
    gain: float


def card_figures(option: Option) -> Figures:
    assert option.tricks is not None
    return Figures(str(option.action), percent(option), round(option.tricks, 2), round(option.score, 1))


def contract_figures(prospect: Prospect, scoring: str) -> Figures:
    gain = round(50 + 50 * prospect.gain) if scoring == "matchpoints" else round(prospect.gain, 1)
    name = f"{prospect.contract} {prospect.declarer}"
    return Figures(name, round(100 * prospect.success), round(prospect.tricks, 2), gain)


def contract_verdict(found: Sequence[Prospect], scoring: str, tricks: int, comparable: bool) -> str:
    """`tricks` are declarer's as the cards lie. A contract is not `comparable` if it may have shut the others out."""
    own, rival = found[0], next(iter(found[1:]), found[0])
    chance, (worth_mention, poor) = contract_figures(own, scoring).chance, _GAINS[scoring]
    odds, gain = f"{own.contract.symbol} makes {chance}% of the time", contract_figures(rival, scoring).gain
    name = "defending " * (rival.declarer.side != own.declarer.side) + contract_text(rival.contract, rival.declarer)
    better = f"would score {gain}% against it" if scoring == "matchpoints" else f"would gain {gain:.1f} IMPs on average"
    if not comparable:
        words = f"Unsure: {odds}, but the other side has most of the points, and no bid shows what they would play."
    elif rival.gain < worth_mention:
        words = f"A {'good' if chance >= _UNLIKELY else 'reasonable'} contract: {odds}, and no rival does much better."
    elif rival.gain >= poor and rival.gain - SURE * rival.error >= worth_mention:
        words = f"Not the best contract: {odds}, but {name} {better}."
    else:
        words = f"A reasonable contract: {odds}, though {name} {better}."
    down = own.contract.tricks_needed - tricks
    fate = f"fails by {counted(down, 'trick')}" if down > 0 else "can be made"
    luck = ", which is bad luck" * (chance > _LIKELY) if down > 0 else ", which is lucky" * (chance < _UNLIKELY)
    return f"{words} As the cards lie it {fate}{luck}."
