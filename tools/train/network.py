"""The engine's networks in PyTorch, and the files that the engine reads.

`crates/engine/src/network/weights.rs` describes the file format.
"""

import math
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

STAR_RANKS = [1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2, 1]
STAR_CELLS = sum(STAR_RANKS)
# What 1.0 becomes in each part of a file.
HIDDEN_SCALE, HEAD_SCALE, LINEAR_SCALE, CONSTANT_SCALE = 255, 128, 400, 100
# Planes and banks.
KINDS = {"pace": (1, 1), "crowd": (2, 1), "duel": (2, 2)}
MOST_HEAD = 127 / HEAD_SCALE
# How much a cell's own weight counts in a smooth network.
OWN_SHARE = 0.3


def mirror(cells: int) -> list[int]:
    """Each cell's image in the line from home to goal."""
    if cells == STAR_CELLS:
        ends = np.cumsum(STAR_RANKS).tolist()
        return [end - 1 - i for end, n in zip(ends, STAR_RANKS, strict=True) for i in range(n)]
    size = math.isqrt(cells)
    return [file * size + rank for rank in range(size) for file in range(size)]


def ground(cells: int) -> list[int]:
    """Each cell's distance from the tip of the goal."""
    if cells == STAR_CELLS:
        return [rank for rank, length in enumerate(STAR_RANKS) for _ in range(length)]
    size = math.isqrt(cells)
    return [rank + file for rank in range(size) for file in range(size)]


def blur(cells: int) -> Tensor:
    """The matrix that spreads a weight over the cells around it, on a square board."""
    size = math.isqrt(cells)
    places = torch.cartesian_prod(torch.arange(size), torch.arange(size)).float()
    nearness = torch.exp(-(torch.cdist(places, places) ** 2) / 8)
    return 3 * nearness / nearness.sum(1, keepdim=True)


class Network(nn.Module):
    """A value in moves, as a network of one of the `KINDS`.

    Hidden units come in pairs that are mirror images, so each sample teaches both halves of the
    board. A new network knows only that less ground to cover is better. In a smooth one,
    neighbouring cells share most of their weights, so a large board needs fewer samples.
    """

    def __init__(self, cells: int, kind: str, units: int, smooth: bool) -> None:
        super().__init__()
        self.cells, self.units = cells, units
        self.planes, self.banks = KINDS[kind]
        self.mirror = torch.tensor(mirror(cells))
        self.features = nn.Parameter(torch.randn(self.planes, cells, units // 2) * 0.06)
        self.bias = nn.Parameter(torch.full((units // 2,), 0.15))
        self.heads = nn.Parameter(torch.zeros(self.banks, units // 2))
        distance = torch.tensor(ground(cells), dtype=torch.float32)
        self.linear = nn.Parameter(-0.15 * distance - 0.004 * distance**2)
        self.constant = nn.Parameter(torch.tensor([0.5 if kind == "duel" else 0.0]))
        self.smooth = smooth
        if smooth:
            self.blur = blur(cells)
            self.broad_features = nn.Parameter(torch.randn_like(self.features) * 0.06)
            self.broad_linear = nn.Parameter(torch.zeros(cells))

    def unfolded(self) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """Bias, features, heads and linear weights, with both units of every pair."""
        features: Tensor = self.features
        linear: Tensor = self.linear
        if self.smooth:
            features = OWN_SHARE * features + self.blur @ self.broad_features
            linear = linear + self.blur @ self.broad_linear
        features = torch.cat([features, features[:, self.mirror]], 2)
        linear = (linear + linear[self.mirror]) / 2
        return self.bias.repeat(2), features.flatten(0, 1), self.heads.repeat(1, 2), linear

    def forward(self, inputs: Tensor) -> Tensor:
        bias, features, heads, linear = self.unfolded()
        if self.banks == 2:
            # Reversing the inputs both swaps the armies and turns the board round.
            features = torch.cat([features, features.flip(0)], 1)
            bias, linear = bias.repeat(2), torch.cat([linear, -linear.flip(0)])
        hidden = nn.functional.hardtanh(torch.addmm(bias, inputs, features), 0, 1)
        direct = inputs[:, : len(linear)] @ linear + self.constant
        return (hidden * hidden) @ heads.flatten() + direct

    @torch.no_grad()
    def clip(self) -> None:
        """Keeps the weights within what the engine's 16-bit arithmetic can hold."""
        self.heads.clamp_(-MOST_HEAD, MOST_HEAD)
        self.features.clamp_(-3, 3)

    @torch.no_grad()
    def export(self, path: Path) -> None:
        bias, features, heads, linear = self.unfolded()
        parts = [
            torch.tensor([self.cells, self.planes, self.banks, self.units]),
            self.constant * CONSTANT_SCALE,
            bias * HIDDEN_SCALE,
            features * HIDDEN_SCALE,
            heads * HEAD_SCALE,
            linear * LINEAR_SCALE,
        ]
        numbers = torch.cat([part.flatten().float().round() for part in parts])
        path.write_bytes(b"HNN1" + numbers.numpy().astype("<i2").tobytes())

    @torch.no_grad()
    def load(self, path: Path) -> None:
        """Takes on a file's values. Any units that the file lacks stay as they are, unheard."""
        numbers = torch.from_numpy(np.fromfile(path, "<i2", offset=4).astype(np.float32))
        units = int(numbers[3])
        sizes = [4, 1, units, self.planes * self.cells * units, self.banks * units, self.cells]
        _, constant, bias, features, heads, linear = numbers.split(sizes)
        half = units // 2
        features = features.view(self.planes, self.cells, units)[..., :half] / HIDDEN_SCALE
        self.constant.copy_(constant / CONSTANT_SCALE)
        self.bias[:half] = bias[:half] / HIDDEN_SCALE
        self.features[..., :half] = features / (OWN_SHARE if self.smooth else 1)
        self.heads.zero_()
        self.heads[:, :half] = heads.view(self.banks, units)[:, :half] / HEAD_SCALE
        self.linear.copy_(linear / LINEAR_SCALE)
        if self.smooth:
            self.broad_features[..., :half] = 0
            self.broad_linear.zero_()
