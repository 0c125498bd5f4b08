import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo import test as pettingzoo_tests
from pettingzoo.utils import wrappers

import halma
from support import A_IS_LATE, A_WINS_IN_ONE, MANY_RULES, MUST_PASS, SHUFFLE, SMALL, THREE

# PettingZoo says these of every environment with masks that is not on its list of its own games.
pytestmark = pytest.mark.filterwarnings(
    "ignore:Observation is not a NumPy array",
    "ignore:Observation space for each agent probably should be",
    "ignore:Action mask numpy array is all zeros",
)


@pytest.mark.parametrize(
    ("rules", "position"),
    [(rules, None) for rules in MANY_RULES] + [(THREE, MUST_PASS), (THREE, A_IS_LATE)],
)
def test_pettingzoo_accepts_it(rules, position):
    pettingzoo_tests.api_test(halma.env(rules, position=position), num_cycles=100)
    pettingzoo_tests.seed_test(lambda: halma.env(rules, position=position), num_cycles=10)


def test_pettingzoo_accepts_its_rendering():
    pettingzoo_tests.render_test(halma.env)


def play(env, *moves):
    for move in moves:
        env.step(env.encoding.to_action(env.board, move))


def farewells(env):
    """The rewards and reasons of the agents that have finished, as each takes its last step."""
    seen = {}
    while env.agents and env.last()[2]:
        observation, reward, _, _, info = env.last()
        assert not observation["action_mask"].any()
        seen[env.agent_selection] = reward, info.get("reason")
        env.step(None)
    return seen


def test_a_win_and_draws():
    env = halma.env(SMALL, position=A_WINS_IN_ONE)
    play(env, "a4-a5")
    assert farewells(env) == {"player_0": (1, "arrived"), "player_1": (-1, "arrived")}
    with pytest.raises(ValueError, match="call reset"):
        env.step(0)
    for option, moves, reason in [
        ("deadline=off", SHUFFLE * 2, "repetition"),
        ("deadline=1", SHUFFLE[:2], "deadline"),
        ("limit=1", SHUFFLE[:2], "limit"),
    ]:
        env = halma.env(f"halma,{option}")
        play(env, *moves)
        assert farewells(env) == {"player_0": (0, reason), "player_1": (0, reason)}


def test_a_late_player_leaves_and_the_others_play_on():
    env = halma.env(THREE, position=A_IS_LATE)
    play(env, "h10-h9")
    assert farewells(env) == {"player_0": (-1, None)}
    assert (env.agents, env.agent_selection) == (["player_1", "player_2"], "player_1")
    assert not env.observe("player_2")["action_mask"].any()
    play(env, "i8-i7")
    assert env.last()[1:4] == (0, False, False)
    env.reset()
    assert (len(env.agents), env.board.fen()) == (3, A_IS_LATE)


def test_an_illegal_action_raises_unless_wrapped():
    env = halma.env()
    with pytest.raises(halma.IllegalMoveError, match=r"action 1 \(a10-b10\)"):
        env.step(1)
    assert (env.board.ply, env.agent_selection) == (0, "player_0")
    wrapped = wrappers.TerminateIllegalWrapper(env, illegal_reward=-1)
    wrapped.reset()
    wrapped.last()
    wrapped.step(1)
    assert wrapped.rewards["player_0"] == -1 and all(wrapped.terminations.values())


@pytest.mark.parametrize("make", [halma.env, halma.gym_env])
def test_rendering_copying_and_refusals(make, capsys):
    env = make(render_mode="rgb_array")
    env.reset(seed=1)
    before = env.render()
    twins = copy.deepcopy(env), pickle.loads(pickle.dumps(env))
    play(env, "h3-g4")
    assert before.shape == (240, 240, 3) and (env.render() != before).any()
    for twin in twins:
        assert (twin.render() == before).all()
        play(twin, "h3-g4")
        assert twin.board == env.board
    make(render_mode="human").reset()
    assert capsys.readouterr().out.strip() == make(render_mode="ansi").render().strip()
    with pytest.raises(ValueError, match="the game is over"):
        make(THREE, position=A_IS_LATE.replace("c 50", "c 999"))
    with pytest.raises(ValueError, match="render_mode"):
        make(render_mode="window")
    with pytest.raises(ValueError, match="seed"):
        env.reset(seed=-1)


@pytest.mark.parametrize("rules", MANY_RULES)
def test_gymnasium_accepts_it(rules):
    check_env(halma.gym_env(rules, level=2, player=None))


def gym_game(env, seed, choose):
    _, info = env.reset(seed=seed)
    rewards, terminated = [], False
    while not terminated:
        _, reward, terminated, truncated, info = env.step(choose(info["action_mask"]))
        assert not truncated and "illegal" not in info
        rewards.append(reward)
    assert not any(rewards[:-1])
    return rewards[-1]


@pytest.mark.parametrize("rules", ["halma", THREE])
def test_the_engine_beats_aimless_play_and_a_seed_repeats_it(rules):
    env, games = halma.gym_env(rules, player="b"), []
    for seed in (1, 1, 2):
        assert gym_game(env, seed, lambda mask: np.flatnonzero(mask)[-1]) == -1
        games.append(env.board.move_stack)
    assert games[0] == games[1] != games[2]


def test_a_stronger_agent_wins():
    env, agent = halma.gym_env(SMALL, level=1), halma.Engine(6, seed=1)
    assert gym_game(env, 1, lambda _: env.encoding.to_action(env.board, agent.play(env.board))) == 1


def test_an_illegal_action_loses_in_gymnasium():
    env = gymnasium.make("halma.envs:Halma-v0", rules=THREE, level=1)
    env.reset(seed=1)
    _, reward, terminated, _, info = env.step(1)
    assert (reward, terminated) == (-1, True) and "there is no peg" in info["illegal"]
    with pytest.raises(ValueError, match="player must be one of a, b"):
        halma.gym_env(player="c")
