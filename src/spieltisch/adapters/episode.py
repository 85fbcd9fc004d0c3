"""What the PettingZoo and Gymnasium environments share: a game in play, and how a seat observes it."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from spieltisch.bots.match import play_on
from spieltisch.bots.protocol import Bot
from spieltisch.core.errors import unknown_name
from spieltisch.core.game import Game
from spieltisch.core.packing import TENSOR_TYPE, packed_mask, packed_tensor
from spieltisch.core.rng import Rng
from spieltisch.core.view import View
from spieltisch.parts.picture import as_text

RENDER_MODES = ["ansi", "human", "rgb_array"]

Observation = dict[str, NDArray[Any]]

_FLOAT, _FLAG = np.dtype(TENSOR_TYPE), np.dtype(np.int8)


class Episode:
    """Chance and the bots take their steps by themselves. A seat whose bot is `None` waits for `take`."""

    def __init__(self, game: Game, bots: Sequence[Bot | None], chance: Rng, step_limit: int) -> None:
        self.state = game.new_state()
        self.bots = list(bots)
        self.chance = chance
        self._play_on(step_limit)

    def take(self, step: object) -> None:
        self.state.apply(step)
        self._play_on(self.steps_left - 1)

    def reward(self, seat: int) -> float:
        winners = self.state.winners
        return 1 / len(winners) if seat in winners else 0.0

    def _play_on(self, steps_left: int) -> None:
        self.steps_left = steps_left - play_on(self.state, self.bots, self.chance, steps_left)
        self.has_ended = self.steps_left == 0 or self.state.is_over


def observe(view: View) -> Observation:
    """The `observation` and `action_mask` for a view. Use it to turn a trained policy into a bot."""
    return {
        "observation": np.frombuffer(packed_tensor(view), _FLOAT),
        "action_mask": np.frombuffer(packed_mask(view), _FLAG),
    }


def observation_space(game: Game, length: int | None = None) -> spaces.Dict:
    """Without a `length`, that of the view's tensor."""
    length = length or len(game.new_state().view(0).tensor())
    mask = spaces.Box(0, 1, (game.num_steps,), np.int8)
    return spaces.Dict({"observation": spaces.Box(0, 1, (length,), np.float32), "action_mask": mask})


def check_render_mode(mode: str | None, offered: list[str] = RENDER_MODES) -> str | None:
    if mode is not None and mode not in offered:
        raise unknown_name("render mode", mode, offered, code="unknown_render_mode", option="render_mode")
    return mode


def render(view: View, names: list[str], mode: str | None) -> str | NDArray[np.uint8] | None:
    picture = view.game.parts.picture(view, names)
    if mode == "rgb_array":
        from spieltisch.adapters.frames import frame  # the other modes need no Pillow

        return frame(picture)
    text = as_text(picture)
    if mode == "human":
        print(text, end="\n\n")
    return text if mode == "ansi" else None
