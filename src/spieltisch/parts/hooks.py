"""The adapter between parts and hooks: methods of `Game` and `View`, which an outside game may override instead.

A game that registers no parts has them made from its hooks. A hook that is not overridden calls the registered part,
or else the default. `install` lends the hooks to the two classes, so that `core` need not know what they are about.
"""

from typing import Any

from spieltisch.bots.evaluator import Evaluator
from spieltisch.core.game import Game
from spieltisch.core.rng import Rng
from spieltisch.core.state import State
from spieltisch.core.view import View
from spieltisch.parts import Parts, Reason
from spieltisch.parts.picture import Line, Story
from spieltisch.parts.tally import Tally

DEFAULTS: Parts[Any, Any] = Parts()


def install() -> None:
    for hook in (load_parts, rule_of_thumb, outlook, winning_chances, reason, tells, tally, picture, narrate):
        setattr(Game, hook.__name__, hook)
    setattr(View, guess_steps.__name__, guess_steps)


def load_parts(game: Any) -> Parts[Any, Any]:
    return Parts(
        sampler=lambda view, rng: view.guess_steps(rng),
        casual=game.rule_of_thumb,
        evaluator=game.outlook,
        winning_chances=game.winning_chances,
        reason=game.reason,
        tells=game.tells,
        tally=game.tally,
        picture=game.picture,
        narrate=game.narrate,
    )


def _behind_hooks(game: Game) -> Parts[Any, Any]:
    return DEFAULTS if type(game).load_parts is load_parts else game.parts


def guess_steps(view: View, rng: Rng) -> list[int]:
    return _behind_hooks(view.game).sampler(view, rng)


def rule_of_thumb(game: Game, view: View, rng: Rng) -> int:
    return _behind_hooks(game).casual(view, rng)


def outlook(game: Game, view: View, rng: Rng, effort: float) -> Evaluator:
    return _behind_hooks(game).evaluator(view, rng, effort)


def winning_chances(game: Game, state: State, rng: Rng, effort: float) -> list[float]:
    return _behind_hooks(game).winning_chances(state, rng, effort)


def reason(game: Game, view: View, step: int) -> Reason | None:
    return _behind_hooks(game).reason(view, step)


def tells(game: Game, state: State, seat: int) -> list[dict[str, Any]]:
    return _behind_hooks(game).tells(state, seat)


def tally(game: Game, state: State) -> Tally:
    return _behind_hooks(game).tally(state)


def picture(game: Game, view: View, names: list[str]) -> list[Line]:
    return _behind_hooks(game).picture(view, names)


def narrate(game: Game, story: Story, event: dict[str, Any]) -> None:
    _behind_hooks(game).narrate(story, event)
