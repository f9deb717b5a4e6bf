"""`overtrick score`."""

import re

from overtrick import scoring
from overtrick.model import Contract
from overtrick.model.errors import BridgeError, MalformedError, quoted
from overtrick.scoring.points import outcome

from ..options import Json
from ..output import console, print_json


def score(
    contract: str,
    /,
    tricks: str | None = None,
    *,
    vulnerable: bool = False,
    json: Json = False,
) -> None:
    """Give declarer's duplicate score for a contract.

    `4SX 9`, `4SX -1` and `4SX-1` are the same.

    JSON: `contract`, `tricks`, `vulnerable` and declarer's `score`.

    Parameters
    ----------
    contract
        Such as 3NT or 4SX, or with its result: 4SX-1, 3NT+1, 6C=.
    tricks
        Declarer's total, such as 9; or =, +1 or -2. Without it, the contract is just made.
    vulnerable
        Declarer is vulnerable.
    """
    name, *result = re.split(r"(?=[=+-]\d*$)", contract.strip(), maxsplit=1)
    if result and tricks is not None:
        raise BridgeError(f"the result is given twice: in {quoted(contract)}, and as {quoted(tricks)}")
    final = Contract(name)
    taken = _tricks_taken(final, result[0] if result else tricks or "=")
    points = scoring.score(final, taken, vulnerable)
    if json:
        print_json({"contract": final, "tricks": taken, "vulnerable": vulnerable, "score": points})
    elif final.passed_out:
        console.print("Passed out: 0")
    else:
        console.print(f"{final.symbol}{outcome(final, taken)}, {'' if vulnerable else 'not '}vulnerable: {points:+}")


def _tricks_taken(contract: Contract, result: str) -> int:
    if not re.fullmatch(r"=|[+-]?\d{1,9}", result):
        raise MalformedError(f"{quoted(result)} is not a result; expected a number of tricks, =, +1 or -2")
    return int(result) if result.isdigit() else contract.tricks_needed + int(result.replace("=", "0"))
