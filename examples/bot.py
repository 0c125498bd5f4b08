"""A bot for any rules: it makes the move that gains most ground, stragglers first."""

import random

import halma


def choose(board: halma.Board) -> halma.Move:
    distance, me = board.rules.distance, board.turn
    start = board.rules.home(me)
    unfilled = [cell for cell in board.rules.goal(me) if board.piece_at(cell) != me]
    target = max(unfilled, key=lambda cell: sum(distance(cell, home) for home in start))

    def gain(move: halma.Move) -> float:
        before, after = (distance(end or target, target) for end in (move.origin, move.destination))
        return before**2 - after**2 + random.random()

    return max(board.legal_moves, key=gain)


halma.run_bot(choose, name="Greedy")
