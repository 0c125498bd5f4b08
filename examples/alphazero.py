"""Learns Halma on 8x8 from nothing, by self-play with a Gumbel search, as AlphaZero does.

pip install torch
python examples/alphazero.py --minutes 30
"""

import argparse
import time
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

import halma

RULES = "halma,size=8"
ENCODING = halma.Encoding(RULES, version=2)
GAMES, PLIES = 256, 32  # of self-play, between two spells of learning
SIMULATIONS = 16
WIDTH, MINIBATCH, LEARNING_RATE = 256, 256, 1e-3
LAMBDA = 0.8  # how far a value's target looks past the next position

Array = NDArray[Any]


class Network(nn.Module):
    """A move's logit is its origin's plus its destination's. The values are both players'."""

    def __init__(self) -> None:
        super().__init__()
        cells = len(ENCODING.grid)
        self.body = nn.Sequential(
            nn.Linear(2 * cells + 1, WIDTH), nn.ReLU(), nn.Linear(WIDTH, WIDTH), nn.ReLU()
        )
        self.cells, self.value = nn.Linear(WIDTH, 2 * cells), nn.Linear(WIDTH, 2)
        self.ends = nn.functional.one_hot(torch.from_numpy(ENCODING.ends)).flatten(1).T.float()

    def forward(self, observations: Array) -> tuple[Tensor, Tensor]:
        planes = torch.from_numpy(observations).float()
        pieces, moves_to_deadline = planes[..., :2].flatten(1), planes[:, 0, 0, -1:] / 50
        hidden = self.body(torch.cat([pieces, moves_to_deadline], 1))
        return self.cells(hidden) @ self.ends, self.value(hidden)

    def predict(self, observations: Array) -> tuple[Array, Array]:
        with torch.no_grad():
            logits, values = self(observations)
        return logits.numpy(), values.numpy()

    def choose(self, board: halma.Board) -> halma.Move:
        game = halma.BatchEnv(RULES, 1, position=board, version=2, reward="progress")
        actions, _, _ = game.search(self.predict, SIMULATIONS, noise=False)
        return ENCODING.to_move(board, actions[0])


def play(batch: halma.BatchEnv, network: Network) -> list[Array]:
    """Plays on. Returns the observations, with the policy and the value to learn for each."""
    steps = []
    for _ in range(PLIES):
        observations, turns = batch.observe(), batch.turns()
        actions, policies, _ = batch.search(network.predict, SIMULATIONS)
        _, rewards, ended = batch.step(actions, observe=False)
        movers_first = np.where(turns[:, None] == 0, rewards, rewards[:, ::-1])
        steps.append((observations, policies, movers_first, ended[:, None]))
    examples, ahead = [], network.predict(batch.observe())[1]
    for observations, policies, rewards, ended in reversed(steps):
        returns = rewards + np.where(ended, 0, ahead[:, ::-1])  # the next position is the rival's
        examples.append((observations, policies, returns))
        ahead = LAMBDA * returns + (1 - LAMBDA) * network.predict(observations)[1]
    return [np.concatenate(column) for column in zip(*examples, strict=True)]


def learn(network: Network, optimizer: torch.optim.Optimizer, examples: list[Array]) -> float:
    """Sees each example as it is and mirrored. Returns the mean loss."""
    observations, policies, values = examples
    mirrored = ENCODING.mirror_observations(observations), ENCODING.mirror_policies(policies)
    losses = []
    for seen, wanted in [(observations, policies), mirrored]:
        for rows in np.random.permutation(len(values)).reshape(-1, MINIBATCH):
            (logits, guesses), target = network(seen[rows]), torch.from_numpy(wanted[rows])
            loss = nn.functional.cross_entropy(logits.masked_fill(target == 0, -30), target)
            loss += 10 * nn.functional.mse_loss(guesses, torch.from_numpy(values[rows]))
            optimizer.zero_grad()
            loss.backward()
            optimizer.step()
            losses.append(loss.item())
    return float(np.mean(losses))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--minutes", type=float, default=30, help="how long it learns")
    parser.add_argument("--reports", type=int, default=10, help="how often it is rated")
    parser.add_argument("--games", type=int, default=30, help="for each rating")
    parser.add_argument("--save", default="alphazero.pt", help="the file for its weights")
    args = parser.parse_args()
    torch.manual_seed(1)
    network = Network()
    optimizer = torch.optim.Adam(network.parameters(), LEARNING_RATE)
    # The limit cuts short the games that get nowhere.
    batch = halma.BatchEnv(RULES + ",limit=60", GAMES, version=2, reward="progress", seed=1)
    moves, began = 0, time.monotonic()
    print("minutes      moves   loss  strength")
    for report in range(args.reports):
        optimizer.param_groups[0]["lr"] = LEARNING_RATE * (1 - report / args.reports)
        while True:
            loss, moves = learn(network, optimizer, play(batch, network)), moves + GAMES * PLIES
            minutes = (time.monotonic() - began) / 60
            if minutes >= args.minutes * (report + 1) / args.reports:
                break
        strength = halma.rate(network.choose, RULES, args.games, seed=report)
        print(f"{minutes:7.1f} {moves:10,} {loss:6.2f} {strength:9.1f}", flush=True)
        torch.save(network.state_dict(), args.save)
    print(halma.match(network.choose, halma.Engine(level=3), RULES, 4 * args.games, seed=1))


if __name__ == "__main__":
    main()
