"""What earlier versions pickled still loads. `tools/fixtures.py` made each file."""

import pickle

from halma import Board, Encoding, Engine, Move, Outcome
from support import ROOT, THREE


def test_pickles_of_every_version_load():
    files = list(ROOT.glob("crates/cli/tests/stored/*/python.pickle"))
    assert files
    played = Board(THREE)
    for move in (moves := [Move("k3-k5"), Move("resign:b")]):
        played.push(move)
    for file in files:
        values = pickle.loads(file.read_bytes())
        board, position, rules, stack, record, outcome, engine, encoding, *batches = values
        assert (board, position, rules) == (played, played.position, played.rules)
        assert board.move_stack == stack == record.mainline_moves() == moves
        assert (record.tags["PlayerA"], outcome) == ("Zoë", Outcome("a", "arrived"))
        assert engine.play(Board()) == Engine(3, seed=7).play(Board())
        assert encoding.action_count == Encoding("halma").action_count
        for batch in batches:
            assert batch.positions() == [Board().after("h3-g4")] and batch.encoding.version == 2
            assert batch.step([batch.encoding.to_action(batch.position(0), "c8-d7")])[1][0, 1] > 0
