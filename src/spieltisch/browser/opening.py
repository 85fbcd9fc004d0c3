"""New tables on a device. They have no open seats and no clock, as everyone plays at one screen."""

import hashlib
from dataclasses import dataclass, field, replace
from typing import Any

from spieltisch.tables import seating
from spieltisch.tables.names import LONGEST_NAME, one_line
from spieltisch.tables.refusals import BadRequest, no_rematch_yet
from spieltisch.tables.seat import Seat
from spieltisch.tables.sources import Sources
from spieltisch.tables.table import Table

PREFIX = "device-"
"""By this, the page knows who has the table."""


@dataclass
class WantedSeat:
    name: str | None = None
    bot: str | None = None


@dataclass
class WantedTable:
    game: str
    seats: list[WantedSeat]
    options: dict[str, Any] = field(default_factory=dict)
    hints: bool = False
    takebacks: bool = True
    steps: list[str] = field(default_factory=list)
    turn_seconds: int | None = None


def new_table(body: dict[str, Any], sources: Sources) -> Table:
    """The same body gives the same id, so the request can be sent again."""
    seats = [_wanted_seat(number, **seat) for number, seat in enumerate(body["seats"])]
    terms = {name: body[name] for name in ("options", "hints", "takebacks", "steps") if name in body}
    table_id = _id_from(ascii(body))
    return seating.new_table(WantedTable(body["game"], seats, **terms), table_id, table_id, sources)


def rematch_of(table: Table, latest: Table) -> Table:
    """The same game again, with the tally of the `latest` one since. A bot takes the place of whoever has left."""
    if not table.is_over:
        raise no_rematch_yet()
    seats: list[Seat] = []
    for number, seat in enumerate(table.seats):
        person = Seat(seat.name, is_host=seat.is_host, member=seat.member)
        seats.append(person if seat.is_a_persons else seating.bot_seat(seats, number, seat.bot or seating.STAND_IN))
    kept = [number for number, seat in enumerate(table.seats) if not seat.has_left]
    winners = tuple(tuple(seat for seat in result if seat in kept) for result in latest.results)
    terms = replace(table.terms, earlier_winners=winners)
    return Table.opened(_id_from(latest.id), table.group, table.state.game, seats, terms, table.sources)


def _wanted_seat(number: int, name: str | None = None, bot: str | None = None) -> WantedSeat:
    if name is None and bot is not None:
        return WantedSeat(bot=bot)
    try:
        if len(name := one_line("a name", (name or "").strip())) > LONGEST_NAME:
            raise ValueError(f"a name has at most {LONGEST_NAME} characters")
    except ValueError as error:
        raise BadRequest(f"seats.{number}.name: {error}.", "bad_name", field=f"seats.{number}.name") from None
    return WantedSeat(name, bot)


def _id_from(seed: str) -> str:
    return PREFIX + hashlib.sha256(seed.encode()).hexdigest()[:24]
