"""New tables on a device. They have no open seats and no clock, as everyone plays at one screen."""

import hashlib
from dataclasses import dataclass, field, replace
from typing import Any

from spieltisch.tables import seating
from spieltisch.tables.characters import with_bots_named
from spieltisch.tables.fixed_luck import with_secret_luck
from spieltisch.tables.names import LONGEST_NAME, checked_line
from spieltisch.tables.refusals import no_rematch_yet
from spieltisch.tables.seat import Seat
from spieltisch.tables.sources import Sources
from spieltisch.tables.table import Table

PREFIX = "device-"
"""By this, the page knows who has the table."""


@dataclass
class WantedSeat:
    name: str | None = None
    bot: str | None = None
    character: str | None = None
    portrait: str | None = None
    colour: str | None = None


@dataclass
class WantedTable:
    game: str
    seats: list[WantedSeat]
    options: dict[str, Any] = field(default_factory=dict)
    hints: bool = False
    takebacks: bool = True
    steps: list[str] = field(default_factory=list)
    turn_seconds: int | None = None
    luck: str | None = None
    daily: str | None = None


def new_table(body: dict[str, Any], sources: Sources) -> Table:
    """The same body gives the same id, so the request can be sent again. A daily game has one id for each secret."""
    seats = [_checked(number, WantedSeat(**seat)) for number, seat in enumerate(body["seats"])]
    terms = {name: body[name] for name in ("options", "hints", "takebacks", "steps", "luck", "daily") if name in body}
    table_id = _id_from(ascii([body.get("secret"), body["game"], body["daily"]] if body.get("daily") else body))
    return seating.new_table(WantedTable(body["game"], seats, **terms), table_id, table_id, sources)


def rematch_of(table: Table, latest: Table) -> Table:
    """The same game again, with the tally of the `latest` one since. A bot takes the place of whoever has left."""
    if not table.is_over:
        raise no_rematch_yet()
    seats = with_bots_named([_once_more(seat) for seat in with_bots_named(table.seats)])
    games, wins = latest.tally
    kept = tuple(0 if seat.has_left else count for seat, count in zip(table.seats, wins, strict=True))
    terms = replace(table.terms, earlier_games=games, earlier_wins=kept)
    terms = with_secret_luck(terms, table.state.game, seats, table.sources)
    table_id = _id_from(f"{latest.id} {latest.version}")  # a rematch that was deleted must not lend its id to the next
    return Table.opened(table_id, table.group, table.state.game, seats, terms, table.sources)


def checked_name(name: str, place: str) -> str:
    """`place` is the field of the request that holds it."""
    return checked_line(place, "a name", LONGEST_NAME, name, "bad_name")


def _checked(number: int, seat: WantedSeat) -> WantedSeat:
    if seat.name is None and seat.bot is not None:
        return seat
    return replace(seat, name=checked_name(seat.name or "", f"seats.{number}.name"))


def _once_more(seat: Seat) -> Seat:
    if seat.has_left:
        return Seat(bot=seating.STAND_IN)
    return replace(seat, stand_in=None, has_timed_out=False, was_replaced=False)


def _id_from(seed: str) -> str:
    return PREFIX + hashlib.sha256(seed.encode()).hexdigest()[:24]
