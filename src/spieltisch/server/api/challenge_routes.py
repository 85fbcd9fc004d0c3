"""Challenges. Nothing is stored here: the link carries it all, and a device gives the same answers."""

from collections.abc import Callable

from fastapi import APIRouter, Request, Response

from spieltisch.server.api import record_work
from spieltisch.server.api.callers import charge_for_a_computation, work_on
from spieltisch.server.api.challenge_messages import (
    Challenge,
    ChallengeLink,
    Comparison,
    WantedChallenge,
    WantedComparison,
)
from spieltisch.server.api.record_bodies import body_of

router = APIRouter()


@router.post("/api/challenges", response_model=ChallengeLink, openapi_extra=body_of(WantedChallenge))
async def make_challenge(request: Request) -> Response:
    """Makes the link for a finished game of one person against bots."""
    return await _answer(request, record_work.make_challenge, await request.body())


@router.post("/api/challenges/read", response_model=Challenge)
async def read_challenge(wanted: ChallengeLink, request: Request) -> Response:
    """Gives the table that a link describes, and the games that the link carries."""
    return await _answer(request, record_work.read_challenge, wanted.link.encode(errors="replace"))


@router.post("/api/challenges/compare", response_model=Comparison, openapi_extra=body_of(WantedComparison))
async def compare_games(request: Request) -> Response:
    """Compares two finished games that had the same luck, move by move."""
    return await _answer(request, record_work.compare_games, await request.body())


async def _answer(request: Request, work: Callable[[bytes], str], given: bytes) -> Response:
    charge_for_a_computation(request)
    return Response(await work_on(request, work, given), media_type="application/json")
