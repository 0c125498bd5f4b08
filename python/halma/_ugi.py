"""Reading the lines of UGI. Each reader raises ValueError with the cause."""

import math
import re
import threading
from collections.abc import Mapping
from dataclasses import dataclass, field

from ._halma import Board, Move, RecordError, Rules
from ._records import parse_record

Option = bool | int | float | str

_YEAR_IN_MILLISECONDS = 365 * 86_400_000
LARGEST_NUMBER = 2**64 - 1
# A clock is shared out as if this many moves were still to come.
_MOVES_TO_GO = 30


@dataclass(frozen=True)
class Limits:
    """What a bot may spend on one move. Times are in seconds, and None is no limit."""

    time: float | None = None
    """The time for this move: the one given, or a fair share of the clock."""
    depth: int | None = None
    nodes: int | None = None
    clock: float | None = None
    """The mover's time for the rest of the game."""
    increment: float = 0.0
    stop: threading.Event = field(default_factory=threading.Event)
    """Set when the move is wanted at once."""
    options: Mapping[str, Option] = field(default_factory=dict)
    """The values of the bot's own options."""

    def _is_endless(self) -> bool:
        return self.time is None and self.depth is None and self.nodes is None


def quoted(text: str) -> str:
    return repr(text if len(text) <= 40 else text[:40] + "...")


def number(name: str, text: str, least: int, most: int) -> int:
    if re.fullmatch(r"[+-]?[0-9]{1,30}", text) and least <= int(text) <= most:
        return int(text)
    raise ValueError(f"{name} must be a whole number from {least} to {most}, not {quoted(text)}")


def split_at(words: list[str], keyword: str) -> tuple[list[str], list[str]]:
    """The words before `keyword`, and those after it if it is there."""
    at = next((at for at, word in enumerate(words) if word.lower() == keyword), len(words))
    return words[:at], words[at + 1 :]


def read_position(rules: Rules, words: list[str]) -> Board:
    start, moves = split_at(words, "moves")
    match [word.lower() for word in start]:
        case ["startpos"]:
            board = Board(rules)
        case ["fen", *position]:
            board = Board(rules, " ".join(position))
        case _:
            raise ValueError("write position startpos or position fen POSITION, then any moves")
    for count, word in enumerate(moves, 1):
        try:
            move = Move(word)
        except ValueError as error:
            if pasted := _read_as_record(board, moves):
                return pasted
            raise ValueError(f"move {count}: {error}") from None
        try:
            board.push(move)
        except ValueError as error:
            raise ValueError(f"move {count}: {error}") from None
    return board


def _read_as_record(board: Board, moves: list[str]) -> Board | None:
    """Moves pasted from a record, with its round numbers, comments and variations."""
    text = f'[Rules "{board.rules}"]\n[Position "{board.start.fen()}"]\n{" ".join(moves)}'
    try:
        pasted = parse_record(text).board()
    except RecordError:
        return None
    # With no move in it, the reader has taken the line for a title.
    return pasted if pasted.move_stack and pasted.start == board.start else None


def read_go(words: list[str], board: Board, options: Mapping[str, Option]) -> tuple[Limits, bool]:
    """The limits for the player to move, and whether the answer must wait for `stop`."""
    given: dict[str, int] = {}
    rest = iter(words)
    for name in map(str.lower, rest):
        if name == "infinite":
            given[name] = 1
        elif name in ("depth", "nodes"):
            given[name] = number(name, next(rest, ""), 0, LARGEST_NUMBER)
        elif re.fullmatch("movetime|p[1-6](time|inc)", name):
            # Runners send a clock that has run over as a negative time.
            least = -_YEAR_IN_MILLISECONDS if name[2:] == "time" else 0
            given[name] = max(0, number(name, next(rest, ""), least, _YEAR_IN_MILLISECONDS))
        else:
            raise ValueError(
                f"go has no limit {quoted(name)}: it takes movetime, depth, nodes, infinite, "
                "and p1time and p1inc to p6time and p6inc"
            )
    if "infinite" in given:
        return Limits(options=options), True
    seconds = {name: value / 1000 for name, value in given.items()}
    mover = f"p{board.rules.players.index(board.turn) + 1}"
    clock, increment = seconds.get(f"{mover}time"), seconds.get(f"{mover}inc", 0.0)
    time = seconds.get("movetime")
    if clock is not None:
        share = min(clock / _MOVES_TO_GO + increment * 3 / 4, clock / 2)
        time = share if time is None else min(time, share)
    depth, nodes = given.get("depth"), given.get("nodes")
    return Limits(time, depth, nodes, clock, increment, options=options), False


def declaration(name: str, default: Option) -> str:
    """The line that offers an option."""
    if isinstance(default, bool):
        return f"option name {name} type check default {str(default).lower()}"
    if isinstance(default, int):
        limits = f"min {-LARGEST_NUMBER // 2} max {LARGEST_NUMBER // 2}"
        return f"option name {name} type spin default {default} {limits}"
    return f"option name {name} type string default {default}"


def read_option(name: str, text: str, default: Option) -> Option:
    """A value of the same type as the default."""
    if isinstance(default, bool):
        if text.lower() not in ("true", "false"):
            raise ValueError(f"{name} must be true or false, not {quoted(text)}")
        return text.lower() == "true"
    if isinstance(default, int):
        return number(name, text, -LARGEST_NUMBER // 2, LARGEST_NUMBER // 2)
    if isinstance(default, float):
        try:
            if math.isfinite(value := float(text)):
                return value
        except ValueError:
            pass
        raise ValueError(f"{name} must be a number, not {quoted(text)}")
    return text
