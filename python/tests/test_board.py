import copy
import pickle
import random
from collections.abc import Sequence

import pytest

import halma
from halma import Board, Move, Position, Rules
from support import MANY_RULES, MUST_PASS, SHUFFLE, THREE, json_lines, random_board, table


def test_legal_moves_match_the_expected_values_however_they_are_asked_for():
    for case in json_lines("moves.jsonl"):
        moves = Position(case["rules"], case["position"]).legal_moves
        assert sorted(map(str, moves)) == sorted(case["moves"].split())
        assert [moves[number] for number in range(len(moves))] == list(moves)
        assert [moves.index(move) for move in moves] == list(range(len(moves)))
        assert all(text in moves for text in case["moves"].split())


def test_perft_matches_the_expected_values():
    for rules, depth, count in table("perft.tsv"):
        if int(count) < 3_000_000:
            assert Position(rules).perft(int(depth)) == int(count)


def test_legal_moves_are_a_sequence_that_outlives_its_position():
    board = Board()
    moves, listed = board.legal_moves, list(board.legal_moves)
    board.push("h3-g4")
    assert isinstance(moves, Sequence)
    assert moves == listed == Board().legal_moves != board.legal_moves
    assert (moves[-1], moves[2:5], list(reversed(moves))) == (listed[-1], listed[2:5], listed[::-1])
    assert (moves.count(), moves.count("h3-g4"), moves.count("h3-f5")) == (32, 1, 0)
    assert len(set(random.sample(moves, 5))) == 5
    assert not any(other in moves for other in ("h3-f5", "pass", "agreed", "what", None))
    for number in (32, -33, 10**30):
        with pytest.raises(IndexError):
            moves[number]


def test_illegal_moves_are_refused_and_change_nothing():
    for rules, position, move, _ in table("illegal.tsv"):
        board = Board(rules, position)
        with pytest.raises(halma.IllegalMoveError, match=f"^{move} is illegal: ."):
            board.push(move)
        assert (board.fen(), board.move_stack) == (position, [])


def test_a_chain_is_its_ends_but_a_written_path_is_checked():
    board = Board()
    board.push("h3-g4")
    board.push("c8-d7")
    assert board.path("j5-f5") == ["j5", "h3", "f5"]
    assert {Move("j5-h3-f5"), Move("j5", "f5")} == {Move("j5-f5")}
    wrong_way = pickle.loads(pickle.dumps(Move("j5-h5-f5")))
    with pytest.raises(ValueError, match="nothing to jump over midway between j5 and h5"):
        board.push(wrong_way)
    board.push("j5-h3-f5")
    assert (str(board.peek()), board.peek().origin, board.peek().destination) == (
        "j5-f5",
        "j5",
        "f5",
    )
    assert (board.piece_at("f5"), board.piece_at("j5")) == ("a", None)


@pytest.mark.parametrize("rules", MANY_RULES)
def test_pop_undoes_push(rules):
    board = random_board(rules, 400)
    moves, end = board.move_stack, board.copy()
    assert [board.pop() for _ in moves] == moves[::-1]
    assert board == Board(rules) == board.start
    with pytest.raises(IndexError):
        board.pop()
    for move in moves:
        after = board.after(move)
        board.push(move)
        assert board.position == after
    assert (board, board.outcome()) == (end, end.outcome())


def test_repetition_is_counted_through_pops_copies_and_resets():
    board = Board("halma,deadline=off")
    for _ in range(3):
        for move in SHUFFLE * 2:
            board.push(move)
        assert board.outcome() == halma.Outcome(None, "repetition")
        assert not board.legal_moves and not board.position.is_game_over()
        last = board.pop()
        for twin in (board.copy(), pickle.loads(pickle.dumps(board)), halma.Record(board).board()):
            twin.push(last)
            assert twin.result() == "draw"
        while board.move_stack:
            board.pop()
    for move in SHUFFLE:
        board.push(move)
    board.reset()
    for move in SHUFFLE:
        board.push(move)
    assert board.result() == "*"


def test_a_pass_and_resignations():
    board = Board(THREE, MUST_PASS)
    [move] = board.legal_moves
    assert (move.is_pass, move.origin, board.path(move)) == (True, None, [])
    board.push(move)
    board.push("resign:b")
    assert (board.turn, board.players, board.ply) == ("c", ["a", "c"], 1)
    assert board.payoffs() == {"a": 0, "b": -1, "c": 0}
    board.push("timeout:a")
    assert board.outcome() == halma.Outcome("c", "timeout")
    assert board.payoffs() == {"a": -1, "b": -1, "c": 1}
    with pytest.raises(halma.IllegalMoveError, match="the game is over"):
        board.push("agreed")
    assert pickle.loads(pickle.dumps(board)).outcome() == board.outcome()
    assert board.pop() == Move("timeout:a") and board.result() == "*"


@pytest.mark.parametrize(
    "twin", [copy.copy, copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))]
)
def test_copies_are_equal_and_independent(twin):
    board = random_board(THREE, 20)
    for value in (board.rules, board.position, board.peek(), halma.Outcome("a", "arrived")):
        assert twin(value) == value and hash(twin(value)) == hash(value)
    other = twin(board)
    assert (other, other.move_stack) == (board, board.move_stack)
    other.pop()
    assert (other.ply, board.ply) == (19, 20)

    named = NamedBoard(THREE)
    named.name = "Ada"
    named.push("k3-k5")
    assert (type(twin(named)), twin(named).name, twin(named).ply) == (NamedBoard, "Ada", 1)


class NamedBoard(Board):
    pass


def test_positions_are_keys_and_boards_are_not():
    one, other = Position(), Position()
    for move in ("h3-g4", "c8-d7", "j5-i5"):
        one = one.after(move)
    for move in ("j5-i5", "c8-d7", "h3-g4"):
        other = other.after(move)
    assert len({one, other, Position()}) == 2
    assert eval(repr(one)) == one != "text"
    with pytest.raises(TypeError, match="use board.position"):
        hash(Board())


def test_geometry():
    rules = Rules(THREE)
    assert (rules.name, rules.shape, rules.size) == ("chinese-checkers", "star", 17)
    assert (rules.players, rules.deadline, rules.limit) == (["a", "b", "c"], 50, 500)
    assert (len(rules.cells), rules.cells[0], rules.goal("a")[0]) == (121, "e17", "e17")
    assert rules.home("a") == Board(rules).pieces("a")
    assert (rules.neighbours("m1"), rules.distance("m1", "e17")) == (["l2", "m2"], 16)
    assert halma.coordinates("h3") == (7, 2)


@pytest.mark.parametrize(
    "text",
    ["H3-G4", "h3g4", "h3 - g4", "h3xg4", "h3->g4", "h3–g4", "h3→g4", "h3-g4?!", "\ufeffh3-g4\r\n"],
)
def test_moves_as_people_type_them(text):
    assert Move(text) == Move("h3-g4") and Position().after(text) == Position().after("h3-g4")


def test_rules_and_positions_as_people_type_them():
    for text in ("Chinese Checkers, Players = 3", "\ufeffchinese_checkers\xa0,players=3\r\n"):
        assert str(Rules(text)) == THREE
    typed = "\ufeff" + MUST_PASS.upper().replace(" ", "\xa0\t") + "\r\n"
    assert Board(THREE, typed).fen() == MUST_PASS


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Board("chess"), "is not a game"),
        (lambda: Board("halma,size=9"), "8, 10 or 16"),
        (lambda: Board("halma", "8/8 a 1"), "2 ranks"),
        (lambda: Board().push("h3"), "is not a move"),
        (lambda: Board().push("h3-g4\ud800"), "surrogates"),
        (lambda: Board().push("a1-" * 100_000 + "a1"), "at most 256 cells"),
        (lambda: Board().push("resign:c"), "player c is not in the game"),
        (lambda: Board().after("agreed"), "only a move or a pass"),
        (lambda: Board().push("a1-a1"), "no stone on a1"),
        (lambda: Board().piece_at("k1"), "no cell k1"),
        (lambda: Board().pieces("c"), "no player c in halma"),
        (lambda: Move("h3", "\x1b[2J"), r"\\u\{1b\}"),
        (lambda: Board().perft(-1), "depth must be a whole number from 0 to 32"),
        (lambda: Board().perft(10**100), "depth must be"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()
