"""Web Push: the server's key, subscriptions, and notices that have yet to be sent."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "5"
down_revision = "4"

P256_ORDER = 0xFFFFFFFF00000000FFFFFFFFFFFFFFFFBCE6FAADA7179E84F3B9CAC2FC632551


def upgrade() -> None:
    key = op.create_table("push_key", sa.Column("secret", sa.Text, primary_key=True))
    # Here, because processes that start together migrate in turn. A private key is any number below the order.
    op.bulk_insert(key, [{"secret": f"{1 + secrets.randbelow(P256_ORDER - 1):x}"}])
    op.create_table(
        "subscriptions",
        sa.Column("device", sa.Text, sa.ForeignKey("devices.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("person", sa.Text, nullable=False, index=True),
        sa.Column("endpoint", sa.Text, nullable=False, index=True),
        sa.Column("p256dh", sa.Text, nullable=False),
        sa.Column("auth", sa.Text, nullable=False),
        sa.Column("language", sa.Text, nullable=False),
    )
    op.create_table(
        "notices",
        sa.Column("device", sa.Text, primary_key=True),
        sa.Column("table_id", sa.Text, primary_key=True),
        sa.Column("reason", sa.Text, primary_key=True),
        sa.Column("due_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("failures", sa.Integer, nullable=False),
    )
