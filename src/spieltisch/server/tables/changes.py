"""A table's log. It only grows: each change has a `version`, the table's once that change is made."""

from collections.abc import Iterable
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
    """Database revision 2 kept neither seat nor author."""


@dataclass(frozen=True, slots=True)
class Reseating:
    """Names and tokens stay out of the log, so that they can be removed."""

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


Change = Step | Reseating | Rematch | Cut


def standing_steps(log: Iterable[Change]) -> list[Step]:
    """Those that no cut has removed, in the order of the log."""
    standing: list[Step] = []
    for change in log:
        if isinstance(change, Step):
            standing.append(change)
        elif isinstance(change, Cut):
            while standing and standing[-1].version > change.back_to:
                standing.pop()
    return standing
