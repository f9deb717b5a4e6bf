"""The network of cpp/bidding/network.hpp, with its slopes."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from overtrick._core.bidding import FEATURES, UNITS
from overtrick.bidding.engine.meanings import Turn
from overtrick.bidding.engine.standing import setting_of
from overtrick.bidding.fitted import FIRST_ROWS, ROW_PARTS

from .learning import Array

SEEN = FEATURES + UNITS  # a row has a weight for each feature and unit, and then the units' biases


def kind_of(turn: Turn, offer: int) -> int:
    """The core's row for one of the turn's offers."""
    return FIRST_ROWS[turn.offers[offer].rule.judged or ""] + setting_of(turn.at)


def as_table(features: list[bytes]) -> NDArray[np.float16]:
    return np.frombuffer(b"".join(features), np.float32).reshape(-1, FEATURES).astype(np.float16)


class Network(NamedTuple):
    rows: Array  # by setting, and then by kind
    to_units: Array  # by feature

    @classmethod
    def blank(cls) -> Network:
        to_units = np.random.default_rng(1).normal(0, 0.7 / FEATURES**0.5, (FEATURES, UNITS)).astype(np.float32)
        return cls(np.zeros((ROW_PARTS.shape[1], SEEN + UNITS), np.float32), to_units)

    @classmethod
    def read(cls, path: Path) -> Network:
        with np.load(path) as layers:
            return cls(layers["rows"], layers["to_units"])

    def write(self, path: Path) -> None:
        np.savez(path, rows=self.rows, to_units=self.to_units)

    def rate(
        self, kinds: NDArray[np.int16], halves: NDArray[np.float16]
    ) -> tuple[Array, Callable[[Array], list[Array]]]:
        """Each offer's rating; and a function from the loss's slope at each rating to its slope at each weight."""
        features, own = halves.astype(np.float32), (ROW_PARTS @ self.rows)[kinds]
        units = np.maximum(features @ self.to_units + own[:, SEEN:], 0)
        seen = np.hstack([features, units])

        def slopes(errors: Array) -> list[Array]:
            inner = errors[:, None] * own[:, FEATURES:SEEN] * (units > 0)
            members = ROW_PARTS[kinds].T
            return [np.hstack([members * errors @ seen, members @ inner]), features.T @ inner]

        return np.einsum("ij,ij->i", seen, own[:, :SEEN]), slopes
