"""Who sits where: from the request for a table to its rematch. Sent twice, each change of a seat acts once."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from itertools import count
from typing import Any, NamedTuple, Protocol

from spieltisch.bots import BOTS
from spieltisch.core.errors import unknown_name
from spieltisch.games import load
from spieltisch.server.tables.refusals import BadRequest, NotAllowed, NotNow, WrongToken, game_over, no_such_seat
from spieltisch.server.tables.seat import Seat, hash_of, new_secret
from spieltisch.server.tables.table import Table, Terms, now

STAND_IN = "casual"
PATIENCE = timedelta(minutes=2)
"""Whoever keeps the table waiting for longer counts as absent, even with the page open."""
LEISURELY_SECONDS = 3600
"""With a turn timer this long, nobody is expected to be connected, and the timer alone hands seats over."""
TIME_TO_INVITE = timedelta(minutes=5)
"""A host's phone drops its socket while they pass the link on in another app."""


class WantedSeat(Protocol):
    name: str | None
    bot: str | None


class WantedTable(Protocol):
    game: str
    options: dict[str, Any]
    turn_seconds: int | None
    hints: bool

    @property
    def seats(self) -> Sequence[WantedSeat]: ...


class Secrets(NamedTuple):
    """What leads to a new table. Only the hashes of its tokens and its invite are kept."""

    id: str
    tokens: list[str | None]
    invite: str | None


def new_table(request: WantedTable) -> tuple[Table, Secrets]:
    game = load(request.game, **{"players": len(request.seats), **request.options})
    if game.players != len(request.seats):
        message = f"There are {len(request.seats)} seats, but the option 'players' is {game.players}."
        raise BadRequest(message, "wrong_seat_count", seats=len(request.seats), players=game.players)
    seats: list[Seat] = []
    tokens = [new_secret() if wanted.name else None for wanted in request.seats]
    for number, (wanted, token) in enumerate(zip(request.seats, tokens, strict=True)):
        if wanted.bot is not None and wanted.name:
            message = f"Seat {number} needs either a name or a bot, or neither if it is to stay open."
            raise BadRequest(message, "name_and_bot", seat=number)
        if wanted.name and token:
            seats.append(Seat(wanted.name, token_hash=hash_of(token), is_host=True))
        else:
            seats.append(Seat() if wanted.bot is None else _bot_seat(seats, number, wanted.bot))
    invite = new_secret() if any(seat.is_open for seat in seats) else None
    terms = Terms(invite and hash_of(invite), request.turn_seconds, request.hints)
    table = Table.opened(new_secret(), game, seats, terms)
    return table, Secrets(table.id, tokens, invite)


def rematch_of(table: Table) -> Table:
    """The same game and group. Everyone's token holds there too."""
    if table.outcome is None:
        raise NotNow("A rematch waits until the game is over.", "not_over")
    seats = [replace(seat, stand_in=None) for seat in table.seats]
    winners = (*table.terms.earlier_winners, tuple(table.outcome.winners))
    terms = replace(table.terms, invite_hash=None, earlier_winners=winners)
    return Table.opened(new_secret(), table.state.game, seats, terms)


# Before the start


def joined(table: Table, invite: str, name: str, token: str) -> Table:
    if hash_of(invite) != table.terms.invite_hash:
        raise NotAllowed("This is not the invite to this table.", "wrong_invite")
    with suppress(WrongToken):
        table.seat_held_by(token)
        return table
    for number, seat in enumerate(table.seats):
        if seat.is_open:
            return _with(table, number, Seat(name, token_hash=hash_of(token)))
    raise NotNow("The table is full.", "table_full")


def may_host(table: Table, seat: int, present: Collection[int]) -> bool:
    """Any guest may act as a host if there is none, or if they have left."""
    hosts = {number for number, each in enumerate(table.seats) if each.is_host}
    return seat in hosts or not hosts or (hosts.isdisjoint(present) and now() - table.asked_at > TIME_TO_INVITE)


def filled(table: Table, number: int, level: str, asker: int, present: Collection[int]) -> Table:
    seat = _seat(table, number)
    _must_host(table, asker, present)
    if seat.bot == level:
        return table
    if not seat.is_open:
        raise NotNow(f"Seat {number} is taken.", "seat_taken", seat=number)
    return _with(table, number, _bot_seat(table.seats, number, level))


def cleared(table: Table, number: int, asker: int, present: Collection[int], version: int | None) -> Table:
    seat = _seat(table, number)
    if version not in (None, table.version) and not seat.is_open:
        raise NotNow("The seats have changed meanwhile.", "seats_changed", version=table.version)
    if table.has_started:
        raise NotNow("The game has started. A bot can stand in for whoever has left.", "already_started")
    if seat.is_host:
        raise NotAllowed("A host's seat cannot be cleared.", "host_stays")
    if number != asker:
        _must_host(table, asker, present)
    return _with(table, number, Seat())


# During the game


def absent(table: Table, present: Collection[int]) -> list[int]:
    """The seats that the others may hand to a bot."""
    if not table.prompts or (table.terms.turn_seconds or 0) >= LEISURELY_SECONDS:
        return []
    dawdling = table.prompts if now() - table.asked_at > PATIENCE else {}
    return [number for number in table.people_playing if number not in present or number in dawdling]


def handed_over(table: Table, number: int, level: str, asker: int, present: Collection[int]) -> Table:
    seat = _seat(table, number)
    if not table.prompts:
        raise game_over() if table.has_started else NotNow("The game has not started.", "not_started")
    if seat.played_by:
        return table
    if number != asker and number not in absent(table, present):
        raise NotNow(f"Seat {number} does not count as absent.", "not_absent", seat=number)
    if number != asker and level != STAND_IN:
        raise NotAllowed(f"Only its owner can give a seat to another bot than '{STAND_IN}'.", "owner_only", seat=number)
    return _with(table, number, replace(seat, stand_in=_known(level, number)))


def taken_back(table: Table, number: int, asker: int) -> Table:
    seat = _seat(table, number)
    if number != asker:
        raise NotAllowed("Only its owner can take a seat back.", "owner_only", seat=number)
    return _with(table, number, replace(seat, stand_in=None))


def timed_out(table: Table) -> Table:
    """Bots stand in for those whose time is up. One person stays, or the bots would finish the game by themselves."""
    if table.deadline is None or table.deadline > now():
        return table
    late = [number for number in table.people_playing if number in table.prompts][: len(table.people_playing) - 1]
    seats = enumerate(table.seats)
    return table.reseated([replace(seat, stand_in=STAND_IN) if number in late else seat for number, seat in seats])


def _with(table: Table, number: int, seat: Seat) -> Table:
    return table.reseated([*table.seats[:number], seat, *table.seats[number + 1 :]])


def _seat(table: Table, number: int) -> Seat:
    if not 0 <= number < len(table.seats):
        raise no_such_seat(len(table.seats))
    return table.seats[number]


def _must_host(table: Table, asker: int, present: Collection[int]) -> None:
    if not may_host(table, asker, present):
        raise NotAllowed("Only the host can do that.", "host_only")


def _bot_seat(others: Sequence[Seat], number: int, level: str) -> Seat:
    taken = {seat.name for seat in others}
    return Seat(next(name for index in count(1) if (name := f"Bot {index}") not in taken), _known(level, number))


def _known(level: str, number: int) -> str:
    if level not in BOTS:
        error = unknown_name("bot", level, BOTS, code="unknown_bot")
        raise BadRequest(f"Seat {number}: {error}", "unknown_bot", seat=number, **error.facts)
    return level
