"""A seat names only its member, and the member alone has a token and a person. A group can set a game aside."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "8"
down_revision = "7"

# Whoever had been dropped from a group, or had sat in a lobby that was closed, was known only by their seats.
ADD_FORMER_MEMBERS = """
INSERT INTO members (id, group_id, name, token_hash, person, is_host, is_new, has_left)
SELECT member, max(group_id), max(name), max(token_hash), max(person), false, false, true
FROM seats JOIN tables ON tables.id = table_id
WHERE member IS NOT NULL AND NOT EXISTS (SELECT 1 FROM members WHERE members.id = member)
GROUP BY member
"""
# A member's seats could have different tokens. The one that leads to a game in play goes on working.
IN_PLAY = """
FROM seats JOIN tables ON tables.id = table_id
WHERE member = members.id AND NOT is_over AND seats.token_hash IS NOT NULL
"""
KEEP_TOKENS_IN_PLAY = (
    f"UPDATE members SET token_hash = (SELECT max(seats.token_hash) {IN_PLAY}) WHERE EXISTS (SELECT 1 {IN_PLAY})"
)
# The page offered a seat link only at a shared device.
MARK_SEAT_LINKS = """
UPDATE members SET token_moves = true WHERE token_hash IS NOT NULL AND EXISTS (
    SELECT 1 FROM members AS other
    WHERE other.group_id = members.group_id AND other.person = members.person AND other.id <> members.id)
"""
REMOVED = "SELECT table_id, number, token_hash, person, group_id FROM removed JOIN tables ON tables.id = table_id"
ADD_REMOVED_MEMBER = """
INSERT INTO members (id, group_id, name, token_hash, person, is_host, is_new, has_left)
VALUES (:member, :group_id, '', :token_hash, :person, false, false, true)
"""
NAME_REMOVED_MEMBER = "UPDATE removed SET member = :member WHERE table_id = :table_id AND number = :number"


def upgrade() -> None:
    for name in ("has_left", "token_moves"):
        op.add_column("members", sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("members", sa.Column("token_device", sa.Text))
    op.add_column("removed", sa.Column("member", sa.Text))
    op.create_index("ix_seats_member", "seats", ["member"])
    op.create_index("ix_removed_member", "removed", ["member"])
    for statement in (ADD_FORMER_MEMBERS, KEEP_TOKENS_IN_PLAY, MARK_SEAT_LINKS):
        op.execute(statement)
    connection = op.get_bind()
    for row in connection.execute(sa.text(REMOVED)).mappings().all():
        values = {**row, "member": secrets.token_urlsafe(18)}
        for statement in (ADD_REMOVED_MEMBER, NAME_REMOVED_MEMBER):
            connection.execute(sa.text(statement), values)
    for index, table in (
        ("ix_seats_token_hash", "seats"),
        ("ix_seats_person", "seats"),
        ("ix_removed_person", "removed"),
    ):
        op.drop_index(index, table)
    for table in ("seats", "removed"):
        with op.batch_alter_table(table) as batch:
            batch.drop_column("token_hash")
            batch.drop_column("person")

    op.add_column("groups", sa.Column("shelved", sa.JSON, nullable=False, server_default="[]"))
    op.add_column("groups", sa.Column("invite_leads_here", sa.Boolean, nullable=False, server_default=sa.false()))
    op.execute("UPDATE groups SET invite_leads_here = first_invite_hash IS NOT NULL")
    op.execute("ALTER TABLE groups RENAME COLUMN first_invite_hash TO invite_hash")
    groups = sa.table("groups", sa.column("id"), sa.column("invite_hash"))
    tables = sa.table("tables", sa.column("group_id"), sa.column("terms", sa.JSON))
    own = sa.select(sa.func.max(tables.c.terms["invite_hash"].as_string())).where(tables.c.group_id == groups.c.id)
    op.execute(groups.update().values(invite_hash=sa.func.coalesce(groups.c.invite_hash, own.scalar_subquery())))
