"""The requests about a game's record, and their answers. The coach's answers are in `coach_messages`."""

from typing import Any, ClassVar

from pydantic import BaseModel, Field, NonNegativeInt

from spieltisch.server.api.messages import Problem
from spieltisch.server.live.incoming import Incoming
from spieltisch.server.live.messages import View


class AboutARecord(Incoming):
    uncounted: ClassVar[tuple[str, ...]] = ("record",)

    record: dict[str, Any]


class WantedPosition(AboutARecord):
    steps: NonNegativeInt
    seats: list[NonNegativeInt | None] = Field(description="`null` is an onlooker.")


class Position(BaseModel):
    stops: list[int] = Field(description="The numbers of steps after which a seat chooses or the record ends.")
    news: int = Field(description="Where in a view's history the events since the last stop begin.")
    legal: list[str]
    views: list[View]


class WantedReview(AboutARecord):
    seat: NonNegativeInt
    start: NonNegativeInt = 0


class WantedHint(AboutARecord):
    steps: NonNegativeInt | None = Field(default=None, description="After so many; otherwise at the end.")
    seat: NonNegativeInt | None = Field(default=None, description="Otherwise the record's, or the one to act.")


class WantedContinuation(AboutARecord):
    fill: bool = Field(default=False, description="The steps that the record's seat has not seen are left out.")


class GameRecord(BaseModel):
    """docs/research/records.md describes it."""

    format: int
    game: str
    options: dict[str, Any]
    players: list[str]
    seat: int | None = Field(default=None, description="In format 2: whose knowledge it is.")
    steps: list[str]


class Continuation(BaseModel):
    """A record up to its first step that cannot be, and what may come next."""

    record: GameRecord
    places: list[int] = Field(description="For each good step that was sent, its place in `record`.")
    actors: list[int | None] = Field(description="For each of those, its seat.")
    refusal: Problem | None = Field(description="Of the step after them.")
    view: View
    seat: int | None = Field(description="Who takes the next step, or for whom chance does.")
    legal: list[str]
