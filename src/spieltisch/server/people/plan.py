"""A group's next game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from spieltisch.core.errors import BadOption
from spieltisch.tables import seating
from spieltisch.tables.characters import with_bots_named
from spieltisch.tables.seat import Seat
from spieltisch.tables.table import Terms


@dataclass(frozen=True)
class PlannedSeat:
    """A seat in the next game. It has a `member`'s id, or a `bot`'s level and perhaps the name of its `character`."""

    member: str | None = None
    bot: str | None = None
    character: str | None = None


@dataclass(frozen=True)
class Plan:
    game: str
    options: dict[str, Any]
    """Without `players`."""
    seats: tuple[PlannedSeat, ...]
    turn_seconds: int | None = None
    hints: bool = False
    takebacks: bool = True


def once_more(game: str, options: dict[str, Any], seats: Sequence[Seat], terms: Terms) -> Plan:
    """The same game with the same characters. A bot takes the place of whoever has left."""
    planned = tuple(map(_planned, with_bots_named(seats)))
    return Plan(game, without_players(options), planned, terms.turn_seconds, terms.hints, terms.takebacks)


def seats_for(plan: Plan, members: Mapping[str, Seat]) -> list[Seat]:
    """`members` has each member's seat by their id. A bot takes the place of whoever is not among them."""
    return with_bots_named(
        [
            members.get(seat.member or "") or Seat(seat.character or "", seat.bot or seating.STAND_IN)
            for seat in plan.seats
        ]
    )


def completed(plan: Plan, members: Mapping[str, Seat]) -> Plan:
    """The plan with the seats that its table would have."""
    return replace(plan, seats=tuple(map(_planned, seats_for(plan, members))))


def with_member(plan: Plan, member: str) -> Plan:
    """Seats the member in a bot's place, or else in a further seat if the game has room."""
    place = next((number for number, seat in enumerate(plan.seats) if seat.bot), len(plan.seats))
    seats = (*plan.seats[:place], PlannedSeat(member), *plan.seats[place + 1 :])
    try:
        seating.game_for(plan.game, plan.options, len(seats))
    except BadOption:
        return plan
    return replace(plan, seats=seats)


def without_players(options: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in options.items() if name != "players"}


def _planned(seat: Seat) -> PlannedSeat:
    if seat.bot:
        return PlannedSeat(bot=seat.bot, character=seat.name)
    return PlannedSeat(seat.member) if seat.is_a_persons else PlannedSeat(bot=seating.STAND_IN)
