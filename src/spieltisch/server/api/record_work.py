"""What a worker does with a request's body. A new worker imports this, so it leaves out FastAPI and the database."""

import json

from spieltisch.queries import coaching, records
from spieltisch.queries.challenges import comparison, links
from spieltisch.server.api.challenge_messages import WantedChallenge, WantedComparison
from spieltisch.server.api.coach_messages import Advice, JudgedChoices, ReviewPart
from spieltisch.server.api.record_bodies import read_body
from spieltisch.server.api.record_messages import WantedContinuation, WantedHint, WantedPosition, WantedReview


def position(body: bytes) -> bytes:
    wanted, record = read_body(body, WantedPosition)
    return json.dumps(records.position(record, wanted.steps, wanted.seats), separators=(",", ":")).encode()


def continuation(body: bytes) -> bytes:
    wanted, record = read_body(body, WantedContinuation)
    return json.dumps(records.continuation(record, wanted.fill)).encode()  # in ASCII, as a name may be any text


def choices(body: bytes) -> JudgedChoices:
    wanted, record = read_body(body, WantedReview)
    return JudgedChoices(**coaching.judged_choices(record, wanted.seat, wanted.start))


def hint(body: bytes) -> Advice:
    wanted, record = read_body(body, WantedHint)
    return Advice(**coaching.hint_in(record, wanted.seat, wanted.steps))


def review(body: bytes) -> ReviewPart:
    wanted, record = read_body(body, WantedReview)
    return ReviewPart(**coaching.review_part(record, wanted.seat, wanted.start))


def make_challenge(body: bytes) -> str:
    wanted, record = read_body(body, WantedChallenge)
    seats = [seat.model_dump() for seat in wanted.seats]
    return json.dumps(links.make(record, wanted.luck, seats, wanted.aids, wanted.answers))


def read_challenge(link: bytes) -> str:
    return json.dumps(links.read(link.decode()))


def compare_games(body: bytes) -> str:
    wanted, record = read_body(body, WantedComparison)
    return json.dumps(comparison.compare(record, wanted.other, wanted.seat))


def qr_rows(text: str) -> list[str]:
    import segno

    return ["".join(map(str, row)) for row in segno.make_qr(text).matrix]
