"""The deals of a simulation: dealt to fit its constraints, or picked from the caller's."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from overtrick.dealing import Constraint, Deals
from overtrick.model import Board, BridgeError, Deal, MalformedError
from overtrick.model.errors import quoted
from overtrick.solver.arrays import hands_array


def whole_deals(deals: Iterable[Any]) -> Iterator[Deal]:
    """From deals, their texts, boards, or an array of them."""
    if isinstance(deals, (str, bytes, Deal)) or not isinstance(deals, Iterable):
        raise MalformedError(f"expected a list of deals or of boards, not {quoted(deals)}")
    for place, given in enumerate(Deals(hands_array(deals).copy()) if hasattr(deals, "__array__") else deals):
        deal = given.deal if isinstance(given, Board) else given if isinstance(given, Deal) else Deal(given)
        if deal is None or sum(deal.bits).bit_count() != 52:
            raise MalformedError(f"deals[{place}] is not a whole deal")
        yield deal


class Sample:
    def __init__(self, wanted: Constraint, deals: Iterable[Any] | None, seed: int | None, threads: int | None) -> None:
        from overtrick.dealing.conditions import Clause
        from overtrick.dealing.dealer import Dealer

        self._dealer = Dealer(wanted, seed, threads) if deals is None else None
        clause = Clause(wanted, ())
        clause.condition()  # refuses a count that is nobody's
        fits = clause.test()
        self._fitting = (deal for deal in whole_deals(() if deals is None else deals) if fits(deal.bits))

    def batches(self, sizes: Iterable[int]) -> Iterator[Deals]:
        """Until the caller's deals run out; but at least one batch."""
        done = 0
        for size in sizes:
            hands = self._dealer.deal(done, size) if self._dealer else hands_array(list(islice(self._fitting, size)))
            if not len(hands):
                break
            yield Deals(hands)
            done += len(hands)
        if not done:
            raise BridgeError("none of the deals fits")
