"""The coach's answers, for the API's description. `queries.coaching` works them out."""

from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from spieltisch.records import studying


class OtherStep(BaseModel):
    step: str
    chance: float


class Advice(BaseModel):
    step: str
    reason: str = Field(description="A code from which to word the reason; docs/coach.md lists them.")
    facts: dict[str, Any]
    chance: float | None = Field(default=None, description="To win after this step, by what the seat can know.")
    other: OtherStep | None = Field(default=None, description="What it was set against, where a step differs from it.")


class Chances(BaseModel):
    steps: int
    shares: list[float]


class OnTheChart(BaseModel):
    """The seat's `shares` in `chances` around a slip. They use secrets that the seat could not know."""

    before: float
    after: float
    agrees: bool = Field(description="Whether they bear the cost out: there was that much to lose, and half is gone.")


class Slip(Advice):
    """After so many `steps`, the step `taken` cost this much of the chance to win, by what the seat could know."""

    steps: int
    taken: str
    cost: float
    chart: OnTheChart
    guess: list[str] | None = Field(description="If the record lacks secrets: steps to here, with a guess at each.")


class Fortune(BaseModel):
    """The winning chance that each cause brought a seat. They add up to its share of the win, less a fair share."""

    luck: float = Field(description="Cards, dice, lots and bets.")
    choices: float = Field(description="Its own.")
    rest: float = Field(description="The others' choices, and what the coach has misjudged.")


class Tell(BaseModel):
    """What a seat's steps gave away. In the API's description, each game's own form stands here."""

    model_config = ConfigDict(extra="allow")


class ReviewPart(BaseModel):
    chances: list[Chances]
    slips: list[Slip]
    tells: list[Tell]
    fortunes: list[Fortune] = Field(default=[], description="By seat, in the part that starts at 0.")
    no_fortunes: studying.NoFortunes | None = Field(default=None, description="Why that part has none.")
    next: int | None
