"""Learns to beat random play from wins and losses alone, by policy gradient (REINFORCE).

The policy has one number for each cell, and prefers moves from low cells to high ones. What it
finds in a few seconds is to leave home before the deadline, which random play seldom does.
"""

import numpy as np
from numpy.typing import NDArray

import halma

RULES = halma.Rules("halma,size=8")
CELLS = len(RULES.cells)
GAMES = 64
rng = np.random.default_rng(1)


def play(values: NDArray[np.float64], plies: int, learning_rate: float) -> float:
    """Plays as a against a random b, improving `values`. Returns the share of games won."""
    batch = halma.BatchEnv(RULES, GAMES, seed=1)
    games = np.arange(GAMES)
    gradients = np.zeros((GAMES, CELLS))  # of the log of the chance of each game's moves so far
    wins, finished, usual_reward = 0, 0, 0.0
    for _ in range(plies):
        actions, mine = batch.sample(), games[batch.turns() == 0]
        legal = batch.legal_actions()[mine]
        origins, destinations = np.divmod(legal % CELLS**2, CELLS)  # a pass goes nowhere
        chances = np.exp(values[destinations] - values[origins]) * (legal >= 0)
        chances /= chances.sum(axis=1, keepdims=True)
        chosen = np.arange(len(mine)), (chances.cumsum(1) > rng.random((len(mine), 1))).argmax(1)
        actions[mine] = legal[chosen]

        surprise = -chances
        surprise[chosen] += 1
        np.add.at(gradients, (mine[:, None], destinations), surprise)
        np.add.at(gradients, (mine[:, None], origins), -surprise)

        _, rewards, ended = batch.step(actions, observe=False)
        for game in games[ended]:
            values += learning_rate * (rewards[game, 0] - usual_reward) * gradients[game]
            usual_reward += 0.02 * (rewards[game, 0] - usual_reward)
            gradients[game] = 0
            wins, finished = wins + (rewards[game, 0] > 0), finished + 1
    return wins / finished


values = np.zeros(CELLS)
print(f"before training: {play(values, 200, 0):.0%} of games won")
play(values, 1600, 0.12)
print(f"after training: {play(values, 400, 0):.0%} of games won")
print(values.reshape(RULES.size, RULES.size).round(1))
