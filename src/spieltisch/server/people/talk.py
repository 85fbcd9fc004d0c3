"""What is said at a table."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal, Self

from spieltisch.tables.table import Table

Phrase = Literal[
    "hello", "good_luck", "your_turn", "one_moment", "well_played", "thanks", "sorry", "oops", "good_game", "again",
    "thumbs_up", "laugh", "wow", "sad", "thinking", "party",
]  # fmt: skip
"""Each reader's page has its own words or picture for these."""

LONGEST_TEXT = 280
LINES_KEPT = 200


@dataclass(frozen=True)
class Line:
    """A line of chat. Mute its `speaker` for the whole device, or its `member` for one of those who share it."""

    id: str
    speaker: str
    """The same for one person in every group, so that they can be muted."""
    name: str
    at: datetime
    phrase: Phrase | None = None
    text: str | None = None
    table: str | None = None
    seat: int | None = None
    member: str | None = None
    """Who of them has spoken, where several members share the speaker's device. Each can be muted by this id."""


@dataclass(frozen=True)
class Audience:
    group: str
    spectators_of: str = ""
    """A table's id. Without one, the group's members."""

    @classmethod
    def at(cls, table: Table, is_seated: bool) -> Self:
        return cls(table.group, "" if is_seated else table.id)
