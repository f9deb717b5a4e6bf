"""What the bare numbers in a column of results mean. A spreadsheet turns +1 into 1, so only the whole column tells."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress

from overtrick.model import Auction, BridgeError, Contract
from overtrick.model.errors import quoted
from overtrick.model.results import read_outcome
from overtrick.scoring import score

from ..records.drafts import Draft

_MOST_HELD = 10_000  # rows that wait for one which settles it
_TOTAL, _OVER, _MADE = "declarer's tricks", "overtricks", "the tricks made beyond six"
_READINGS: dict[str, Callable[[int, Contract], int]] = {
    _TOTAL: lambda number, contract: number,
    _OVER: lambda number, contract: contract.tricks_needed + number,
    _MADE: lambda number, contract: 6 + number if number >= contract.level else -1,  # "4 spades making 5"
}


class ResultColumn:
    """Holds rows back while more than one reading fits them all."""

    def __init__(self) -> None:
        self._misses = dict.fromkeys(_READINGS, 0)  # for each that still fits, its distance from the contracts
        self._held: list[tuple[Draft, Contract | None]] = []
        self._heading, self._has_signs, self._plain_total = "", False, False

    def add(self, draft: Draft, heading: str, says_tricks: bool, points: str) -> Iterator[Draft]:
        """`points` is the row's score, if it has one."""
        self._has_signs |= draft.result.startswith(("-", "−", "+", "="))
        in_doubt = draft.result.isdecimal() and len(draft.result) < 3 and self._misses.keys() != {_TOTAL}
        contract = _contract_of(draft) if in_doubt else None
        if contract and len(self._misses) > 1:
            self._heading, self._plain_total = heading, says_tricks
            self._narrow(int(draft.result), contract, points.lstrip("+-−"))
        self._held.append((draft, contract))
        if len(self._misses) == 1 or not self._heading or len(self._held) > _MOST_HELD:
            yield from self.finish()

    def _narrow(self, number: int, contract: Contract, points: str) -> None:
        fitting = {name: tricks for name in self._misses if 0 <= (tricks := _READINGS[name](number, contract)) <= 13}
        scoring = {
            name: tricks
            for name, tricks in fitting.items()
            if any(str(abs(score(contract, tricks, risk))) == points for risk in (False, True))
        }
        if left := scoring or fitting:
            self._misses = {name: self._misses[name] + abs(left[name] - contract.tricks_needed) for name in left}

    def finish(self) -> Iterator[Draft]:
        held, self._held = self._held, []
        if first := next((draft for draft, contract in held if contract), None):
            chosen, rival = self._choice()
            self._misses = {chosen: 0}
            if rival:
                doubt = f"the column {quoted(self._heading)} could hold {chosen} or {rival}, and is read as {chosen}"
                yield Draft.aside(first.line, f"{doubt}; to be sure, give declarer's total under the heading tricks")
            for draft, contract in held:
                if contract and 0 <= (tricks := _READINGS[chosen](int(draft.result), contract)) <= 13:
                    draft.result = str(tricks)
        yield from (draft for draft, _ in held)

    def _choice(self) -> tuple[str, str]:
        """The likeliest reading, and another if that leaves a real doubt."""
        names = sorted(self._misses, key=self._misses.__getitem__)
        if self._has_signs:  # a total is not mixed with results such as -1, unless nothing else fits
            names = [name for name in names if name != _TOTAL] or names
        elif self._plain_total and _TOTAL in names:
            return _TOTAL, ""
        elif names[0] == _TOTAL:
            names = [name for name in names if name != _MADE]
        return names[0], "".join(names[1:2])


def _contract_of(draft: Draft) -> Contract | None:
    with suppress(BridgeError):
        contract = read_outcome(draft.contract)[0] if draft.contract else Auction(draft.calls).contract
        return contract if contract and not contract.passed_out else None
    return None
