"""Hints, and reviews in parts. Each part is a short job that stands alone: any worker of any server can do the next."""

from itertools import islice
from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from spieltisch.bots import affordable_effort, coach
from spieltisch.core.rng import Rng
from spieltisch.core.state import CHANCE
from spieltisch.core.view import View
from spieltisch.parts.follower import Scene
from spieltisch.records import Record, studying

POINTS_IN_THE_CHART = 100
POINTS_IN_A_PART = 10
CHOICES_IN_A_PART = 2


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


def hint(view: View, seed: int) -> Advice:
    return Advice(**coach.hint(view, seed, affordable_effort()))


def hint_in(record: Record, seat: int | None, steps: int | None) -> Advice:
    view = studying.choice_in(record, seat, steps)
    return hint(view, studying.seed_for(view))


def review_part(record: Record, seat: int, start: int) -> ReviewPart:
    """Seeded by the steps' numbers, so the same game always gets the same review."""
    last, effort = len(record.steps), affordable_effort()
    account = record.account()
    account.check_eyes(seat)
    stops = [number for number, scene in enumerate(account.scenes()) if scene.state.actor != CHANCE]
    charted = {*stops[:: len(stops) // POINTS_IN_THE_CHART + 1], last}
    part, judged = ReviewPart(chances=[], slips=[], tells=[], next=None), 0
    if start == 0:
        if isinstance(fortunes := studying.fortunes(record, is_hurried=True), str):
            part.no_fortunes = fortunes
        else:
            part.fortunes = [Fortune(**each._asdict()) for each in fortunes]
    found: dict[str, Any] | None = None  # a slip that awaits the chart's figure after its step
    for number, scene in islice(enumerate(account.scenes()), start, None):
        if found:
            before, after = part.chances[-1].shares[seat], _chart(part, scene, seat, number)
            chart = OnTheChart(before=before, after=after, agrees=studying.is_borne_out(found["cost"], before, after))
            part.slips.append(Slip(**found, chart=chart))
            found = None
        if judged == CHOICES_IN_A_PART or len(part.chances) >= POINTS_IN_A_PART or (part.fortunes and number > 0):
            part.next = number
            break
        if number in charted:
            _chart(part, scene, seat, number)
        if number == last:
            part.tells = [Tell(**told) for told in coach.tells(scene.state, seat)]
        elif (taken := studying.choice_at(account, number, scene, seat)) is not None:
            judged, view = judged + 1, scene.view(seat)
            if verdict := coach.judge(view, taken, number, effort):
                _chart(part, scene, seat, number)
                guess = Record.of(view.imagine(Rng(number))).steps if record.is_partial else None
                found = {"steps": number, "taken": view.spell(taken), "guess": guess, **verdict}
    return part


def _chart(part: ReviewPart, scene: Scene, seat: int, number: int) -> float:
    """Adds the point unless the part has it, and gives the seat's share there."""
    if not part.chances or part.chances[-1].steps != number:
        shares = studying.winning_chances(scene, seat, number, affordable_effort())
        part.chances.append(Chances(steps=number, shares=shares))
    return part.chances[-1].shares[seat]
