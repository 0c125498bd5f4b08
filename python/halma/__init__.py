"""Halma and Chinese Checkers: rules, records, an engine, and environments for learning.

>>> import halma
>>> board = halma.Board("chinese-checkers")
>>> board.push("k3-k5")
>>> board.push(halma.Engine(level=3).play(board))
>>> board.turn, board.round
('a', 2)
"""

from collections.abc import Callable as _Callable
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
    Grade,
    IllegalMoveError,
    LegalMoves,
    Line,
    Move,
    Node,
    Outcome,
    Position,
    Record,
    RecordError,
    Review,
    Rules,
    Solution,
    coordinates,
    near_finish,
    review,
    self_play,
    solve,
)
from ._matches import Estimate, MatchResult, match, rate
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
    "Estimate",
    "Grade",
    "IllegalMoveError",
    "LegalMoves",
    "Limits",
    "Line",
    "MatchResult",
    "Move",
    "Node",
    "Outcome",
    "Position",
    "Record",
    "RecordError",
    "Review",
    "Rules",
    "Solution",
    "coordinates",
    "env",
    "gym_env",
    "match",
    "near_finish",
    "parse_record",
    "rate",
    "read_record",
    "read_records",
    "review",
    "run_bot",
    "self_play",
    "solve",
    "svg",
]

_Sequence.register(LegalMoves)


def env(
    rules: Rules | str = "halma",
    *,
    position: Position | str | None = None,
    render_mode: str | None = None,
    version: int = 1,
    reward: str = "win",
    near_finish: int | None = None,
) -> "PettingZooEnv":
    """A PettingZoo AEC environment, with an agent for each player and a whole move an action."""
    from .envs import PettingZooEnv

    return PettingZooEnv(
        rules,
        position=position,
        render_mode=render_mode,
        version=version,
        reward=reward,
        near_finish=near_finish,
    )


def gym_env(
    rules: Rules | str = "halma",
    *,
    level: int = 3,
    player: str | None = "a",
    position: Position | str | None = None,
    render_mode: str | None = None,
    opponent: _Callable[[Board], Move | str] | None = None,
    version: int = 1,
    reward: str = "win",
    near_finish: int | None = None,
) -> "GymEnv":
    """A Gymnasium environment: the agent is `player`, and the engine or `opponent` all others."""
    from .envs import GymEnv

    return GymEnv(
        rules,
        level=level,
        player=player,
        position=position,
        render_mode=render_mode,
        opponent=opponent,
        version=version,
        reward=reward,
        near_finish=near_finish,
    )
