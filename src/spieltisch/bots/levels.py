"""The built-in bots."""

from typing import Final

from spieltisch.bots.search import best_step
from spieltisch.core.errors import IllegalStep
from spieltisch.core.rng import Rng
from spieltisch.core.view import View

EXPERT_EFFORT: Final = 10.0
"""As a multiple of `strong`'s, where that has to simulate."""


class Level:
    """Remembers nothing but its generator, so a new bot plays as well as one that has sat through the game."""

    def __init__(self, rng: Rng, effort: float = 1.0) -> None:
        self.rng = rng
        self.effort = effort

    def choose(self, view: View) -> int:
        return self.choose_among(choices(view), view)

    def choose_among(self, legal: list[int], view: View) -> int:
        raise NotImplementedError

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.rng, self.effort)


class RandomBot(Level):
    """Takes any legal step."""

    def choose_among(self, legal: list[int], view: View) -> int:
        return self.rng.choice(legal)


class CasualBot(Level):
    """Plays as a sensible beginner does, by the game's rule of thumb."""

    def choose_among(self, legal: list[int], view: View) -> int:
        return view.game.parts.casual(view, self.rng)


class SkilledBot(Level):
    """Plays as `strong` does half of the time, and else as `casual`."""

    def choose_among(self, legal: list[int], view: View) -> int:
        if len(legal) > 1 and self.rng.below(2):
            return at_a_glance(view, self.rng, self.effort)
        return view.game.parts.casual(view, self.rng)


class StrongBot(Level):
    """Plays as it has learned to. In a game that it has not learned, it tries its steps in simulations."""

    def choose_among(self, legal: list[int], view: View) -> int:
        return legal[0] if len(legal) == 1 else at_a_glance(view, self.rng, self.effort)


class ExpertBot(Level):
    """Guesses the others' secrets from their play, and tries the steps that `strong` likes in many simulations."""

    def choose_among(self, legal: list[int], view: View) -> int:
        return searched(view, self.rng, self.effort * EXPERT_EFFORT)


def choices(view: View) -> list[int]:
    legal = view.legal_steps()
    if not legal:
        raise IllegalStep("There is nothing to choose: this view's seat is not to act.", "not_to_act")
    return legal


def at_a_glance(view: View, rng: Rng, effort: float) -> int:
    evaluator = view.game.parts.evaluator(view, rng, effort)
    step = evaluator.instinct()
    return best_step(evaluator, effort) if step is None else step


def searched(view: View, rng: Rng, effort: float) -> int:
    legal = choices(view)
    return legal[0] if len(legal) == 1 else best_step(view.game.parts.evaluator(view, rng, effort), effort)
