"""What goes over a table's socket."""

from datetime import datetime
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field


class Hello(BaseModel):
    """A socket's first message."""

    model_config = ConfigDict(extra="forbid")

    token: str | None = None
    since: int | None = Field(default=None, ge=0, description="The last version seen, to catch up move by move.")
    history: Literal["all", "new"] = "all"
    company: bool = False
    also: list[str] = Field(default=[], max_length=7, description="The tokens of further seats at this device.")


class Seated(BaseModel):
    name: str
    bot: str | None
    open: bool
    host: bool
    stand_in: str | None


class CutBack(BaseModel):
    """Steps were taken back. Whoever has seen an earlier version than this holds events that no longer count."""

    version: int
    steps: int = Field(description="How many the game was left with.")
    seat: int | None = Field(description="Who asked for it.")


class View(BaseModel):
    """What every game's view has. In the API's description, each game's own view stands here."""

    seat: int | None = Field(description="Whose view it is; null for a spectator.")
    actor: int | Literal["chance"] | None
    is_over: bool
    scores: list[int]
    winners: list[int]


class Snapshot(BaseModel):
    """A table as one seat, or a spectator, may see it."""

    id: str
    game: str
    version: int
    seats: list[Seated]
    seat: int | None
    has_started: bool
    waiting_for: list[int]
    prompt: str | None
    legal: list[str]
    turn_seconds: int | None
    deadline: datetime | None
    hints: bool
    is_over: bool
    scores: list[int]
    winners: list[int]
    rules_revision: int
    games: int
    wins: list[int]
    rematch: str | None
    cut: CutBack | None = Field(description="The latest time that the history was cut back.")
    history_from: int
    view: View


class Company(BaseModel):
    """Who is at a table. A socket that asks for it gets this on every change, and as a sign of life."""

    present: list[int]
    absent: list[int]
    spectators: int
    may_host: bool
    now: datetime
