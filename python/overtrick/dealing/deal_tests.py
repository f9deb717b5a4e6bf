"""Constraints on a deal that the language cannot spell out: a function, a script, an auction."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from overtrick.model.deals import Deal
from overtrick.model.errors import MalformedError, quoted

from .constraints import Constraint, OfDeal, anything

if TYPE_CHECKING:
    from overtrick._core import dealing as core


class DealTest(OfDeal):
    """The dealer draws from the deals that fit `implied` and the `requirements`, and tests each."""

    implied: Constraint = anything
    patience: int | None = None  # for a slow test: the refusals in a row after which to give up

    def fits(self, hands: Sequence[int]) -> bool:
        raise NotImplementedError

    def requirements(self) -> list[tuple[core.Condition, str]]:
        """Further conditions that hold whenever this does, with their words."""
        return []

    def core_test(self) -> tuple[core.Program | None, bool]:
        """What the core can test without Python, and whether that is the whole of it."""
        return None, False

    def _negate(self) -> Constraint:
        return _Fails(self)


class _Fails(DealTest):
    def __init__(self, test: DealTest) -> None:
        self._opposed = test

    def fits(self, hands: Sequence[int]) -> bool:
        return not self._opposed.fits(hands)

    def __str__(self) -> str:
        return f"not ({self._opposed})"


class Passes(DealTest):
    def __init__(self, function: Callable[[Deal], object]) -> None:
        self._function = function

    def fits(self, hands: Sequence[int]) -> bool:
        answer = self._function(Deal.from_bits(hands))
        if answer is None or isinstance(answer, Constraint):
            raise MalformedError(f"where: the function must answer True or False for a deal, not {quoted(answer)}")
        return bool(answer)

    def __str__(self) -> str:
        return f"{getattr(self._function, '__name__', 'a function')} accepts the deal"
