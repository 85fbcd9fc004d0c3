"""How far a table's game has got."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Self

from spieltisch.core.errors import IllegalStep
from spieltisch.core.state import CHANCE, State
from spieltisch.tables.changes import Step


@dataclass(frozen=True, eq=False)
class Progress:
    state: State
    taken: int = 0
    """The number of steps in the state."""
    early: Mapping[int, str] = field(default_factory=dict)
    """Steps sent while seats choose at once, by the place that each will have when its turn comes."""

    @cached_property
    def turns(self) -> dict[int, int]:
        """The seats that choose next, each with the place of its step."""
        actor = self.state.actor
        if actor is None or actor == CHANCE:
            return {}
        return {seat: place for place, seat in enumerate(self.state.choosing_at_once() or [actor], self.taken)}

    def state_for(self, seat: int | None) -> State:
        """With the early steps taken, and with this seat to act if it has yet to choose."""
        if len(self.turns) < 2:
            return self.state
        places = self.turns.items()
        early = {chooser: self.state.parse(self.early[place]) for chooser, place in places if place in self.early}
        return self.state.out_of_turn(seat, early)

    def after(self, steps: Iterable[Step], as_far_as_legal: bool = False) -> Self:
        state, taken = self.state.copy(), self.taken
        waiting = {**self.early, **{step.place: step.text for step in steps}}
        while taken in waiting:
            try:
                state.apply(state.parse(waiting.pop(taken)))
            except IllegalStep:
                if as_far_as_legal:
                    return type(self)(state, taken)
                raise
            taken += 1
        return type(self)(state, taken, waiting)

    def after_chance(self, draw: Callable[[State], int]) -> tuple[Self, list[str]]:
        """`draw` gives each of chance's steps. Also returns what chance did."""
        if self.state.actor != CHANCE:
            return self, []
        state, drawn = self.state.copy(), []
        while state.actor == CHANCE:
            step = draw(state)
            state.apply(step)
            drawn.append(state.spell(step))
        return type(self)(state, self.taken + len(drawn)), drawn
