"""What the PettingZoo and Gymnasium environments share: a game in play, and how a seat observes it."""

from collections.abc import Sequence
from functools import cache
from struct import Struct
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from spieltisch.core.bot import Bot
from spieltisch.core.errors import BadOption, unknown
from spieltisch.core.game import Game
from spieltisch.core.match import play_on
from spieltisch.core.picture import as_text
from spieltisch.core.rng import Rng
from spieltisch.core.view import View

RENDER_MODES = ["ansi", "human"]

Observation = dict[str, NDArray[Any]]

_FLOAT, _FLAG = np.dtype(np.float32), np.dtype(np.int8)


class Episode:
    """Chance and the bots take their steps by themselves. A seat whose bot is `None` waits for `take`."""

    def __init__(self, game: Game, bots: Sequence[Bot | None], chance: Rng, step_limit: int) -> None:
        self.state = game.new_state()
        self.bots = list(bots)
        self.chance = chance
        self.steps_left = step_limit - play_on(self.state, self.bots, chance, step_limit)

    @property
    def has_ended(self) -> bool:
        return self.steps_left == 0 or self.state.is_over

    def take(self, step: object) -> None:
        self.state.apply(step)
        self.steps_left -= 1 + play_on(self.state, self.bots, self.chance, self.steps_left - 1)

    def reward(self, seat: int) -> float:
        winners = self.state.winners
        return 1 / len(winners) if seat in winners else 0.0


def observe(view: View) -> Observation:
    """What an environment shows of a view. A bot that wraps a trained policy needs the same."""
    numbers = view.tensor()
    tensor = np.empty(len(numbers), _FLOAT)
    _floats(len(numbers)).pack_into(tensor.data, 0, *numbers)  # in half the time that np.array takes
    mask = bytearray(view.game.num_steps)
    for step in view.legal_steps():
        mask[step] = 1
    return {"observation": tensor, "action_mask": np.frombuffer(mask, _FLAG)}


def observation_space(game: Game) -> spaces.Dict:
    length = len(game.new_state().view(0).tensor())
    mask = spaces.Box(0, 1, (game.num_steps,), np.int8)
    return spaces.Dict({"observation": spaces.Box(0, 1, (length,), np.float32), "action_mask": mask})


def check_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise BadOption(unknown("render mode", mode, RENDER_MODES), "render_mode")
    return mode


def render(view: View, names: list[str], mode: str | None) -> str | None:
    text = as_text(view.game.picture(view, names))
    if mode == "human":
        print(text, end="\n\n")
    return text if mode == "ansi" else None


@cache
def _floats(length: int) -> Struct:
    return Struct(f"{length}f")
