"""Matches and ratings, for engines and for functions from board to move."""

import json
import math
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from . import _halma
from ._halma import Board, Engine, Move, Position, Record, Rules

Choose = Callable[[Board], Move | str]


class Estimate(NamedTuple):
    """A value with its 95% interval."""

    value: float
    low: float
    high: float


@dataclass(frozen=True)
class MatchResult:
    """How the first player did. It prints as `halma match` does."""

    wins: int
    draws: int
    losses: int
    share: Estimate | None
    """Of the games, how many it won."""
    score: Estimate | None
    """With two sides, its points a game."""
    elo: Estimate | None
    """With two sides, its lead. That of a clean sweep is infinite."""
    records: list[Record] = field(repr=False)
    _text: str = field(repr=False)

    def __str__(self) -> str:
        return self._text.rstrip()


def match(
    first: Engine | Choose,
    second: Engine | Choose,
    rules: Rules | str = "halma",
    games: int = 100,
    *,
    time: float | None = None,
    nodes: int | None = None,
    position: Position | str | None = None,
    opening_rounds: int = 3,
    seed: int | None = None,
) -> MatchResult:
    """Plays each opening from every seat. With more sides, `first` plays copies of `second`.

    `time` and `nodes` limit each move of an Engine. An exception or an illegal move is raised.
    """
    players = [_chooser(player, time, nodes) for player in (first, second)]
    names = [_name(first), _name(second)]
    if names[0] == names[1]:
        names = [f"{name} #{number}" for number, name in enumerate(names, 1)]
    text, figures, records = _halma.play_match(
        players, names, rules, position, games, opening_rounds, seed
    )
    report = json.loads(figures)
    wins, draws = report["engines"][0]["wins"], report["draws"]
    share, score = (
        it and Estimate(**it) for it in (report["engines"][0]["share"], report.get("score"))
    )
    elo = report.get("elo") and Estimate(**report["elo"])
    if score and elo:
        # JSON has no infinity.
        ends = zip(elo, score, strict=True)
        elo = Estimate(*(math.copysign(math.inf, s - 0.5) if e is None else e for e, s in ends))
    return MatchResult(wins, draws, len(records) - wins - draws, share, score, elo, records, text)


def rate(
    player: Engine | Choose,
    rules: Rules | str = "halma",
    games: int = 30,
    *,
    time: float | None = None,
    nodes: int | None = None,
    seed: int | None = None,
) -> float:
    """The engine's strength, from 1 to 80, that a player is a match for. Level N is 10 N."""
    return _halma.rate(_chooser(player, time, nodes), rules, games, seed)


def _chooser(player: Engine | Choose, time: float | None, nodes: int | None) -> Choose:
    if isinstance(player, Engine):
        return partial(player.play, time=time, nodes=nodes)
    if not callable(player):
        raise TypeError("a player must be an Engine, or a function from a board to a move")
    return player


def _name(player: Engine | Choose) -> str:
    return repr(player) if isinstance(player, Engine) else getattr(player, "__name__", "function")
