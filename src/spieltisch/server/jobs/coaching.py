"""Hints, and reviews in parts. Each part is a short job that stands alone: any worker of any server can do the next."""

from itertools import islice
from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from spieltisch.bots import affordable_effort, coach
from spieltisch.core.state import CHANCE
from spieltisch.core.view import View
from spieltisch.records import Record, studying

POINTS_IN_THE_CHART = 100
POINTS_IN_A_PART = 10
CHOICES_IN_A_PART = 2


class Advice(BaseModel):
    step: str
    reason: str = Field(description="A code from which to word the reason; docs/bots.md lists them.")
    facts: dict[str, Any]


class Chances(BaseModel):
    steps: int
    shares: list[float]


class Slip(Advice):
    """After so many `steps`, the step `taken` cost this much of the chance to win, against the one advised."""

    steps: int
    taken: str
    cost: float


class Tell(BaseModel):
    """What a seat's steps gave away. In the API's description, each game's own form stands here."""

    model_config = ConfigDict(extra="allow")


class ReviewPart(BaseModel):
    chances: list[Chances]
    slips: list[Slip]
    tells: list[Tell]
    next: int | None


def hint(view: View, seed: int) -> Advice:
    return Advice(**coach.hint(view, seed, affordable_effort()))


def review_part(record: Record, seat: int, start: int) -> ReviewPart:
    """Seeded by the steps' numbers, so the same game always gets the same review."""
    last, effort = len(record.steps), affordable_effort()
    account = record.account()
    account.check_eyes(seat)
    stops = [number for number, scene in enumerate(account.scenes()) if scene.state.actor != CHANCE]
    charted = {*stops[:: len(stops) // POINTS_IN_THE_CHART + 1], last}
    part, judged = ReviewPart(chances=[], slips=[], tells=[], next=None), 0
    for number, scene in islice(enumerate(account.scenes()), start, None):
        if judged == CHOICES_IN_A_PART or len(part.chances) == POINTS_IN_A_PART:
            part.next = number
            break
        if number in charted:
            part.chances.append(Chances(steps=number, shares=studying.winning_chances(scene, seat, number, effort)))
        if number == last:
            part.tells = [Tell(**told) for told in coach.tells(scene.state, seat)]
        elif (taken := studying.choice_at(account, number, scene, seat)) is not None:
            judged += 1
            if verdict := coach.judge(scene.view(seat), taken, number, effort):
                part.slips.append(Slip(steps=number, taken=scene.state.spell(taken), **verdict))
    return part
