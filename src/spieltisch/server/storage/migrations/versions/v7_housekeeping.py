"""When a server last ran, so that retention need not trust the clock."""

from datetime import UTC, datetime

import sqlalchemy as sa
from alembic import op

revision = "7"
down_revision = "6"

MOMENTS = ("seen_at", "reckoned_at", "checked_at")


def upgrade() -> None:
    housekeeping = op.create_table(
        "housekeeping",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        *[sa.Column(name, sa.DateTime(timezone=True), nullable=False) for name in MOMENTS],
    )
    tables = sa.table("tables", sa.column("changed_at", sa.DateTime(timezone=True)))
    latest = op.get_bind().scalar(sa.select(sa.func.max(tables.c.changed_at))) or datetime.now(UTC)
    op.bulk_insert(housekeeping, [{"id": 1, **dict.fromkeys(MOMENTS, latest)}])
