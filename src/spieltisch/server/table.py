"""A table at one moment. It never changes and does no I/O, so any thread can hold on to one."""

import hashlib
import secrets
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from spieltisch.core.rng import Rng
from spieltisch.core.state import CHANCE, State
from spieltisch.core.view import View
from spieltisch.server.errors import NotNow, WrongToken

MOST_STEPS_UNATTENDED = 20_000
"""Some house rules let a game go on for ever. A table of nothing but bots stops here, before it fills the disk."""


def hash_of(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


@dataclass(frozen=True)
class Seat:
    name: str
    bot: str | None = None
    token_hash: str | None = None


@dataclass(frozen=True)
class Table:
    id: str
    seats: tuple[Seat, ...]
    state: State
    steps: tuple[str, ...] = ()
    early: Mapping[int, str] = field(default_factory=dict)
    """Steps sent while seats choose at once, by the number that each will have when its turn comes."""

    @property
    def version(self) -> int:
        return len(self.steps) + len(self.early)

    def seat_of(self, token: str | None) -> int | None:
        """Without a token, `None`: a spectator."""
        if token is None:
            return None
        for number, seat in enumerate(self.seats):
            if seat.token_hash and secrets.compare_digest(seat.token_hash, hash_of(token)):
                return number
        raise WrongToken("This token belongs to no seat at this table.")

    def prompts(self) -> dict[int, str]:
        """For each seat that must act, the name of that one choice."""
        return {seat: f"step-{number}" for seat, number in self._turns().items() if number not in self.early}

    def view(self, seat: int | None) -> View:
        return self._state_for(seat).view(seat)

    def bot_to_act(self) -> str | None:
        actor = self.state.actor
        if actor is None or actor == CHANCE:
            return None
        if len(self.steps) >= MOST_STEPS_UNATTENDED and all(seat.bot for seat in self.seats):
            return None
        return self.seats[actor].bot

    def answer(self, seat: int, prompt: str, text: str) -> dict[int, str]:
        """What to store when a seat answers its prompt: its step, and what chance does after it."""
        if seat not in self.prompts():
            raise NotNow("The game is over." if self.state.is_over else "It is not this seat's turn.")
        if prompt != self.prompts()[seat]:
            raise NotNow("This prompt is stale: the table has moved on.")
        trial = self._state_for(seat).copy()
        step = trial.parse(text)
        trial.apply(step)
        chosen = {self._turns()[seat]: trial.spell(step)}
        return chosen | self.after(chosen).chance()

    def chance(self) -> dict[int, str]:
        """Chance's steps up to the next choice. Each has a new seed from the system, so none foretells another."""
        if self.state.actor != CHANCE:
            return {}
        state = self.state.copy()
        drawn: dict[int, str] = {}
        while state.actor == CHANCE:
            step = state.sample_chance(Rng())
            state.apply(step)
            drawn[len(self.steps) + len(drawn)] = state.spell(step)
        return drawn

    def after(self, numbered: Mapping[int, str]) -> Self:
        if not numbered:
            return self
        state, steps, waiting = self.state.copy(), list(self.steps), {**self.early, **numbered}
        while len(steps) in waiting:
            steps.append(waiting.pop(len(steps)))
            state.apply(state.parse(steps[-1]))
        return replace(self, state=state, steps=tuple(steps), early=waiting)

    def rewound(self, count: int) -> Self:
        """The table after only so many of its steps."""
        start = replace(self, state=self.state.game.new_state(), steps=(), early={})
        return start.after(dict(enumerate(self.steps[:count])))

    def moments_since(self, earlier: Self) -> Iterator[Self]:
        """Each moment after `earlier` at which one seat had to choose, and then this one."""
        while len(earlier.steps) < len(self.steps):
            number = len(earlier.steps)
            earlier = earlier.after({number: self.steps[number]})
            one_seat_chooses = earlier.state.actor != CHANCE and not earlier.state.choosing_at_once()
            if one_seat_chooses and len(earlier.steps) < len(self.steps):
                yield earlier
        yield self

    def _turns(self) -> dict[int, int]:
        """The seats that choose next, each with the number of its step."""
        actor = self.state.actor
        if actor is None or actor == CHANCE:
            return {}
        return {seat: number for number, seat in enumerate(self.state.choosing_at_once() or [actor], len(self.steps))}

    def _state_for(self, seat: int | None) -> State:
        if not self.state.choosing_at_once():
            return self.state
        numbers = self._turns().items()
        early = {chooser: self.state.parse(self.early[number]) for chooser, number in numbers if number in self.early}
        return self.state.out_of_turn(seat, early)
