import subprocess
import sys

import numpy as np
import pytest

from halma import BatchEnv, Board, IllegalMoveError
from support import A_IS_LATE, A_WINS_IN_ONE, MANY_RULES, MUST_PASS, SHUFFLE, SMALL, THREE


@pytest.mark.parametrize(
    ("rules", "position"),
    [(rules, None) for rules in MANY_RULES] + [(THREE, MUST_PASS), (THREE, A_IS_LATE)],
)
def test_it_plays_as_boards_do(rules, position):
    batch = BatchEnv(rules, 3, position=position, seed=1)
    boards, encoding = [Board(rules, position) for _ in range(len(batch))], batch.encoding
    observations, finished = batch.reset(), 0
    while finished < 4:
        legal, masks, actions = batch.legal_actions(), batch.action_masks(), batch.sample()
        for game, board in enumerate(boards):
            assert batch.position(game) == board
            assert board.rules.players[batch.turns()[game]] == board.turn
            assert (observations[game] == encoding.observe(board)).all()
            assert (masks[game] == encoding.action_mask(board)).all()
            assert sorted(legal[game][legal[game] >= 0]) == list(
                masks[game].view(bool).nonzero()[0]
            )
        observations, rewards, ended = batch.step(actions)
        for game, board in enumerate(boards):
            before = board.payoffs()
            board.push(encoding.to_move(board, actions[game]))
            assert list(rewards[game]) == [now - before[p] for p, now in board.payoffs().items()]
            assert ended[game] == board.is_game_over()
            if ended[game]:
                board.reset()
                finished += 1


def step(batch, move):
    return batch.step([batch.encoding.to_action(batch.position(0), move)])


def test_a_win_is_rewarded():
    _, rewards, ended = step(BatchEnv(SMALL, 1, position=A_WINS_IN_ONE), "a4-a5")
    assert (rewards.tolist(), ended.tolist()) == ([[1, -1]], [True])


def test_repetition_ends_each_game_afresh():
    batch = BatchEnv("halma,deadline=off", 1)
    assert [step(batch, move)[2][0] for move in SHUFFLE * 4] == ([False] * 7 + [True]) * 2


def test_repetition_is_seen_across_the_end_of_the_log_and_in_its_own_game_only():
    batch = BatchEnv("halma,deadline=off,limit=5", 2)
    # The second game sees its start twice, and then plays on to the limit.
    other = ["j5-i5", "a6-b6", "i5-j5", "b6-a6", "f1-e1", "e10-f10", "e1-d1", "f10-g10"]
    other += ["d1-c1", "g10-h10"]
    for ply in range(40):
        moves = SHUFFLE[ply % 4], other[ply % 10]
        actions = [batch.encoding.to_action(batch.position(n), moves[n]) for n in (0, 1)]
        observations, _, ended = batch.step(actions, observe=False)
        assert (observations, list(ended)) == (None, [ply % 8 == 7, ply % 10 == 9])


def test_sampling_is_even_and_seeded():
    batch = BatchEnv("halma", 6400, seed=5)
    actions = batch.sample()
    _, counts = np.unique(actions, return_counts=True)
    assert len(counts) == 32 and 140 < counts.min() and counts.max() < 260
    assert (batch.sample() != actions).any()
    batch.reset(seed=5)
    assert (batch.sample() == actions).all()


def test_any_array_of_whole_numbers_will_do_and_results_are_not_reused():
    batch = BatchEnv("halma", 4, seed=1)
    first = batch.step(batch.sample().astype(np.uint16))[0]
    kept = first.copy()
    batch.step(np.repeat(batch.sample(), 2)[::2])
    batch.step(batch.sample().astype(">i8"))
    assert (first == kept).all() and batch.position(3).turn == "b"


def test_a_bad_action_plays_none():
    batch = BatchEnv("halma", 3)
    good = int(batch.sample()[0])
    with pytest.raises(IllegalMoveError, match=r"^game 2: action 1 \(a10-b10\) is illegal"):
        batch.step([good, good, 1])
    for bad in ([good, good, -1], [good] * 2, [[good]] * 3, [float(good)] * 3, [10**30] * 3, None):
        with pytest.raises(ValueError):
            batch.step(bad)
    assert batch.position(0) == Board()


def test_sizes_have_limits():
    with pytest.raises(ValueError, match="games must be a whole number from 1 to 11184"):
        BatchEnv("chinese-checkers,players=6,limit=1000", 20_000)
    with pytest.raises(ValueError, match="use legal_actions"):
        BatchEnv("halma,size=16,limit=1", 20_000).action_masks()


CAPPED = """
import resource, numpy, halma
small = halma.BatchEnv("halma,limit=1", 65536)
used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + (100 << 20),) * 2)
for call in (lambda: halma.BatchEnv("halma", 65536), small.action_masks):
    try:
        call()
    except MemoryError:
        print("refused")
"""


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
def test_a_lack_of_memory_is_an_exception():
    run = subprocess.run([sys.executable, "-c", CAPPED], capture_output=True, timeout=60)
    assert run.stdout.split() == [b"refused"] * 2, run.stderr
