"""Contracts and results as files write them: `3N`, `4Sx`, `4SEx-3`, `3NT by S`, `9`, `+1`, `EW 4`."""

from __future__ import annotations

import re

from .calls import Contract
from .errors import MalformedError, quoted
from .seats import Seat
from .values import plain

_OUTCOME = re.compile(r"([1-7](?:NT|[CDHSN]))([X*]{0,2}|R)(?:BY|:|-)?([NESW]?)([X*]{0,2})(=|[-+](?:T|[0-9]{1,2}))?")
_SIDE_TRICKS = re.compile(r"(NS|EW)\s*([0-9]{1,2})\b")


def read_outcome(text: str) -> tuple[Contract, str, str]:
    """The contract, and the texts of the declarer and result where they are written with it."""
    found = _OUTCOME.fullmatch("".join(plain(text).split()))
    if not found:
        return Contract(text), "", ""
    bid, doubled, declarer, doubled_after, result = found.groups("")
    doubles = len((doubled or doubled_after).replace("R", "XX"))
    return Contract(bid + "X" * doubles), declarer, result.replace("T", "10")


def read_tricks(text: str, contract: Contract | None, declarer: Seat | None) -> int:
    """Declarer's total, from the total itself, a side's total, or the difference from the contract."""
    tidy, tricks = text.upper().lstrip("^ ").replace("−", "-"), -1
    if re.fullmatch("[0-9]{1,2}", tidy):
        tricks = int(tidy)
    elif contract and re.fullmatch("=|[-+][0-9]{1,2}", tidy):
        tricks = contract.tricks_needed + int(tidy.replace("=", "0"))
    elif declarer and (found := _SIDE_TRICKS.match(tidy)):
        tricks = int(found[2]) if found[1] == declarer.side else 13 - int(found[2])
    if not 0 <= tricks <= 13:
        raise MalformedError(f"{quoted(text)} is not a result; expected declarer's tricks, from 0 to 13")
    return tricks
