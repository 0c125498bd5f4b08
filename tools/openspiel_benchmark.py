"""Random play on the star from Python, beside OpenSpiel's.

    pip install . open-spiel
    python tools/openspiel_benchmark.py

Times are by the wall clock, so run nothing else. The contenders take turns, and each one's
median is shown.
"""

import argparse
import random
import statistics
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pyspiel
from open_spiel.python.observation import make_observation

import halma

# OpenSpiel's rules, including its draw after 1,000 turns.
RULES = "chinese-checkers,lock=off,corners=open,deadline=off"
GAMES = 2048
REPEATS = 7

# A contender plays for ever, and now and then yields how many turns it has just played.
Contender = Iterator[int]


def openspiel(observe: bool) -> Contender:
    """A turn is one action or several. Counting them in the loop would slow it, so the turns of a
    game are taken from its limit, which random play always reaches."""
    game = pyspiel.load_game("chinese_checkers")
    # Its quickest way to observe: the array is written in place.
    observation = make_observation(game)
    while True:
        state = game.new_initial_state()
        while not state.is_terminal():
            if observe:
                observation.set_from(state, state.current_player())
            state.apply_action(random.choice(state.legal_actions()))
        if any(state.returns()):
            raise RuntimeError("a random game was won, so its turns are not known")
        yield game.get_parameters()["max_moves"]


def one_at_a_time() -> Contender:
    while True:
        board = halma.Board(RULES)
        while not board.is_game_over():
            board.push(random.choice(board.legal_moves))
        yield board.ply


def batched(observe: bool, threads: int = 1) -> Contender:
    batch = halma.BatchEnv(RULES, GAMES, seed=1, version=2, threads=threads)
    while True:
        batch.random_step(observe=observe)
        yield GAMES


def batched_with_numpy(threads: int = 1) -> Contender:
    batch, rng = halma.BatchEnv(RULES, GAMES, version=2, threads=threads), np.random.default_rng(1)
    while True:
        legal, offsets = batch.packed_actions()
        batch.step(legal[rng.integers(offsets[:-1], offsets[1:])])
        yield GAMES


def pettingzoo() -> Contender:
    env = halma.env(RULES, version=2)
    while True:
        env.reset()
        for _ in env.agent_iter():
            observation, _, terminated, _, _ = env.last()
            assert observation is not None
            legal = np.flatnonzero(observation["action_mask"].view(bool))
            env.step(None if terminated else legal[random.randrange(len(legal))])
        yield env.board.ply


def turns_a_second(contender: Contender, seconds: float) -> float:
    started, turns = time.perf_counter(), 0
    while (spent := time.perf_counter() - started) < seconds:
        turns += next(contender)
    return turns / spent


def resident_megabytes() -> float:
    status = Path("/proc/self/status").read_text()
    return int(status.split("VmRSS:")[1].split()[0]) / 1024


def show_memory(name: str, contender: Contender, turns: int) -> None:
    sizes = []
    for _ in range(4):
        played = 0
        while played < turns:
            played += next(contender)
        sizes.append(f"{resident_megabytes():.1f}")
    print(f"{name}: resident MB after each {turns:,} turns: {', '.join(sizes)}")


def compare(seconds: float) -> None:
    groups = {
        "moves only": {
            "OpenSpiel": openspiel(observe=False),
            "Board, one move at a time": one_at_a_time(),
            "BatchEnv, random_step()": batched(observe=False),
            "the same on two threads": batched(observe=False, threads=2),
        },
        "with observations": {
            "OpenSpiel": openspiel(observe=True),
            "BatchEnv, random_step()": batched(observe=True),
            "BatchEnv, packed_actions() and NumPy": batched_with_numpy(),
            "the same on two threads": batched_with_numpy(threads=2),
            "PettingZoo, with masks": pettingzoo(),
        },
    }
    for title, contenders in groups.items():
        rates: dict[str, list[float]] = {name: [] for name in contenders}
        for _ in range(REPEATS):
            for name, contender in contenders.items():
                rates[name].append(turns_a_second(contender, seconds / REPEATS))
        print(title)
        for name, measured in rates.items():
            rate = statistics.median(measured)
            times = rate / statistics.median(rates["OpenSpiel"])
            print(f"  {name:<36} {rate:>11,.0f} turns a second {times:6.2f} times OpenSpiel")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seconds", type=float, default=5, help="for each contender, 0.1 to 3600")
    seconds = parser.parse_args().seconds
    if not 0.1 <= seconds <= 3600:
        parser.error("--seconds must be from 0.1 to 3600")
    random.seed(1)
    compare(seconds)
    if Path("/proc/self/status").exists():
        show_memory("Board", one_at_a_time(), 1_000_000)
        show_memory("BatchEnv", batched(observe=True), 2_500_000)


if __name__ == "__main__":
    main()
