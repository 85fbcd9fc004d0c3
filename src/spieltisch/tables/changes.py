"""A table's log. It only grows: each change has a `version`, the table's once that change is made."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

Author = Literal["person", "bot", "chance"]


@dataclass(frozen=True, slots=True)
class Step:
    version: int
    place: int
    """Among the game's steps, from 0. A step sent while seats choose at once may come before an earlier one."""
    text: str
    seat: int | None = None
    author: Author | None = None
    """Neither is known of a record's steps, nor of those that database revision 2 stored."""


@dataclass(frozen=True, slots=True)
class Reseating:
    """Names stay out of the log, so that they can be erased."""

    version: int
    seats: list[int]


@dataclass(frozen=True, slots=True)
class Rematch:
    version: int
    table_id: str


@dataclass(frozen=True, slots=True)
class Cut:
    """The steps that were stored after version `back_to` no longer count."""

    version: int
    back_to: int
    steps: int
    """How many the game is left with."""
    seat: int | None
    """Who asked for it."""
    had_revealed: bool = False
    """Whether the steps had shown the seat anything new: a roll, a card, another's move."""


@dataclass(frozen=True, slots=True)
class Note:
    """A change of anything but the game and the seats. The table holds what it has led to."""

    version: int
    what: Literal["proposed", "agreed", "declined", "abandoned", "closed", "extended", "wound", "paused", "resumed"]
    seat: int | None = None


Change = Step | Reseating | Rematch | Cut | Note


def standing_steps(log: Sequence[Change]) -> list[Step]:
    """Those that no cut has removed, in the order of the log."""
    return [*latest_first(log)][::-1]


def latest_first(log: Sequence[Change]) -> Iterator[Step]:
    """The same, from the last. It costs only as much as is read of it."""
    stands_up_to = log[-1].version if log else 0
    for change in reversed(log):
        if isinstance(change, Cut):
            stands_up_to = min(stands_up_to, change.back_to)
        elif isinstance(change, Step) and change.version <= stands_up_to:
            yield change
