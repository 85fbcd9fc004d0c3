"""What has happened in a game: its steps, and what the rules made of them.

An event is one machine word, so that keeping a history costs a playout next to nothing. It has a kind, a
seat, a step if it is one, and three details whose meaning the kind gives. Only the step can be secret.
"""

from collections.abc import Iterable
from typing import Final, final

from librt.vecs import extend, vec
from mypy_extensions import i64, mypyc_attr

from spieltisch.core import bits

NO_SEAT: Final = 7
"""Stands for the seat in an event that has none, and for a spectator, who witnesses no secret."""
NO_STEP: Final = 0x3FFF
"""The event follows from the rules; nobody chose or drew it."""
UNSEEN: Final = 0x3FFE
"""A step was taken, but this seat did not see which."""
FIRST_ROOM: Final = 384


def event(kind: i64, seat: i64, step: i64, first: i64 = 0, second: i64 = 0, third: i64 = 0) -> i64:
    """`kind` is below 32, and each detail below 1024."""
    return kind | seat << 5 | step << 8 | first << 22 | second << 32 | third << 42


def secret(happening: i64, witnesses: i64) -> i64:
    """The same event, with its step shown only to this set of seats."""
    return happening | witnesses << 52


def kind_of(happening: i64) -> i64:
    return happening & 0x1F


def seat_of(happening: i64) -> i64:
    return happening >> 5 & 0x7


def step_of(happening: i64) -> i64:
    return happening >> 8 & 0x3FFF


def details_of(happening: i64) -> tuple[i64, i64, i64]:
    return happening >> 22 & 0x3FF, happening >> 32 & 0x3FF, happening >> 42 & 0x3FF


def _witnesses(happening: i64) -> i64:
    """The empty set for an event that is no secret."""
    return happening >> 52


def _as_seen_by(seat: i64, happening: i64) -> i64:
    if bits.has(_witnesses(happening), seat):
        return happening
    first, second, third = details_of(happening)
    return event(kind_of(happening), seat_of(happening), UNSEEN, first, second, third)


@final
@mypyc_attr(acyclic=True)
class History:
    def __init__(self, events: vec[i64]) -> None:
        self._slots = events  # with room to spare: filling a slot is much quicker than appending
        self.length: i64 = len(events)
        self.is_kept = True

    @property
    def events(self) -> vec[i64]:
        return self._slots[: self.length]

    def add(self, happening: i64) -> None:
        if self.is_kept:
            if self.length == len(self._slots):
                self._make_room()
            self._slots[self.length] = happening
            self.length += 1

    def _make_room(self) -> None:
        room = vec[i64]([0] * max(self.length, FIRST_ROOM))
        self._slots = extend(self._slots, room) if self.length else room

    def steps(self) -> list[int]:
        return [step_of(happening) for happening in self.events if step_of(happening) != NO_STEP]

    def seen_by(self, seat: i64) -> "History":
        events = self.events
        for place in range(len(events)):
            if _witnesses(events[place]) != bits.EMPTY:
                events[place] = _as_seen_by(seat, events[place])
        return History(events)

    def at(self, place: i64) -> i64:
        return self._slots[place]

    def copy(self) -> "History":
        return History(self.events)

    def __reduce__(self) -> tuple[object, ...]:
        return history_of, (list(self.events),)


def history_of(events: Iterable[int]) -> History:
    return History(vec[i64](events))
