"""People have a journal, hints leave a trace, removed devices are remembered, and a member may play a daily game."""

import sqlalchemy as sa
from alembic import op

revision = "10"
down_revision = "9"


def upgrade() -> None:
    op.create_table(
        "journal",
        sa.Column("person", sa.Text, sa.ForeignKey("people.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("kind", sa.Text, primary_key=True),
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("serial", sa.BigInteger, nullable=False),
        sa.Column("size", sa.Integer, nullable=False),
        sa.Column("value", sa.Text),
    )
    op.create_index("journal_by_serial", "journal", ["person", "serial", "size"])
    op.create_table(
        "hints",
        sa.Column("table_id", sa.Text, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
    )
    op.add_column("tables", sa.Column("are_hints_noted", sa.Boolean, nullable=False, server_default=sa.false()))
    op.create_table(
        "ended_devices",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("ended_at", sa.DateTime(timezone=True), nullable=False),
    )
    op.add_column("members", sa.Column("daily", sa.Text))
    op.create_index("members_by_daily", "members", ["person", "daily"])
