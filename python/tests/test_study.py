"""The review, matches, ratings, and the engine on many positions."""

import json
import math
import subprocess

import numpy as np
import pytest

import halma
from halma import Board, Encoding, Engine, IllegalMoveError, Move
from support import A_WINS_IN_ONE, HALMA, SMALL, THREE, random_board


def test_the_review_is_that_of_the_command():
    board = random_board(SMALL, 12)
    command = [HALMA, "analyze", "-", "--json", "--nodes", "3000"]
    theirs = json.loads(subprocess.check_output(command, input=str(halma.Record(board)), text=True))
    for game in (board, halma.Record(board)):
        review = halma.review(game, nodes=3000)
        assert list(review.accuracy.values()) == pytest.approx(theirs["accuracy"], abs=0.1)
        assert [grade.ply for grade in review.turning_points] == theirs["turning_points"]
        for grade, move in zip(review.grades, theirs["moves"], strict=True):
            assert (grade.ply, grade.played, grade.best) == (
                move["ply"],
                Move(move["move"]),
                Move(move["best"]),
            )
            assert (grade.verdict, grade.kinds, grade.reasons) == (
                move["verdict"],
                move["kinds"],
                move["reasons"],
            )
    with pytest.raises(TypeError, match="a Board or a Record"):
        halma.review(board.position)


def test_a_match_gives_elo_and_records():
    even = halma.match(Engine(strength=22, seed=1), Engine(level=2, seed=1), SMALL, 39, seed=1)
    won = [
        r.tags[f"Player{r.board().result().upper()}"]
        for r in even.records
        if r.board().result() != "draw"
    ]
    assert (even.wins, even.losses) == (
        won.count("Engine(strength=22)"),
        won.count("Engine(level=2)"),
    )
    assert even.score.value == (even.wins + even.draws / 2) / 40
    assert even.elo.low < even.elo.value < even.elo.high < math.inf
    assert 10 ** (even.elo.value / 400) == pytest.approx(even.score.value / (1 - even.score.value))
    assert f"Elo     {even.elo.value:+.1f}" in str(even)

    def first(board):
        return min(board.legal_moves)

    swept = halma.match(first, Engine(level=3), SMALL, 4)
    assert (swept.losses, swept.elo.value, swept.records[0].tags["PlayerA"]) == (
        4,
        -math.inf,
        "first",
    )
    crowd = halma.match(Engine(), Engine(level=1), THREE, 3, nodes=300)
    assert (crowd.share.value, crowd.elo) == (1, None)


def test_a_players_fault_is_raised():
    for contest in (lambda bot: halma.match(bot, bot), halma.rate):
        with pytest.raises(IllegalMoveError):
            contest(lambda _: "a1-a2")
        with pytest.raises(ZeroDivisionError):
            contest(lambda _: 1 / 0)
    with pytest.raises(ValueError, match="solitaire"):
        halma.rate(Engine(1), "halma,players=1")


@pytest.mark.parametrize(("rules", "strength"), [(SMALL, 12), (SMALL, 45), (THREE, 30)])
def test_the_engine_is_rated_at_its_own_strength(rules, strength):
    assert halma.rate(Engine(strength=strength, seed=1), rules, seed=1) == pytest.approx(
        strength, abs=4
    )


def test_many_positions_are_evaluated():
    won = Board(SMALL, A_WINS_IN_ONE)
    positions = [random_board("halma", 9), won, Board(THREE)]
    chances, leads = Engine(seed=1).evaluate(positions, nodes=500)
    line = Engine(seed=1).analyze(positions[0], nodes=500).lines[0]
    assert (chances[0], leads[0]) == pytest.approx((line.winning_chance, line.lead))
    assert (chances[1], leads[1], len(chances)) == (1, math.inf, 3)
    with pytest.raises(ValueError, match="position 1: the game is over"):
        Engine().evaluate([won, won.after("a4-a5")])


@pytest.mark.parametrize("rules", [SMALL, THREE])
def test_self_play_is_whole_games_on_any_number_of_threads(rules):
    options = {"nodes": 200, "opening_rounds": 0, "version": 2, "seed": 1}
    data, shared = (halma.self_play(rules, 3, threads=n, **options) for n in (1, 2))
    assert all((data[name] == shared[name]).all() for name in data)
    encoding = Encoding(rules, 2)
    for game in range(3):
        board, rows = Board(rules), np.flatnonzero(data["games"] == game)
        for row in rows:
            assert (data["observations"][row] == encoding.observe(board)).all()
            board.push(encoding.to_move(board, data["actions"][row]))
        payoffs = np.array(list(board.payoffs().values()))
        assert (
            board.is_game_over() and (data["payoffs"][rows] == payoffs[data["turns"][rows]]).all()
        )
        assert data["chances"][rows[-1]] > 0.9


def test_moves_sort():
    moves = [Move(text) for text in ("a2-a3", "a10-a9", "b1-a1", "b1-b3-d3", "pass", "resign:a")]
    assert sorted(reversed(moves)) == moves and Move("b1-d3") >= moves[3] >= Move("b1-d3")
