"""Groups keep a tally, people a list of their tables, and journals their size. So no request reads all past games."""

from collections import Counter, defaultdict

import sqlalchemy as sa
from alembic import op

from spieltisch.server.people.tally import entries_of
from spieltisch.tables.seat import Seat
from spieltisch.tables.table import Outcome

revision = "11"
down_revision = "10"

TABLES_AT_ONCE = 500
LIST = """
INSERT INTO listings (member, table_id, person, is_listed, is_over, awaits_journal, changed_at)
SELECT member, table_id, person, {is_listed}, is_over, {awaits_journal}, coalesce(changed_at, created_at)
FROM {rows} JOIN members ON members.id = member JOIN tables ON tables.id = table_id
WHERE true ON CONFLICT DO NOTHING
"""
IS_ENTERED = "EXISTS (SELECT 1 FROM journal WHERE journal.person = members.person AND kind = 'game' AND key = table_id)"
NOTE_PLAY = """
UPDATE members SET played_at = (SELECT max(changed_at) FROM tables WHERE tables.group_id = members.group_id)
WHERE NOT has_left AND EXISTS (
    SELECT 1 FROM members AS other
    WHERE other.group_id = members.group_id AND other.id <> members.id AND NOT other.has_left)
"""
MEASURE_JOURNALS = """
UPDATE people SET
    journal_items = (SELECT count(*) FROM journal WHERE person = people.id),
    journal_bytes = (SELECT coalesce(sum(size), 0) FROM journal WHERE person = people.id)
"""


def upgrade() -> None:
    op.drop_index("ix_tables_group_id", "tables")
    op.create_index("tables_by_group", "tables", ["group_id", "created_at"])
    op.create_index("tables_in_play_by_group", "tables", ["group_id", "is_over"])
    op.drop_index("ix_members_person", "members")
    op.add_column("members", sa.Column("played_at", sa.DateTime(timezone=True)))
    op.create_index("members_by_group", "members", ["person", "group_id"])
    op.create_index("members_by_token", "members", ["person", "token_hash"])
    op.execute(NOTE_PLAY)
    op.create_index("members_by_play", "members", ["person", "played_at", "group_id"])

    for name in ("journal_items", "journal_bytes"):
        op.add_column("people", sa.Column(name, sa.BigInteger, nullable=False, server_default="0"))
    op.execute(MEASURE_JOURNALS)

    op.create_table(
        "listings",
        sa.Column("member", sa.Text, primary_key=True),
        sa.Column("table_id", sa.Text, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True, index=True),
        sa.Column("person", sa.Text),
        *[sa.Column(name, sa.Boolean, nullable=False) for name in ("is_listed", "is_over", "awaits_journal")],
        sa.Column("changed_at", sa.DateTime(timezone=True), nullable=False),
    )
    op.execute(
        LIST.format(rows="seats", is_listed="NOT seats.has_left", awaits_journal=f"is_over AND NOT {IS_ENTERED}")
    )
    op.execute(LIST.format(rows="removed", is_listed="true", awaits_journal="false"))
    op.create_index("listings_to_list", "listings", ["person", "is_listed", "is_over", "changed_at", "table_id"])
    op.create_index("listings_to_enter", "listings", ["person", "awaits_journal", "changed_at", "table_id"])

    op.add_column("tables", sa.Column("tallied", sa.JSON))
    tallies = op.create_table(
        "tallies",
        sa.Column("group_id", sa.Text, sa.ForeignKey("groups.id", ondelete="CASCADE"), primary_key=True),
        *[sa.Column(name, sa.Text, primary_key=True) for name in ("member", "bot", "game", "figure")],
        sa.Column("number", sa.Integer, nullable=False),
    )
    _tally(op.get_bind(), tallies)
    _sum_up_earlier_winners(op.get_bind())


def _sum_up_earlier_winners(connection: sa.Connection) -> None:
    """Each table's terms listed the winners of every game before it, so a group's took the square of its games."""
    page = sa.text(
        "SELECT id, terms, (SELECT count(*) FROM seats WHERE table_id = tables.id) AS seats"
        " FROM tables WHERE id > :after ORDER BY id LIMIT :most"
    ).columns(terms=sa.JSON)
    store = sa.text("UPDATE tables SET terms = :terms WHERE id = :id").bindparams(sa.bindparam("terms", type_=sa.JSON))
    after = ""
    while rows := connection.execute(page, {"after": after, "most": TABLES_AT_ONCE}).all():
        after = rows[-1].id
        for table_id, terms, seats in rows:
            if isinstance(terms, dict) and (earlier := terms.pop("earlier_winners", None)):  # a broken row stays
                wins = [sum(seat in winners for winners in earlier) for seat in range(seats)]
                summed = terms | {"earlier_games": len(earlier), "earlier_wins": wins}
                connection.execute(store, {"id": table_id, "terms": summed})


def _tally(connection: sa.Connection, tallies: sa.Table) -> None:
    finished = sa.text(
        "SELECT id, group_id, game, terms, outcome FROM tables WHERE id > :after AND outcome IS NOT NULL"
        " AND EXISTS (SELECT 1 FROM groups WHERE groups.id = group_id) ORDER BY id LIMIT :most"
    ).columns(terms=sa.JSON, outcome=sa.JSON)
    their_seats = sa.text(
        "SELECT table_id, name, bot, member, stand_in, has_left FROM seats WHERE table_id IN :ids ORDER BY number"
    ).bindparams(sa.bindparam("ids", expanding=True))
    note = sa.text("UPDATE tables SET tallied = :tallied WHERE id = :id")
    note = note.bindparams(sa.bindparam("tallied", type_=sa.JSON))
    numbers: Counter[tuple[str, ...]] = Counter()
    after = ""
    while rows := connection.execute(finished, {"after": after, "most": TABLES_AT_ONCE}).all():
        after, seats, noted = rows[-1].id, defaultdict(list), []
        for seat in map(dict, connection.execute(their_seats, {"ids": [row.id for row in rows]}).mappings()):
            seats[seat.pop("table_id")].append(Seat(**seat))
        for row in (each for each in rows if each.outcome):  # it may be JSON's null
            is_from_a_record = isinstance(row.terms, dict) and row.terms.get("starts_at", 0) > 0
            entries = entries_of(row.game, seats[row.id], Outcome(**row.outcome), is_from_a_record)
            numbers.update((row.group_id, *entry) for entry in entries)
            noted.append({"id": row.id, "tallied": sorted(entries)})
        if noted:
            connection.execute(note, noted)
    names = "group_id", "figure", "game", "member", "bot", "number"
    op.bulk_insert(tallies, [dict(zip(names, (*key, number), strict=True)) for key, number in numbers.items()])
