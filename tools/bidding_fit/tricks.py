"""The trick model of cpp/bidding/forecast.hpp, and its fit to double-dummy tables."""

from __future__ import annotations

from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from .learning import Array

HELD_INPUTS, HEARD_INPUTS, HAND_INPUTS, BANK, UNITS = 12, 21, 6, 16, 32
COUNTS = torch.arange(2, 14)
_BATCH, _DECAY = 1024, 0.02


class _Encoder(nn.Module):
    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        self.hidden, self.output = nn.Linear(inputs, UNITS), nn.Linear(inputs + UNITS, outputs)

    def forward(self, inputs: Tensor) -> Tensor:
        found: Tensor = self.output(torch.cat([inputs, self.hidden(inputs).relu()], -1))
        return found


def _head() -> nn.Module:
    """All counts begin with one opinion of the hand, and differ in their biases."""
    output = nn.Linear(UNITS, 2 * len(COUNTS))
    output.weight.data = output.weight.data[:2].repeat_interleave(len(COUNTS), 0)
    output.bias.data = (6.5 - COUNTS).repeat(2)
    return nn.Sequential(nn.Linear(2 * BANK + HAND_INPUTS, UNITS), nn.ReLU(), output)


class TrickModel(nn.Module):
    """Gives the logit of at least each of COUNTS tricks, by view, strain and declaring side."""

    def __init__(self) -> None:
        super().__init__()
        torch.manual_seed(1)
        self.held, self.heard = _Encoder(HELD_INPUTS, 4 * BANK), _Encoder(HEARD_INPUTS, 8 * BANK)
        self.in_suit, self.in_notrump = _head(), _head()

    def forward(self, inputs: Tensor) -> Tensor:
        by_suit, whole = inputs.float().tensor_split([-HAND_INPUTS], 1)
        held, heard = by_suit.reshape(len(inputs), 4, -1).tensor_split([HELD_INPUTS], 2)
        gain, shift = self.heard(heard).chunk(2, 2)
        trumps, side, notrump = (self.held(held) * (1 + gain) + shift).relu().split([BANK, BANK, 2 * BANK], 2)
        suits = torch.cat([trumps, side.sum(1, keepdim=True) - side, whole[:, None].expand(-1, 4, -1)], 2)
        logits = self.in_suit(suits), self.in_notrump(torch.cat([notrump.sum(1), whole], 1))[:, None]
        return torch.cat(logits, 1).reshape(len(inputs), 5, 2, -1)

    def _layers(self) -> list[nn.Linear]:
        return [module for module in self.modules() if isinstance(module, nn.Linear)]

    @classmethod
    def read(cls, path: Path) -> TrickModel:
        model = cls()
        sizes = [(layer.in_features + 1) * layer.out_features for layer in model._layers()]
        for layer, part in zip(model._layers(), torch.tensor(np.load(path)).split(sizes), strict=True):
            rows = part.reshape(-1, layer.out_features)
            layer.weight.data, layer.bias.data = rows[:-1].T.contiguous(), rows[-1]
        return model

    def write(self, path: Path) -> None:
        parts = [part.detach().ravel() for layer in self._layers() for part in (layer.weight.T, layer.bias)]
        np.save(path, torch.cat(parts).numpy())

    @torch.no_grad()
    def chances(self, inputs: NDArray[np.float16]) -> Array:
        return torch.cat([self(part).sigmoid() for part in torch.tensor(inputs).split(_BATCH)]).numpy()

    def fit(self, inputs: NDArray[np.float16], tricks: NDArray[np.int8], steps: int, rate: float) -> float:
        """`tricks` is by view, strain and declarer, clockwise from the viewer. Gives the loss in the last steps."""
        weights, biases = zip(*((layer.weight, layer.bias) for layer in self._layers()), strict=True)
        optimisers = (
            torch.optim.Muon(weights, rate, _DECAY, momentum=0.9, adjust_lr_fn="match_rms_adamw"),
            torch.optim.Adam(biases, rate),
        )
        falling = [torch.optim.lr_scheduler.LinearLR(each, 1, 0, steps) for each in optimisers]
        random, losses = np.random.default_rng(len(inputs)), []
        for _ in range(steps):
            views = random.integers(len(inputs), size=_BATCH)
            reached = (torch.tensor(tricks[views])[..., None] >= COUNTS).float()
            truth = (reached[:, :, :2] + reached[:, :, 2:]) / 2  # either partner may declare
            loss = nn.functional.binary_cross_entropy_with_logits(self(torch.tensor(inputs[views])), truth)
            self.zero_grad()
            torch.autograd.backward(loss)
            losses.append(loss.item())
            for each in (*optimisers, *falling):
                each.step()
        return float(np.mean(losses[-steps // 10 :]))
