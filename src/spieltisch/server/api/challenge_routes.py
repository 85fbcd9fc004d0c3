"""Challenges. Nothing is stored here: the link carries it all, and a device gives the same answers."""

import json
from collections.abc import Callable

from fastapi import APIRouter, Request, Response

from spieltisch.queries.challenges import comparison, links
from spieltisch.server.api.callers import charge_for_a_computation, in_a_worker
from spieltisch.server.api.challenge_messages import (
    Challenge,
    ChallengeLink,
    Comparison,
    WantedChallenge,
    WantedComparison,
)
from spieltisch.server.api.record_bodies import LARGE_RECORD, body_of, read_body
from spieltisch.server.jobs.scheduler import Priority

router = APIRouter()


@router.post("/api/challenges", response_model=ChallengeLink, openapi_extra=body_of(WantedChallenge))
async def make_challenge(request: Request) -> Response:
    """Makes the link for a finished game of one person against bots."""
    return await _answer(request, _make, await request.body())


@router.post("/api/challenges/read", response_model=Challenge)
async def read_challenge(wanted: ChallengeLink, request: Request) -> Response:
    """Gives the table that a link describes, and the games that the link carries."""
    return await _answer(request, _read, wanted.link.encode(errors="replace"))


@router.post("/api/challenges/compare", response_model=Comparison, openapi_extra=body_of(WantedComparison))
async def compare_games(request: Request) -> Response:
    """Compares two finished games that had the same luck, move by move."""
    return await _answer(request, _compare, await request.body())


async def _answer(request: Request, work: Callable[[bytes], str], given: bytes) -> Response:
    charge_for_a_computation(request)
    priority = Priority.REVIEW if len(given) > LARGE_RECORD else Priority.HINT
    return Response(await in_a_worker(request, priority, work, given), media_type="application/json")


def _make(body: bytes) -> str:
    wanted, record = read_body(body, WantedChallenge)
    seats = [seat.model_dump() for seat in wanted.seats]
    return json.dumps(links.make(record, wanted.luck, seats, wanted.aids, wanted.answers))


def _read(link: bytes) -> str:
    return json.dumps(links.read(link.decode()))


def _compare(body: bytes) -> str:
    wanted, record = read_body(body, WantedComparison)
    return json.dumps(comparison.compare(record, wanted.other, wanted.seat))
