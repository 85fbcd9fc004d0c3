"""The coach: a hint during a game, and a review after it."""

from fastapi import APIRouter, Request

from spieltisch.records import Record
from spieltisch.server.api.callers import PROBLEMS, Token, charge_for_a_computation, in_a_worker, services_of
from spieltisch.server.api.messages import WantedHint, WantedReview
from spieltisch.server.api.record_routes import LARGE_RECORD, check_position
from spieltisch.server.jobs import coaching
from spieltisch.server.jobs.coaching import Advice, ReviewPart
from spieltisch.server.jobs.scheduler import Priority
from spieltisch.server.tables.refusals import BadRequest, NotAllowed, NotNow, no_such_seat
from spieltisch.server.tables.seat import hash_of

LONGEST_REVIEW = 20_000

router = APIRouter(responses=PROBLEMS)


@router.get("/api/tables/{table_id}/hint", response_model_exclude_none=True)
async def hint(table_id: str, token: Token, request: Request) -> Advice:
    """What `expert` would do in the caller's place, from the caller's view alone."""
    table = await services_of(request).rooms.latest(table_id)
    seat = table.seat_held_by(token)
    if not table.allows_hints:
        raise NotAllowed("This table was opened without hints.", "no_hints")
    if seat not in table.prompts:
        raise NotNow("This seat has nothing to choose.", "not_your_turn", waiting_for=list(table.prompts))
    charge_for_a_computation(request)
    # Asking again gives the same hint, and nobody without the token can work it out.
    seed = int(hash_of(f"{token} {table.prompts[seat]} {len(table.terms.earlier_winners)}"), 16)
    return await in_a_worker(request, Priority.HINT, coaching.hint, table.view(seat), seed)


@router.post("/api/records/hint", response_model_exclude_none=True)
async def hint_from_record(wanted: WantedHint, request: Request) -> Advice:
    """What `expert` would do at a position of a record, from the view of the seat that chooses there."""
    record = Record.from_json(wanted.record)
    check_position(record, wanted.steps or 0, [wanted.seat])
    charge_for_a_computation(request)
    priority = Priority.REVIEW if len(await request.body()) > LARGE_RECORD else Priority.HINT
    return await in_a_worker(request, priority, coaching.hint_in, record, wanted.seat, wanted.steps)


@router.post("/api/records/review")
async def review(wanted: WantedReview, request: Request) -> ReviewPart:
    """One part of a seat's review. Ask again with `start` at `next`, until that is null."""
    record = Record.from_json(wanted.record)
    if wanted.seat >= len(record.players):
        raise no_such_seat(len(record.players))
    if len(record.steps) > LONGEST_REVIEW:
        raise BadRequest(f"A game to review may have {LONGEST_REVIEW} steps.", "review_too_long", most=LONGEST_REVIEW)
    charge_for_a_computation(request)
    return await in_a_worker(request, Priority.REVIEW, coaching.review_part, record, wanted.seat, wanted.start)
