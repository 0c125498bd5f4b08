from xml.etree import ElementTree

import pytest

import halma
from support import MANY_RULES, MUST_PASS, THREE, random_board


def found(picture, tag):
    return ElementTree.fromstring(picture).findall("{http://www.w3.org/2000/svg}" + tag)


@pytest.mark.parametrize("rules", MANY_RULES)
def test_every_cell_and_piece_is_drawn(rules):
    board = random_board(rules, 9)
    cells, picture = board.rules.cells, board._repr_svg_()
    assert len({(disc.get("cx"), disc.get("cy")) for disc in found(picture, "circle")}) == len(
        cells
    )
    letters = [label.text for label in found(picture, "text") if label.text.isupper()]
    assert letters == [owner.upper() for owner in map(board.piece_at, cells) if owner]
    signs = [sign for sign in str(board) if sign in ".ABCDEF"]
    assert signs == [(board.piece_at(cell) or ".").upper() for cell in cells]


def test_arrows_follow_the_path():
    board = halma.Board()
    assert not found(halma.svg(board), "path")
    for move in ("h3-g4", "c8-d7", "j5-f5", "resign:b"):
        board.push(move)
    [arrow] = found(halma.svg(board), "path")
    assert arrow.get("d").startswith("M4.50 0.50L2.50 2.50L")
    assert len(found(halma.svg(board, arrows=["a1-j10", halma.Move("b2-b3")]), "path")) == 2
    passed = halma.Board(THREE, MUST_PASS)
    passed.push("pass")
    assert not found(halma.svg(passed), "path")


def test_a_title_stays_text():
    title = '</title><script>alert("x")</script> & ]]>'
    picture = halma.svg(halma.Board(), title=title + "\x00\ud800")
    assert found(picture, "title")[0].text == title + "  "
    assert not found(picture, "script")


@pytest.mark.parametrize(
    "bad",
    [{"size": 0}, {"size": 10**400}, {"size": float("nan")}]
    + [{"arrows": [arrow]} for arrow in ("a1-z9", "a1-a1", '"/><script>')],
)
def test_bad_arguments_are_refused(bad):
    with pytest.raises(ValueError):
        halma.svg(halma.Board(), **bad)
