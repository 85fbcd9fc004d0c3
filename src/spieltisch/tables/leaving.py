"""Closing a table, and leaving it."""

from collections.abc import Collection
from dataclasses import replace

from spieltisch.tables import proposals, seating
from spieltisch.tables.changes import Note
from spieltisch.tables.refusals import NotNow
from spieltisch.tables.seat import Seat
from spieltisch.tables.table import Ending, Table


def closed(table: Table, seat: int, own: Collection[int]) -> Table:
    """`own` are all the seats at the asker's device."""
    seating.must_host(table, seat, present=range(len(table.seats)))  # a host who is away keeps their table
    if table.ending == "closed":
        return table
    if table.has_started and any(each.is_a_persons and number not in own for number, each in enumerate(table.seats)):
        raise NotNow("Other people play here. Leave the table, or propose to abandon the game.", "others_play")
    return table.changed(Note(table.version + 1, "closed", seat), ending="closed", proposal=None)


def left(table: Table, number: int) -> Table:
    seats = [_given_up(table, seat) if place == number else seat for place, seat in enumerate(table.seats)]
    return _after_leaving(table, seats)


def told_of_removal(table: Table, members: Collection[str]) -> Table:
    removed = tuple(each for each in table.removed if each not in members)
    return table if removed == table.removed else table.reseated(table.seats, removed=removed)


def erased(table: Table, members: Collection[str]) -> Table:
    """Without anything that says who these were. The game stays whole."""
    seats = list(table.seats)
    for number, seat in enumerate(seats):
        if seat.member in members:
            after = _given_up(table, seat)
            anonymous = Seat(f"Player {number + 1}", stand_in=after.stand_in, has_left=True)
            seats[number] = after if after.is_open else anonymous
    return _after_leaving(told_of_removal(table, members), seats)


def _given_up(table: Table, seat: Seat) -> Seat:
    if table.is_over:  # a stand-in that stays with a seat says that its person left before the end
        return seat if seat.has_left else replace(seat, has_left=True, stand_in=None)
    if not table.has_started:
        return Seat()
    return replace(seat, has_left=True, is_host=False, has_timed_out=False, stand_in=seat.stand_in or seating.STAND_IN)


def _after_leaving(table: Table, seats: list[Seat]) -> Table:
    """Once nobody is playing, the game waits for those who are away. Once nobody is left at all, it ends."""
    staying = [seat for seat in seats if seat.is_a_persons]
    if table.people_playing and not table.is_over and all(seat.stand_in for seat in staying):
        seats = [replace(seat, was_replaced=True) if seat.is_a_persons else seat for seat in seats]
    table = proposals.settled(table.reseated(seats))
    if table.is_over or staying or (table.terms.opened_by_a_screen and not table.has_started):
        return table
    what: Ending = "abandoned" if table.has_started else "closed"
    return table.changed(Note(table.version + 1, what), ending=what, proposal=None)
