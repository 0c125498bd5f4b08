"""Seeded games in step with OpenSpiel's chinese_checkers, which takes a chain hop by hop."""

import random

import pyspiel
import pytest

import halma

# OpenSpiel numbers the cells from the top and starts there, so its board is ours turned half round.
CELLS = halma.Rules("chinese-checkers").cells[::-1]
LIMIT = 100


def begin(players):
    game = pyspiel.load_game("chinese_checkers", {"players": players, "max_moves": LIMIT * players})
    rules = f"chinese-checkers,players={players},limit={LIMIT},lock=off,corners=open,deadline=off"
    return halma.Board(rules), game.new_initial_state()


def ends(state, action):
    origin, destination = state.action_to_string(action).replace("=>", "->").split("->")
    return CELLS[int(origin)], CELLS[int(destination)]


def whole_moves(state):
    """Each move that OpenSpiel allows, with the state that it leads to."""
    mover, stop = state.current_player(), state.num_distinct_actions() - 1
    if state.legal_actions() == [stop]:
        return {halma.Move("pass"): state.child(stop)}
    found = {}
    # Breadth first, so that no cell is barred for having been visited on a detour.
    hops = [(None, state, action) for action in state.legal_actions()]
    for origin, before, action in hops:
        start, landing = ends(before, action)
        move = halma.Move(origin or start, landing)
        if move in found:
            continue
        found[move] = after = before.child(action)
        if after.current_player() == mover:
            found[move] = after.child(stop)
            hops += [(move.origin, after, hop) for hop in after.legal_actions() if hop != stop]
    return found


def pieces(state):
    signs = str(state).split("Player")[0].split()
    return ["abcdef"[int(sign) - 1] if sign != "." else None for sign in signs]


@pytest.mark.parametrize("players", [2, 3, 4, 6])
@pytest.mark.parametrize(("seed", "randomness"), [(1, 1.0), (2, 0.3), (3, 0.05)])
def test_every_turn_has_the_same_moves_and_the_game_the_same_end(players, seed, randomness):
    board, state = begin(players)
    rng, engine = random.Random(seed), halma.Engine(4, seed=seed)
    while not board.is_game_over():
        theirs = whole_moves(state)
        assert set(theirs) == set(board.legal_moves), board.fen()
        move = rng.choice(board.legal_moves) if rng.random() < randomness else engine.play(board)
        board.push(move)
        state = theirs[move]
        assert pieces(state) == [board.piece_at(cell) for cell in CELLS]
    assert state.is_terminal() == (board.outcome().reason != "repetition")
    winners = [player for player, gain in zip("abcdef", state.returns(), strict=False) if gain > 0]
    assert board.result() == (winners or ["draw"])[0]


def test_openspiel_has_no_draw_by_repetition():
    board, state = begin(2)
    for move in ["j4-j5", "e14-e13", "j5-j4", "e13-e14"] * 2:
        board.push(move)
        state = whole_moves(state)[halma.Move(move)]
    assert board.outcome().reason == "repetition" and not state.is_terminal()
