"""Hints, and reviews in parts. Each part is a short job that stands alone: any worker of any server can do the next."""

from itertools import islice
from typing import Any

from spieltisch.bots import affordable_effort, coach
from spieltisch.core.rng import Rng
from spieltisch.core.state import CHANCE
from spieltisch.core.view import View
from spieltisch.parts.follower import Scene
from spieltisch.queries.records import check_position
from spieltisch.records import Record, studying
from spieltisch.tables.refusals import BadRequest, NotAllowed, NotNow
from spieltisch.tables.table import Table

LONGEST_REVIEW = 20_000
POINTS_IN_THE_CHART = 100
POINTS_IN_A_PART = 10
CHOICES_IN_A_PART = 2


def view_to_advise(table: Table, seat: int) -> View:
    if not table.allows_hints:
        raise NotAllowed("This table was opened without hints.", "no_hints")
    if seat not in table.prompts:
        raise NotNow("This seat has nothing to choose.", "not_your_turn", waiting_for=list(table.prompts))
    return table.view(seat)


def hint(view: View, seed: int) -> dict[str, Any]:
    return coach.hint(view, seed, affordable_effort())


def hint_in(record: Record, seat: int | None, steps: int | None) -> dict[str, Any]:
    check_position(record, steps or 0, [seat])
    view = studying.choice_in(record, seat, steps)
    return hint(view, studying.seed_for(view))


def review_part(record: Record, seat: int, start: int) -> dict[str, Any]:
    """Seeded by the steps' numbers, so the same game always gets the same review."""
    _check_reviewable(record, seat)
    last, effort = len(record.steps), affordable_effort()
    account = record.account()
    account.check_eyes(seat)
    stops = [number for number, scene in enumerate(account.scenes()) if scene.state.actor != CHANCE]
    charted = {*stops[:: len(stops) // POINTS_IN_THE_CHART + 1], last}
    chances: list[dict[str, Any]] = []
    part: dict[str, Any] = {"chances": chances, "slips": [], "tells": [], "next": None, **_fortunes(record, start)}
    judged = 0
    found: dict[str, Any] | None = None  # a slip that awaits the chart's figure after its step
    for number, scene in islice(enumerate(account.scenes()), min(start, last + 1), None):
        if found:
            before, after = chances[-1]["shares"][seat], _chart(chances, scene, seat, number)
            chart = {"before": before, "after": after, "agrees": studying.is_borne_out(found["cost"], before, after)}
            part["slips"].append({**found, "chart": chart})
            found = None
        if judged == CHOICES_IN_A_PART or len(chances) >= POINTS_IN_A_PART or (part["fortunes"] and number > 0):
            part["next"] = number
            break
        if number in charted:
            _chart(chances, scene, seat, number)
        if number == last:
            part["tells"] = coach.tells(scene.state, seat)
        elif (taken := studying.choice_at(account, number, scene, seat)) is not None:
            judged, view = judged + 1, scene.view(seat)
            if verdict := coach.judge(view, taken, number, effort):
                _chart(chances, scene, seat, number)
                guess = _playable_steps(scene, seat, number) if record.is_partial else None
                found = {"steps": number, "taken": view.spell(taken), "guess": guess, **verdict}
    return part


def judged_choices(record: Record, seat: int, start: int) -> dict[str, Any]:
    """The seat's next few choices after `start` steps. It finds the very mistakes that `review_part` does."""
    _check_reviewable(record, seat)
    coming = (choice for choice in studying.choices(record, seat) if choice.steps >= start)
    judged = list(islice(coming, CHOICES_IN_A_PART))
    mistakes = [
        {"steps": steps, "taken": view.spell(taken), **verdict}
        for steps, view, taken in judged
        if (verdict := coach.judge(view, taken, steps, affordable_effort()))
    ]
    return {"choices": len(judged), "mistakes": mistakes, "next": next((choice.steps for choice in coming), None)}


def _check_reviewable(record: Record, seat: int) -> None:
    check_position(record, 0, [seat])
    if len(record.steps) > LONGEST_REVIEW:
        raise BadRequest(f"A game to review may have {LONGEST_REVIEW} steps.", "review_too_long", most=LONGEST_REVIEW)


def _playable_steps(scene: Scene, seat: int, number: int) -> list[str]:
    """A secret that came out later in the record is the true one, and any other is guessed."""
    return Record.of(scene.view(seat).imagine(Rng(number)) if scene.is_guessed else scene.state).steps


def _fortunes(record: Record, start: int) -> dict[str, Any]:
    """Only a review's first part has them."""
    fortunes = studying.fortunes(record, is_hurried=True) if start == 0 else []
    if isinstance(fortunes, str):
        return {"fortunes": [], "no_fortunes": fortunes}
    return {"fortunes": [each._asdict() for each in fortunes], "no_fortunes": None}


def _chart(chances: list[dict[str, Any]], scene: Scene, seat: int, number: int) -> float:
    """Adds the point unless it is there, and gives the seat's share at it."""
    if not chances or chances[-1]["steps"] != number:
        chances.append({"steps": number, "shares": studying.winning_chances(scene, seat, number, affordable_effort())})
    return float(chances[-1]["shares"][seat])
