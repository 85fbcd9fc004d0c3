"""Each person's time for one choice."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta


@dataclass(frozen=True, slots=True)
class Clock:
    place: int
    """That of the step which it is for."""
    ends_at: datetime
    stopped_at: datetime | None = None
    is_extended: bool = False
    """Whether it got more time, for an outage of the server."""

    def seconds_left(self, now: datetime) -> float:
        return (self.ends_at - (self.stopped_at or now)).total_seconds()


@dataclass(frozen=True, slots=True)
class TimeLeft:
    """Of the choices that one seat has made in a row. It can take those back unasked, and must gain no time by that."""

    seat: int
    seconds: Mapping[int, float]
    """By place."""


def noted(earlier: TimeLeft | None, seat: int, clock: Clock, now: datetime) -> TimeLeft:
    seconds = earlier.seconds if earlier and earlier.seat == seat else {}
    return TimeLeft(seat, {**seconds, clock.place: clock.seconds_left(now)})


def wound(
    clocks: Mapping[int, Clock],
    choices: Mapping[int, int],
    running: Collection[int],
    seconds: int,
    left: TimeLeft | None,
    now: datetime,
) -> dict[int, Clock]:
    """A clock for each seat's choice, by its place. One that stops and runs again has the time that it had left."""
    found = {}
    for seat, place in choices.items():
        clock = clocks.get(seat)
        if clock is None or clock.place != place:
            time = left.seconds.get(place, seconds) if left and left.seat == seat else seconds
            clock = Clock(place, now + timedelta(seconds=time), now)
        if seat in running and clock.stopped_at:
            clock = Clock(place, clock.ends_at + (now - clock.stopped_at), None, clock.is_extended)
        elif seat not in running and not clock.stopped_at:
            clock = Clock(place, clock.ends_at, now, clock.is_extended)
        found[seat] = clock
    return found
