import io
import json
import os
import pickle

import pytest

import halma
from support import DATA, THREE, json_lines, random_board

SAMPLES = DATA / "records"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text())
GOOD = sorted(path for path in SAMPLES.glob("*.hgn") if not path.name.startswith("refused"))


def summary(record):
    board = record.board()
    return {
        "rules": str(record.rules),
        "position": board.fen(),
        "plies": board.ply,
        "result": board.result(),
        "reason": board.outcome() and board.outcome().reason,
    }


def test_games_end_as_expected_whether_read_pushed_or_written_again():
    records = list(halma.read_records(DATA / "games.hgn"))
    assert [summary(record) for record in records] == json_lines("games.jsonl")
    for record in records:
        board = record.root.board()
        for move in record.mainline_moves():
            board.push(move)
        assert (board, board.outcome()) == (record.board(), record.board().outcome())
        assert summary(halma.parse_record(str(halma.Record(board)))) == summary(record)
        assert pickle.loads(pickle.dumps(record)) == record


@pytest.mark.parametrize("path", GOOD, ids=lambda path: path.stem)
def test_every_form_of_a_file_gives_the_same_game_from_every_source(path):
    data = path.read_bytes()
    with open(path, "rb") as binary, open(path, "rb", 0) as raw, open(path) as text:
        for source in (path, str(path), data, bytearray(data), io.BytesIO(data), binary, raw, text):
            assert summary(halma.read_record(source)) == EXPECTED
    if "utf16" not in path.name:
        pasted = data.decode("utf-8", "surrogateescape")
        assert summary(halma.parse_record(pasted)) == EXPECTED
        assert summary(halma.read_record(io.StringIO(pasted))) == EXPECTED


def test_a_text_file_keeps_its_own_encoding_and_its_place(tmp_path):
    path = tmp_path / "game.hgn"
    path.write_text('[PlayerA "Жанна"]\nh3-g4\n', "koi8-r")
    with open(path, encoding="koi8-r") as file:
        assert halma.read_record(file).tags["PlayerA"] == "Жанна"
    path.write_text("h3-f5 is a bad move\nh3-g4\n")
    with open(path) as file:
        next(file)
        assert halma.read_record(file).mainline_moves() == [halma.Move("h3-g4")]


def test_a_fault_names_its_line_move_and_cause():
    with pytest.raises(halma.RecordError, match='^line 2: "a6-c8-e" is not a move') as caught:
        halma.read_record(SAMPLES / "refused-typo.hgn")
    assert caught.value.line == pickle.loads(pickle.dumps(caught.value)).line == 2
    with pytest.raises(ValueError, match="^line 3: e5-e6 is illegal in round 1: .* no stone on e5"):
        halma.parse_record("A title\nh3-g4\ne5-e6")


def test_a_mirrored_game_is_read_when_asked():
    path = SAMPLES / "refused-mirrored.hgn"
    with pytest.raises(halma.RecordError, match="mirrored left to right.*reorient=True"):
        halma.read_record(path)
    record = halma.read_record(path, reorient=True)
    assert (summary(record), record.reoriented) == (EXPECTED, "mirrored left to right")
    assert halma.read_record(SAMPLES / "clean.hgn", reorient=True).reoriented is None


def test_bad_games_raise_or_are_handed_over():
    games = b'[Event "1"]\nh3-g4\n[Event "2"]\nh3-f5\n[Event "3"]\nj5-i5\n'
    with pytest.raises(halma.RecordError, match="line 4"):
        list(halma.read_records(games))
    faults = []
    records = halma.read_records(games, on_error=faults.append)
    assert [record.tags["Event"] for record in records] == ["1", "3"]
    assert [fault.line for fault in faults] == [4]


def test_rules_may_be_assumed():
    assert halma.parse_record("k3-k5", rules=THREE).rules == halma.Rules(THREE)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "there is no game"),
        ('h3-g4\n[Event "2"]\nh3-g4', "line 2: a second game"),
        ("h3-g4 " + "(j5-i5 " * 200, "100"),
        ("h3-g4 {" + "x" * (5 << 20), "at most"),
    ],
    ids=["empty", "two", "deep", "large"],
)
def test_refusals(text, cause):
    with pytest.raises(halma.RecordError, match=cause):
        halma.parse_record(text)


def test_faults_of_the_source_are_its_own(tmp_path):
    class Failing:
        def read(self, size):
            raise ConnectionError("cut off")

    with pytest.raises(ConnectionError, match="cut off"):
        list(halma.read_records(Failing(), on_error=print))
    with pytest.raises(FileNotFoundError):
        halma.read_record(tmp_path / "none.hgn")
    with pytest.raises(ValueError, match="use parse_record"):
        halma.read_record("h3-g4\nc8-d7")
    with pytest.raises(TypeError):
        halma.read_record(0)


def test_games_are_streamed():
    reading, writing = os.pipe()
    with open(reading, "rb") as source, open(writing, "wb", 0) as sink:
        sink.write(b'[Event "1"]\nh3-g4\n' * 10)
        assert next(halma.read_records(source)).board().ply == 1


def test_a_tree_is_built_and_read_back():
    record = halma.Record(random_board("halma", 0))
    first = record.root.add_variation("j2-h4")
    first.add_variation("a9-c7")
    other = record.root.add_variation("h3-g4")
    other.comment, other.mark = "slower} resign:a {", "?!"
    record.set_tag("PlayerA", 'Ada "A"]\n[Result "b"]')

    again = halma.parse_record(str(record))
    main, variation = again.root.variations
    assert [str(node.move) for node in again.mainline()] == ["j2-h4", "a9-c7"]
    assert (main, main.parent, again.root.move) == (again.mainline()[0], again.root, None)
    assert (variation.mark, variation.comment) == ("?!", "slower｝ resign:a {")
    assert variation.board().piece_at("g4") == "a"
    assert dict(again.tags) == {"PlayerA": 'Ada "A"] [Result "b"]'}
    assert again.board().result() == "*"

    with pytest.raises(halma.IllegalMoveError):
        first.add_variation("h3-g4")
    with pytest.raises(ValueError, match="a mark is one of"):
        first.mark = "good"
    with pytest.raises(ValueError, match="cannot be set"):
        record.set_tag("Result", "a")
