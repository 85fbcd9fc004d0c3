"""Following a game as it was written down, perhaps by someone who did not see every secret."""

from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass
from typing import ClassVar, Generic, Self, TypeVar, cast

from spieltisch.core.errors import GAME_OVER, IllegalStep, Objection, UnreadableStep, quote, refused_step
from spieltisch.core.game import Game
from spieltisch.core.state import CHANCE, State
from spieltisch.core.view import View
from spieltisch.parts.grammar import Grammar, Said

OwnState = TypeVar("OwnState", bound=State)

UNKNOWN = "?"


class Unfollowable(IllegalStep):
    """What is wrong is not the step as such, but what is known. Its code is a cause of `BadRecord`."""


def unfollowable(step: str, words: str, cause: str, **facts: str | int) -> Unfollowable:
    return Unfollowable(f"'{step}' cannot come next: {words}.", cause, facts)


@dataclass(frozen=True)
class Secret:
    """A step that only its witnesses see. The others write its verb and a `?`."""

    verb: str
    witnesses: frozenset[int]

    @property
    def unknown(self) -> str:
        return f"{self.verb} {UNKNOWN}"


@dataclass(frozen=True)
class Scene:
    """A position of a record."""

    state: State
    is_guessed: bool = False
    """Then the state is only one way in which it could be, and nobody may be shown more than a view."""

    def view(self, seat: int | None) -> View:
        return self.state.view(seat)


class Follower(Generic[OwnState]):
    """Takes a record's steps. This one needs them all; a game's subclass makes do without secrets."""

    grammar: ClassVar[type[Grammar]] = Grammar

    def __init__(self, game: Game) -> None:
        self.state = cast(OwnState, game.new_state())
        """Where a secret is not known, it is right only in what everyone can see."""
        self.steps: list[str] = []

    def spelled(self, words: list[str]) -> str | None:
        """The usual spelling, if these words are a step of a record."""
        notation = self.state.game.notation
        step = notation.find(" ".join(word for word in words if word != ","))
        return None if step is None else notation.spell(step)

    def secret(self) -> Secret | None:
        """If the next step is one."""
        return None

    def seat(self) -> int | None:
        """Who takes the next step, or for whom chance does."""
        return None if self.state.actor == CHANCE else self.state.actor

    def parties(self, step: str) -> set[int]:
        """The players who take part in this next step, such as a caller and their helper."""
        return set()

    def meant(self, said: Said) -> list[str]:
        """The steps to take for it here. If none of its meanings can be, the first one is there to be refused."""
        fitting = [step for step in said.steps if self.could_be(step)] if len(said.steps) > 1 else []
        if len(fitting) > 1:
            raise ambiguous(fitting)
        return fitting or [said.steps[0]]

    def could_be(self, step: str) -> bool:
        """Whether it could come next, going by what everyone can see."""
        return self.state.game.notation.find(step) in self.state.legal_steps()

    def legal(self) -> list[str]:
        """All that can come next, for some guess at the secrets."""
        return [self.state.spell(step) for step in self.state.legal_steps()]

    def take(self, step: str) -> None:
        """Takes a step in its usual spelling, or raises `IllegalStep`. What needs a search is left to `first_fault`."""
        self.apply(self.state.parse(step), step)
        self.steps.append(step)

    def first_fault(self) -> tuple[int, Unfollowable] | None:
        """The place among `steps` of the first one that no guess at the secrets allows."""
        return None

    def scenes(self) -> Iterator[Scene]:
        """At the start and after each of `steps`. A scene's state may move on with the next."""
        state = self.state.game.new_state()
        yield Scene(state)
        for step in self.steps:
            state.perform(state.parse(step))
            yield Scene(state)

    def plain_steps(self) -> list[str]:
        """As a record with all its secrets has them."""
        return [self.state.spell(step) for step in self.state.steps]

    def transcribe(self, view: View) -> list[str]:
        """The steps of a record that knows just what this view does."""
        raise NotImplementedError(f"The game '{view.game.name}' has no records of one seat.")

    def apply(self, number: int, step: str) -> None:
        """Applies the engine's step that stands for a record's."""
        try:
            self.state.apply(number)
        except IllegalStep:
            reason = GAME_OVER if self.state.is_over else self.state.game.objection(self.state, number)
            raise refused_step(step, reason) from None

    def fork(self) -> Self:
        twin = copy(self)
        vars(twin).update({name: copy(value) for name, value in vars(self).items()})
        return twin


def ambiguous(steps: list[str]) -> UnreadableStep:
    message = f"That can mean {' or '.join(map(quote, steps))}. Write out which it was."
    return UnreadableStep(message, "ambiguous_step", {"steps": steps})


def cannot_show(step: str, words: str) -> IllegalStep:
    return refused_step(step, Objection(words, "cannot_show"))
