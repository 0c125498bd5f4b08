import pickle

import numpy as np
import pytest

from halma import Board, Encoding, Position, Rules, coordinates
from support import MANY_RULES, MUST_PASS, THREE, random_board


@pytest.mark.parametrize("rules", [*MANY_RULES, "chinese-checkers,jumps=long"])
def test_it_has_the_same_moves_and_planes_and_one_plane_more(rules):
    first, second = Encoding(rules), Encoding(rules, version=2)
    cells = len(first.grid)
    for plies in (0, 7, 30):
        board = random_board(rules, plies)
        actions = {second.to_action(board, move): move for move in board.legal_moves}
        assert sorted(actions) == list(second.action_mask(board).nonzero()[0])
        for action, move in actions.items():
            origin, destination = second.ends[action]
            assert second.to_move(board, action) == move
            assert first.to_action(board, move) == origin * cells + destination
        assert (second.observe(board)[..., :-1] == first.observe(board)).all()


def test_the_numbers_never_change():
    halma, star = Encoding("halma", 2), Encoding("chinese-checkers", 2)
    assert (halma.action_count, halma.observation_shape) == (3085, (10, 10, 5))
    assert (star.action_count, star.observation_shape) == (4225, (17, 17, 5))
    assert halma.ends[:-1].tolist() == sorted(halma.ends[:-1].tolist())
    three = Encoding(THREE, 2)
    assert three.to_action(Board(THREE, MUST_PASS), "pass") == three.action_count - 1
    assert pickle.loads(pickle.dumps(halma)).version == 2
    with pytest.raises(ValueError, match="version must be a whole number from 1 to 2"):
        Encoding("halma", 3)


def test_the_last_plane_counts_the_observers_moves_to_the_deadline():
    def left(rules, turn, player=None):
        position = Position(rules, f"{Board().fen().split()[0]} {turn}")
        (number,) = np.unique(Encoding(rules, 2).observe(position, player)[..., -1])
        return number

    assert [left("halma", turn) for turn in ("a 1", "b 1", "a 40", "b 50", "a 51")] == [
        50,
        50,
        11,
        1,
        0,
    ]
    assert left("halma", "b 1", player="a") == 49
    assert left("halma,deadline=off", "a 1") == left("halma,deadline=200", "a 1") == 127


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("rules", ["halma", "halma,size=8,players=1", "chinese-checkers"])
def test_the_mirror_is_that_of_the_mirrored_game(rules, version):
    encoding, size = Encoding(rules, version), Rules(rules).size
    names = {coordinates(cell): cell for cell in Rules(rules).cells}

    def image(cell):
        file, rank = coordinates(cell)
        return names[(24 - file - rank, rank) if size == 17 else (size - 1 - rank, size - 1 - file)]

    board, mirrored = Board(rules), Board(rules)
    for move in random_board(rules, 15).move_stack:
        twin = f"{image(move.origin)}-{image(move.destination)}"
        assert encoding.mirror_actions(encoding.to_action(board, move)) == encoding.to_action(
            mirrored, twin
        )
        board.push(move)
        mirrored.push(twin)
        both = encoding.observe_all([board, mirrored.fen()])
        assert (encoding.mirror_observations(both) == both[::-1]).all()
        assert (both[0] == encoding.observe(board)).all()
        assert (
            encoding.mirror_policies(encoding.action_mask(board)) == encoding.action_mask(mirrored)
        ).all()
    assert (both[0] != both[1]).any()
    last = encoding.action_count - 1
    assert encoding.mirror_actions([[-1, last]]).tolist() == [[-1, last]]


def test_bad_arrays_and_lists_are_refused():
    encoding = Encoding("halma", 2)
    assert encoding.observe_all([]).shape == (0, 10, 10, 5)
    for call, words in [
        (lambda: Encoding(THREE, 2).mirror_actions([0]), "reverse the turns"),
        (lambda: encoding.mirror_actions([3085]), "from 0 to 3084"),
        (lambda: encoding.mirror_actions([0.5]), "whole numbers"),
        (lambda: encoding.mirror_policies(np.zeros(10001)), "must end in"),
        (lambda: encoding.mirror_observations(np.zeros((10, 10, 4))), "must end in"),
        (lambda: encoding.observe_all([Board(), Board(THREE)]), "position 1: this encoding is for"),
        (lambda: encoding.observe_all(["nonsense"]), "position 0: "),
    ]:
        with pytest.raises(ValueError, match=words):
            call()
    with pytest.raises(TypeError, match="not one string"):
        encoding.observe_all(Board().fen())
