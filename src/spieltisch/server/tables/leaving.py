"""Closing a table, leaving it, and what a seat has to do with its person."""

from collections.abc import Callable, Collection
from dataclasses import replace

from spieltisch.server.tables import proposals, seating
from spieltisch.server.tables.changes import Note
from spieltisch.server.tables.refusals import NotNow
from spieltisch.server.tables.seat import Credential, Seat
from spieltisch.server.tables.table import Ending, Table


def closed(table: Table, token: Credential) -> Table:
    seat, own = table.seat_held_by(token), table.seats_held_by(token)
    seating.must_host(table, seat, present=range(len(table.seats)))  # a host who is away keeps their table
    if table.ending == "closed":
        return table
    if table.has_started and any(each.is_a_persons and number not in own for number, each in enumerate(table.seats)):
        raise NotNow("Other people play here. Leave the table, or propose to abandon the game.", "others_play")
    return table.changed(Note(table.version + 1, "closed", seat), ending="closed", proposal=None)


def left(table: Table, token: Credential) -> Table:
    """For someone who was removed from the lobby, this only says that they have been told."""
    if any(each.is_held_by(token) for each in table.removed) and not table.seats_held_by(token):
        return table.reseated(table.seats, removed=tuple(each for each in table.removed if not each.is_held_by(token)))
    number = table.seat_held_by(token)
    return _without_people(seating.with_seat(table, number, _given_up(table, table.seats[number])))


def erased(table: Table, person: str) -> Table:
    """Without anything that says who this was. The game stays whole."""
    seats = list(table.seats)
    for number, seat in enumerate(seats):
        if seat.person == person:
            after = _given_up(table, seat)
            seats[number] = (
                Seat() if after.is_open else Seat(f"Player {number + 1}", stand_in=after.stand_in, has_left=True)
            )
    removed = tuple(each for each in table.removed if each.person != person)
    return _without_people(proposals.settled(table.reseated(seats, removed=removed)))


def adopted(table: Table, token_hashes: Collection[str], person: str) -> Table:
    """A seat that has a person already keeps them."""
    return _each_seat(
        table,
        lambda seat: replace(seat, person=person) if seat.token_hash in token_hashes and not seat.person else seat,
    )


def without_tokens(table: Table, person: str) -> Table:
    return _each_seat(table, lambda seat: replace(seat, token_hash=None) if seat.person == person else seat)


def with_token(table: Table, number: int, asker: int, token_hash: str) -> Table:
    return seating.with_seat(table, number, replace(seating.own_seat(table, number, asker), token_hash=token_hash))


def _each_seat(table: Table, edit: Callable[[Seat], Seat]) -> Table:
    return table.reseated([edit(seat) for seat in table.seats])


def _given_up(table: Table, seat: Seat) -> Seat:
    if table.is_over:  # a stand-in that stays with a seat says that its person left before the end
        return seat if seat.has_left else replace(seat, has_left=True, stand_in=None)
    if not table.has_started:
        return Seat()
    return replace(seat, has_left=True, is_host=False, has_timed_out=False, stand_in=seat.stand_in or seating.STAND_IN)


def _without_people(table: Table) -> Table:
    """A table that the last person has left ends."""
    if table.is_over or any(seat.is_a_persons for seat in table.seats):
        return table
    what: Ending = "abandoned" if table.has_started else "closed"
    return table.changed(Note(table.version + 1, what), ending=what, proposal=None)
