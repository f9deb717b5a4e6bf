"""Gradient descent for the networks that rate offers."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float32]
Gradients = Callable[[NDArray[np.int64]], tuple[float, list[Array]]]  # of some samples: the loss, and by layer


def descend(
    layers: list[Array], gradients: Gradients, samples: int, steps: int, rate: float, batch: int = 256
) -> float:
    """Adam, with a rate that falls to nothing. Changes `layers`, and gives the loss in the last steps."""
    random, losses = np.random.default_rng(samples), []
    means, squares = ([np.zeros_like(layer) for layer in layers] for _ in range(2))
    for step in range(steps):
        loss, slopes = gradients(random.integers(samples, size=batch))
        losses.append(loss)
        pace = rate * min(1, (step + 1) / 100) * (1 - step / steps)
        for layer, slope, mean, square in zip(layers, slopes, means, squares, strict=True):
            mean += 0.1 * (slope - mean)
            square += max(0.005, 1 / (step + 1)) * (slope * slope - square)
            layer -= pace * (mean / (np.sqrt(square) + 1e-6) + 0.01 * layer)
    return float(np.mean(losses[-steps // 10 :]))
