"""What one contract's result is worth, part by part (Law 77)."""

from __future__ import annotations

from typing import NamedTuple, cast, overload

from overtrick._core import scoring as core
from overtrick._core.scoring import GAME as GAME
from overtrick._core.scoring import game_bonus as game_bonus
from overtrick.model.calls import BIDS, PASSED_OUT, Contract
from overtrick.model.errors import MalformedError, quoted
from overtrick.model.seats import Vulnerability
from overtrick.model.values import whole_number

from .columns import Answers, Column, aligned, is_column, numbered, token_numbers, trick_counts


class Points(NamedTuple):
    """The parts that every form of the game shares. The defenders score `undertricks`, and declarer the rest."""

    contract: int = 0
    overtricks: int = 0
    doubled: int = 0
    slam: int = 0
    undertricks: int = 0


def points(contract: Contract, tricks: int, vulnerable: bool, old_penalties: bool = False) -> Points:
    return Points(*core.points(contract.number, tricks, vulnerable, old_penalties))


@overload
def score(contract: Contract | str, tricks: int, vulnerable: bool = False) -> int: ...  # type: ignore[overload-overlap]
@overload
def score(contract: Contract | str | Column, tricks: int | Column, vulnerable: bool | Column = False) -> Answers: ...
def score(contract: Contract | str | Column, tricks: int | Column, vulnerable: bool | Column = False) -> int | Answers:
    """Declarer's duplicate score for taking `tricks` in all. `vulnerable` says whether declarer is.

    If any argument is an array, they broadcast as numpy's do, and the answer is int32. An array of contracts may hold
    texts or, which is faster, each `Contract.number`. Arrays of floats are refused, not rounded.

    >>> ot.score("4SX", tricks=9, vulnerable=True)
    -200
    """
    if is_column(contract) or is_column(tricks) or is_column(vulnerable):
        return _scores(contract, tricks, vulnerable)
    risk = _is_vulnerable(vulnerable)
    return core.score(Contract(cast(str, contract)).number, whole_number(tricks, "tricks", 0, 13), risk)


def _scores(contracts: object, tricks: object, vulnerable: object) -> Answers:
    every = [PASSED_OUT, *(Contract(bid + "X" * doubles) for bid in BIDS for doubles in range(3))]
    columns = aligned(
        contract=token_numbers(contracts, Contract, every, "a contract"),
        tricks=trick_counts(tricks),
        vulnerable=numbered(vulnerable, _is_vulnerable, (False, True), "declarer's vulnerability"),
    )
    return core.score_rows(*(column.ravel() for column in columns)).reshape(columns[0].shape)


def _is_vulnerable(vulnerable: object) -> bool:
    """`"None"` is a true value, so text needs care; and `"NS"` means nothing without a declarer."""
    if isinstance(vulnerable, str):
        vulnerable = {Vulnerability.NONE: False, Vulnerability.ALL: True}.get(Vulnerability(vulnerable), vulnerable)
    if is_column(vulnerable) or vulnerable not in (True, False):
        raise MalformedError(f"vulnerable says whether declarer is: True or False, not {quoted(vulnerable)}")
    return bool(vulnerable)


def outcome(contract: Contract, tricks: int) -> str:
    """`=`, `+1` or `-2`."""
    return f"{tricks - contract.tricks_needed:+}".replace("+0", "=")
