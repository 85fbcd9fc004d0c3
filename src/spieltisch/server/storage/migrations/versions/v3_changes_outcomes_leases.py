"""A log of changes in place of the steps; outcomes with the revision of the rules; leases on due work."""

from contextlib import suppress

import sqlalchemy as sa
from alembic import op

from spieltisch.core.errors import BadOption, IllegalStep
from spieltisch.games import load

revision = "3"
down_revision = "2"

# A version counted the steps and the changes of seats, of which only the last is known by its number. The steps after
# that one keep the versions that clients have seen, and the rest are numbered from 1.
COPY_THE_STEPS = """
INSERT INTO changes (table_id, number, kind, made_at, place, text)
SELECT table_id,
       CASE WHEN nth + version - total > reseated_in THEN nth + version - total ELSE nth END,
       'step', taken_at, number, text
FROM (SELECT steps.*,
             row_number() OVER (PARTITION BY table_id ORDER BY number) AS nth,
             count(*) OVER (PARTITION BY table_id) AS total
      FROM steps) AS counted
JOIN tables ON tables.id = table_id
"""


def upgrade() -> None:
    op.create_table(
        "changes",
        sa.Column("table_id", sa.Text, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("made_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("place", sa.Integer),
        sa.Column("text", sa.Text),
        sa.Column("seat", sa.Integer),
        sa.Column("author", sa.Text),
        sa.Column("facts", sa.JSON),
    )
    op.execute(COPY_THE_STEPS)
    op.drop_table("steps")
    op.add_column("tables", sa.Column("rules_revision", sa.Integer, nullable=False, server_default="1"))
    op.add_column("tables", sa.Column("outcome", sa.JSON))
    op.add_column("tables", sa.Column("leased_by", sa.Text))
    op.add_column("tables", sa.Column("failures", sa.Integer, nullable=False, server_default="0"))
    op.add_column("tables", sa.Column("is_set_aside", sa.Boolean, nullable=False, server_default=sa.false()))
    _store_outcomes(op.get_bind())


def _store_outcomes(connection: sa.Connection) -> None:
    """Only the rules' first revision can say how these games ended. One that does not replay stays as it is."""
    finished = sa.text("SELECT id, game, options FROM tables WHERE is_over").columns(options=sa.JSON)
    steps = sa.text("SELECT text FROM changes WHERE table_id = :id ORDER BY place")
    store = sa.text("UPDATE tables SET outcome = :outcome WHERE id = :id")
    store = store.bindparams(sa.bindparam("outcome", type_=sa.JSON))
    for table_id, name, options in connection.execute(finished).all():
        with suppress(BadOption, IllegalStep):
            game = load(name, **options)
            state = game.replay(map(game.notation.parse, connection.scalars(steps, {"id": table_id}).all()))
            if state.is_over and game.rules_revision == 1:
                outcome = {"scores": state.scores, "winners": state.winners}
                connection.execute(store, {"id": table_id, "outcome": outcome})
