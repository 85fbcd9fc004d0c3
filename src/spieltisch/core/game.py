"""A game with its options settled."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from operator import index
from typing import TYPE_CHECKING, Any, ClassVar, SupportsIndex

from mypy_extensions import i64, mypyc_attr

from spieltisch.core.notation import Notation
from spieltisch.core.options import Option, settle
from spieltisch.core.outlook import Outlook, scaled
from spieltisch.core.picture import Line, Story, list_position, narrate_step
from spieltisch.core.rng import Rng
from spieltisch.core.tally import Tally, count_steps

if TYPE_CHECKING:
    from spieltisch.core.state import State
    from spieltisch.core.view import View

Reason = tuple[str, dict[str, Any]]
"""A code, and the facts that its wording needs."""


@mypyc_attr(allow_interpreted_subclasses=True)
class Game:
    """Never changes, and holds nothing of any play. A subclass ties one game's parts together."""

    name: ClassVar[str]
    title: ClassVar[str]
    known_options: ClassVar[list[Option]]
    """One of them is `players`."""
    known_steps: ClassVar[Notation]
    rules_revision: ClassVar[int] = 1
    """Rises when a correction of the rules makes the same steps illegal, or gives them another outcome."""

    def __init__(self, options: Mapping[str, object]) -> None:
        self._options = settle(type(self).known_options, options)
        self.players: int = self._options["players"]
        self.notation = type(self).known_steps
        self.num_steps = len(self.notation.spellings)

    @property
    def options(self) -> dict[str, Any]:
        """Every option's value, defaults included."""
        return {name: list(value) if isinstance(value, list) else value for name, value in self._options.items()}

    def checked_seat(self, seat: SupportsIndex) -> i64:
        number = index(seat)
        if not 0 <= number < self.players:
            raise ValueError(f"Seats run from 0 to {self.players - 1}; there is no seat {number}.")
        return number

    def replay(self, steps: Iterable[object]) -> State:
        state = self.new_state()
        for step in steps:
            state.apply(step)
        return state

    def __repr__(self) -> str:
        settings = ", ".join([f"{name}={value!r}" for name, value in self._options.items()])
        return f"load({type(self).name!r}, {settings})"

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self._options,)

    # What each game supplies.

    def new_state(self) -> State:
        raise NotImplementedError

    def build_view(self, state: State, seat: i64) -> View:
        """What `seat` may know of `state`. A spectator is `NO_SEAT`."""
        raise NotImplementedError

    def objection(self, state: State, step: i64) -> str:
        """Why an illegal step is illegal, in words that give away no other seat's secret."""
        raise NotImplementedError

    def rule_of_thumb(self, view: View, rng: Rng) -> int:
        """What a sensible beginner would do."""
        raise NotImplementedError

    # What a game may supply, for stronger bots and a wiser coach.

    def outlook(self, view: View, rng: Rng, effort: float) -> Outlook:
        """For a seat that has a choice. `effort` is 1 for `strong`."""
        return Outlook(view, rng)

    def winning_chances(self, state: State, rng: Rng, effort: float) -> list[float]:
        """By seat, in a game that is not over."""
        playouts = scaled(100, effort)
        shares = [0.0] * self.players
        for _ in range(playouts):
            future = state.copy()
            future.play_out(rng)
            for seat in future.winners:
                shares[seat] += 1 / len(future.winners) / playouts
        return shares

    def reason(self, view: View, step: i64) -> Reason | None:
        """Something true that speaks for a legal step."""
        return None

    def tells(self, state: State, seat: i64) -> list[dict[str, Any]]:
        """What the seat's steps gave away about its secrets."""
        return []

    # What a game may supply for the lab and the terminal.

    def tally(self, state: State) -> Tally:
        """What a study counts in this finished game."""
        return count_steps(state)

    def picture(self, view: View, names: list[str]) -> list[Line]:
        """The table as this view shows it."""
        return list_position(view.position_to_json(), view.scores, names)

    def narrate(self, story: Story, event: dict[str, Any]) -> None:
        """Adds an event of a view's JSON history to the story."""
        narrate_step(story, event)
