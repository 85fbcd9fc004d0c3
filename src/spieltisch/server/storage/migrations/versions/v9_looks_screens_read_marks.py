"""People have a portrait and a colour, screens show a group's games, and members have read the talk up to a line."""

import sqlalchemy as sa
from alembic import op

revision = "9"
down_revision = "8"


def upgrade() -> None:
    for table in ("people", "members", "seats"):
        for name in ("portrait", "colour"):
            op.add_column(table, sa.Column(name, sa.Text))

    op.create_table(
        "screens",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("group_id", sa.Text, sa.ForeignKey("groups.id", ondelete="CASCADE"), index=True),
        sa.Column("attached_at", sa.DateTime(timezone=True)),
        sa.Column("code", sa.Text, index=True, unique=True),
        sa.Column("code_ends_at", sa.DateTime(timezone=True)),
    )
    op.add_column("housekeeping", sa.Column("codes_rested_at", sa.DateTime(timezone=True)))

    op.add_column("talk", sa.Column("member", sa.Text))
    op.add_column("members", sa.Column("read_up_to", sa.DateTime(timezone=True)))
    # Only browsers knew what had been read. Without this, every old line would count as new.
    op.execute("UPDATE members SET read_up_to = (SELECT max(at) FROM talk WHERE talk.group_id = members.group_id)")
