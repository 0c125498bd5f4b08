"""Rewards, starts and opponents, in all three environments."""

import copy
import random

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import halma
from halma import BatchEnv, Board, IllegalMoveError
from support import A_IS_LATE, A_WINS_IN_ONE, MANY_RULES, SHUFFLE, SMALL, THREE


@pytest.mark.parametrize("reward", ["win", "margin", "progress"])
@pytest.mark.parametrize("rules", [MANY_RULES[n] for n in (0, 1, 7, 11, 12)])
def test_the_three_environments_pay_alike(rules, reward):
    options = {"version": 2, "reward": reward}
    batch, env = BatchEnv(rules, 1, seed=2, **options), halma.env(rules, **options)
    paid, told = 0, dict.fromkeys(env.possible_agents, 0.0)
    for agent in env.agent_iter():
        _, earned, is_done, _, _ = env.last()
        told[agent] += earned
        actions = batch.sample()
        if not is_done:
            paid += batch.step(actions)[1][0]
        env.step(None if is_done else actions[0])
    assert list(told.values()) == pytest.approx(list(paid), abs=1e-5)
    if reward == "win":
        assert list(told.values()) == list(env.board.payoffs().values())

    moves = env.board.move_stack
    gym = halma.gym_env(rules, opponent=lambda board: moves[board.ply], **options)
    gym.reset()
    total, is_done = 0, False
    while not is_done:
        board = gym.board
        _, earned, is_done, _, _ = gym.step(gym.encoding.to_action(board, moves[board.ply]))
        total += earned
    assert total == pytest.approx(told["player_0"])


def play(rules, reward, moves, position=None):
    batch = BatchEnv(rules, 1, position=position, reward=reward)
    steps = [batch.step([batch.encoding.to_action(batch.position(0), move)]) for move in moves]
    return [rewards[0].tolist() for _, rewards, _ in steps]


def test_the_margin_is_the_mean_of_payoff_and_lead():
    lead = 1 - Board(SMALL, A_WINS_IN_ONE).progress("b")
    assert play(SMALL, "margin", ["a4-a5"], A_WINS_IN_ONE) == [
        pytest.approx([(1 + lead) / 2, -(1 + lead) / 2])
    ]
    # A step is 2 of the 190 that 15 stones must gain, and a jump 4.
    moves, drawn = ["j2-h4", "c8-d7"], [[0, 0], pytest.approx([1 / 190, -1 / 190])]
    assert (
        play("halma,limit=1", "margin", moves) == play("halma,deadline=1", "margin", moves) == drawn
    )


def test_progress_is_paid_with_every_move_and_going_back_repays_it():
    paid = np.array(play("halma", "progress", SHUFFLE))
    assert paid * 190 == pytest.approx(np.array([[2, 0], [0, 2], [-2, 0], [0, -2]]))
    assert play(SMALL, "progress", ["a4-a5"], A_WINS_IN_ONE) == [pytest.approx([1.01, -1])]


def test_random_play_gets_a_signal():
    def share_with_a_reward(**options):
        batch = BatchEnv("halma,limit=50", 500, seed=1, **options)
        steps = [batch.random_step(observe=False) for _ in range(100)]
        return sum(rewards[:, 0].astype(bool).sum() for _, rewards, _ in steps) / 500

    assert share_with_a_reward() < 0.01 < share_with_a_reward(near_finish=1)
    assert share_with_a_reward(reward="margin") > 0.9


@pytest.mark.parametrize("rules", MANY_RULES)
def test_near_the_finish_every_player_is_about_to_arrive(rules):
    starts = [halma.near_finish(rules, 2, seed=seed) for seed in range(12)]
    assert len(set(starts)) > 6 and starts[0] == halma.near_finish(rules, 2, seed=0)
    for start in starts:
        assert not start.is_game_over() and start.round == 1
        for player in start.players:
            assert 1 <= len(set(start.pieces(player)) - set(start.rules.goal(player))) <= 2


def test_each_game_draws_its_own_start():
    for env in (halma.env(near_finish=5), halma.gym_env(near_finish=5)):
        starts = [(env.reset(seed=seed), env.board.start)[1] for seed in (1, 2, 1)]
        assert starts[0] == starts[2] != starts[1] and starts[1].progress("a") > 0.8
    assert len(set(BatchEnv("halma", 20, near_finish=5, seed=1).positions())) > 15
    for make in (halma.env, halma.gym_env, BatchEnv):
        for options, words in [
            ({"near_finish": 0}, "near_finish must be"),
            ({"near_finish": 3, "position": Board().fen()}, "not both"),
            ({"reward": "score"}, "reward must be"),
        ]:
            with pytest.raises(ValueError, match=words):
                make("halma", **options)


@pytest.mark.parametrize("make", [halma.env, halma.gym_env])
def test_reset_takes_a_position_for_one_game(make):
    env = make(SMALL)
    for given in (A_WINS_IN_ONE, Board(SMALL, A_WINS_IN_ONE)):
        env.reset(options={"position": given})
        assert env.board.fen() == A_WINS_IN_ONE
    for bad in ("nonsense", Board(), Board(SMALL, A_WINS_IN_ONE).after("a4-a5")):
        with pytest.raises(ValueError):
            env.reset(options={"position": bad})
        assert copy.deepcopy(env).board.fen() == A_WINS_IN_ONE
    with pytest.warns(UserWarning, match="'postion' is ignored"):
        env.reset(options={"postion": A_WINS_IN_ONE})
    assert env.board == Board(SMALL)


def test_near_the_finish_the_agent_still_gets_a_turn():
    env = halma.gym_env(THREE, near_finish=1, player=None)
    assert all(env.reset(seed=seed)[1]["action_mask"].any() for seed in range(30))


def test_a_position_will_do_for_its_string():
    start = halma.near_finish(SMALL, 3)
    assert (
        halma.env(SMALL, position=start).board
        == halma.gym_env(SMALL, position=start).board
        == start
    )
    assert BatchEnv(SMALL, 1, position=start).position(0) == start


def test_a_position_decides_who_plays():
    board = Board(THREE, A_IS_LATE)
    board.push(board.legal_moves[0])
    env = halma.env(THREE)
    env.reset(options={"position": board})
    assert env.agents == ["player_1", "player_2"]
    with pytest.raises(ValueError, match="player a is not one of"):
        halma.env(THREE, position=board.fen()).reset(options={"position": Board(THREE)})
    with pytest.raises(ValueError, match="player a is not racing"):
        halma.gym_env(THREE).reset(options={"position": board})


def test_any_function_can_be_the_opponent():
    def careless(board):
        move = min(board.legal_moves)
        board.reset()
        return str(move)

    env = halma.gym_env(THREE, player="c", opponent=careless)
    env.reset()
    first, second = env.board.move_stack
    assert (first, second) == (
        min(Board(THREE).legal_moves),
        min(Board(THREE).after(first).legal_moves),
    )
    with pytest.raises(IllegalMoveError):
        halma.gym_env(player="b", opponent=lambda _: "a1-a2").reset()
    with pytest.raises(TypeError, match="opponent"):
        halma.gym_env(opponent=3)


def test_gymnasium_accepts_the_new_options():
    def seeded(board):
        return random.Random(board.fen()).choice(board.legal_moves)

    env = halma.gym_env(SMALL, opponent=seeded, version=2, reward="progress", near_finish=9)
    check_env(env, skip_render_check=True)
    assert env.reset()[0] in env.observation_space
