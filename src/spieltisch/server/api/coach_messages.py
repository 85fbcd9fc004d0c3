"""The coach's answers, for the API's description. `queries.coaching` works them out."""

from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from spieltisch.records import studying


class OtherStep(BaseModel):
    step: str
    chance: float = Field(description="The seat's chance to win after this step.")
    plan: list[str] | None = Field(default=None, description="The rest of the turn, beginning with that step.")


class Advice(BaseModel):
    step: str = Field(description="The step that the coach advises.")
    reason: str = Field(description="A code for the reason. docs/research/coach.md explains the codes.")
    facts: dict[str, Any] = Field(description="The values that are needed to put the reason into words.")
    chance: float | None = Field(
        default=None,
        description="The seat's chance to win after the step, by what it can know. It is absent where the coach has "
        "no comparison to show, as for a bet.",
    )
    other: OtherStep | None = Field(default=None, description="The step that the coach compared it with.")
    plan: list[str] | None = Field(
        default=None,
        description="The whole rest of the turn, where the seat takes several steps in a row, as after a roll of the "
        "dice.",
    )
    landings: list[dict[str, Any]] | None = Field(default=None, description="Where each step of the plan leads.")


class Chances(BaseModel):
    """A point in a review's chart."""

    steps: int = Field(description="The position, as a number of steps.")
    shares: list[float] = Field(description="Each seat's chance to win, with all secrets known.")


class OnTheChart(BaseModel):
    """The seat's share in the chart before and after a mistake. The chart uses secrets that the seat could not know."""

    before: float
    after: float
    agrees: bool = Field(
        description="Whether the chart confirms the cost: `before` is at least the cost, and falls by at least half "
        "of it."
    )


class Mistake(Advice):
    """A hint for a position in which the seat took a worse step."""

    steps: int = Field(description="The position, as a number of steps.")
    taken: str = Field(description="The step that the seat took. It is also the hint's `other`.")
    cost: float = Field(description="How much of its chance to win the seat lost, by what it could know.")


class JudgedChoices(BaseModel):
    choices: int = Field(description="How many times in this part the seat had more than one step to choose from.")
    mistakes: list[Mistake]
    next: int | None = Field(description="The `start` of the next part, or null after the last one.")


class Slip(Mistake):
    """A mistake, as a whole review gives it."""

    chart: OnTheChart
    guess: list[str] | None = Field(
        description="Only for a record of one seat's knowledge: the `steps` for a new table at this position, with a "
        "guess for each secret that never came out."
    )


class Fortune(BaseModel):
    """How much chance to win each cause brought a seat, from -1 to 1.

    The three add up to the seat's share of the win, minus a fair share.
    """

    luck: float = Field(description="Cards, dice, lots and bets: everything that the choices do not explain.")
    choices: float = Field(description="The seat's own choices, judged with all secrets known.")
    rest: float = Field(description="The other seats' choices.")


class Tell(BaseModel):
    """What a seat's steps gave away. In the API's description, each game's own form stands here."""

    model_config = ConfigDict(extra="allow")


class ReviewPart(BaseModel):
    chances: list[Chances] = Field(description="Points for the chart. A point may come in two parts.")
    slips: list[Slip] = Field(description="The seat's mistakes in this part.")
    tells: list[Tell] = Field(description="Only in the last part: what the seat's steps gave away.")
    fortunes: list[Fortune] = Field(
        default=[], description="Only in the part that starts at 0: one entry for each seat."
    )
    no_fortunes: studying.NoFortunes | None = Field(
        default=None,
        description="Why that part has no `fortunes`. `no_model` is for a game from another package. `too_long` is "
        "for more than 4,000 steps, or 1,000 if the engine is not compiled.",
    )
    next: int | None = Field(description="The `start` of the next part, or null after the last one.")
