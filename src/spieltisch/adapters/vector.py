"""The batch as a Gymnasium vector environment, in which one policy plays every seat."""

from typing import Any

from spieltisch.bots.match import STEP_LIMIT
from spieltisch.core.packing import TENSOR_TYPE, packed_information_tensor
from spieltisch.extras import needs
from spieltisch.games import load

with needs("gymnasium"):
    import numpy as np
    from gymnasium import spaces, vector
    from numpy.typing import ArrayLike, NDArray

    from spieltisch.adapters import batch
    from spieltisch.adapters.episode import Observation, observation_space

Infos = dict[str, Any]
Flags = NDArray[np.bool_]


class SelfPlayEnv(vector.VectorEnv[Observation, Any, Any]):
    """`info["seat"]` is the seat that sees and chooses. The reward is for the seat that has just chosen."""

    metadata = {"autoreset_mode": vector.AutoresetMode.SAME_STEP, "render_modes": []}  # noqa: RUF012

    def __init__(self, name: str, num_envs: int = 1024, step_limit: int = STEP_LIMIT, **options: object) -> None:
        self.games = batch.BatchEnv(load(name, **options), num_envs, None, step_limit)
        self.game, self.num_envs = self.games.game, self.games.size
        self.single_observation_space = observation_space(self.game, self.games.observation_length)
        self.single_action_space = spaces.Discrete(self.game.num_steps)
        self.observation_space = vector.utils.batch_space(self.single_observation_space, self.num_envs)
        self.action_space = vector.utils.batch_space(self.single_action_space, self.num_envs)
        self._seats = np.zeros(self.num_envs, np.int64)

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Observation, Infos]:
        super().reset(seed=seed)
        return self._show(self.games.reset(seed))

    def step(self, actions: ArrayLike) -> tuple[Observation, NDArray[np.float32], Flags, Flags, Infos]:
        """An action that the mask forbids raises `IllegalStep`, and no game has moved."""
        now, movers = self.games.step(actions), self._seats
        seen, infos = self._show(now)
        for place, state in self.games.ended.items():
            view = state.view(int(movers[place]))
            last = {
                "observation": np.frombuffer(packed_information_tensor(view), TENSOR_TYPE),
                "action_mask": np.zeros(self.game.num_steps, np.int8),
            }
            self._add_info(infos, {"final_obs": last, "final_info": {"rewards": now.reward[place]}}, place)
        return seen, now.reward[np.arange(self.num_envs), movers], now.done, now.truncated, infos

    def _show(self, now: batch.Now) -> tuple[Observation, Infos]:
        self._seats = now.actor.copy()
        infos = {"seat": now.actor, "_seat": np.ones(self.num_envs, np.bool_)}
        return {"observation": now.observation, "action_mask": now.mask.view(np.int8)}, infos
