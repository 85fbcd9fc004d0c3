"""What one seat knows: all that a bot, a socket or a page ever gets."""

import copyreg
from typing import Any, cast

from mypy_extensions import i64, mypyc_attr

from spieltisch.core.history import NO_SEAT, NO_STEP, UNSEEN, seat_of, step_of
from spieltisch.core.rng import Rng
from spieltisch.core.state import CHANCE, State, rebuild
from spieltisch.core.tensor import Tensor


@mypyc_attr(allow_interpreted_subclasses=True, serializable=True)
class View:
    """What one seat has seen. It is a copy, with no reference to the state.

    It has its `game` and its `seat`, and the `actor`, `scores` and `winners` of the state.
    """

    def __init__(self, state: State, seat: i64) -> None:
        self.game = state.game
        self.seat: int | None = None if seat == NO_SEAT else seat
        self.actor = state.actor
        self.scores = state.scores
        self.winners = state.winners
        self.history = state.history.seen_by(seat)
        self._legal = state.legal_steps() if state.to_act == seat else []

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
        return self.actor is None

    def legal_steps(self) -> list[int]:
        """This seat's choices in ascending order. The list is empty unless the seat is to act."""
        return list(self._legal)

    def spell(self, step: object) -> str:
        """The text of a step."""
        return self.game.notation.spell(step)

    def parse(self, text: object) -> int:
        """The step for a text."""
        return self.game.notation.parse(text, self.legal_steps)

    def key(self) -> str:
        """A string that is equal for two views only if the same seat saw the same events. `==` compares it."""
        events = " ".join([hex(happening)[2:] for happening in self.history.events])
        return f"{self.game!r} seat {self.seat}: {events}"

    def to_json(self, with_history: bool = True) -> dict[str, Any]:
        """The view as plain dicts and lists. See docs/reference/views.md."""
        described = {
            "game": type(self.game).name,
            "options": self.game.options,
            "seat": self.seat,
            "actor": "chance" if self.actor == CHANCE else self.actor,
            "is_over": self.is_over,
            "scores": list(self.scores),
            "winners": list(self.winners),
            **self.position_to_json(),
        }
        if with_history:
            described["history"] = [self.event_to_json(happening) for happening in self.history.events]
        return described

    def tensor(self) -> list[float]:
        """The position as floats from 0 to 1. See docs/reference/tensors.md."""
        tensor = Tensor()
        self.write_tensor(tensor)
        return list(tensor.numbers)

    def information_tensor(self) -> list[float]:
        """The position and a summary of the history, as floats. Seats are counted from this one."""
        tensor = Tensor()
        self.write_information(tensor)
        return list(tensor.numbers)

    def write_information(self, tensor: Tensor) -> None:
        recall = self.game.parts.recall(self.game)
        recall.catch_up(self.history)
        recall.write_view(self, tensor)

    def imagine(self, rng: Rng) -> State:
        """A state that fits all that this seat has seen, with a guess for every secret."""
        return rebuild(self.game, self.game.parts.sampler(self, rng))

    def event_to_json(self, happening: i64) -> dict[str, Any]:
        described = self.describe(happening)
        if seat_of(happening) != NO_SEAT:
            described["seat"] = seat_of(happening)
        step = step_of(happening)
        if step != NO_STEP:
            described["step"] = None if step == UNSEEN else self.spell(step)
        return described

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and self.key() == other.key()

    def __hash__(self) -> int:
        return hash(self.key())

    def __reduce__(self) -> tuple[object, ...]:
        # Left to itself, mypyc pickles the compiled attributes only, and an interpreted subclass loses its own.
        attributes = {**cast(Any, self).__getstate__(), **getattr(self, "__dict__", {})}
        return cast(Any, copyreg).__newobj__, (type(self),), attributes

    def __repr__(self) -> str:
        return f"<View of {type(self.game).name}: seat {self.seat}, scores {self.scores}>"

    # What each game supplies.

    def write_tensor(self, tensor: Tensor) -> None:
        """The position as numbers from 0 to 1. Its length depends on the game alone."""
        raise NotImplementedError

    def position_to_json(self) -> dict[str, Any]:
        raise NotImplementedError

    def describe(self, happening: i64) -> dict[str, Any]:
        """An event's `type` and details."""
        raise NotImplementedError
