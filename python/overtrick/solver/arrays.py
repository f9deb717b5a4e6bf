"""The caller's deals and positions as the arrays that the core takes. numpy loads on first use."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, TypeAlias

from overtrick.model.cards import CARDS, STRAINS, Card, Strain
from overtrick.model.deals import Deal, deal_bits
from overtrick.model.errors import MalformedError, quoted
from overtrick.model.layouts import Layout
from overtrick.model.positions import Position
from overtrick.model.seats import SEATS, Seat
from overtrick.model.values import items
from overtrick.scoring.columns import as_array, refuse_rows

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Hands: TypeAlias = "NDArray[np.uint64]"
Small: TypeAlias = "NDArray[np.int8]"
Positions: TypeAlias = "tuple[Hands, Small, Small, Small]"

_NO_CARDS = [-1, -1, -1]


def hands_array(deals: Any) -> Hands:
    """From deals, their texts, or anything that numpy reads as an array of bits, of owners or of one-hot hands."""
    import numpy as np

    if hasattr(deals, "__array__") and (array := as_array(deals, "a deal")).dtype.kind not in "OUT":
        return _from_numbers(array)
    if isinstance(deals, (str, Deal)):
        raise MalformedError("expected a list of deals, not one deal")
    layouts = [_layout(index, deal) for index, deal in enumerate(items(deals, "deals"))]
    return np.array(layouts, dtype=np.uint64).reshape(-1, 4)


def _from_numbers(array: NDArray[Any]) -> Hands:
    import numpy as np

    shape, kind = array.shape[1:], array.dtype.kind
    if shape == (4,) and kind in "ui" and array.dtype.itemsize == 8:
        return np.ascontiguousarray(array, dtype=np.uint64)
    if shape == (52,) and kind in "ui":
        return _from_owners(array)
    if shape == (4, 52) and kind in "bui":
        return _from_one_hot(array)
    raise MalformedError(
        "an array of deals must be uint64 of shape (n, 4), integers of shape (n, 52) or bool of shape (n, 4, 52), "
        f"not {array.dtype} {array.shape}"
    )


def _from_owners(owners: NDArray[Any]) -> Hands:
    import numpy as np

    refuse_rows(
        (owners < -1) | (owners > 3),
        lambda at: f"the owner of {CARDS[at[1]].symbol} must be 0 to 3, or -1 for nobody, not {owners[at]}",
    )
    return _packed(owners[:, None, :] == np.arange(4, dtype=owners.dtype)[:, None])


def _from_one_hot(held: NDArray[Any]) -> Hands:
    if held.dtype != bool:
        refuse_rows(
            (held != 0) & (held != 1),
            lambda at: f"{SEATS[at[1]].full_name}'s {CARDS[at[2]].symbol} must be 0 or 1, not {held[at]}",
        )
    return _packed(held)


def _packed(held: NDArray[Any]) -> Hands:
    """(n, 4, 52) as bits. Each suit's thirteen flags fill two bytes."""
    import numpy as np

    lanes = np.packbits(held.reshape(-1, 13), axis=1, bitorder="little")
    return np.ascontiguousarray(lanes).reshape(-1, 32).view("<u8").astype(np.uint64, copy=False)


def strain_numbers(strains: Iterable[Strain | str] | None) -> list[int]:
    """All five, unless some are chosen."""
    chosen = STRAINS if strains is None else items(strains, "strains")
    if not 0 < len(chosen) <= len(STRAINS):
        raise MalformedError(f"strains must name from 1 to 5 strains, not {len(chosen)}")
    return [Strain(strain).number for strain in chosen]


def _layout(index: int, deal: Any) -> Layout:
    try:
        return deal_bits(deal)
    except MalformedError as error:
        raise MalformedError(f"deals[{index}]: {error}") from None


def checked_position(position: object) -> Position:
    if not isinstance(position, Position):
        raise MalformedError(f"expected a Position, with its strain and leader, not {quoted(position)}")
    return position


def position_arrays(positions: Sequence[Position]) -> Positions:
    import numpy as np

    return (
        np.array([position.bits for position in positions], dtype=np.uint64).reshape(-1, 4),
        np.array([position.strain.number for position in positions], dtype=np.int8),
        np.array([position.leader.number for position in positions], dtype=np.int8),
        np.array([_padded(position.trick) for position in positions], dtype=np.int8).reshape(-1, 3),
    )


def sample_arrays(hands: Hands, strain: Strain, leader: Seat, trick: Sequence[Card]) -> Positions:
    """Positions that differ only in their hands."""
    import numpy as np

    if len(trick) > 3:
        raise MalformedError(f"a trick in progress has at most 3 cards, not {len(trick)}")
    count = len(hands)
    strains, leaders = (np.full(count, token.number, dtype=np.int8) for token in (strain, leader))
    return hands, strains, leaders, np.tile(np.array(_padded(trick), dtype=np.int8), (count, 1))


def _padded(trick: Iterable[Card]) -> list[int]:
    return ([card.bit for card in trick] + _NO_CARDS)[:3]


def position_arguments(position: Position) -> tuple[list[int], int, int, list[int]]:
    return list(position.bits), position.strain.number, position.leader.number, [card.bit for card in position.trick]
