"""A token leads to one device, and a seat knows whether others have given it to a bot."""

import sqlalchemy as sa
from alembic import op

revision = "6"
down_revision = "5"


def upgrade() -> None:
    # Two processes could each store a resent request. The one that came first stays.
    op.execute(
        "DELETE FROM devices WHERE EXISTS (SELECT 1 FROM devices AS other WHERE other.token_hash = devices.token_hash"
        " AND (other.added_at, other.id) < (devices.added_at, devices.id))"
    )
    op.drop_index("ix_devices_token_hash", "devices")
    op.create_index("ix_devices_token_hash", "devices", ["token_hash"], unique=True)
    op.add_column("seats", sa.Column("was_replaced", sa.Boolean, nullable=False, server_default=sa.false()))
