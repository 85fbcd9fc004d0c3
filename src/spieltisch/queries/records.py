"""Records for replays, guided games and the companion. Nothing here is secret: the caller has the record."""

from dataclasses import replace
from typing import Any

from spieltisch.core.state import CHANCE
from spieltisch.queries.problems import described
from spieltisch.records import BadRecord, Record
from spieltisch.tables.characters import marked_name
from spieltisch.tables.refusals import BadRequest, NotNow, no_such_seat
from spieltisch.tables.table import Table

LONGEST_HISTORY = 100_000
"""In steps. A view lists every event, so the views at the end of a 16 MB record would take gigabytes."""


def record_of(table: Table) -> Record:
    if not table.is_over:
        raise NotNow("The record shows every secret, so it waits until the game is over.", "not_over")
    game, names = table.state.game, [marked_name(seat.name, seat.bot) for seat in table.seats]
    return Record(game.name, game.options, names, list(table.steps))


def checked(file: bytes, game: str | None) -> bytes:
    """A record's file or notes, as a record in its usual form."""
    return Record.loads(file, game).checked().to_bytes()


def position(record: Record, steps: int, seats: list[int | None]) -> dict[str, Any]:
    """The views of some seats after so many steps."""
    check_position(record, steps, seats)
    _check_history(steps)
    account, different = record.account(), dict.fromkeys(seats)
    for seat in different:
        account.check_eyes(seat)
    stops, news, views = [], 0, {}
    for number, scene in enumerate(account.scenes()):
        if scene.state.actor != CHANCE or number == len(record.steps):
            stops.append(number)
            if number < steps:
                news = scene.state.history.length
        if number == steps:
            views = {seat: scene.view(seat) for seat in different}
    legal = [view.spell(step) for view in views.values() for step in view.legal_steps()]
    as_json = {seat: view.to_json() for seat, view in views.items()}
    return {"stops": stops, "news": news, "legal": legal, "views": [as_json[seat] for seat in seats]}


def continuation(record: Record, fill: bool) -> dict[str, Any]:
    """The record up to its first impossible step, and what may come next."""
    _check_history(len(record.steps))
    account = record.follow(is_terse=fill)
    *_, scene = account.scenes()
    return {
        "record": replace(record, steps=account.follower.steps).to_json(),
        "places": account.places,
        "actors": account.actors,
        "refusal": account.refusal and described(account.refusal),
        "view": scene.view(record.seat).to_json(),
        "seat": account.follower.seat(),
        "legal": account.legal(),
    }


def check_position(record: Record, steps: int, seats: list[int | None]) -> None:
    if steps > len(record.steps):
        raise BadRequest(f"The record has only {len(record.steps)} steps.", "no_such_step", steps=len(record.steps))
    if len(seats) > len(record.players) or any((seat or 0) >= len(record.players) for seat in seats):
        raise no_such_seat(len(record.players))


def _check_history(steps: int) -> None:
    if steps > LONGEST_HISTORY:
        message = f"Positions are shown only within a record's first {LONGEST_HISTORY} steps."
        raise BadRecord(message, "too_long", most=LONGEST_HISTORY)
