"""A table at one moment. It never changes and does no I/O: each change gives a new one, with a higher version."""

import secrets
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta
from functools import cached_property
from operator import attrgetter
from typing import Any, NamedTuple, Self

from spieltisch.core.game import Game
from spieltisch.core.state import State
from spieltisch.core.view import View
from spieltisch.server.tables.changes import Author, Change, Cut, Rematch, Reseating, Step, standing_steps
from spieltisch.server.tables.progress import Progress
from spieltisch.server.tables.refusals import WrongToken, game_over
from spieltisch.server.tables.seat import Seat, hash_of

MOST_STEPS_UNATTENDED = 20_000
"""Some house rules let a game go on for ever. A table where only bots play stops here, before it fills the disk."""


def now() -> datetime:
    return datetime.now(UTC)


def prompt_name(place: int, latest_cut: Cut | None) -> str:
    """A place comes round again after a cut, and its prompt must not."""
    return f"step-{place}" if latest_cut is None else f"step-{place}-after-{latest_cut.version}"


@dataclass(frozen=True)
class Terms:
    """What is settled when a table opens."""

    invite_hash: str | None = None
    turn_seconds: int | None = None
    hints: bool = False
    earlier_winners: tuple[tuple[int, ...], ...] = ()
    """For a rematch: who won each of the group's games so far."""


@dataclass(frozen=True)
class Outcome:
    """It stands, whatever a later revision of the rules makes of the steps."""

    scores: list[int]
    winners: list[int]


class BotTurn(NamedTuple):
    seat: int
    prompt: str
    level: str


@dataclass(frozen=True, eq=False)
class Table:
    id: str
    seats: tuple[Seat, ...]
    terms: Terms
    progress: Progress
    rules_revision: int
    """The one under which the latest step was taken."""
    log: tuple[Change, ...] = ()
    version: int = 0
    reseated_in: int = 0
    """The version that last changed the seats or the rematch. The log does not say how they were before."""
    latest_cut: Cut | None = None
    asked_at: datetime = field(default_factory=now)
    rematch: str | None = None
    outcome: Outcome | None = None

    @classmethod
    def opened(cls, table_id: str, game: Game, seats: Sequence[Seat], terms: Terms) -> Self:
        return cls(table_id, tuple(seats), terms, Progress(game.new_state()), game.rules_revision).with_chance()

    # The game

    @property
    def state(self) -> State:
        return self.progress.state

    @property
    def is_over(self) -> bool:
        return self.outcome is not None

    @property
    def steps(self) -> tuple[str, ...]:
        """The game as it stands, without the steps that wait for their turn."""
        standing = sorted(standing_steps(self.log), key=attrgetter("place"))
        return tuple(step.text for step in standing if step.place not in self.progress.early)

    def view(self, seat: int | None) -> View:
        return (self.progress.state_for(seat) if self.prompts else self.state).view(seat)

    def changes_since(self, version: int) -> tuple[Change, ...]:
        return self.log[bisect_right(self.log, version, key=attrgetter("version")) :]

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
        raise WrongToken("This token belongs to no seat at this table.", "wrong_token")

    # Who is waited for

    @cached_property
    def prompts(self) -> dict[int, str]:
        """For each seat that must act, the name of that one choice."""
        turns = self.progress.turns if self.has_started and not self.is_over else {}
        early = self.progress.early
        return {seat: prompt_name(place, self.latest_cut) for seat, place in turns.items() if place not in early}

    @cached_property
    def deadline(self) -> datetime | None:
        """When the turn timer runs out. It runs only while one person keeps another waiting."""
        people = self.people_playing
        if self.terms.turn_seconds is None or len(people) < 2 or self.prompts.keys().isdisjoint(people):
            return None
        return self.asked_at + timedelta(seconds=self.terms.turn_seconds)

    @cached_property
    def bot_turn(self) -> BotTurn | None:
        """If a bot plays the actor's seat."""
        actor = self.state.actor
        if actor is None or actor not in self.prompts or (level := self.seats[actor].played_by) is None:
            return None
        may_go_on = self.people_playing or self.progress.taken < MOST_STEPS_UNATTENDED
        return BotTurn(actor, self.prompts[actor], level) if may_go_on else None

    # Changes

    def with_step(self, seat: int, text: str, author: Author) -> Self:
        """The table after the step of a seat that has a prompt, and after what chance does next."""
        trial = self.progress.state_for(seat).copy()
        number = trial.parse(text)
        trial.apply(number)
        step = Step(self.version + 1, self.progress.turns[seat], trial.spell(number), seat, author)
        others_still_choose = len(self.prompts) > 1  # their timer runs on
        asked_at = self.asked_at if others_still_choose else now()
        return self._then([step], self.progress.after([step]), asked_at=asked_at)

    def reseated(self, seats: Sequence[Seat]) -> Self:
        """The table with these seats. If that fills the last open one, the game starts."""
        numbers = [number for number, seat in enumerate(seats) if seat != self.seats[number]]
        if not numbers:
            return self
        changed = replace(self, seats=tuple(seats), reseated_in=self.version + 1)
        timer_starts = changed.has_started != self.has_started or changed.deadline
        asked_at = now() if timer_starts else self.asked_at
        return changed._then([Reseating(self.version + 1, numbers)], self.progress, asked_at=asked_at)

    def with_rematch(self, table_id: str) -> Self:
        rematch = Rematch(self.version + 1, table_id)
        return self._then([rematch], self.progress, rematch=table_id, reseated_in=rematch.version)

    def cut_back(self, version: int, seat: int | None) -> Self:
        """The game as it stood at an earlier version. Every open prompt gets a new name."""
        if self.is_over:
            raise game_over()
        kept = [step for step in standing_steps(self.log) if step.version <= version]
        progress = Progress(self.state.game.new_state()).after(kept)
        cut = Cut(self.version + 1, version, progress.taken, seat)
        return self._then([cut], progress, latest_cut=cut, asked_at=now())

    def with_chance(self) -> Self:
        """The table after chance has acted, if it is due."""
        return self._then([], self.progress)

    def _then(self, changes: list[Change], progress: Progress, **fields: Any) -> Self:
        if self.has_started and not self.is_over:
            first_place, (progress, drawn) = progress.taken, progress.after_chance()
            for place, text in enumerate(drawn, first_place):
                changes.append(Step(self.version + len(changes) + 1, place, text, None, "chance"))
            state = progress.state
            fields["rules_revision"] = state.game.rules_revision
            fields["outcome"] = Outcome(state.scores, state.winners) if state.is_over else None
        log = (*self.log, *changes)
        return replace(self, progress=progress, log=log, version=self.version + len(changes), **fields)
