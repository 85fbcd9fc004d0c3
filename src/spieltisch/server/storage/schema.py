"""The database as the latest migration leaves it."""

import sqlalchemy as sa

metadata = sa.MetaData()


def _part_of_a_table(name: str, *columns: sa.schema.SchemaItem) -> sa.Table:
    return sa.Table(
        name,
        metadata,
        sa.Column("table_id", sa.Text, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        *columns,
    )


tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("options", sa.JSON, nullable=False),
    sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
    # A change is stored only if this is still the version that it was made from. That orders a table's changes.
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("terms", sa.JSON, nullable=False),
    sa.Column("reseated_in", sa.Integer, nullable=False),
    sa.Column("rematch", sa.Text),
    sa.Column("asked_at", sa.DateTime(timezone=True)),
    sa.Column("rules_revision", sa.Integer, nullable=False),
    sa.Column("outcome", sa.JSON(none_as_null=True)),
    # These let a server find work, and abandoned tables, without replaying any game.
    sa.Column("is_over", sa.Boolean, nullable=False),
    sa.Column("changed_at", sa.DateTime(timezone=True)),
    sa.Column("due_at", sa.DateTime(timezone=True)),  # with a lease: when that runs out
    sa.Column("leased_by", sa.Text),
    sa.Column("failures", sa.Integer, nullable=False),
    sa.Column("is_set_aside", sa.Boolean, nullable=False),
    sa.Index("tables_by_due_at", "due_at"),
    sa.Index("tables_by_is_over", "is_over"),
)
seats = _part_of_a_table(
    "seats",
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("bot", sa.Text),
    sa.Column("token_hash", sa.Text),
    sa.Column("is_host", sa.Boolean, nullable=False),
    sa.Column("stand_in", sa.Text),
)
# A change's number is the version that it led to. Revision 2 kept only steps, so its tables have gaps.
changes = _part_of_a_table(
    "changes",
    sa.Column("kind", sa.Text, nullable=False),
    sa.Column("made_at", sa.DateTime(timezone=True), nullable=False),
    # Nearly every change is a step, so steps have columns of their own.
    sa.Column("place", sa.Integer),
    sa.Column("text", sa.Text),
    sa.Column("seat", sa.Integer),
    sa.Column("author", sa.Text),
    sa.Column("facts", sa.JSON(none_as_null=True)),
)
