"""The environments for PettingZoo and Gymnasium, which halma.env() and halma.gym_env() make.

Importing this module registers "Halma-v0" with Gymnasium.
"""

import random
import warnings
from collections.abc import Callable
from dataclasses import replace
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from . import _halma, _pictures
from ._halma import Board, Encoding, Engine, IllegalMoveError, Move, Position, Rewards, Rules

__all__ = ["GymEnv", "PettingZooEnv"]

Planes = NDArray[np.int8]

_GYM_ID = "Halma-v0"
_RENDERING = {"render_modes": ["ansi", "human", "rgb_array"], "render_fps": 2}
# A budget in nodes, not seconds, so that a seed gives the same game. Only level 8 reaches it.
_NODES_A_MOVE = 1_000_000
_MOST_DRAWS = 1000


class _Game:
    """What both environments have: a board, its encoding, and a way to show it."""

    def __init__(
        self,
        rules: Rules | str,
        position: Position | str | None,
        render_mode: str | None,
        version: int,
        reward: str,
        near_finish: int | None,
    ) -> None:
        if render_mode not in (None, "ansi", "human", "rgb_array"):
            raise ValueError('render_mode must be "ansi", "human", "rgb_array" or None')
        self._rules, self._position, self._near_finish = Rules(rules), position, near_finish
        if near_finish is not None and position is not None:
            raise ValueError("give position or near_finish, not both")
        self._board = self._new_board(None, lambda: 0)
        self.encoding = Encoding(rules, version)
        self._rewards = Rewards(rules, reward)
        self.render_mode = render_mode

    def _new_board(self, options: dict[str, Any] | None, draw_seed: Callable[[], int]) -> Board:
        # PettingZoo's own test gives one that is called "options".
        for name in set(options or ()) - {"position", "options"}:
            warnings.warn(f'the option {name!r} is ignored: there is only "position"', stacklevel=3)
        start = (options or {}).get("position")
        if start is None:
            start = self._position
        if start is None and self._near_finish is not None:
            start = _halma.near_finish(self._rules, self._near_finish, seed=draw_seed())
        if isinstance(start, Position):
            if start.rules != self._rules:
                raise ValueError(f"this environment is for {self._rules}, not {start.rules}")
            start = start.fen()
        board = Board(self._rules, start)
        if board.is_game_over():
            raise ValueError("the game is over in that position")
        return board

    @property
    def board(self) -> Board:
        """A copy of the game so far."""
        return self._board.copy()

    def render(self) -> Any:
        """Text for "ansi" and pixels for "rgb_array". "human" prints the text."""
        if self.render_mode == "rgb_array":
            return _pictures.pixels(self._board)
        if self.render_mode == "ansi":
            return str(self._board)
        if self.render_mode == "human":
            print(self._board, end="\n\n")
        else:
            gymnasium.logger.warn("render() needs an environment made with a render_mode")
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _show(self) -> None:
        if self.render_mode == "human":
            self.render()

    def _planes_space(self) -> spaces.Space[Any]:
        high = np.ones(self.encoding.observation_shape, np.int8)
        if self.encoding.version == 2:
            high[..., -1] = np.iinfo(np.int8).max
        return spaces.Box(np.zeros_like(high), high, dtype=np.int8)

    def _mask(self, player: str) -> Planes:
        if player == self._board.turn:
            return self.encoding.action_mask(self._board)
        return np.zeros(self.encoding.action_count, np.int8)

    def _is_done(self, player: str) -> bool:
        """One who has finished waits for their partners, on whom the reward depends."""
        board = self._board
        if board.is_game_over() or player not in board.players:
            return True
        return player in board.finished and board.places()[player] is not None

    def _ending(self, player: str) -> dict[str, Any]:
        ending: dict[str, Any] = {}
        if outcome := self._board.outcome():
            ending |= {"result": self._board.result(), "reason": outcome.reason}
        if self._board.rules.plays_for_places and self._is_done(player):
            ending["place"] = self._board.places()[player]
        return ending


class PettingZooEnv(_Game, AECEnv[str, Any, SupportsIndex | None]):
    """Agents player_0, player_1, ... are players a, b, ... An illegal action raises ValueError."""

    metadata = {**_RENDERING, "name": "halma_v0", "is_parallelizable": False}
    _skip_agent_selection: Any

    def __init__(
        self,
        rules: Rules | str = "halma",
        *,
        position: Position | str | None = None,
        render_mode: str | None = None,
        version: int = 1,
        reward: str = "win",
        near_finish: int | None = None,
    ) -> None:
        super().__init__(rules, position, render_mode, version, reward, near_finish)
        self._random = random.Random()
        self._rewards_every_move = reward == "progress"
        self._players = {f"player_{n}": p for n, p in enumerate(self._board.rules.players)}
        self._agents = {player: agent for agent, player in self._players.items()}
        self.possible_agents = [agent for agent, p in self._players.items() if not self._is_done(p)]
        count = self.encoding.action_count
        self.action_spaces = {agent: spaces.Discrete(count) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=self._planes_space(), action_mask=spaces.Box(0, 1, (count,), np.int8)
            )
            for agent in self.possible_agents
        }
        self.state_space = self._planes_space()
        self._begin()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed is for near_finish and the action spaces' sample(). With options={"position":
        ...}, this one game begins there."""
        if seed is not None:
            if seed < 0:
                raise ValueError("seed must not be negative")
            self._random.seed(int(seed))
            for number, space in enumerate(self.action_spaces.values()):
                space.seed(int(seed) + number)
        board = self._new_board(options, lambda: self._random.getrandbits(64))
        for player in board.players:
            if self._agents[player] not in self.possible_agents and not board.places()[player]:
                raise ValueError(f"player {player} is not one of this environment's agents")
        self._board = board
        self._begin()
        self._show()

    def _begin(self) -> None:
        self.agents = [a for a in self.possible_agents if not self._is_done(self._players[a])]
        self.agent_selection = self._agents[self._board.turn]
        self._skip_agent_selection = None
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}

    def observe(self, agent: str) -> dict[str, Planes]:
        player = self._players[agent]
        planes = self.encoding.observe(self._board, player)
        return {"observation": planes, "action_mask": self._mask(player)}

    def state(self) -> Planes:
        """The board as player a sees it."""
        return self.encoding.observe(self._board, "a")

    def step(self, action: SupportsIndex | None) -> None:
        if not self.agents:
            raise ValueError("the game is over: call reset()")
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if action is None:
            raise ValueError(f"{self.agent_selection} is still playing, and must give an action")
        board = self._board
        rewards, is_decisive = self._rewards.push(board, self.encoding.to_move(board, action))
        # Otherwise all are 0 already: an agent that leaves takes the last rewards with it.
        if is_decisive or self._rewards_every_move:
            earned = dict(zip(self._players, rewards, strict=True))
            self.rewards = {agent: earned[agent] for agent in self.agents}
            self._cumulative_rewards[self.agent_selection] = 0.0
            self._accumulate_rewards()
        self.agent_selection = self._agents[board.turn]
        if is_decisive:
            for agent in self.agents:
                if self._is_done(player := self._players[agent]):
                    self.terminations[agent] = True
                    self.infos[agent] = self._ending(player)
            self._deads_step_first()
        self._show()


class GymEnv(_Game, gymnasium.Env[Planes, SupportsIndex]):
    """The agent is `player`, or with None a player drawn at each reset. An illegal action loses."""

    metadata = dict(_RENDERING)

    def __init__(
        self,
        rules: Rules | str = "halma",
        *,
        level: int = 3,
        player: str | None = "a",
        position: Position | str | None = None,
        render_mode: str | None = None,
        opponent: Callable[[Board], Move | str] | None = None,
        version: int = 1,
        reward: str = "win",
        near_finish: int | None = None,
    ) -> None:
        super().__init__(rules, position, render_mode, version, reward, near_finish)
        if opponent is not None and not callable(opponent):
            raise TypeError("the opponent must be a function from a board to a move")
        self._opponent, self._earned = opponent, 0.0
        self._seats = [p for p in self._board.players if p not in self._board.finished]
        if player is not None:
            if (letter := str(player).strip().lower()) not in self._seats:
                raise ValueError(f"player must be one of {', '.join(self._seats)}, or None")
            self._seats = [letter]
        self.player = self._seats[0]
        self.level = level
        self._engine = self._new_engine(seed=None)
        self._has_begun = False
        self.observation_space = self._planes_space()
        self.action_space = spaces.Discrete(self.encoding.action_count)
        # Gymnasium's tools make more environments like this one from its spec.
        settings = {"rules": str(rules), "level": level, "player": player, "position": position}
        more = {"version": version, "reward": reward, "near_finish": near_finish}
        kwargs = {**settings, **more, "opponent": opponent, "render_mode": render_mode}
        self.spec = replace(gymnasium.spec(_GYM_ID), kwargs=kwargs)

    def _new_engine(self, seed: int | None) -> Engine:
        return Engine(self.level, seed=seed, table_size=16 if self.level == 8 else 1)

    def action_masks(self) -> Planes:
        """1 for each legal action, under the name that libraries for masked policies look for."""
        return self._mask(self.player)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Planes, dict[str, Any]]:
        if seed is not None and seed < 0:
            raise ValueError("seed must not be negative")
        super().reset(seed=seed)
        is_drawn = self._near_finish is not None and (options or {}).get("position") is None
        # So near the finish, the others may end the game before the agent's first turn.
        for _ in range(_MOST_DRAWS if is_drawn else 1):
            self._begin(self._new_board(options, self._draw_seed))
            if not self._is_done(self.player):
                break
        self._has_begun = True
        return self._observe()

    def _begin(self, board: Board) -> None:
        seats = [p for p in self._seats if p in board.players and p not in board.finished]
        if not seats:
            raise ValueError(f"player {self._seats[0]} is not racing in that position")
        self._board, self._earned = board, 0.0
        self.player = seats[self.np_random.integers(len(seats))]
        self._engine = self._new_engine(self._draw_seed())
        self._let_others_play()

    def _draw_seed(self) -> int:
        return int(self.np_random.integers(1 << 63))

    def step(self, action: SupportsIndex) -> tuple[Planes, float, bool, bool, dict[str, Any]]:
        if not self._has_begun:
            raise gymnasium.error.ResetNeeded("call reset() before step()")
        fault = {}
        # From a given position, the others may finish the game before the agent's first turn.
        if self._board.turn == self.player and not self._board.is_game_over():
            try:
                self._push(self.encoding.to_move(self._board, action))
            except IllegalMoveError as error:
                fault = {"illegal": str(error)}
                self._board.push(f"resign:{self.player}")
        self._let_others_play()
        reward, self._earned = -1.0 if fault else self._earned, 0.0
        planes, info = self._observe()
        return planes, reward, self._is_done(self.player), False, info | fault

    def _push(self, move: Move | str) -> None:
        rewards, _ = self._rewards.push(self._board, move)
        self._earned += rewards[self._rules.players.index(self.player)]

    def _let_others_play(self) -> None:
        while self._board.turn != self.player and not self._is_done(self.player):
            if self._opponent:
                self._push(self._opponent(self.board))
            else:
                self._push(self._engine.play(self._board, nodes=_NODES_A_MOVE))
        self._show()

    def _observe(self) -> tuple[Planes, dict[str, Any]]:
        planes = self.encoding.observe(self._board, self.player)
        return planes, {"action_mask": self.action_masks(), **self._ending(self.player)}


gymnasium.register(_GYM_ID, entry_point="halma.envs:GymEnv")
