"""Who sits where: from the request for a table to its stand-ins. Sent twice, each change of a seat acts once."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from datetime import timedelta
from typing import Any, Protocol

from spieltisch.bots import BOTS
from spieltisch.core.errors import unknown_name
from spieltisch.core.game import Game
from spieltisch.games import load
from spieltisch.records import Record
from spieltisch.tables import daily, proposals
from spieltisch.tables.changes import Note
from spieltisch.tables.characters import CHARACTERS, character_of, free_name, with_bots_named
from spieltisch.tables.clocks import Clock
from spieltisch.tables.fixed_luck import with_brought_luck, with_secret_luck
from spieltisch.tables.refusals import BadRequest, NotAllowed, NotNow, game_over, no_such_seat
from spieltisch.tables.seat import Seat
from spieltisch.tables.sources import Sources
from spieltisch.tables.table import Table, Terms

STAND_IN = "casual"
PATIENCE = timedelta(minutes=2)
"""Without a clock, whoever keeps the table waiting for longer counts as absent, even with the page open."""
TIME_TO_INVITE = timedelta(minutes=5)
"""A host's phone drops its socket while they pass the link on in another app."""
REMOVED_KEPT = 20


class WantedSeat(Protocol):
    name: str | None
    bot: str | None
    character: str | None
    portrait: str | None
    colour: str | None


class WantedTable(Protocol):
    game: str
    options: dict[str, Any]
    turn_seconds: int | None
    hints: bool
    takebacks: bool
    steps: list[str]
    luck: str | None
    daily: str | None

    @property
    def seats(self) -> Sequence[WantedSeat]: ...


def new_table(request: WantedTable, table_id: str, group: str, sources: Sources, is_finished: bool = False) -> Table:
    """A group's first table. Each named seat is a new member's, and a host's.

    `is_finished` is for a game that was played to its end somewhere else. The caller checks its luck.
    """
    if request.daily is None:
        game = game_for(request.game, request.options, len(request.seats))
        seats = _wanted_seats(request, group)
        terms = _ordinary_terms(request, game, seats, sources)
    else:
        game = load(request.game)
        terms = _daily_terms(request, game, request.daily, is_finished)
        seats = daily.seats_for(game, request.daily, _wanted_seats(request, group))
    start = Record(game.name, game.options, [], request.steps).replay()
    if is_finished and not (start.is_over and all(not seat.is_open for seat in seats)):
        raise BadRequest("Only a game that was played to its end, with every seat taken, can be added.", "not_over")
    if start.is_over and not is_finished:
        raise BadRequest("These steps finish the game, so there is nothing to play on from.", "game_over")
    return Table.opened(table_id, group, game, with_bots_named(seats), terms, sources, Record.of(start).steps)


def _wanted_seats(request: WantedTable, group: str) -> list[Seat]:
    seats: list[Seat] = []
    for number, wanted in enumerate(request.seats):
        if wanted.bot is not None and wanted.name:
            message = f"Seat {number} needs either a name or a bot, or neither if it is to stay open."
            raise BadRequest(message, "name_and_bot", seat=number)
        if wanted.name:
            person = Seat(wanted.name, is_host=True, member=f"{group}-{number}")
            seats.append(replace(person, portrait=wanted.portrait, colour=wanted.colour))
        else:
            seats.append(Seat() if wanted.bot is None else wanted_bot(number, wanted.bot, wanted.character))
    return seats


def _ordinary_terms(request: WantedTable, game: Game, seats: Sequence[Seat], sources: Sources) -> Terms:
    terms = Terms(request.turn_seconds, request.hints, takebacks=request.takebacks)
    if request.luck is not None:
        return with_brought_luck(terms, request.luck, seats)
    return terms if request.steps else with_secret_luck(terms, game, seats, sources)


def _daily_terms(request: WantedTable, game: Game, day: str, is_finished: bool) -> Terms:
    if load(request.game, **request.options).options != game.options:
        raise daily.not_daily("it is played by the default rules", "options")
    unwanted = {
        "luck": request.luck is not None,
        "hints": request.hints,
        "turn_seconds": request.turn_seconds,
        "steps": request.steps and not is_finished,
    }
    if field := next((name for name, is_given in unwanted.items() if is_given), None):
        raise daily.not_daily(f"it takes no '{field}'", field)
    return Terms(luck=daily.luck_of(game, day), daily=day)


def game_for(name: str, options: dict[str, Any], seats: int) -> Game:
    game = load(name, **{"players": seats, **options})
    if game.players != seats:
        message = f"There are {seats} seats, but the option 'players' is {game.players}."
        raise BadRequest(message, "wrong_seat_count", seats=seats, players=game.players)
    return game


# Before the start


def as_guest(table: Table, wanted: Seat) -> Seat:
    """Nobody should have to touch the screen that has opened a table, so the first to come is its host."""
    is_first = table.terms.opened_by_a_screen and not any(seat.member for seat in table.seats)
    return replace(wanted, is_host=is_first)


def joined(table: Table, guest: Seat, own: Collection[str] = (), version: int | None = None) -> Table:
    """The guest takes the first open seat. `own` are the members that they have been here before."""
    must_be_open(table)
    if table.seats_of(own):
        return table
    for number, seat in enumerate(table.seats):
        if seat.is_open:
            if version is not None and version < table.reseated_in:
                raise _seats_changed(table)
            return with_seat(table, number, guest, removed=tuple(each for each in table.removed if each not in own))
    raise NotNow("The table is full.", "table_full")


def may_host(table: Table, seat: int, present: Collection[int]) -> bool:
    """Any guest may act as a host if there is none, or if they have left."""
    hosts = {number for number, each in enumerate(table.seats) if each.is_host}
    return seat in hosts or not hosts or (hosts.isdisjoint(present) and _waited(table) > TIME_TO_INVITE)


def filled(
    table: Table, number: int, level: str, asker: int, present: Collection[int], character: str | None = None
) -> Table:
    seat = _seat(table, number)
    must_host(table, asker, present)
    must_be_open(table)
    if seat.bot == level:
        return table
    if not seat.is_open:
        raise NotNow(f"Seat {number} is taken.", "seat_taken", seat=number)
    return with_seat(table, number, bot_seat(table.seats, number, level, character))


def cleared(table: Table, number: int, asker: int, present: Collection[int], version: int | None) -> Table:
    seat = _seat(table, number)
    must_be_open(table)
    if version not in (None, table.version) and not seat.is_open:
        raise _seats_changed(table)
    if table.has_started:
        raise NotNow("The game has started. A bot can stand in for whoever has left.", "already_started")
    if seat.is_host:
        raise NotAllowed("A host's seat cannot be cleared.", "host_stays")
    if number != asker:
        must_host(table, asker, present)
        if seat.member:
            return with_seat(table, number, Seat(), removed=(*table.removed, seat.member)[-REMOVED_KEPT:])
    return with_seat(table, number, Seat())


# During the game


def absent(table: Table, present: Collection[int]) -> list[int]:
    """The seats that the others may hand to a bot. Where there is a clock, that alone hands seats over."""
    if not table.prompts or table.terms.turn_seconds:
        return []
    dawdling = table.prompts if _waited(table) > PATIENCE else {}
    return [number for number in table.people_playing if number not in present or number in dawdling]


def handed_over(table: Table, number: int, level: str, asker: int, present: Collection[int]) -> Table:
    seat = _seat(table, number)
    if not table.prompts:
        raise game_over() if table.is_over else NotNow("The game has not started.", "not_started")
    if seat.played_by:
        return table
    if table.terms.daily:
        raise NotAllowed("No bot may stand in at a daily game.", "no_stand_in")
    if number != asker and number not in absent(table, present):
        raise NotNow(f"Seat {number} does not count as absent.", "not_absent", seat=number)
    if number != asker and level != STAND_IN:
        raise NotAllowed(f"Only its owner can give a seat to another bot than '{STAND_IN}'.", "owner_only", seat=number)
    return with_seat(table, number, replace(seat, stand_in=known_bot(level, number), was_replaced=number != asker))


def taken_back(table: Table, number: int, asker: int) -> Table:
    seat = own_seat(table, number, asker)
    return with_seat(table, number, replace(seat, stand_in=None, has_timed_out=False, was_replaced=False))


def with_profile(table: Table, number: int, asker: int, profile: Mapping[str, Any]) -> Table:
    """`profile` has any of a seat's `name`, `portrait` and `colour`."""
    return with_seat(table, number, replace(own_seat(table, number, asker), **profile))


def timed_out(table: Table, grace: timedelta = timedelta()) -> Table:
    """Bots stand in for those whose time is up. With some `grace` left after an outage, they get that time instead."""
    now = table.sources.now()
    late = [number for number, deadline in table.deadlines.items() if deadline <= now]
    if late and grace > timedelta():
        extended = {number: Clock(table.clocks[number].place, now + grace, is_extended=True) for number in late}
        return table.changed(Note(table.version + 1, "extended"), clocks={**table.clocks, **extended})
    seats = [
        replace(seat, stand_in=STAND_IN, has_timed_out=True) if number in late else seat
        for number, seat in enumerate(table.seats)
    ]
    return proposals.settled(table.reseated(seats))


def with_clocks_in_bounds(table: Table) -> Table:
    """After the server's clock has gone back, nobody has more time than a choice allows."""
    latest = table.sources.now() + timedelta(seconds=table.terms.turn_seconds or 0)
    ahead = [number for number, deadline in table.deadlines.items() if deadline > latest]
    wound = {number: Clock(table.clocks[number].place, latest) for number in ahead}
    return table.changed(Note(table.version + 1, "wound"), clocks={**table.clocks, **wound}) if wound else table


def with_seat(table: Table, number: int, seat: Seat, **fields: Any) -> Table:
    seats = [*table.seats[:number], seat, *table.seats[number + 1 :]]
    return proposals.settled(table.reseated(seats, **fields))  # it may have waited for this seat alone


def own_seat(table: Table, number: int, asker: int) -> Seat:
    seat = _seat(table, number)
    if number != asker:
        raise NotAllowed("Only a seat's owner can do that.", "owner_only", seat=number)
    return seat


def _waited(table: Table) -> timedelta:
    return table.sources.now() - table.asked_at


def must_be_open(table: Table) -> None:
    if table.ending == "closed":
        raise NotNow("The host has closed this table.", "table_closed")


def _seats_changed(table: Table) -> NotNow:
    return NotNow("The seats have changed meanwhile.", "seats_changed", version=table.version)


def _seat(table: Table, number: int) -> Seat:
    if not 0 <= number < len(table.seats):
        raise no_such_seat(len(table.seats))
    return table.seats[number]


def must_host(table: Table, asker: int, present: Collection[int]) -> None:
    if not may_host(table, asker, present):
        raise NotAllowed("Only the host can do that.", "host_only")


def bot_seat(others: Sequence[Seat], number: int, level: str, character: str | None = None) -> Seat:
    seat = wanted_bot(number, level, character)
    return replace(seat, name=free_name(level, seat.name, others))


def wanted_bot(number: int, level: str, character: str | None) -> Seat:
    """Its name is still only a wish, and may be empty."""
    if character is not None and character_of(character) is None:
        error = unknown_name("character", character, CHARACTERS, code="unknown_character")
        raise BadRequest(f"Seat {number}: {error}", "unknown_character", seat=number, **error.facts)
    return Seat(character or "", known_bot(level, number))


def known_bot(level: str, number: int) -> str:
    if level not in BOTS:
        error = unknown_name("bot", level, BOTS, code="unknown_bot")
        raise BadRequest(f"Seat {number}: {error}", "unknown_bot", seat=number, **error.facts)
    return level
