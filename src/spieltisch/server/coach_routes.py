"""The coach: a hint during a game, and a review after it."""

from fastapi import APIRouter, Request

from spieltisch.bots import affordable_effort, coach
from spieltisch.records import Record
from spieltisch.server.callers import PROBLEMS, Token, host_of
from spieltisch.server.errors import BadRequest, NotAllowed, NotNow
from spieltisch.server.guards import address_of
from spieltisch.server.messages import Advice, ReviewPart, WantedReview
from spieltisch.server.reviewing import review_part
from spieltisch.server.seat import hash_of

REQUESTS_WORTH_A_SEARCH = 100
LONGEST_REVIEW = 20_000

router = APIRouter(responses=PROBLEMS)


@router.get("/api/tables/{table_id}/hint")
async def hint(table_id: str, token: Token, request: Request) -> Advice:
    """What `expert` would do in the caller's place, from the caller's view alone."""
    host = host_of(request)
    table = await host.latest(table_id)
    seat = table.seat_held_by(token)
    if not table.allows_hints:
        raise NotAllowed("This table was opened without hints.")
    if seat not in table.prompts:
        raise NotNow("This seat has nothing to choose.")
    host.quotas.requests.spend(address_of(request.scope), REQUESTS_WORTH_A_SEARCH)
    # Asking again gives the same hint, and nobody without the token can work it out.
    seed = int(hash_of(f"{token} {table.prompts[seat]} {len(table.terms.earlier_winners)}"), 16)
    return Advice(**await host.workers.run_aside(coach.hint, table.view(seat), seed, affordable_effort()))


@router.post("/api/records/review")
async def review(wanted: WantedReview, request: Request) -> ReviewPart:
    """One part of a seat's review. Ask again with `start` at `next`, until that is null."""
    host, record = host_of(request), Record.from_json(wanted.record)
    if wanted.seat >= len(record.players):
        raise BadRequest(f"Seats run from 0 to {len(record.players) - 1}.")
    if len(record.steps) > LONGEST_REVIEW:
        raise BadRequest(f"A game to review may have {LONGEST_REVIEW} steps.")
    host.quotas.requests.spend(address_of(request.scope), REQUESTS_WORTH_A_SEARCH)
    return await host.workers.run_aside(review_part, record, wanted.seat, wanted.start)
