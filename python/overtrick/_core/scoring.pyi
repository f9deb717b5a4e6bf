"""Contracts, seats and vulnerabilities go by their `number`. Arrays of rows are flattened, and of one length."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

GAME: int

def game_bonus(vulnerable: bool, /) -> int: ...
def points(contract: int, tricks: int, vulnerable: bool, old_penalties: bool, /) -> list[int]: ...
def score(contract: int, tricks: int, vulnerable: bool, /) -> int: ...
def imps(difference: int, /) -> int: ...
def par(
    table: Sequence[Sequence[int]], dealer: int, vulnerable: int, /
) -> tuple[int, list[tuple[int, int, int, int, int]]]:
    """The score, and for each contract its level, strain, doubles, a bit for each declarer, and tricks."""

def score_rows(
    contracts: NDArray[np.int8], tricks: NDArray[np.int8], vulnerable: NDArray[np.int8], /
) -> NDArray[np.int32]: ...
def imp_rows(differences: NDArray[np.int64], /) -> NDArray[np.int32]: ...
def par_rows(
    tables: NDArray[np.int8], dealers: NDArray[np.int8], vulnerable: NDArray[np.int8], /
) -> NDArray[np.int32]: ...
def read_deal(text: str, /) -> tuple[int, int, int, int] | None:
    """The hands of a PBN deal, whatever their sizes; None for any other text."""

def deal_text(hands: Sequence[int], /) -> str: ...
