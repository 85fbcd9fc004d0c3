"""Who has tried a daily game. An attempt is a table, and its player's row in `members` names the day and the game."""

from collections.abc import Collection
from typing import NamedTuple

import sqlalchemy as sa

from spieltisch.server.people.credentials import Credential, Device
from spieltisch.server.people.group import not_a_member
from spieltisch.server.storage import device_rows, member_rows
from spieltisch.server.storage.schema import changes, members, seats, tables
from spieltisch.server.storage.transactions import Conflict
from spieltisch.tables.daily import OWN_SEAT
from spieltisch.tables.refusals import NotAllowed
from spieltisch.tables.table import Outcome, Table


class Attempt(NamedTuple):
    table: str
    outcome: Outcome | None
    name: str


class MembersResult(NamedTuple):
    member: str
    name: str
    portrait: str | None
    colour: str | None
    yours: bool
    scores: list[int]
    winners: list[int]


def first_table(connection: sa.Connection, device: Device, day: str, game: str) -> str | None:
    person = device_rows.owner(connection, device)
    attempt = _first_attempts(connection, [person], day, game).get(person)
    return attempt.table if attempt else None


def add_attempt(connection: sa.Connection, table: Table, day: str) -> None:
    """The founding of the table's group has locked the person. Only a finished game may be a second attempt."""
    own, game = members.c.id == table.seats[OWN_SEAT].member, table.state.game.name
    person = connection.execute(sa.select(members.c.person).where(own)).scalar_one()
    if not table.is_over and _first_attempts(connection, [person], day, game):
        raise Conflict
    connection.execute(members.update().where(own), {"daily": _key(day, game)})


def results_in_group(
    connection: sa.Connection, group_id: str, credential: Credential, day: str, game: str
) -> list[MembersResult]:
    """Of the members who have finished their first attempt. The caller must be one of them."""
    own = member_rows.read_caller(connection, group_id, credential).members
    query = members.select().where(members.c.group_id == group_id, ~members.c.has_left).order_by("name", "id")
    rows = connection.execute(query).all()
    if not any(row.id in own for row in rows):
        raise not_a_member()
    results = []
    for person, attempt in _first_attempts(connection, {row.person for row in rows}, day, game).items():
        # People who share a device are one person here. The name on the seat tells which of them has played.
        row = max((row for row in rows if row.person == person), key=lambda row: row.name == attempt.name)
        if outcome := attempt.outcome:
            yours = any(each.id in own for each in rows if each.person == person)
            looks = row.name, row.portrait, row.colour
            results.append(MembersResult(row.id, *looks, yours, outcome.scores, outcome.winners))
    if not any(result.yours for result in results):
        raise NotAllowed("The others' results are shown once you have finished this daily game.", "not_played")
    return sorted(results, key=lambda result: (result.name, result.member))


def _first_attempts(connection: sa.Connection, persons: Collection[str], day: str, game: str) -> dict[str, Attempt]:
    """A page that gets no answer opens the game on its device, so a table that nobody has touched gives way."""
    has_moved = sa.exists().where(changes.c.table_id == tables.c.id, changes.c.author == "person")
    query = (
        sa.select(members.c.person, seats.c.name, *tables.c["id", "terms", "outcome"])
        .join_from(members, seats, seats.c.member == members.c.id)
        .join(tables, tables.c.id == seats.c.table_id)
        .where(members.c.person.in_(persons), members.c.daily == _key(day, game))
        .order_by((tables.c.is_over | has_moved).desc(), tables.c.created_at, tables.c.id)
    )
    found: dict[str, Attempt] = {}
    for row in connection.execute(query):
        if row.terms.daily:  # the same member sits at the rematches
            found.setdefault(row.person, Attempt(row.id, row.outcome, row.name))
    return found


def _key(day: str, game: str) -> str:
    return f"{day}/{game}"
