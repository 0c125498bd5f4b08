"""A bot that looks ahead: it plans its own next moves, as if the others stood still."""

import heapq
import random

import halma

DEPTH = 3  # how many of its own moves it plans
BEAM = 6  # how many plans it keeps after each
STRAGGLING = 1.3  # above 1, a piece that is far behind counts for more


def costs(rules: halma.Rules, me: str) -> dict[str, float]:
    """How bad it is to have a piece on each cell."""
    goal = rules.goal(me)
    ways = {
        cell: sum(rules.distance(cell, end) for end in goal) / len(goal) for cell in rules.cells
    }
    return {cell: way**STRAGGLING + 2 * (cell not in goal) for cell, way in ways.items()}


def choose(board: halma.Board) -> halma.Move:
    me, cost = board.turn, costs(board.rules, board.turn)

    def gain(move: halma.Move) -> float:
        return cost[move.origin] - cost[move.destination] if move.origin and move.destination else 0

    # A plan is what it gains, its first move, and where it leads.
    plans = [
        (gain(move) + random.random() / 100, move, board.position, move)
        for move in board.legal_moves
    ]
    for depth in range(1, DEPTH):
        longer = []
        for gained, first, before, last in heapq.nlargest(BEAM, plans, key=lambda plan: plan[0]):
            after = before.after(last)
            if after.result() == me:
                return first
            if after.is_game_over() or me not in after.players or me in after.finished:
                continue
            again = after.with_turn(me)
            longer += [
                (gained + 0.8**depth * gain(move), first, again, move) for move in again.legal_moves
            ]
        plans = longer or plans
    return max(plans, key=lambda plan: plan[0])[1]


if __name__ == "__main__":
    halma.run_bot(choose, name="Planner")
