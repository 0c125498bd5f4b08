"""Fitting a network to files of samples, as `src/samples.rs` writes them."""

import math
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from network import Network

SAMPLE_BYTES = 66
BATCH = 1024


def read(paths: list[Path]) -> NDArray[np.uint8]:
    return np.concatenate([np.fromfile(p, np.uint8).reshape(-1, SAMPLE_BYTES) for p in paths])


def unpack(network: Network, samples: NDArray[np.uint8]) -> tuple[Tensor, Tensor]:
    """The inputs, and the labels in moves."""
    armies = samples[:, : 32 * network.planes].reshape(len(samples), network.planes, 32)
    bits = np.unpackbits(armies, axis=2, count=network.cells, bitorder="little")
    labels = samples[:, 64:].copy().view("<i2").flatten()
    return torch.from_numpy(bits).flatten(1).float(), torch.from_numpy(labels).float() / 100


@torch.no_grad()
def error(network: Network, samples: NDArray[np.uint8]) -> float:
    """The mean absolute error in moves."""
    inputs, labels = unpack(network, samples)
    return float((network(inputs) - labels).abs().mean())


def fit(network: Network, samples: NDArray[np.uint8], epochs: float, rate: float) -> float:
    """Trains on all but the last samples, and gives the error on those."""
    held_out = min(20_000, len(samples) // 20)
    samples, checks = samples[:-held_out], samples[-held_out:]
    steps = int(epochs * len(samples) / BATCH)
    optimiser = torch.optim.AdamW(
        [
            {"params": [network.features, network.heads], "weight_decay": 0.01},
            {"params": [network.bias, network.linear, network.constant], "weight_decay": 0},
        ],
        lr=rate,
        fused=True,
    )
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / 50, 1 - step / steps)
    )
    rng = np.random.default_rng(len(samples))
    order = np.concatenate([rng.permutation(len(samples)) for _ in range(math.ceil(epochs))])
    with torch.no_grad():
        inputs, labels = unpack(network, samples[order[: 8 * BATCH]])
        network.constant += (labels - network(inputs)).mean()
    for step in range(steps):
        inputs, labels = unpack(network, samples[order[step * BATCH : (step + 1) * BATCH]])
        optimiser.zero_grad()
        torch.nn.functional.smooth_l1_loss(network(inputs), labels, beta=0.6).backward()
        optimiser.step()
        schedule.step()
        network.clip()
    return error(network, checks)
