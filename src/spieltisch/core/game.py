"""A game with its options settled."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from operator import index
from typing import TYPE_CHECKING, Any, ClassVar, SupportsIndex

from mypy_extensions import i64, mypyc_attr

from spieltisch.core.notation import Notation
from spieltisch.core.options import Option, settle, stated

if TYPE_CHECKING:
    from spieltisch.core.state import State
    from spieltisch.core.view import View
    from spieltisch.parts import Parts


@mypyc_attr(allow_interpreted_subclasses=True)
class Game:
    """A game's rules with its options. It never changes, and holds nothing of a game in progress.

    It has a `name`, a `title` and a number of `players`. Every step is an integer below `num_steps`.
    """

    name: ClassVar[str]
    title: ClassVar[str]
    known_options: ClassVar[list[Option]]
    """One of them is `players`."""
    known_steps: ClassVar[Notation]
    presets: ClassVar[dict[str, dict[str, object]]] = {}
    """Options that go together, by name. `box` is the boxed game, as far as we know it."""
    rules_revision: ClassVar[int] = 1
    """Rises when a correction of the rules makes the same steps illegal, or gives them another outcome."""

    def __init__(self, options: Mapping[str, object]) -> None:
        self._options = settle(type(self).known_options, options)
        self.players: int = self._options["players"]
        self.notation = type(self).known_steps
        self.num_steps = len(self.notation.spellings)
        self._loaded_parts: Parts[Any, Any] | None = None

    @property
    def parts(self) -> Parts[Any, Any]:
        """What the game has besides its rules. It is loaded when it is first needed."""
        if self._loaded_parts is None:
            self._loaded_parts = self.load_parts()
        return self._loaded_parts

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
        """The state after these steps."""
        state = self.new_state()
        for step in steps:
            state.apply(step)
        return state

    def __repr__(self) -> str:
        said = stated(type(self).known_options, self._options)
        settings = ", ".join([f"{name}={value!r}" for name, value in said.items()])
        return f"load({type(self).name!r}, {settings})"

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self._options,)

    # What each game supplies.

    def new_state(self) -> State:
        """A state at the start of the game."""
        raise NotImplementedError

    def build_view(self, state: State, seat: i64) -> View:
        """What `seat` may know of `state`. A spectator is `NO_SEAT`."""
        raise NotImplementedError

    def objection(self, state: State, step: i64) -> str:
        """Why an illegal step is illegal, giving away no other seat's secret. An `Objection` adds a code and facts."""
        raise NotImplementedError

    def load_parts(self) -> Parts[Any, Any]:
        """For a game that leaves this out, `parts/hooks.py` makes the parts from its methods."""
        raise NotImplementedError
