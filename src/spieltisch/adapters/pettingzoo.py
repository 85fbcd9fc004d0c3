"""Every game as a PettingZoo AEC environment."""

from typing import Any

from spieltisch.adapters.limits import check_step_limit
from spieltisch.bots.match import STEP_LIMIT
from spieltisch.core.game import Game
from spieltisch.core.rng import Rng
from spieltisch.core.view import View
from spieltisch.extras import needs
from spieltisch.games import load
from spieltisch.records import Record

with needs("pettingzoo"):
    from gymnasium import spaces
    from pettingzoo import AECEnv

    from spieltisch.adapters import episode
    from spieltisch.adapters.episode import Episode, Observation, observe

__all__ = ["TableEnv", "env", "observe"]


def env(name: str, *, render_mode: str | None = None, step_limit: int = STEP_LIMIT, **options: object) -> "TableEnv":
    """Makes an AEC environment. `render_mode` may be `ansi`, `human` or `rgb_array`.

    Each of k winners gets the reward 1/k. After `step_limit` steps, chance's included, all agents are truncated.
    """
    return TableEnv(load(name, **options), render_mode, step_limit)


class TableEnv(AECEnv):
    """You can copy or pickle it in the middle of a game, and the copy has the same luck ahead.

    It checks the order of calls itself, because PettingZoo's wrappers would take longer than the game.
    """

    def __init__(self, game: Game, render_mode: str | None = None, step_limit: int = STEP_LIMIT) -> None:
        super().__init__()
        self.game = game
        self.render_mode = episode.check_render_mode(render_mode)
        self.step_limit = check_step_limit(step_limit)
        name = f"spieltisch_{game.name}_v0"
        self.metadata = {"name": name, "render_modes": episode.RENDER_MODES, "is_parallelizable": False}
        self.possible_agents = [f"player_{seat}" for seat in range(game.players)]
        self.observation_spaces = {agent: episode.observation_space(game) for agent in self.possible_agents}
        self.action_spaces = {agent: spaces.Discrete(game.num_steps) for agent in self.possible_agents}
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self._chance = Rng()
        self._episode: Episode | None = None

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Without a seed, chance carries on from the game before."""
        if seed is not None:
            self._chance = Rng(seed)
        self._episode = Episode(self.game, [None] * self.game.players, self._chance, self.step_limit)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._hand_on(self._episode)

    def step(self, action: object) -> None:
        """An action that the mask forbids raises `IllegalStep`, and changes nothing."""
        running = self._running()
        if not running.has_ended:
            running.take(action)
            self._hand_on(running)
        elif self.agents:
            self._was_dead_step(action)
        else:
            raise RuntimeError("The game is over: call reset().")

    def observe(self, agent: str) -> Observation:
        return observe(self._running().state.view(self._seats[agent]))

    def view(self, agent: str | None) -> View:
        """All that the agent knows, for a bot or for features of your own. `None` is a spectator."""
        return self._running().state.view(None if agent is None else self._seats[agent])

    def record(self) -> Record:
        """The game so far, with every seat's secrets."""
        return Record.of(self._running().state, self.possible_agents)

    def render(self) -> Any:
        """What a spectator sees."""
        return episode.render(self.view(None), self.possible_agents, self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""

    def _running(self) -> Episode:
        if self._episode is None:
            raise RuntimeError("There is no game yet: call reset().")
        return self._episode

    def _hand_on(self, running: Episode) -> None:
        if running.has_ended:
            self.rewards = {agent: running.reward(seat) for agent, seat in self._seats.items()}
            self._accumulate_rewards()
            (self.terminations if running.state.is_over else self.truncations).update(dict.fromkeys(self.agents, True))
            self.agent_selection = self.agents[0]
        else:
            self.agent_selection = self.possible_agents[running.state.to_act]
        if self.render_mode == "human":
            self.render()
