"""Every game in Gymnasium: one learner at a table of bots.

The import registers that as `spieltisch/NAME-v0`, and the batch as `spieltisch/NAME-batch-v0`.
"""

from collections.abc import Iterable, Sequence
from typing import Any, cast

from spieltisch.adapters.limits import check_step_limit
from spieltisch.bots.match import STEP_LIMIT
from spieltisch.bots.naming import BotLike, bot, is_bot
from spieltisch.bots.protocol import Bot
from spieltisch.core.errors import BadOption, IllegalStep
from spieltisch.core.options import Number
from spieltisch.core.rng import SEEDS, Rng
from spieltisch.core.view import View
from spieltisch.extras import needs
from spieltisch.games import GAMES, load
from spieltisch.records import Record

with needs("gymnasium"):
    import gymnasium
    import numpy as np
    from numpy.typing import NDArray

    from spieltisch.adapters import episode
    from spieltisch.adapters.episode import Episode, Observation, observe

__all__ = ["LearnerEnv", "env", "observe", "register"]

ILLEGAL_REWARD = -1.0
MOST_DEALS = 1000


def env(name: str, **settings: Any) -> "LearnerEnv":
    """Takes the arguments of `LearnerEnv`, and gives it without Gymnasium's wrappers."""
    return cast(LearnerEnv, gymnasium.make(register(name), **settings).unwrapped)


def register(name: str) -> str:
    """Registers a game that was added after the import, and returns the environment's id."""
    env_id = f"spieltisch/{load(name).name}-v0"
    if env_id not in gymnasium.registry:
        gymnasium.register(env_id, f"{__name__}:LearnerEnv", kwargs={"name": name})
        # Under the same id, `make_vec` would prefer it to a vector of learners.
        batch_id, maker = env_id.replace("-v0", "-batch-v0"), "spieltisch.adapters.vector:SelfPlayEnv"
        gymnasium.register(batch_id, vector_entry_point=maker, kwargs={"name": name})
    return env_id


class LearnerEnv(gymnasium.Env[Observation, Any]):
    """One learner against bots. Each of k winners gets the reward 1/k.

    `opponents` is one bot for all other seats, or a list that runs clockwise from the learner. Without a `seat`, the
    learner's seat is drawn for each game, and `info["seat"]` has it. `render_mode` may be `ansi`, `human` or
    `rgb_array`, which gives frames of 960 × 528 pixels.
    """

    metadata = {"render_modes": episode.RENDER_MODES, "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        name: str,
        opponents: BotLike | Sequence[BotLike] = "casual",
        seat: int | None = None,
        render_mode: str | None = None,
        step_limit: int = STEP_LIMIT,
        **options: object,
    ) -> None:
        self.game = load(name, **options)
        others = self.game.players - 1
        is_several = isinstance(opponents, Iterable) and not isinstance(opponents, str)
        self.opponents = list(cast(Iterable[BotLike], opponents if is_several else [opponents] * others))
        if len(self.opponents) != others:
            message = f"{others + 1} players need {others} opponents, not {len(self.opponents)}."
            raise BadOption(message, "opponents", "wrong_number_of_bots", {"needed": others})
        self._fixed_seat = None if seat is None else cast(int, Number("seat", 0, 0, others).checked(seat))
        self.seat = self._fixed_seat or 0
        self._seat_bots()  # a wrong name should show now
        self.render_mode = episode.check_render_mode(render_mode)
        self.step_limit = check_step_limit(step_limit)
        self.observation_space = cast(gymnasium.Space[Observation], episode.observation_space(self.game))
        self.action_space = gymnasium.spaces.Discrete(self.game.num_steps)
        self._episode: Episode | None = None
        self._is_done = True

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """A game that ends before the learner's first step is dealt again: an episode cannot begin at its end."""
        super().reset(seed=seed)
        for _ in range(MOST_DEALS):
            if self._fixed_seat is None:
                self.seat = int(self.np_random.integers(self.game.players))
            self._episode = Episode(self.game, self._seat_bots(), Rng(self._new_seed()), self.step_limit)
            if not self._episode.has_ended:
                self._is_done = False
                return self._show(), {"seat": self.seat}
        message = f"The learner never gets a turn within {self.step_limit} steps."
        raise BadOption(message, "step_limit", "step_limit_too_low", {"limit": self.step_limit})

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """An action that the mask forbids loses at once, since Gymnasium's tools try any action of the space."""
        running = self._running()
        if self._is_done:
            raise gymnasium.error.ResetNeeded("The game is over: call reset().")
        try:
            running.take(action)
        except IllegalStep as error:
            self._is_done = True
            return self._show(), ILLEGAL_REWARD, True, False, {"seat": self.seat, "illegal": str(error)}
        self._is_done, is_over = running.has_ended, running.state.is_over
        return self._show(), running.reward(self.seat), is_over, self._is_done and not is_over, {"seat": self.seat}

    def action_masks(self) -> NDArray[np.bool_]:
        """The mask under the name that maskable learners look for."""
        return observe(self.view())["action_mask"].astype(bool)

    def view(self) -> View:
        """All that the learner knows."""
        return self._running().state.view(self.seat)

    def record(self) -> Record:
        """The game so far, with every seat's secrets."""
        return Record.of(self._running().state, self._names())

    def render(self) -> Any:
        """What the learner sees."""
        return episode.render(self.view(), self._names(), self.render_mode)

    def _show(self) -> Observation:
        if self.render_mode == "human":
            self.render()
        return observe(self.view())

    def _running(self) -> Episode:
        if self._episode is None:
            raise gymnasium.error.ResetNeeded("There is no game yet: call reset().")
        return self._episode

    def _seat_bots(self) -> list[Bot | None]:
        clockwise = [None, *[each if is_bot(each) else bot(each, self._new_seed()) for each in self.opponents]]
        return [clockwise[seat - self.seat] for seat in range(self.game.players)]

    def _names(self) -> list[str]:
        return ["learner" if seat == self.seat else f"bot {seat}" for seat in range(self.game.players)]

    def _new_seed(self) -> int:
        return int(self.np_random.integers(SEEDS))


for _name in GAMES:
    register(_name)
