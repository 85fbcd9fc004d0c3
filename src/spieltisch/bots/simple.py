"""Bots that do not look ahead."""

from spieltisch.core.errors import IllegalStep
from spieltisch.core.rng import Rng
from spieltisch.core.view import View


class SimpleBot:
    def __init__(self, rng: Rng) -> None:
        self.rng = rng

    def choose(self, view: View) -> int:
        legal = view.legal_steps()
        if not legal:
            raise IllegalStep("The bot has nothing to choose: this view's seat is not to act.")
        return self.choose_among(legal, view)

    def choose_among(self, legal: list[int], view: View) -> int:
        raise NotImplementedError

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.rng,)


class RandomBot(SimpleBot):
    """Takes any legal step."""

    def choose_among(self, legal: list[int], view: View) -> int:
        return self.rng.choice(legal)


class CasualBot(SimpleBot):
    """Plays as a sensible beginner does, by the game's rule of thumb."""

    def choose_among(self, legal: list[int], view: View) -> int:
        return view.game.rule_of_thumb(view, self.rng)
