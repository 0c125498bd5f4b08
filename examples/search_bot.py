"""A bot that looks ahead: a beam search over its own moves, with the likeliest replies."""

from contextlib import suppress
from functools import cache

import numpy as np
from numpy.typing import NDArray

import halma

DEPTH, BEAM = 5, 200  # how many of its own moves it plans, and how many plans it keeps
DISCOUNT = 0.75  # a later gain is less sure
REPLY = 0.8  # how much the others' gains count
SIDEWAYS = 0.1  # how bad it is to leave the middle, where the ladders are
SPREAD = 0.05  # how bad it is for a piece to be behind the others, or ahead
REAR = 0.5  # how much it counts to bring on the last piece
FINISH = 0.88  # from this share of the way on, it asks the solver

Numbers = NDArray[np.float64]


@cache
def geometry(rules: halma.Rules) -> tuple[Numbers, Numbers]:
    """For each cell as the mover sees it: the way still to go, and the cost of a piece there."""
    ranks, files = (halma.Encoding(rules).grid * [-1, 1]).T
    points = files + ranks * (0.5 + 0.866j if rules.shape == "star" else 1j)  # its files slant
    home, goal = (np.isin(rules.cells, camp) for camp in (rules.home("a"), rules.goal("a")))
    start, end = points[home].mean(), points[goal].mean()
    way = (points - end) / (start - end) * abs(start - end)  # along it, and across
    return way.real, way.real + SIDEWAYS * way.imag**2 * ~goal


def gains(plans: halma.BatchEnv) -> tuple[NDArray[np.int32], Numbers]:
    """The legal actions in each game, and what each gains for the mover."""
    encoding, actions = plans.encoding, plans.legal_actions()
    (way, cost), (rows, columns) = geometry(encoding.rules), encoding.grid.T
    own = plans.observe()[:, rows, columns, 0]
    count = own[0].sum()
    middle = (own @ way / count)[:, None]
    next_to_last, last = np.sort(np.where(own, way, way.min()))[:, -2:].T[..., None]
    origins, destinations = (cells[actions] for cells in encoding.ends.T)
    before, after = way[origins], way[destinations]
    closer = (before - middle) ** 2 - (after - middle) ** 2 + (before - after) ** 2 / count
    rear = last - np.maximum(after, np.where(before == last, next_to_last, last))
    gain = cost[origins] - cost[destinations] + SPREAD * closer + REAR * rear
    return actions, np.where(actions >= 0, gain, -np.inf)


def search(board: halma.Board) -> halma.Move:
    plans = halma.BatchEnv(board.rules, 1, position=board, version=2)
    actions, gain = gains(plans)
    first, chosen, worth, weight = actions[0], actions[0], gain[0], np.ones(actions.size)
    plan = np.zeros(actions.size, int)  # which of the plans each chosen action continues
    for _ in range(DEPTH - 1):
        best = np.argsort(-worth)[:BEAM]
        plans, first, worth = plans.gather(plan[best]), first[best], worth[best]
        # A game that ends begins again, and then counts no more.
        weight = weight[best] * ~plans.step(chosen[best], observe=False)[2]
        for _ in range(len(board.players) - len(board.finished) - 1):
            actions, gain = gains(plans)
            worth -= REPLY * weight * gain.max(axis=1)
            weight *= ~plans.step(actions[range(len(plans)), gain.argmax(axis=1)], observe=False)[2]
        actions, gain = gains(plans)
        plan, choice = np.nonzero(actions >= 0)
        first, chosen, weight = first[plan], actions[plan, choice], DISCOUNT * weight[plan]
        worth = worth[plan] + weight * gain[plan, choice]
    return plans.encoding.to_move(board, first[worth.argmax()])


def choose(board: halma.Board) -> halma.Move:
    # Near the end, distance tells little: the last holes must be filled exactly.
    if board.progress(board.turn) > FINISH:
        with suppress(ValueError, TimeoutError):
            return halma.solve(board, nodes=20_000).moves[0]
    return search(board)


if __name__ == "__main__":
    halma.run_bot(choose, name="Searcher")
