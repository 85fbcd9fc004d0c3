"""A table at one moment. It never changes and does no I/O: each change gives a new one, with a higher version."""

from bisect import bisect_right
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property, partial
from operator import attrgetter
from typing import Any, Literal, NamedTuple, Self

from spieltisch.core.game import Game
from spieltisch.core.state import CHANCE, State
from spieltisch.core.view import View
from spieltisch.tables.changes import Author, Change, Cut, Rematch, Reseating, Step, latest_first, standing_steps
from spieltisch.tables.clocks import Clock, TimeLeft, noted, wound
from spieltisch.tables.kept_luck import KeptLuck, draw, luck_in
from spieltisch.tables.progress import Progress
from spieltisch.tables.refusals import game_over
from spieltisch.tables.seat import Seat
from spieltisch.tables.sources import Sources

Ending = Literal["closed", "abandoned"]
ProposalKind = Literal["takeback", "abandon", "pause"]

CUTS_SHOWN = 20
MOST_STEPS_UNATTENDED = 20_000
"""Some house rules let a game go on for ever. A table where only bots play stops here, before it fills the disk."""


def prompt_name(place: int, latest_cut: Cut | None) -> str:
    """A place comes round again after a cut, and its prompt must not."""
    return f"step-{place}" if latest_cut is None else f"step-{place}-after-{latest_cut.version}"


@dataclass(frozen=True)
class Terms:
    """What is settled when a table opens."""

    turn_seconds: int | None = None
    hints: bool = False
    earlier_games: int = 0
    """How many of the group's earlier games count in its tally."""
    earlier_wins: tuple[int, ...] = ()
    """How many of those each seat at this table has won. It is empty at a group's first table."""
    takebacks: bool = True
    starts_at: int = 0
    """So many steps came from a record."""
    opened_by_a_screen: bool = False
    """Then the first guest becomes the host, and the lobby stays open while it is empty."""
    luck: str | None = field(default=None, repr=False)
    """The text that fixes the cards, the dice and the bots' seeds. It is a secret until the game is over."""
    is_luck_brought: bool = False
    """Whoever opened the table gave that text, so they may have known what would come."""
    daily: str | None = None
    """The date whose daily game this is, such as 2027-01-31. It allows no hint, takeback or stand-in."""


@dataclass(frozen=True)
class Outcome:
    """It stands, whatever a later revision of the rules makes of the steps."""

    scores: list[int]
    winners: list[int]

    def credited(self, seats: Sequence[Seat]) -> list[int]:
        """The winners who get a win in the tally. Whoever left has not won what their bot went on to win."""
        return [number for number in self.winners if not (seats[number].has_left and seats[number].stand_in)]


@dataclass(frozen=True)
class Proposal:
    """What needs every other person's consent."""

    kind: ProposalKind
    seat: int
    version: int
    agreed: tuple[int, ...] = ()
    declined_by: int | None = None
    """A declined proposal stays until the next person's step, so that it can be shown."""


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
    group: str
    sources: Sources
    asked_at: datetime
    log: tuple[Change, ...] = ()
    version: int = 0
    reseated_in: int = 0
    """The version that last changed the seats or the rematch. The log does not say how they were before."""
    cuts: tuple[Cut, ...] = ()
    """The latest ones."""
    rematch: str | None = None
    outcome: Outcome | None = None
    ending: Ending | None = None
    clocks: Mapping[int, Clock] = field(default_factory=dict)
    time_left: TimeLeft | None = None
    is_clock_paused: bool = False
    kept_luck: tuple[KeptLuck, ...] = ()
    proposal: Proposal | None = None
    removed: tuple[str, ...] = ()
    """The members whom a host has removed from the lobby, so that they can be told."""

    @classmethod
    def opened(
        cls,
        table_id: str,
        group: str,
        game: Game,
        seats: Sequence[Seat],
        terms: Terms,
        sources: Sources,
        steps: Sequence[str] = (),
    ) -> Self:
        """`steps` are legal ones to start after."""
        given = [Step(place + 1, place, text) for place, text in enumerate(steps)]
        start = Progress(game.new_state())
        terms = replace(terms, starts_at=len(given))
        table = cls(table_id, tuple(seats), terms, start, game.rules_revision, group, sources, sources.now())
        return table.changed(*given, progress=start.after(given))

    # The game

    @property
    def state(self) -> State:
        return self.progress.state

    @property
    def is_over(self) -> bool:
        return self.outcome is not None or self.ending is not None

    @property
    def latest_cut(self) -> Cut | None:
        return self.cuts[-1] if self.cuts else None

    @property
    def steps(self) -> tuple[str, ...]:
        """The game as it stands, without the steps that wait for their turn."""
        standing = sorted(standing_steps(self.log), key=attrgetter("place"))
        return tuple(step.text for step in standing if step.place not in self.progress.early)

    @cached_property
    def latest_steps(self) -> dict[int | None, Step]:
        """By seat, and under `None` chance's; the latest of all comes first. A record's steps are nobody's."""
        latest: dict[int | None, Step] = {}
        for step in latest_first(self.log):
            if step.author is None or len(latest) > len(self.seats):
                break
            latest.setdefault(step.seat, step)
        return latest

    @property
    def tally(self) -> tuple[int, list[int]]:
        """The group's games up to this one, and each seat's wins. One from a record could start just before a win."""
        games, wins = self.terms.earlier_games, [*self.terms.earlier_wins] or [0] * len(self.seats)
        if self.outcome is None or self.terms.starts_at:
            return games, wins
        winners = self.outcome.credited(self.seats)
        return games + 1, [count + (seat in winners) for seat, count in enumerate(wins)]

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
        return [number for number, seat in enumerate(self.seats) if seat.is_a_persons and not seat.stand_in]

    @cached_property
    def seats_given_up(self) -> list[int]:
        """Those whose people have gone for good."""
        return [number for number, seat in enumerate(self.seats) if seat.has_left]

    @property
    def is_paused(self) -> bool:
        """When no person is playing, the bots wait for anyone who has not chosen to let a bot play."""
        if self.people_playing or self.is_over:
            return False
        return any(seat.has_timed_out or seat.was_replaced for seat in self.seats if seat.is_a_persons)

    @property
    def allows_hints(self) -> bool:
        return not self.terms.daily and (self.terms.hints or sum(seat.bot is None for seat in self.seats) == 1)

    @property
    def allows_takebacks(self) -> bool:
        return self.terms.takebacks and not self.terms.daily

    def seats_of(self, members: Collection[str]) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.member in members and not seat.has_left]

    # Who is waited for

    @cached_property
    def prompts(self) -> dict[int, str]:
        """For each seat that must act, the name of that one choice."""
        turns = self.progress.turns if self.has_started and not self.is_over else {}
        early = self.progress.early
        return {seat: prompt_name(place, self.latest_cut) for seat, place in turns.items() if place not in early}

    @cached_property
    def deadlines(self) -> dict[int, datetime]:
        """For each seat whose clock runs."""
        return {seat: clock.ends_at for seat, clock in self.clocks.items() if clock.stopped_at is None}

    @property
    def deadline(self) -> datetime | None:
        return min(self.deadlines.values(), default=None)

    def clocks_at(self, moment: datetime) -> dict[int, Clock]:
        """They run only while one person keeps another waiting, and the players have not paused them."""
        if self.terms.turn_seconds is None:
            return {}
        timed = [seat for seat in self.prompts if self.seats[seat].is_a_persons and not self.seats[seat].has_timed_out]
        running = self.people_playing if len(self.people_playing) > 1 and not self.is_clock_paused else []
        choices = {seat: self.progress.turns[seat] for seat in timed}
        return wound(self.clocks, choices, running, self.terms.turn_seconds, self.time_left, moment)

    def time_left_after(self, seat: int) -> TimeLeft | None:
        """Once this seat has ended its open choice, by a step or a takeback. A running or paused clock is noted."""
        is_noted = seat in (self.clocks if self.is_clock_paused else self.deadlines)
        return noted(self.time_left, seat, self.clocks[seat], self.sources.now()) if is_noted else self.time_left

    @cached_property
    def bot_turn(self) -> BotTurn | None:
        """If a bot plays the actor's seat."""
        actor = self.state.actor
        if actor is None or actor not in self.prompts or (level := self.seats[actor].played_by) is None:
            return None
        may_go_on = self.people_playing or (self.progress.taken < MOST_STEPS_UNATTENDED and not self.is_paused)
        return BotTurn(actor, self.prompts[actor], level) if may_go_on else None

    # Changes

    def with_step(self, seat: int, text: str, author: Author) -> Self:
        """The table after the step of a seat that has a prompt, and after what chance does next."""
        trial = self.progress.state_for(seat).copy()
        number = trial.parse(text)
        trial.apply(number)
        step = Step(self.version + 1, self.progress.turns[seat], trial.spell(number), seat, author)
        asked_at = self.asked_at if len(self.prompts) > 1 else self.sources.now()  # others may still be choosing
        proposal = self.proposal
        if proposal and author == "person":
            if proposal.declined_by is not None:
                proposal = None
            elif proposal.kind == "takeback":  # playing on is a no
                proposal = replace(proposal, declined_by=seat)
        progress, time_left = self.progress.after([step]), self.time_left_after(seat)
        return self.changed(step, progress=progress, asked_at=asked_at, proposal=proposal, time_left=time_left)

    def reseated(self, seats: Sequence[Seat], **fields: Any) -> Self:
        """The table with these seats. If that fills the last open one, the game starts."""
        numbers = [number for number, seat in enumerate(seats) if seat != self.seats[number]]
        if not numbers and not fields:
            return self
        if not self.has_started and not any(seat.is_open for seat in seats):
            fields["asked_at"] = self.sources.now()
        reseating = Reseating(self.version + 1, numbers)
        return self.changed(reseating, seats=tuple(seats), reseated_in=reseating.version, **fields)

    def with_rematch(self, table_id: str) -> Self:
        return self.changed(Rematch(self.version + 1, table_id), rematch=table_id, reseated_in=self.version + 1)

    def cut_back(self, version: int, seat: int | None, had_revealed: bool = False) -> Self:
        """The game as it stood at an earlier version. Every open prompt gets a new name."""
        if self.is_over:
            raise game_over()
        kept = [step for step in standing_steps(self.log) if step.version <= version]
        progress = Progress(self.state.game.new_state()).after(kept)
        cut = Cut(self.version + 1, version, progress.taken, seat, had_revealed)
        undone = () if self.terms.luck else self.steps[progress.taken :]  # a luck text brings the same again anyway
        luck = (*luck_in(progress.state, undone), *self.kept_luck)
        cuts = (*self.cuts, cut)[-CUTS_SHOWN:]
        return self.changed(cut, progress=progress, cuts=cuts, kept_luck=luck, asked_at=self.sources.now())

    def with_chance(self) -> Self:
        """The table after chance has acted, if it is due."""
        return self.changed()

    def changed(self, *changes: Change, **fields: Any) -> Self:
        """The table with these changes logged and these fields, and with what follows: chance, the end, the clocks."""
        table = replace(self, log=(*self.log, *changes), version=self.version + len(changes), **fields)
        if table.has_started and not table.is_over:
            table = table._played_on()
        return table if table.terms.turn_seconds is None else replace(table, clocks=table.clocks_at(self.sources.now()))

    def _chance_step(self, kept: list[KeptLuck], state: State) -> int:
        if self.terms.luck:
            return state.game.parts.luck(self.terms.luck, state).chance_step()
        return draw(state, kept, self.sources.chance)

    def _played_on(self) -> Self:
        state = self.state
        if state.actor not in (CHANCE, None) and self.rules_revision == state.game.rules_revision:
            return self
        luck = list(self.kept_luck)
        progress, drawn = self.progress.after_chance(partial(self._chance_step, luck))
        state, first = progress.state, self.progress.taken
        steps = [Step(self.version + 1 + nth, first + nth, text, None, "chance") for nth, text in enumerate(drawn)]
        return replace(
            self,
            progress=progress,
            log=(*self.log, *steps),
            version=self.version + len(steps),
            kept_luck=tuple(luck),
            rules_revision=state.game.rules_revision,
            outcome=Outcome(state.scores, state.winners) if state.is_over else None,
            proposal=None if state.is_over else self.proposal,
        )
