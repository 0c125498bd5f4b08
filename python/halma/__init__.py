"""Halma and Chinese Checkers: rules, records, an engine, and environments for learning.

>>> import halma
>>> board = halma.Board("chinese-checkers")
>>> board.push("k3-k5")
>>> board.push(halma.Engine(level=3).play(board))
>>> board.turn, board.round
('a', 2)
"""

from collections.abc import Sequence as _Sequence
from typing import TYPE_CHECKING

from ._bot import run_bot
from ._halma import VERSION as _VERSION
from ._halma import (
    Analysis,
    BatchEnv,
    Board,
    Encoding,
    Engine,
    IllegalMoveError,
    LegalMoves,
    Line,
    Move,
    Node,
    Outcome,
    Position,
    Record,
    RecordError,
    Rules,
    Solution,
    coordinates,
    solve,
)
from ._pictures import svg
from ._records import parse_record, read_record, read_records
from ._ugi import Limits

if TYPE_CHECKING:
    from .envs import GymEnv, PettingZooEnv

__version__ = _VERSION
__all__ = [
    "Analysis",
    "BatchEnv",
    "Board",
    "Encoding",
    "Engine",
    "IllegalMoveError",
    "LegalMoves",
    "Limits",
    "Line",
    "Move",
    "Node",
    "Outcome",
    "Position",
    "Record",
    "RecordError",
    "Rules",
    "Solution",
    "coordinates",
    "env",
    "gym_env",
    "parse_record",
    "read_record",
    "read_records",
    "run_bot",
    "solve",
    "svg",
]

_Sequence.register(LegalMoves)


def env(
    rules: Rules | str = "halma", *, position: str | None = None, render_mode: str | None = None
) -> "PettingZooEnv":
    """A PettingZoo AEC environment, with an agent for each player and a whole move an action."""
    from .envs import PettingZooEnv

    return PettingZooEnv(rules, position=position, render_mode=render_mode)


def gym_env(
    rules: Rules | str = "halma",
    *,
    level: int = 3,
    player: str | None = "a",
    position: str | None = None,
    render_mode: str | None = None,
) -> "GymEnv":
    """A Gymnasium environment: the agent is `player`, and the engine plays all the others."""
    from .envs import GymEnv

    return GymEnv(rules, level=level, player=player, position=position, render_mode=render_mode)
