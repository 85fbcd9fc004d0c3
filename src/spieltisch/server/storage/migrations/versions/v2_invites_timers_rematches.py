"""Invites, stand-ins, the turn timer, rematches and retention."""

from datetime import UTC, datetime

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.add_column("tables", sa.Column("version", sa.Integer, nullable=False, server_default="0"))
    op.add_column("tables", sa.Column("terms", sa.JSON, nullable=False, server_default="{}"))
    op.add_column("tables", sa.Column("reseated_in", sa.Integer, nullable=False, server_default="0"))
    op.add_column("tables", sa.Column("rematch", sa.Text))
    op.add_column("tables", sa.Column("is_over", sa.Boolean, nullable=False, server_default=sa.false()))
    for moment in ("asked_at", "changed_at", "due_at"):
        op.add_column("tables", sa.Column(moment, sa.DateTime(timezone=True)))
    op.add_column("seats", sa.Column("is_host", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("seats", sa.Column("stand_in", sa.Text))
    op.create_index("tables_by_due_at", "tables", ["due_at"])
    op.create_index("tables_by_is_over", "tables", ["is_over"])

    # Every table is due now: the server then replays it once, and notes whether it is over.
    times = "asked_at = :now, changed_at = :now, due_at = :now"
    steps = "(SELECT count(*) FROM steps WHERE table_id = tables.id)"
    now = sa.bindparam("now", datetime.now(UTC), sa.DateTime(timezone=True))
    op.execute(sa.text(f"UPDATE tables SET {times}, version = {steps}").bindparams(now))
    op.execute("UPDATE seats SET is_host = (token_hash IS NOT NULL)")
