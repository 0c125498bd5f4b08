"""What tree search needs of a batch, and the search that it has."""

import copy
import pickle

import numpy as np
import pytest

from halma import BatchEnv, Board, Encoding
from support import A_WINS_IN_ONE, MUST_PASS, SHUFFLE, SMALL, THREE


def run(batch, plies):
    return [[part.tobytes() for part in batch.random_step()] for _ in range(plies)]


@pytest.mark.parametrize(
    "clone", [BatchEnv.copy, copy.copy, copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))]
)
def test_a_copy_goes_on_as_the_original_does(clone):
    batch = BatchEnv(THREE + ",limit=9", 5, version=2, reward="margin", near_finish=4)
    run(batch, 40)
    assert run(clone(batch), 40) == run(batch, 40)

    batch = BatchEnv("halma,deadline=off", 1)
    for move in (SHUFFLE * 2)[:7]:
        batch.step([batch.encoding.to_action(batch.position(0), move)])
    last = [batch.encoding.to_action(batch.position(0), SHUFFLE[3])]
    assert clone(batch).step(last)[2][0] and batch.gather([0]).step(last)[2][0]


def test_threads_and_shortcuts_change_nothing():
    one, three = (BatchEnv("halma,limit=4", 700, seed=1, threads=n, near_finish=3) for n in (1, 3))
    for _ in range(12):
        rows, (packed, offsets) = one.legal_actions(), three.packed_actions()
        assert (rows[rows >= 0] == packed).all() and (np.diff(offsets) == (rows >= 0).sum(1)).all()
        assert (three.legal_actions() == rows).all() and (three.observe() == one.observe()).all()
        twin = three.copy()
        for results in zip(
            one.random_step(), three.step(three.sample()), twin.random_step(), strict=True
        ):
            assert (results[0] == results[1]).all() and (results[0] == results[2]).all()
    actions = three.sample()
    actions[[400, 600]] = 0
    with pytest.raises(ValueError, match="^game 400: "):
        three.step(actions)


def test_positions_are_set_and_gathered():
    batch, late = BatchEnv(SMALL, 2), Board(SMALL, A_WINS_IN_ONE)
    batch.set_positions([A_WINS_IN_ONE, Board(SMALL).after("g3-g4")])
    assert (batch.observe() == batch.encoding.observe_all(batch.positions())).all()
    gathered = batch.gather([0] * 9 + [1])
    assert gathered.positions() == [late] * 9 + [batch.position(1)]
    assert len(set(gathered.sample()[:9])) > 1
    for bad, words in [
        ([late], "give 2 positions"),
        ([late, late.after("a4-a5")], "1: the game is over"),
    ]:
        with pytest.raises(ValueError, match=words):
            batch.set_positions(bad)
    for bad in ([2], [-1], [], [[0]], [0.5]):
        with pytest.raises(ValueError):
            batch.gather(bad)
    batch.step([batch.encoding.to_action(late, "a4-a5"), batch.sample()[1]])
    assert batch.position(0) == Board(SMALL)


def ignorant(encoding, players=()):
    return lambda seen: (
        np.zeros((len(seen), encoding.action_count)),
        np.zeros((len(seen), *players)),
    )


def test_the_search_finds_a_win_that_the_network_does_not_know_of():
    batch = BatchEnv(SMALL, 3, position=A_WINS_IN_ONE, version=2)
    win = batch.encoding.to_action(batch.position(0), "a4-a5")
    untouched = batch.copy()
    actions, policies, values = batch.search(
        ignorant(batch.encoding), 400, considered=100, noise=False
    )
    assert (actions == win).all() and (policies[:, win] > 0.8).all() and (values > 0.8).all()
    assert ((policies > 0) == batch.action_masks()).all() and policies.sum(1) == pytest.approx(1)
    assert run(batch, 3) == run(untouched, 3)


def test_the_search_sees_the_rivals_reply():
    board = Board(SMALL, "aaaa4/aaa5/aa6/8/ab6/2bbbb2/bbbbb3/8 b 30")
    safe = {
        m
        for m in board.legal_moves
        if not any(board.after(m).after(r).is_game_over() for r in board.after(m).legal_moves)
    }
    batch = BatchEnv(SMALL, 1, position=board.fen(), version=2)
    actions, _, _ = batch.search(ignorant(batch.encoding), 20_000, considered=100, noise=False)
    assert 0 < len(safe) < 4 and batch.encoding.to_move(board, actions[0]) in safe


@pytest.mark.parametrize("rules", ["halma", THREE])
def test_values_belong_to_the_players_in_turn_order(rules):
    batch = BatchEnv(rules, 1, version=2)
    batch.random_step()
    encoding, board = batch.encoding, batch.position(0)
    wanted = board.legal_moves[5]
    liked = encoding.observe(board.after(wanted))

    def network(seen):
        logits, values = ignorant(encoding, [len(board.players)])(seen)
        values[:, -1] = (seen == liked).all((1, 2, 3))
        return logits, values[:, -1] * -1 if rules == "halma" else values

    actions, _, _ = batch.search(network, len(board.legal_moves), considered=100, noise=False)
    assert encoding.to_move(board, actions[0]) == wanted


def test_with_nothing_to_tell_moves_apart_it_samples_the_policy():
    batch, calls = BatchEnv("halma", 2000, seed=1, version=2), []
    first, second = batch.legal_actions()[0, :2]

    def network(seen):
        calls.append(len(seen))
        logits = np.full((len(seen), batch.encoding.action_count), -np.inf, np.float32)
        logits[:, [first, second]] = np.log([0.75, 0.25])
        return logits, np.zeros(len(seen))

    actions, policies, _ = batch.search(network, 4, considered=2)
    assert calls == [2000] * 5 and set(actions) == {first, second}
    assert (actions == first).mean() == pytest.approx(0.75, abs=0.04)
    assert policies[0, first] == pytest.approx(0.75)


def test_a_forced_pass_and_a_bad_network():
    batch, actions = BatchEnv(THREE, 2, position=MUST_PASS), Encoding(THREE).action_count
    assert (batch.search(ignorant(batch.encoding, [3]), 5)[0] == actions - 1).all()
    logits, values = np.zeros((2, actions)), np.zeros((2, 3))
    for answer, words in [
        ((logits[:, 1:], values), "logits' shape"),
        ((logits, values[:, 0]), r"values' shape must be \[2, 3\]"),
        ((logits + np.nan, values), "logit that is NaN"),
        ((logits, values + 3e38), "value that is NaN"),
    ]:
        with pytest.raises(ValueError, match=words):
            batch.search(lambda _, answer=answer: answer)
    with pytest.raises(TypeError, match="must return a tuple"):
        batch.search(lambda _: None)
    with pytest.raises(ValueError, match="simulations must be a whole number from 1 to 1048576"):
        batch.search(print, 10**7)
