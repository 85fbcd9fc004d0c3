"""People and their devices; groups and their talk; endings, clocks and proposals."""

import secrets
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "4"
down_revision = "3"

MOMENT = sa.DateTime(timezone=True)


def _belongs_to(name: str, parent: str, primary_key: bool = False) -> sa.Column[str]:
    key = sa.ForeignKey(f"{parent}.id", ondelete="CASCADE")
    return sa.Column(name, sa.Text, key, nullable=False, primary_key=primary_key)


def upgrade() -> None:
    op.create_table(
        "people",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("name", sa.Text),
        sa.Column("link_hash", sa.Text, index=True),
        sa.Column("created_at", MOMENT, nullable=False),
    )
    op.create_table(
        "devices",
        sa.Column("id", sa.Text, primary_key=True),
        _belongs_to("person", "people"),
        sa.Column("token_hash", sa.Text, nullable=False, index=True),
        sa.Column("label", sa.Text),
        sa.Column("added_at", MOMENT, nullable=False),
        sa.Column("seen_at", MOMENT, nullable=False),
    )
    op.create_table("mutes", _belongs_to("person", "people", True), sa.Column("speaker", sa.Text, primary_key=True))
    groups = op.create_table(
        "groups",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("key", sa.Text, nullable=False),
        sa.Column("first_invite_hash", sa.Text),
        sa.Column("plan", sa.JSON),
        sa.Column("agreed", sa.JSON, nullable=False),
    )
    members = op.create_table(
        "members",
        sa.Column("id", sa.Text, primary_key=True),
        _belongs_to("group_id", "groups"),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("token_hash", sa.Text, index=True),
        sa.Column("person", sa.Text, index=True),
        sa.Column("is_host", sa.Boolean, nullable=False),
        sa.Column("is_new", sa.Boolean, nullable=False),
    )
    op.create_table(
        "talk",
        _belongs_to("group_id", "groups", True),
        sa.Column("spectators_of", sa.Text, primary_key=True),
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("speaker", sa.Text, nullable=False, index=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("at", MOMENT, nullable=False),
        sa.Column("phrase", sa.Text),
        sa.Column("text", sa.Text),
        sa.Column("table", sa.Text),
        sa.Column("seat", sa.Integer),
    )
    op.create_table(
        "removed",
        _belongs_to("table_id", "tables", True),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("token_hash", sa.Text),
        sa.Column("person", sa.Text, index=True),
    )
    op.add_column("tables", sa.Column("group_id", sa.Text, nullable=False, server_default=""))
    op.add_column("tables", sa.Column("ending", sa.Text))
    op.add_column("tables", sa.Column("pending", sa.JSON))
    for name in ("person", "member"):
        op.add_column("seats", sa.Column(name, sa.Text))
    for name in ("has_timed_out", "has_left"):
        op.add_column("seats", sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false()))
    for table, column in [
        *[("devices", "person"), ("members", "group_id"), ("tables", "group_id")],
        *[("seats", "person"), ("seats", "token_hash")],
    ]:
        op.create_index(f"ix_{table}_{column}", table, [column])
    _form_groups(op.get_bind(), groups, members)


def _form_groups(connection: sa.Connection, groups: sa.Table, members: sa.Table) -> None:
    """A table and its rematches become a group, and each token in it a member. No old invite leads to the group."""
    rematches: dict[str, str | None] = dict(connection.execute(sa.text("SELECT id, rematch FROM tables")).all())
    group_of: dict[str, str] = {}
    for first in rematches.keys() - rematches.values():
        group, table = secrets.token_urlsafe(18), first
        while table in rematches:
            group_of[table], table = group, rematches[table] or ""
    held = sa.text("SELECT table_id, number, name, token_hash, is_host FROM seats WHERE token_hash IS NOT NULL")
    found: dict[tuple[str, str], dict[str, object]] = {}
    seated = []
    for table, number, name, token_hash, is_host in connection.execute(held).all():
        member = {"id": secrets.token_urlsafe(18), "group_id": group_of[table], "name": name, "token_hash": token_hash}
        member = found.setdefault((group_of[table], token_hash), member | {"is_host": bool(is_host), "is_new": False})
        seated.append({"table": table, "number": number, "member": member["id"]})
    fresh = [
        {"id": each, "version": 0, "key": secrets.token_urlsafe(18), "agreed": []} for each in {*group_of.values()}
    ]
    grouped = [{"table": table, "group": group} for table, group in group_of.items()]
    writes: list[tuple[sa.Executable, list[Any]]] = [
        (groups.insert(), fresh),
        (members.insert(), [*found.values()]),
        (sa.text("UPDATE tables SET group_id = :group WHERE id = :table"), grouped),
        (sa.text("UPDATE seats SET member = :member WHERE table_id = :table AND number = :number"), seated),
    ]
    for statement, rows in writes:
        if rows:
            connection.execute(statement, rows)
