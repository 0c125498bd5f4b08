import numpy as np
import pytest

from halma import Board, Encoding, IllegalMoveError, Move, Position
from support import MANY_RULES, MUST_PASS, THREE, random_board


@pytest.mark.parametrize("rules", MANY_RULES)
def test_actions_masks_and_planes_agree(rules):
    board, encoding = random_board(rules, 27), Encoding(rules)
    rows, columns = encoding.grid.T
    while board.move_stack:
        board.pop()
        actions = np.flatnonzero(encoding.action_mask(board))
        moves = [encoding.to_move(board, action) for action in actions]
        assert sorted(map(str, moves)) == sorted(map(str, board.legal_moves))
        assert [encoding.to_action(board, move) for move in moves] == list(actions)
        before = encoding.observe(board)[rows, columns, 0]
        after = encoding.observe(board.after(moves[0]), board.turn)[rows, columns, 0]
        origin, destination = divmod(actions[0], len(rows))
        assert list(np.flatnonzero(after - before)) == sorted([origin, destination])
        assert (before[origin], after[destination]) == (1, 1)


@pytest.mark.parametrize("rules", MANY_RULES)
def test_everyone_sees_their_home_where_a_does_and_the_others_in_turn_order(rules):
    start, encoding = Position(rules), Encoding(rules)
    players = start.rules.players
    views = [encoding.observe(start, player) for player in players]
    for view in views:
        assert view.shape == encoding.observation_shape
        assert (view[..., 0] == views[0][..., 0]).all()
        if "chinese-checkers,players=4" not in rules:
            assert (view == views[0]).all()


def test_the_numbers_that_trained_networks_depend_on():
    encoding, board = Encoding("halma"), Board("halma,deadline=11")
    assert (encoding.action_count, encoding.observation_shape) == (10_001, (10, 10, 4))
    assert encoding.to_action(Board(), "h3-g4") == 77 * 100 + 66
    assert encoding.to_move(Position().after("h3-g4"), 77 * 100 + 66) == Move("c8-d7")
    encoding = Encoding(board.rules)
    planes = encoding.observe(board)
    assert (list(planes[9, 9]), list(planes[0, 0])) == ([1, 0, 1, 0], [0, 1, 1, 0])
    board.push("h3-g4")
    board.push("c8-d7")
    assert (encoding.observe(board)[..., 3] == planes[..., 0]).all()

    star, stuck = Encoding(THREE), Board(THREE, MUST_PASS)
    assert list(np.flatnonzero(star.action_mask(stuck))) == [121 * 121]
    assert (list(star.grid[0]), star.observe(stuck)[..., 3].sum()) == ([0, 4], 81)
    assert list(star.observe(Position(THREE), "b")[4, 0]) == [0, 1, 0, 0, 0]


def test_refusals():
    encoding = Encoding()
    with pytest.raises(ValueError, match="is for halma, not chinese-checkers"):
        encoding.observe(Board(THREE))
    for action in (-1, 10_001, 10**50):
        with pytest.raises(ValueError, match="from 0 to 10000"):
            encoding.to_move(Board(), action)
    with pytest.raises(IllegalMoveError, match=r"action 10000 \(pass\) is illegal: you may pass"):
        encoding.to_move(Board(), 10_000)


def test_only_the_last_action_is_a_pass():
    encoding, stuck = Encoding(THREE), Board(THREE, MUST_PASS)
    for cell in range(121):
        with pytest.raises(IllegalMoveError):
            encoding.to_move(stuck, cell * 122)
