"""The coach's answers, for the API's description. `queries.coaching` works them out."""

from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from spieltisch.records import studying


class OtherStep(BaseModel):
    step: str
    chance: float
    plan: list[str] | None = Field(default=None, description="The rest of the turn, beginning with that step.")


class Advice(BaseModel):
    step: str
    reason: str = Field(description="A code from which to word the reason; docs/research/coach.md lists them.")
    facts: dict[str, Any]
    chance: float | None = Field(default=None, description="To win after this step, by what the seat can know.")
    other: OtherStep | None = Field(default=None, description="What it was set against, where a step differs from it.")
    plan: list[str] | None = Field(default=None, description="The whole rest of the turn, where the coach plans it.")
    landings: list[dict[str, Any]] | None = Field(default=None, description="Where each step of the plan leads.")


class Chances(BaseModel):
    steps: int
    shares: list[float]


class OnTheChart(BaseModel):
    """The seat's `shares` in `chances` around a slip. They use secrets that the seat could not know."""

    before: float
    after: float
    agrees: bool = Field(description="Whether they bear the cost out: there was that much to lose, and half is gone.")


class Mistake(Advice):
    """After so many `steps`, the step `taken` cost this much of the chance to win, by what the seat could know."""

    steps: int
    taken: str
    cost: float


class JudgedChoices(BaseModel):
    choices: int = Field(description="How many times in this part the seat had more than one step to choose from.")
    mistakes: list[Mistake]
    next: int | None


class Slip(Mistake):
    """A mistake in a whole review."""

    chart: OnTheChart
    guess: list[str] | None = Field(description="For one seat's record: steps to here, with each secret filled in.")


class Fortune(BaseModel):
    """The winning chance that each cause brought a seat. They add up to its share of the win, less a fair share."""

    luck: float = Field(description="Cards, dice, lots and bets: all that the choices do not explain.")
    choices: float = Field(description="Its own, judged with all secrets known.")
    rest: float = Field(description="The others' choices.")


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
