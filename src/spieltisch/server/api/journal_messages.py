"""The requests and answers that keep a person's journal in step."""

import json
from typing import Annotated, Literal, Self

from pydantic import BaseModel, Field, JsonValue, StringConstraints, model_validator

from spieltisch.server.api.messages import Id, Look
from spieltisch.server.live.incoming import Incoming
from spieltisch.server.storage.journal_rows import GAME
from spieltisch.tables.table import Ending

LONGEST_NOTE = 16_000
MOST_ITEMS = 500
LATEST_TIME = 8_640_000_000_000_000
"""A browser has no date for a later one."""

Short = Annotated[str, StringConstraints(max_length=300)]
Milliseconds = Annotated[int, Field(ge=0, le=LATEST_TIME, description="Since 1970.")]


class JournalSeat(Incoming):
    name: Short = Field(description="Empty for a person at a table with others that this server does not have.")
    bot: Short | None
    portrait: Look | None
    colour: Look | None


class JournalGame(Incoming):
    """A finished game of the person's. It never changes."""

    uncounted = ("steps",)

    id: Id = Field(description="Its table's.")
    game: Short
    options: dict[str, JsonValue]
    seats: list[JournalSeat]
    own: list[int] = Field(description="The person's seats. There are several if people shared a device.")
    scores: list[int]
    winners: list[int]
    ending: Ending | None = Field(description="Set if it ended without a result.")
    opened_at: Milliseconds
    finished_at: Milliseconds
    luck: Short | None
    daily: Short | None = Field(description="The date whose daily game it is.")
    starts_at: int = Field(description="So many steps came from a record.")
    marks: list[Literal["stand_in", "takebacks", "hints", "brought_luck", "unchecked"]] = Field(
        description="What keeps it from being rated. `unchecked` is for a game from before hints were noted."
    )
    steps: list[str] = Field(fail_fast=True)


class JournalItem(Incoming):
    uncounted = ("value",)

    kind: str = Field(pattern=r"^[a-z_]{1,32}$")
    key: str = Field(pattern=r"^[^\x00-\x1f]{1,300}$")
    value: dict[str, JsonValue] | list[JsonValue] | None = Field(
        description="Null removes the item. For the kind `game` it is a `JournalGame`, whose id is the key."
    )

    @model_validator(mode="after")
    def _fits_its_kind(self) -> Self:
        text = json.dumps(self.value, allow_nan=False, ensure_ascii=False, separators=(",", ":"))
        if self.kind != GAME and len(text) > LONGEST_NOTE:
            raise ValueError(f"a note may have {LONGEST_NOTE:,} characters")
        game = self.value if self.kind == GAME else None
        if game is not None and JournalGame.model_validate(game, strict=True).id != self.key:
            raise ValueError("a game's key is its id")
        return self


class JournalChanges(Incoming):
    uncounted = ("items",)

    after: int = Field(default=0, ge=0, lt=2**53, strict=True, description="The `serial` of the last answer.")
    items: list[JournalItem] = Field(default=[], max_length=MOST_ITEMS, fail_fast=True)
    key: str | None = Field(default=None, repr=False, description="The server's, if its host has set one.")


class JournalNews(BaseModel):
    person: str = Field(description="If this is not who it was, ask again from the start.")
    items: list[JournalItem] = Field(description="What has changed, without the items that this request has sent.")
    serial: int
    more: bool = Field(description="Whether the next request would bring more.")
    total: int = Field(description="How many items the journal has, removed ones included.")


class EnteredGame(BaseModel):
    game: JournalGame | None = Field(description="Null if the table is not over, or makes no game of the person's.")
