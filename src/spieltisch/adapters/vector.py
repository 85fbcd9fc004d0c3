"""The batch as a Gymnasium vector environment, in which one policy plays every seat."""

from collections.abc import Sequence
from typing import Any

from spieltisch.bots.match import STEP_LIMIT
from spieltisch.core.packing import TENSOR_TYPE, packed_information_tensor
from spieltisch.core.rng import Rng
from spieltisch.extras import needs
from spieltisch.games import load

with needs("gymnasium"):
    import numpy as np
    from gymnasium import error, spaces, vector
    from numpy.typing import ArrayLike, NDArray

    from spieltisch.adapters import batch
    from spieltisch.adapters.episode import Observation, check_render_mode, observation_space, render

Infos = dict[str, Any]
Flags = NDArray[np.bool_]

RENDER_MODES = ["ansi", "rgb_array"]


class SelfPlayEnv(vector.VectorEnv[Observation, Any, Any]):
    """One policy plays every seat. `info["seat"]` is the seat to choose, and the reward is for the one that just chose.

    `render_mode` may be `ansi` or `rgb_array`.
    """

    metadata = {"autoreset_mode": vector.AutoresetMode.SAME_STEP, "render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        name: str,
        num_envs: int = 1024,
        step_limit: int = STEP_LIMIT,
        render_mode: str | None = None,
        **options: object,
    ) -> None:
        self.render_mode = check_render_mode(render_mode, RENDER_MODES)
        self.games = batch.BatchEnv(load(name, **options), num_envs, None, step_limit)
        self.game, self.num_envs = self.games.game, self.games.size
        self.single_observation_space = observation_space(self.game, self.games.observation_length)
        self.single_action_space = spaces.Discrete(self.game.num_steps)
        self.observation_space = vector.utils.batch_space(self.single_observation_space, self.num_envs)
        self.action_space = vector.utils.batch_space(self.single_action_space, self.num_envs)
        self._seats: NDArray[np.int64] | None = None

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Infos]:
        """Takes one seed or a list. With `options["reset_mask"]`, only the marked games start again."""
        places = self._marked(options["reset_mask"]) if options and "reset_mask" in options else range(self.num_envs)
        is_whole = len(places) == self.num_envs
        if not is_whole:
            self._movers()
        if seed is None or isinstance(seed, int):
            super().reset(seed=seed)
            if is_whole:
                return self._show(self.games.reset(seed))
        seeds = self._seeds(seed)
        if self._seats is None:
            self.games.reset()
        return self._show(self.games.restart({place: seeds[place] for place in places}))

    def step(self, actions: ArrayLike) -> tuple[Observation, NDArray[np.float32], Flags, Flags, Infos]:
        """An action that the mask forbids raises `IllegalStep`, and no game has moved."""
        movers = self._movers()
        now = self.games.step(actions)
        seen, infos = self._show(now)
        for place, state in self.games.ended.items():
            view = state.view(int(movers[place]))
            last = {
                "observation": np.frombuffer(packed_information_tensor(view), TENSOR_TYPE).copy(),
                "action_mask": np.zeros(self.game.num_steps, np.int8),
            }
            self._add_info(infos, {"final_obs": last, "final_info": {"rewards": now.reward[place]}}, place)
        return seen, now.reward[np.arange(self.num_envs), movers], now.done, now.truncated, infos

    def render(self) -> tuple[Any, ...]:
        """Each game as the seat to choose sees it."""
        self._movers()
        names = [f"seat {seat}" for seat in range(self.game.players)]
        return tuple(render(self.games.view(place), names, self.render_mode) for place in range(self.num_envs))

    def _movers(self) -> NDArray[np.int64]:
        if self._seats is None:
            raise error.ResetNeeded("There are no games yet: call reset(), without a reset_mask.")
        return self._seats

    def _seeds(self, seed: int | Sequence[int | None] | None) -> Sequence[int | None]:
        """One for each game. From a single seed, each game gets the luck that the batch would give it."""
        if seed is None:
            return [None] * self.num_envs
        if isinstance(seed, int):
            rng = Rng(seed)
            return [rng.seed() for _ in range(self.num_envs)]
        if len(seed) != self.num_envs:
            raise ValueError(f"{self.num_envs} games need {self.num_envs} seeds, not {len(seed)}.")
        return seed

    def _marked(self, mask: object) -> list[int]:
        if not isinstance(mask, np.ndarray) or mask.dtype != np.bool_:
            raise TypeError("options['reset_mask'] must be a NumPy array of booleans.")
        if mask.shape != (self.num_envs,) or not mask.any():
            raise ValueError(f"options['reset_mask'] must have the shape ({self.num_envs},), and mark a game.")
        return [int(place) for place in np.flatnonzero(mask)]

    def _show(self, now: batch.Now) -> tuple[Observation, Infos]:
        self._seats = now.actor.copy()
        infos = {"seat": now.actor, "_seat": np.ones(self.num_envs, np.bool_)}
        return {"observation": now.observation, "action_mask": now.mask.view(np.int8)}, infos
