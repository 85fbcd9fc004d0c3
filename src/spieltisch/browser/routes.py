"""The part of the server's API that needs no second device. docs/research/http.md describes the messages.

Only our own page calls these, so the form of a body is trusted. What people type or open, a name or a record, is not.
"""

import json
import re
import zlib
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

from spieltisch.browser import opening
from spieltisch.browser.host import Host, with_libraries
from spieltisch.browser.last_record import LastRecord
from spieltisch.browser.shelf import Shelf
from spieltisch.queries import coaching, expert_games, records
from spieltisch.queries.catalogue import catalogue
from spieltisch.queries.challenges import comparison, links
from spieltisch.queries.finished import finished_game
from spieltisch.tables import answers, leaving, proposals, seating
from spieltisch.tables.refusals import NoSuchTable, NotAllowed, NotFound
from spieltisch.tables.snapshots import snapshot
from spieltisch.tables.table import Table

TABLE = r"api/tables/(?P<table>[^/]+)"
EXPERTS_CHOICES_IN_A_PART = 4

_expert_games = expert_games.ExpertGames()
_last_record = LastRecord()


def seat_of(token: str, table: Table) -> int:
    """A token ends in its seat's number. It need not be secret: whoever holds the device holds all of its seats."""
    number = token.rpartition(".")[2]
    if not number.isdecimal() or int(number) >= len(table.seats) or not table.seats[int(number)].member:
        raise NotAllowed("This token belongs to no seat at this table.", "wrong_token")
    if table.seats[int(number)].has_left:
        raise NotAllowed("This seat has been given up.", "seat_left")
    return int(number)


@dataclass
class Request:
    host: Host
    shelf: Shelf
    token: str
    body: bytes
    values: dict[str, str]
    """From the path and the query."""

    @cached_property
    def json(self) -> dict[str, Any]:
        return dict(json.loads(self.body or b"{}"))

    async def table(self) -> Table:
        return await self.shelf.latest(self.values["table"])

    async def change(self, edit: Callable[[Table, int], Table]) -> Table:
        return await self.shelf.change(self.values["table"], lambda table: edit(table, seat_of(self.token, table)))

    def shown(self, table: Table) -> bytes:
        seat = seat_of(self.token, table) if self.token else None
        return snapshot(table, seat, None if self.values.get("history") == "none" else 0)

    async def about_the_record(self, query: Callable[..., object], **defaults: object) -> object:
        wanted = {name: self.json.get(name, default) for name, default in defaults.items()}
        return await with_libraries(self.host, lambda: query(_last_record.of(self.json["record"]), **wanted))


Route = Callable[[Request], Awaitable[object]]
"""It gives JSON as bytes, or plain data, or `None` for an answer without a body."""

_routes: list[tuple[re.Pattern[str], Route]] = []


def find(method: str, path: str) -> tuple[Route, dict[str, str]]:
    for pattern, route in _routes:
        if match := pattern.fullmatch(f"{method} {path}"):
            return route, match.groupdict()
    raise NotFound("Only a server can answer this.", "no_such_address")


def _route(pattern: str) -> Callable[[Route], None]:
    return lambda route: _routes.append((re.compile(pattern), route))


@_route("GET api/games")
async def _catalogue(request: Request) -> object:
    return catalogue()


@_route("POST api/tables")
async def _open(request: Request) -> object:
    await request.shelf.add(table := opening.new_table(request.json, request.shelf.sources))
    tokens = [seat.member and f"seat.{number}" for number, seat in enumerate(table.seats)]
    return {"id": table.id, "tokens": tokens, "invite": None}


@_route(f"GET {TABLE}")
async def _look(request: Request) -> object:
    return request.shown(await request.table())


@_route(f"POST {TABLE}/steps")
async def _step(request: Request) -> object:
    answer = partial(answers.answered, prompt=request.json["prompt"], text=request.json["step"])
    return request.shown(await request.change(answer))


@_route(f"POST {TABLE}/takeback")
async def _take_back(request: Request) -> object:
    return request.shown(await request.change(partial(proposals.asked_to_take_back, seen=request.json["version"])))


@_route(f"POST {TABLE}/abandon")
async def _abandon(request: Request) -> object:
    return request.shown(await request.change(proposals.asked_to_abandon))


@_route(rf"PUT {TABLE}/proposals/(?P<version>\d+)")
async def _vote(request: Request) -> object:
    vote = partial(proposals.voted, version=int(request.values["version"]), agrees=request.json["agrees"])
    return request.shown(await request.change(vote))


@_route(f"POST {TABLE}/leave")
async def _leave(request: Request) -> None:
    await request.change(leaving.left)


@_route(rf"PATCH {TABLE}/seats/(?P<seat>\d+)")
async def _change_the_seat(request: Request) -> None:
    profile = {name: value for name in ("name", "portrait", "colour") if (value := request.json.get(name)) is not None}
    if "name" in profile:
        profile["name"] = opening.checked_name(profile["name"], "name")
    await request.change(lambda table, asker: seating.with_profile(table, int(request.values["seat"]), asker, profile))


@_route(rf"PUT {TABLE}/seats/(?P<seat>\d+)/stand-in")
async def _hand_over(request: Request) -> None:
    seat, level = int(request.values["seat"]), request.json.get("bot", seating.STAND_IN)
    await request.change(lambda table, asker: seating.handed_over(table, seat, level, asker, table.people_playing))


@_route(rf"DELETE {TABLE}/seats/(?P<seat>\d+)/stand-in")
async def _take_the_seat_back(request: Request) -> None:
    await request.change(lambda table, asker: seating.taken_back(table, int(request.values["seat"]), asker))


@_route(f"POST {TABLE}/rematch")
async def _rematch(request: Request) -> object:
    """The rematch may have begun already, or have been played, and others after it."""
    latest = finished = await request.table()
    with suppress(NoSuchTable):  # a game that has ended may have been deleted
        while latest.rematch:
            latest = await request.shelf.latest(latest.rematch)
    if latest is not finished and not latest.is_over:
        return {"id": latest.id, "waiting_for": []}
    await request.shelf.add(following := opening.rematch_of(finished, latest))

    def leading_on(table: Table) -> Table:
        return table if table.rematch == following.id else table.with_rematch(following.id)

    await request.shelf.change(latest.id, leading_on)
    return {"id": following.id, "waiting_for": []}


@_route(f"GET {TABLE}/record")
async def _record(request: Request) -> object:
    return records.record_of(await request.table()).to_json()


@_route(f"GET {TABLE}/finished")
async def _finished(request: Request) -> object:
    """Only a device has this route. A server adds its finished tables to a journal by itself."""
    table = await request.table()
    return {"game": finished_game(table, [number for number, seat in enumerate(table.seats) if seat.member])}


@_route(f"GET {TABLE}/hint")
async def _hint(request: Request) -> object:
    table = await request.table()
    view = coaching.view_to_advise(table, seat := seat_of(request.token, table))
    seed = zlib.crc32(f"{table.id} {seat} {table.prompts[seat]}".encode())  # asking again gives the same hint
    return await with_libraries(request.host, partial(coaching.hint, view, seed))


@_route("POST api/records")
async def _check_record(request: Request) -> object:
    return await with_libraries(request.host, partial(records.checked, request.body, request.values.get("game")))


@_route("POST api/records/position")
async def _position(request: Request) -> object:
    return await request.about_the_record(records.position, steps=0, seats=[])


@_route("POST api/records/next")
async def _continuation(request: Request) -> object:
    return await request.about_the_record(records.continuation, fill=False)


@_route("POST api/records/hint")
async def _hint_in_a_record(request: Request) -> object:
    return await request.about_the_record(coaching.hint_in, seat=None, steps=None)


@_route("POST api/records/choices")
async def _choices(request: Request) -> object:
    return await request.about_the_record(coaching.judged_choices, seat=0, start=0)


@_route("POST api/records/review")
async def _review(request: Request) -> object:
    return await request.about_the_record(coaching.review_part, seat=0, start=0)


@_route("POST api/daily/expert")
async def _experts_game(request: Request) -> object:
    game = _expert_games.find(request.json["game"], request.json["daily"], request.json["luck"])
    if game.result is None:
        game = await with_libraries(request.host, partial(expert_games.played_on, game, EXPERTS_CHOICES_IN_A_PART))
    return _expert_games.keep(game).to_json()


@_route("POST api/challenges")
async def _make_challenge(request: Request) -> object:
    return await request.about_the_record(links.make, luck="", seats=[], aids=[], answers=None)


@_route("POST api/challenges/read")
async def _read_challenge(request: Request) -> object:
    return await with_libraries(request.host, partial(links.read, request.json["link"]))


@_route("POST api/challenges/compare")
async def _compare_games(request: Request) -> object:
    return await request.about_the_record(comparison.compare, other=[], seat=0)
