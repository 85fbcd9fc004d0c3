"""Many games in one call, as NumPy arrays."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import SupportsIndex, cast

import numpy as np
from numpy.typing import ArrayLike, NDArray

from spieltisch.adapters.limits import check_step_limit
from spieltisch.bots.match import STEP_LIMIT
from spieltisch.core.batch import Batch, Play
from spieltisch.core.game import Game
from spieltisch.core.options import Number
from spieltisch.core.rng import Rng
from spieltisch.core.state import State
from spieltisch.core.tensor import Tensor
from spieltisch.core.view import View
from spieltisch.games import load

__all__ = ["BatchEnv", "Now", "env"]

_SIZE = Number("size", 1024, 1, 100_000)


def env(
    name: str, size: int = 1024, seed: SupportsIndex | None = None, *, step_limit: int = STEP_LIMIT, **options: object
) -> "BatchEnv":
    """Makes `size` games, up to 100,000. A game is cut off at its first choice after `step_limit` steps of any kind."""
    return BatchEnv(load(name, **options), size, seed, step_limit)


@dataclass(frozen=True, eq=False)
class Now:
    """Each array has a row for each game, and is the caller's to keep or change."""

    actor: NDArray[np.int64]
    """The seat to choose."""
    observation: NDArray[np.float32]
    """The actor's `view.information_tensor()`."""
    mask: NDArray[np.bool_]
    """For each step's number, whether it is legal."""
    done: NDArray[np.bool_]
    """The last step ended a game here. `actor`, `observation` and `mask` already belong to the next game."""
    reward: NDArray[np.float32]
    """By seat, for the game that ended. Each of k winners gets 1/k."""
    truncated: NDArray[np.bool_]
    """The last step cut a game off at the step limit. It has no reward, and `done` is false."""


class BatchEnv:
    """Chance and forced steps are taken inside, and a game that ends starts again."""

    def __init__(
        self, game: Game, size: int = 1024, seed: SupportsIndex | None = None, step_limit: int = STEP_LIMIT
    ) -> None:
        self.game = game
        self.size = cast(int, _SIZE.checked(size))
        self.step_limit = check_step_limit(step_limit)
        tensor = Tensor()
        game.parts.recall(game).write(game.new_state(), 0, tensor)
        self.observation_length = len(tensor.numbers)
        self._rng = Rng(seed)
        self._batch: Batch | None = None

    def reset(self, seed: SupportsIndex | None = None) -> Now:
        """Starts all games, and returns a `Now`. Without a seed, the random numbers continue."""
        if seed is not None:
            self._rng = Rng(seed)
        self._batch = Batch(self.game, self.size, self._rng, self.step_limit)
        return self._step(self._batch, np.empty(0, np.int64))

    def restart(self, seeds: Mapping[int, SupportsIndex | None]) -> Now:
        """Starts only the games at these places again, each with its seed. Without one, its chance carries on."""
        batch = self._running()
        for place, seed in seeds.items():
            chance = batch.plays[place].chance if seed is None else Rng(seed)
            batch.plays[place] = Play(self.game, chance, self.game.parts.recall(self.game))
        return self._step(batch, np.empty(0, np.int64))

    def step(self, actions: ArrayLike) -> Now:
        """Takes a step in each game. An illegal action raises `IllegalStep`, and then no game has moved."""
        batch, given = self._running(), np.asarray(actions)
        if given.shape != (self.size,):
            raise ValueError(f"{self.size} games need actions of the shape ({self.size},), not {given.shape}.")
        if given.dtype.kind not in "iu":
            for place, action in enumerate(np.asarray(actions, object)):
                batch.refuse(place, action)
        return self._step(batch, np.ascontiguousarray(given, np.int64))

    def view(self, place: int) -> View:
        """All that the seat to choose in this game knows. A bot can choose from it."""
        state = self._running().plays[place].state
        return state.view(state.actor)

    def state(self, place: int) -> State:
        """A copy of this game, with every seat's secrets."""
        return self._running().plays[place].state.copy()

    @property
    def ended(self) -> dict[int, State]:
        """The games that the last step ended or cut off, by their place."""
        return self._running().ended

    def _running(self) -> Batch:
        if self._batch is None:
            raise RuntimeError("There are no games yet: call reset().")
        return self._batch

    def _step(self, batch: Batch, steps: NDArray[np.int64]) -> Now:
        observation = np.empty((self.size, self.observation_length), np.float32)
        mask = np.empty((self.size, self.game.num_steps), np.bool_)
        batch.step(steps, observation.reshape(-1), mask.data.cast("B"))
        done, truncated = np.zeros(self.size, np.bool_), np.zeros(self.size, np.bool_)
        reward = np.zeros((self.size, self.game.players), np.float32)
        for place, state in batch.ended.items():
            winners = state.winners
            (done if winners else truncated)[place] = True
            for seat in winners:
                reward[place, seat] = 1 / len(winners)
        return Now(np.array(batch.actors, np.int64), observation, mask, done, reward, truncated)
