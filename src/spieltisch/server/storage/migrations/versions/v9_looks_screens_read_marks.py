"""People have a portrait and a colour, screens show a group's games, and members have read the talk up to a line."""

import sqlalchemy as sa
from alembic import op

revision = "9"
down_revision = "8"


def upgrade() -> None:
    for table in ("people", "members", "seats"):
        for name in ("portrait", "colour"):
            op.add_column(table, sa.Column(name, sa.Text))
