"""The requests about a game's record, and their answers. The coach's answers are in `coach_messages`."""

from typing import Any, ClassVar

from pydantic import BaseModel, Field, NonNegativeInt

from spieltisch.server.api.messages import Problem
from spieltisch.server.live.incoming import Incoming
from spieltisch.server.live.messages import View


class AboutARecord(Incoming):
    uncounted: ClassVar[tuple[str, ...]] = ("record",)

    record: dict[str, Any] = Field(description="A record, as docs/research/records.md describes it.")


class WantedPosition(AboutARecord):
    steps: NonNegativeInt = Field(description="The position is the one after this many steps.")
    seats: list[NonNegativeInt | None] = Field(
        description="The seats whose views you want. Null stands for a spectator."
    )


class Position(BaseModel):
    stops: list[int] = Field(
        description="The positions, as numbers of steps, at which a seat chooses or the record ends."
    )
    news: int = Field(description="The place in a view's history where the events since the previous stop begin.")
    legal: list[str] = Field(description="The legal steps of the seats that you asked for.")
    views: list[View]


class WantedReview(AboutARecord):
    seat: NonNegativeInt = Field(description="The seat whose choices are reviewed.")
    start: NonNegativeInt = Field(default=0, description="The `next` of the previous part.")


class WantedHint(AboutARecord):
    steps: NonNegativeInt | None = Field(
        default=None, description="The position is the one after this many steps. By default it is the record's end."
    )
    seat: NonNegativeInt | None = Field(
        default=None, description="By default, the record's own seat, or else the seat that must choose."
    )


class WantedContinuation(AboutARecord):
    fill: bool = Field(
        default=False,
        description="Set this if you leave out the steps that the record's seat has not seen. A `draw 7` is then "
        "always its own.",
    )


class GameRecord(BaseModel):
    """A game's record, as docs/research/records.md describes it."""

    format: int
    game: str
    options: dict[str, Any]
    players: list[str]
    seat: int | None = Field(default=None, description="Only in format 2: the seat whose knowledge the record holds.")
    steps: list[str]


class Continuation(BaseModel):
    """A record up to its first impossible step, and what can come next."""

    record: GameRecord = Field(description="The possible steps, with a `?` for each secret that the seat has not seen.")
    places: list[int] = Field(description="For each possible step that you sent, its place in `record`.")
    actors: list[int | None] = Field(description="For each of those steps, the seat that took it.")
    refusal: Problem | None = Field(description="The error of the first impossible step, if there is one.")
    view: View = Field(
        description="The view of the record's seat. While a `lead` or a `show` is awaited, its actor is `chance`. A "
        "race's last move appears only once the bets are shown."
    )
    seat: int | None = Field(description="The seat that takes the next step, or for which chance takes it.")
    legal: list[str] = Field(
        description="Every step that can come next, for some way in which the unknown cards could lie."
    )
