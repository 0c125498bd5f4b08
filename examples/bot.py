"""A bot for any rules: it makes the move that gains most ground."""

import random

import halma


def choose(board: halma.Board) -> halma.Move:
    def worth(move: halma.Move) -> tuple[float, float]:
        return board.after(move).progress(board.turn), random.random()

    return max(board.legal_moves, key=worth)


halma.run_bot(choose, name="Greedy")
