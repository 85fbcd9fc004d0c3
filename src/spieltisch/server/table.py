"""A table at one moment. It never changes and does no I/O: each change gives a new one, with a higher version."""

import secrets
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta
from functools import cached_property
from typing import Self

from spieltisch.core.rng import Rng
from spieltisch.core.state import CHANCE, State
from spieltisch.core.view import View
from spieltisch.server.errors import NotNow, WrongToken
from spieltisch.server.seat import Seat, hash_of

MOST_STEPS_UNATTENDED = 20_000
"""Some house rules let a game go on for ever. A table where only bots play stops here, before it fills the disk."""


def now() -> datetime:
    return datetime.now(UTC)


@dataclass(frozen=True)
class Terms:
    """What is settled when a table opens."""

    invite_hash: str | None = None
    turn_seconds: int | None = None
    hints: bool = False
    earlier_winners: tuple[tuple[int, ...], ...] = ()
    """For a rematch: who won each of the group's games so far."""


@dataclass(frozen=True, eq=False)
class Table:
    id: str
    seats: tuple[Seat, ...]
    state: State
    terms: Terms = Terms()
    version: int = 0
    """Rises by one with each stored step, and with each change of the seats."""
    steps: tuple[str, ...] = ()
    early: Mapping[int, str] = field(default_factory=dict)
    """Steps sent while seats choose at once, by the number that each will have when its turn comes."""
    reseated_in: int = 0
    """The version that last changed anything but the steps."""
    asked_at: datetime = field(default_factory=now)
    rematch: str | None = None
    one_answer_after: int | None = None
    """The version from which a single answer led here, so that no moment lies in between."""

    # Who is there

    @cached_property
    def has_started(self) -> bool:
        return not any(seat.is_open for seat in self.seats)

    @cached_property
    def people_playing(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.token_hash and not seat.stand_in]

    @property
    def allows_hints(self) -> bool:
        return self.terms.hints or sum(seat.bot is None for seat in self.seats) == 1

    def seat_of(self, token: str | None) -> int | None:
        """Without a token, `None`: a spectator."""
        return None if token is None else self.seat_held_by(token)

    def seat_held_by(self, token: str) -> int:
        hashed = hash_of(token)
        for number, seat in enumerate(self.seats):
            if seat.token_hash and secrets.compare_digest(seat.token_hash, hashed):
                return number
        raise WrongToken("This token belongs to no seat at this table.")

    def view(self, seat: int | None) -> View:
        return self._state_for(seat).view(seat)

    # Who is waited for

    @cached_property
    def prompts(self) -> dict[int, str]:
        """For each seat that must act, the name of that one choice."""
        return {seat: f"step-{number}" for seat, number in self._turns.items() if number not in self.early}

    @cached_property
    def deadline(self) -> datetime | None:
        """When the turn timer runs out. It runs only while one person keeps another waiting."""
        people = self.people_playing
        if self.terms.turn_seconds is None or len(people) < 2 or self.prompts.keys().isdisjoint(people):
            return None
        return self.asked_at + timedelta(seconds=self.terms.turn_seconds)

    def bot_to_act(self) -> int | None:
        """The actor's seat, if a bot plays it."""
        actor = self.state.actor
        if actor is None or actor not in self.prompts or not self.seats[actor].played_by:
            return None
        return actor if self.people_playing or len(self.steps) < MOST_STEPS_UNATTENDED else None

    # Changes

    def answered(self, seat: int, prompt: str, text: str) -> Self:
        """The table after a seat's step, and after what chance does next."""
        if not self.has_started:
            raise NotNow("The game starts once no seat is open.")
        if seat not in self.prompts:
            raise NotNow("The game is over." if self.state.is_over else "It is not this seat's turn.")
        if prompt != self.prompts[seat]:
            raise NotNow("This prompt is stale: the table has moved on.")
        trial = self._state_for(seat).copy()
        step = trial.parse(text)
        trial.apply(step)
        others_still_choose = len(self.prompts) > 1  # their timer runs on
        return self._then({self._turns[seat]: trial.spell(step)}, self.asked_at if others_still_choose else now())

    def reseated(self, seats: Sequence[Seat]) -> Self:
        """The table with these seats. If that fills the last open one, the game starts."""
        if tuple(seats) == self.seats:
            return self
        changed = replace(self, seats=tuple(seats), version=self.version + 1, reseated_in=self.version + 1)
        timer_starts = changed.has_started != self.has_started or changed.deadline
        return changed._then({}, now() if timer_starts else self.asked_at)

    def with_rematch(self, table_id: str) -> Self:
        return replace(self, rematch=table_id, version=self.version + 1, reseated_in=self.version + 1)

    def with_chance(self) -> Self:
        """The table after chance has acted, if it is due."""
        return self._then({}, now()) if self.has_started and self.state.actor == CHANCE else self

    def after(self, numbered: Mapping[int, str]) -> Self:
        """The table with these stored steps."""
        return self._then(numbered, self.asked_at, draw=False)

    def steps_since(self, earlier: Self | None) -> dict[int, str]:
        """The steps to store, by number."""
        known, known_early = (len(earlier.steps), earlier.early) if earlier else (0, {})
        numbered = {**dict(enumerate(self.steps[known:], known)), **self.early}
        return {number: text for number, text in numbered.items() if number not in known_early}

    # Looking back

    def rewound(self, version: int) -> Self:
        """The table at an earlier version, but no further back than the last change of seats."""
        if version >= self.version:
            return self
        reseatings = self.version - len(self.steps) - len(self.early)
        start = replace(self, state=self.state.game.new_state(), steps=(), early={}, version=reseatings)
        return start.after(dict(enumerate(self.steps[: max(version, self.reseated_in) - reseatings])))

    def moments_since(self, earlier: Self) -> Iterator[Self]:
        """Each moment after `earlier` at which one seat had to choose, and then this one."""
        if earlier.version != self.one_answer_after:
            yield from self._moments_between(earlier)
        yield self

    def _moments_between(self, earlier: Self) -> Iterator[Self]:
        state = earlier.state.copy()
        reseatings = earlier.version - len(earlier.steps) - len(earlier.early)
        for count in range(len(earlier.steps) + 1, len(self.steps) if earlier.has_started else 0):
            state.apply(state.parse(self.steps[count - 1]))
            if state.actor != CHANCE and not state.choosing_at_once():
                yield replace(
                    earlier, state=state.copy(), steps=self.steps[:count], early={}, version=count + reseatings
                )

    def _then(self, numbered: Mapping[int, str], asked_at: datetime, draw: bool = True) -> Self:
        state, waiting = self.state.copy(), {**self.early, **numbered}
        taken: list[str] = []
        while (number := len(self.steps) + len(taken)) in waiting:
            taken.append(waiting.pop(number))
            state.apply(state.parse(taken[-1]))
        while draw and self.has_started and state.actor == CHANCE:
            step = state.sample_chance(Rng())  # each with a new seed from the system, so that none foretells another
            state.apply(step)
            taken.append(state.spell(step))
        version = self.version + len(taken) + len(waiting) - len(self.early)
        return replace(
            self,
            state=state,
            steps=(*self.steps, *taken),
            early=waiting,
            version=version,
            asked_at=asked_at,
            one_answer_after=self.version if draw and numbered else None,
        )

    @cached_property
    def _turns(self) -> dict[int, int]:
        """The seats that choose next, each with the number of its step."""
        actor = self.state.actor
        if actor is None or actor == CHANCE or not self.has_started:
            return {}
        return {seat: number for number, seat in enumerate(self.state.choosing_at_once() or [actor], len(self.steps))}

    def _state_for(self, seat: int | None) -> State:
        if len(self._turns) < 2:
            return self.state
        numbers = self._turns.items()
        early = {chooser: self.state.parse(self.early[number]) for chooser, number in numbers if number in self.early}
        return self.state.out_of_turn(seat, early)
