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
    name: Short = Field(
        description="It is empty for a person at a table with others, once this server no longer has that table."
    )
    bot: Short | None
    portrait: Look | None
    colour: Look | None


class JournalGame(Incoming):
    """One of the person's finished games. It never changes."""

    uncounted = ("steps",)

    id: Id = Field(description="The id of its table.")
    game: Short
    options: dict[str, JsonValue]
    seats: list[JournalSeat]
    own: list[int] = Field(description="The person's seats. There are several if people shared a device.")
    scores: list[int]
    winners: list[int]
    ending: Ending | None = Field(
        description="It is set if the game ended without a result. It is `abandoned` if the person left before the end."
    )
    opened_at: Milliseconds
    finished_at: Milliseconds
    luck: Short | None
    daily: Short | None = Field(description="The date, if this was a daily game.")
    starts_at: int = Field(description="The number of steps that came from a record.")
    marks: list[Literal["stand_in", "takebacks", "hints", "brought_luck", "unchecked"]] = Field(
        description="What keeps the game from being rated. `stand_in`: a bot took a step for the person. "
        "`takebacks`: the person took a step back, or another player took back something that had been "
        "seen. `hints`: the person had a hint. `brought_luck`: the table was opened with a luck text. "
        "`unchecked`: the table allowed hints, and an older release did not note them."
    )
    steps: list[str] = Field(fail_fast=True)


class JournalItem(Incoming):
    uncounted = ("value",)

    kind: str = Field(
        pattern=r"^[a-z_]{1,32}$",
        description="`game` for a finished game, `study` for the `quality` of the person's choices in it and the "
        "three most `costly` mistakes, or any other word for a note of the page's own.",
    )
    key: str = Field(pattern=r"^[^\x00-\x1f]{1,300}$", description="For `game` and `study`, the id of the table.")
    value: dict[str, JsonValue] | list[JsonValue] | None = Field(
        description="Null removes the item. For the kind `game` it is a `JournalGame`. Any other value may have "
        "16,000 characters of JSON."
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

    after: int = Field(default=0, ge=0, lt=2**53, strict=True, description="The `serial` of the previous answer.")
    items: list[JournalItem] = Field(default=[], max_length=MOST_ITEMS, fail_fast=True)
    key: str | None = Field(
        default=None, repr=False, description="The server's key, if it has one. A member of any group needs none."
    )


class JournalNews(BaseModel):
    person: str = Field(description="The person's id.")
    items: list[JournalItem] = Field(description="The items that have changed, without those that this request sent.")
    serial: int
    more: bool = Field(description="Whether another request would bring more items.")
    total: int = Field(description="How many items the journal has, including removed ones.")


class EnteredGame(BaseModel):
    game: JournalGame | None = Field(
        description="It is null if the table is not over, or does not count as one of the person's games."
    )
