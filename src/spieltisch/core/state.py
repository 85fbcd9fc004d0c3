"""A game in play, secrets and all."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Final, SupportsIndex

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from spieltisch.core.errors import GAME_OVER, IllegalStep, refused_step
from spieltisch.core.history import NO_SEAT, History
from spieltisch.core.rng import Rng
from spieltisch.core.step_list import StepList

if TYPE_CHECKING:
    from spieltisch.core.game import Game
    from spieltisch.core.view import View

CHANCE: Final = -1
"""The `actor` when a card is drawn, a die is rolled or lots are cast."""
NOBODY: Final = -2


@mypyc_attr(allow_interpreted_subclasses=True)
class State:
    """A game in progress, with all secrets. Each game has a subclass that holds its rules."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.history = History(vec[i64]())
        self.to_act: i64 = CHANCE
        self.points = vec[i64]([0] * game.players)

    @property
    def actor(self) -> int | None:
        """The seat to act, or `CHANCE`; `None` once the game is over."""
        return None if self.to_act == NOBODY else self.to_act

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
        return self.to_act == NOBODY

    @property
    def scores(self) -> list[int]:
        """Each seat's points."""
        return list(self.points)

    @property
    def winners(self) -> list[int]:
        """The seats with the highest score, once the game is over."""
        if not self.is_over:
            return []
        best = max(self.scores)
        return [seat for seat, score in enumerate(self.scores) if score == best]

    @property
    def steps(self) -> list[int]:
        """Every step so far, chance included."""
        return self.history.steps()

    def legal_steps(self) -> list[int]:
        """The steps that the actor or chance can take now, in ascending order."""
        return self._legal().to_list()

    def chances(self) -> list[tuple[int, float]]:
        """Each step of chance as `(step, probability)`. The list is empty unless chance acts."""
        if self.to_act != CHANCE:
            return []
        weights: list[tuple[int, int]] = [(step, self.weight(step)) for step in self.legal_steps()]
        total = sum([weight for _, weight in weights])
        return [(step, weight / total) for step, weight in weights]

    def sample_chance(self, rng: Rng) -> int:
        """Draws a step of chance by its probability, and does not apply it."""
        if self.to_act != CHANCE:
            raise IllegalStep("Chance does not act now.", "chance_does_not_act")
        return self.draw_chance(rng)

    def apply(self, step: object) -> None:
        """Takes a step, given as any integer type. An illegal one raises `IllegalStep` and changes nothing."""
        number = self.game.notation.number(step)
        if not self._legal().has(number):
            raise refused_step(self.spell(number), GAME_OVER if self.is_over else self.game.objection(self, number))
        self.perform(number)

    def play_out(self, rng: Rng) -> int:
        """Plays to the end with random steps. Returns how many steps the players took."""
        legal = StepList()
        taken: i64 = 0
        while self.to_act != NOBODY:
            if self.to_act == CHANCE:
                self.perform(self.draw_chance(rng))
            else:
                legal.clear()
                self.offer(legal)
                self.perform(legal.pick(rng))
                taken += 1
        return taken

    def spell(self, step: object) -> str:
        """The text of a step, such as `play 7`. Store this text, and not the number."""
        return self.game.notation.spell(step)

    def parse(self, text: object) -> int:
        """The step for a text, whether or not it is legal now. Letter case, spaces and colour order do not matter."""
        return self.game.notation.parse(text, self.legal_steps)

    def view(self, seat: SupportsIndex | None) -> View:
        """All that `seat` has seen. `None` is a spectator."""
        if seat is None:
            return self.game.build_view(self, NO_SEAT)
        return self.game.build_view(self, self.game.checked_seat(seat))

    def out_of_turn(self, seat: int | None, early: Mapping[int, int]) -> State:
        """A copy to show or ask `seat` while seats choose at once, given the steps sent `early`, by seat.

        It has those steps taken, and `seat` acts if it has yet to choose. Its steps are not in seat order.
        """
        state = self.copy()
        for chooser in sorted(early):
            state.to_act = chooser
            state.apply(early[chooser])
        if seat is not None and seat in state.choosing_at_once():
            state.to_act = seat
        return state

    def copy(self) -> State:
        """An independent copy."""
        twin = self.sketch()
        twin.history = self.history.copy()
        return twin

    def sketch(self) -> State:
        """A copy to try steps on. It is quicker, because it neither has nor keeps a history."""
        twin = self.copy_position()
        twin.history.is_kept = False
        twin.to_act = self.to_act
        twin.points = self.points[:]
        return twin

    def _legal(self) -> StepList:
        legal = StepList()
        if self.to_act != NOBODY:
            self.offer(legal)
        return legal

    def __copy__(self) -> State:
        return self.copy()

    def __deepcopy__(self, memo: object) -> State:
        return self.copy()

    def __reduce__(self) -> tuple[object, ...]:
        return rebuild, (self.game, self.steps)

    def __repr__(self) -> str:
        return f"<State of {type(self.game).name}: {len(self.steps)} steps, scores {self.scores}>"

    # What each game supplies.

    def offer(self, legal: StepList) -> None:
        """Adds the legal steps, rising. Not called once the game is over."""
        raise NotImplementedError

    def perform(self, step: i64) -> None:
        """Takes a step known to be legal, and adds exactly one event with that step to the history."""
        raise NotImplementedError

    def weight(self, step: i64) -> i64:
        """In how many ways chance can bring this legal step."""
        return 1

    def draw_chance(self, rng: Rng) -> i64:
        """One of chance's steps, by their weights."""
        raise NotImplementedError

    def choosing_at_once(self) -> list[int]:
        """The seats that have yet to make a choice which all make at once and in secret, in acting order."""
        return []

    def copy_position(self) -> State:
        """A new state with the subclass's own attributes as they are here."""
        raise NotImplementedError


def rebuild(game: Game, steps: list[int]) -> State:
    """The state after steps that need no checking."""
    state = game.new_state()
    for step in steps:
        state.perform(step)
    return state
