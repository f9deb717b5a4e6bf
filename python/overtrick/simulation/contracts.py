"""How often each of some contracts makes, for its own declarer."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from overtrick.dealing import Deals
from overtrick.dealing.places import Seats, seats_named
from overtrick.model import Contract, Seat, Vulnerability
from overtrick.model.errors import MalformedError, quoted
from overtrick.model.means import Mean
from overtrick.scoring import imps

from .tricks import Destination, Solving

GAMES = ("3NT", "4S", "4H", "5D", "5C")


class ContractResult(NamedTuple):
    """Scores and IMPs are for declarer's side; the IMPs are its gain over the first contract, on the same deals."""

    destination: Destination
    vulnerable: bool
    made: Mean
    tricks: Mean
    score: Mean
    imps: Mean


def contract_and_declarers(text: str) -> tuple[Contract, Seats]:
    """From such as `3NT`, `3NT:S`, `4SX:EW` or `4H by N`."""
    name, *declarers = re.split(r"(?i)\s+by\s+|[:/-]", text, maxsplit=1)
    contract = Contract(name)
    if contract.passed_out:
        raise MalformedError(f"{quoted(text)} has no tricks to count; expected a contract such as 3NT:S")
    return contract, seats_named(declarers[0]) if declarers else ()


def read_contracts(words: Sequence[str], side: str) -> list[tuple[Contract, Seat]]:
    """A contract with no declarer is tried from both seats of `side`."""
    named = re.sub(r"(?i)\s+by\s+", ":", " ".join(words)).replace(",", " ").split() or GAMES
    pairs = map(contract_and_declarers, named)
    return list(dict.fromkeys((contract, seat) for contract, seats in pairs for seat in seats or seats_named(side)))


def try_contracts(
    deals: Deals, contracts: Sequence[tuple[Contract, Seat]], vulnerable: Vulnerability, solving: Solving
) -> list[ContractResult]:
    destinations = [Destination(*contract) for contract in contracts]
    solved = solving.tricks_in(deals, [[destination] * len(deals) for destination in destinations])
    results = []
    for (contract, declarer), destination, tricks in zip(contracts, destinations, solved, strict=True):
        own, first = (
            [played.points(taken, vulnerable, declarer.side) for taken in range(14)]
            for played in (destination, destinations[0])
        )
        scores = [own[taken] for taken in tricks]
        swings = [imps(ours - first[taken]) for ours, taken in zip(scores, solved[0], strict=True)]
        made = [int(taken >= contract.tricks_needed) for taken in tricks]
        means = map(Mean.of, (made, tricks, scores, swings))
        results.append(ContractResult(destination, vulnerable.includes(declarer), *means))
    return results
