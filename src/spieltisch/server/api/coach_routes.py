"""The coach: a hint during a game, and a review after it."""

from fastapi import APIRouter, Request

from spieltisch.queries import coaching
from spieltisch.server.api import record_work
from spieltisch.server.api.callers import Player, charge_for_a_computation, in_a_worker, work_on
from spieltisch.server.api.coach_messages import Advice, JudgedChoices, ReviewPart
from spieltisch.server.api.record_bodies import body_of
from spieltisch.server.api.record_messages import WantedHint, WantedReview
from spieltisch.server.jobs.scheduler import Priority
from spieltisch.server.people.credentials import hash_of
from spieltisch.server.storage import finished_rows

router = APIRouter()


@router.get("/api/tables/{table_id}/hint", response_model_exclude_none=True)
async def hint(player: Player, request: Request) -> Advice:
    """Tells what `expert` would do in the caller's place, using only the caller's view.

    The caller's seat must have a choice to make. Where several people play, the table must have been opened with
    `hints`. A game in which a person had a hint is not rated.
    """
    table, seat = await player.latest()
    view = coaching.view_to_advise(table, seat)
    charge_for_a_computation(request)
    # Asking again gives the same hint, and nobody without the token can work it out.
    seed = int(hash_of(f"{player.caller.credential} {table.prompts[seat]} {table.terms.earlier_games}"), 16)
    advice = Advice(**await in_a_worker(request, Priority.HINT, coaching.hint, view, seed))
    await player.services.database.write(finished_rows.note_hint, table.id, seat)
    return advice


@router.post("/api/records/hint", response_model_exclude_none=True, openapi_extra=body_of(WantedHint))
async def hint_from_record(request: Request) -> Advice:
    """Tells what `expert` would do at a position in a record, using only the view of the seat that chooses there."""
    body = await request.body()
    charge_for_a_computation(request)
    return await work_on(request, record_work.hint, body, Priority.HINT)


@router.post("/api/records/review", response_model_exclude_unset=True, openapi_extra=body_of(WantedReview))
async def review(request: Request) -> ReviewPart:
    """Gives one part of a seat's review. Ask again with `start` set to the answer's `next`, until that is null."""
    body = await request.body()
    charge_for_a_computation(request)
    return await in_a_worker(request, Priority.REVIEW, record_work.review, body)


@router.post("/api/records/choices", response_model_exclude_unset=True, openapi_extra=body_of(WantedReview))
async def choices(request: Request) -> JudgedChoices:
    """Reviews only the seat's choices, without the chart. Ask for the next part as with a whole review."""
    body = await request.body()
    charge_for_a_computation(request)
    return await in_a_worker(request, Priority.REVIEW, record_work.choices, body)
