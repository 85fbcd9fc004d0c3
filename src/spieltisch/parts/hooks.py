"""`Game.tally`, which a game without parts may override. It is added here, because `core` cannot import the parts."""

from typing import Any

from spieltisch.core.game import Game
from spieltisch.core.state import State
from spieltisch.parts import Parts
from spieltisch.parts.tally import Tally, count_steps


def install() -> None:
    for hook in (load_parts, tally):
        setattr(Game, hook.__name__, hook)


def load_parts(game: Any) -> Parts[Any, Any]:
    return Parts(tally=game.tally)


def tally(game: Game, state: State) -> Tally:
    return count_steps(state) if type(game).load_parts is load_parts else game.parts.tally(state)
