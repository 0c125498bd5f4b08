"""A position as text, as SVG, and as pixels."""

import html
import math
import re
from collections.abc import Iterable
from typing import TYPE_CHECKING

from ._halma import Board, Move, Position, Rules, coordinates

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Point = tuple[float, float]

_COLOURS = ["#c92a22", "#1f5fc4", "#f8c51c", "#177a42", "#8746c4", "#fbf8f0"]
_PIECE_COLOURS = dict(zip("abcdef", _COLOURS, strict=True))
_BOARD, _HOLE, _INK = "#efe0c0", "#cdb88f", "#33291a"
_PIECE_RADIUS, _HOLE_RADIUS = 0.42, 0.2
_PIXELS_A_CELL = 24
_LARGEST_SVG = 10_000
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def _point(rules: Rules, file: int, rank: int) -> Point:
    """Where a cell or a label is drawn. Neighbours are 1 apart, and the middle is the origin."""
    across, up = file - (rules.size - 1) / 2, rank - (rules.size - 1) / 2
    return (across + up / 2, -up * math.sqrt(3) / 2) if rules.shape == "star" else (across, -up)


def _points(rules: Rules) -> dict[str, Point]:
    return {cell: _point(rules, *coordinates(cell)) for cell in rules.cells}


def _file_labels(rules: Rules) -> dict[tuple[int, int], str]:
    """Each file's letter, just below its lowest cell."""
    lowest = dict(coordinates(cell) for cell in rules.cells)
    return {(file, rank - 1): chr(ord("a") + file) for file, rank in lowest.items()}


def text(position: Position) -> str:
    """Pieces are capitals, so that they differ from the files' letters."""
    rules = position.rules
    signs = {coordinates(cell): (position.piece_at(cell) or ".").upper() for cell in rules.cells}
    rows: dict[int, str] = {}
    for (file, rank), sign in sorted((signs | _file_labels(rules)).items()):
        column = 4 * file + 2 * rank - 18 if rules.shape == "star" else 2 * file + 4
        number = f"{rank + 1:>2}" if rank >= 0 else ""
        rows[rank] = rows.get(rank, number).ljust(column) + sign
    return "\n".join(rows[rank] for rank in sorted(rows, reverse=True))


def svg(
    position: Position,
    *,
    arrows: Iterable[Move | str] | None = None,
    size: int = 400,
    title: str | None = None,
) -> str:
    """A picture of a position, `size` pixels wide.

    `arrows` are moves to draw; by default, a board's last move. `title` is for screen readers.
    """
    if not 1 <= size <= _LARGEST_SVG:
        raise ValueError(f"size must be from 1 to {_LARGEST_SVG} pixels")
    rules, points = position.rules, _points(position.rules)
    half = max(y for _, y in points.values()) + 1.4
    title = f"{rules}: {position.fen()}" if title is None else _NOT_IN_XML.sub(" ", title)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size:g}" height="{size:g}" role="img" '
        f'viewBox="{-half:.2f} {-half:.2f} {2 * half:.2f} {2 * half:.2f}" '
        'font-family="sans-serif" font-size="0.42" text-anchor="middle">',
        f"<title>{html.escape(title)}</title>",
        f'<rect x="{-half:.2f}" y="{-half:.2f}" width="100%" height="100%" fill="{_BOARD}"/>',
    ]
    for (file, rank), letter in _file_labels(rules).items():
        parts.append(_label(_point(rules, file, rank), letter, _INK))
    for rank in range(rules.size):
        parts.append(_label((0.45 - half, _point(rules, 0, rank)[1]), str(rank + 1), _INK))
    goals = {cell: player for player in rules.players for cell in rules.goal(player)}
    for cell, point in points.items():
        if owner := position.piece_at(cell):
            parts.append(_disc(point, _PIECE_RADIUS, _PIECE_COLOURS[owner], _INK))
            parts.append(_label(point, owner.upper(), _INK if owner in "cf" else "#fff"))
        else:
            edge = _PIECE_COLOURS[goals[cell]] if cell in goals else "none"
            parts.append(_disc(point, _HOLE_RADIUS, _HOLE, edge))
    paths = _last_path(position) if arrows is None else [_path(position, move) for move in arrows]
    parts += [_arrow([points[cell] for cell in path]) for path in paths if path]
    return "\n".join([*parts, "</svg>"])


def _last_path(position: Position) -> list[list[str]]:
    if not isinstance(position, Board) or not position.ply:
        return []
    before = position.copy()
    while (move := before.pop()).origin is None and not move.is_pass:
        pass
    return [before.path(move)]


def _path(position: Position, arrow: Move | str) -> list[str]:
    """A legal move's way, and for any other a straight line."""
    if arrow in position.legal_moves:
        return position.path(arrow)
    move = Move(str(arrow))
    if move.origin is None or move.destination is None:
        return []
    if position.rules.distance(move.origin, move.destination) == 0:
        raise ValueError(f"the arrow {move} ends where it begins")
    return [move.origin, move.destination]


def _disc(point: Point, radius: float, fill: str, edge: str) -> str:
    return (
        f'<circle cx="{point[0]:.2f}" cy="{point[1]:.2f}" r="{radius}" fill="{fill}" '
        f'stroke="{edge}" stroke-width="0.05"/>'
    )


def _label(point: Point, label: str, colour: str) -> str:
    return f'<text x="{point[0]:.2f}" y="{point[1] + 0.15:.2f}" fill="{colour}">{label}</text>'


def _arrow(way: list[Point]) -> str:
    """The head is drawn as two strokes: a marker's id would clash among a notebook's pictures."""
    before, end = complex(*way[-2]), complex(*way[-1])
    back = (before - end) / abs(before - end)
    tip = end + 0.25 * back
    line = [*(complex(*point) for point in way[:-1]), tip]
    head = [tip + back * (0.25 + 0.2j), tip, tip + back * (0.25 - 0.2j)]
    strokes = ("L".join(f"{p.real:.2f} {p.imag:.2f}" for p in part) for part in (line, head))
    return (
        f'<path d="M{"M".join(strokes)}" fill="none" stroke="{_INK}" stroke-width="0.1" '
        'stroke-linecap="round" stroke-linejoin="round" opacity="0.75"/>'
    )


def pixels(position: Position) -> "NDArray[np.uint8]":
    """Rows, columns, and red, green and blue."""
    import numpy as np

    points = _points(position.rules)
    half = math.ceil(max(y for _, y in points.values()) + 0.5)
    image = np.empty((2 * half * _PIXELS_A_CELL, 2 * half * _PIXELS_A_CELL, 3), np.uint8)
    image[:] = list(bytes.fromhex(_BOARD[1:]))
    offsets = (np.arange(_PIXELS_A_CELL) + 0.5) / _PIXELS_A_CELL - 0.5
    distances = np.hypot(offsets[:, None], offsets)
    for cell, (x, y) in points.items():
        top, left = (round((place + half - 0.5) * _PIXELS_A_CELL) for place in (y, x))
        square = image[top : top + _PIXELS_A_CELL, left : left + _PIXELS_A_CELL]
        discs = [(_HOLE_RADIUS, _HOLE)]
        if owner := position.piece_at(cell):
            discs = [(_PIECE_RADIUS, _INK), (_PIECE_RADIUS - 0.05, _PIECE_COLOURS[owner])]
        for radius, colour in discs:
            square[distances <= radius] = list(bytes.fromhex(colour[1:]))
    return image
