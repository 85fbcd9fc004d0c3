"""The database as the latest migration leaves it."""

from collections.abc import Mapping
from dataclasses import dataclass, fields

import sqlalchemy as sa

from spieltisch.server.people.plan import Plan
from spieltisch.server.storage.columns import Document, Moment
from spieltisch.tables.clocks import Clock, TimeLeft
from spieltisch.tables.kept_luck import KeptLuck
from spieltisch.tables.table import Outcome, Proposal, Terms

metadata = sa.MetaData()


@dataclass(frozen=True)
class Pending:
    """What a table has under way. Most have none of it."""

    clocks: Mapping[int, Clock]
    kept_luck: tuple[KeptLuck, ...]
    proposal: Proposal | None
    time_left: TimeLeft | None = None
    is_clock_paused: bool = False


def _belongs_to(name: str, parent: str, primary_key: bool = False) -> sa.Column[str]:
    key = sa.ForeignKey(f"{parent}.id", ondelete="CASCADE")
    return sa.Column(name, sa.Text, key, nullable=False, primary_key=primary_key, index=not primary_key)


def _looks() -> list[sa.Column[str]]:
    return [sa.Column("portrait", sa.Text), sa.Column("colour", sa.Text)]


def _part_of_a_table(name: str, *columns: sa.schema.SchemaItem) -> sa.Table:
    return sa.Table(
        name,
        metadata,
        _belongs_to("table_id", "tables", primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        *columns,
    )


tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("options", sa.JSON, nullable=False),
    sa.Column("created_at", Moment, nullable=False),
    # A change is stored only if this is still the version that it was made from. That orders a table's changes.
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("terms", Document(Terms), nullable=False),
    sa.Column("reseated_in", sa.Integer, nullable=False),
    sa.Column("rematch", sa.Text),
    sa.Column("asked_at", Moment),
    sa.Column("rules_revision", sa.Integer, nullable=False),
    sa.Column("outcome", Document(Outcome)),
    sa.Column("ending", sa.Text),
    sa.Column("pending", Document(Pending)),
    sa.Column("group_id", sa.Text, nullable=False),
    sa.Column("tallied", sa.JSON(none_as_null=True)),  # the entries that it has added to its group's tally
    # These let a server find work, and abandoned tables, without replaying any game.
    sa.Column("is_over", sa.Boolean, nullable=False),
    sa.Column("changed_at", Moment),
    sa.Column("due_at", Moment),  # with a lease: when that runs out
    sa.Column("leased_by", sa.Text),
    sa.Column("failures", sa.Integer, nullable=False),
    sa.Column("is_set_aside", sa.Boolean, nullable=False),
    sa.Column("are_hints_noted", sa.Boolean, nullable=False),  # not at a table from before revision 10
    sa.Index("tables_by_due_at", "due_at"),
    sa.Index("tables_by_is_over", "is_over"),
    sa.Index("tables_by_group", "group_id", "created_at"),
    sa.Index("tables_in_play_by_group", "group_id", "is_over"),
)
seats = _part_of_a_table(
    "seats",
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("bot", sa.Text),
    sa.Column("member", sa.Text, index=True),
    sa.Column("is_host", sa.Boolean, nullable=False),
    sa.Column("stand_in", sa.Text),
    sa.Column("has_timed_out", sa.Boolean, nullable=False),
    sa.Column("has_left", sa.Boolean, nullable=False),
    sa.Column("was_replaced", sa.Boolean, nullable=False),
    *_looks(),
)
removed = _part_of_a_table("removed", sa.Column("member", sa.Text, index=True))
# The seats that have had a hint. That is no change of the table, so it leaves the version as it is.
hints = _part_of_a_table("hints")
# A change's number is the version that it led to. Revision 2 kept only steps, so its tables have gaps.
changes = _part_of_a_table(
    "changes",
    sa.Column("kind", sa.Text, nullable=False),
    sa.Column("made_at", Moment, nullable=False),
    # Nearly every change is a step, so steps have columns of their own.
    sa.Column("place", sa.Integer),
    sa.Column("text", sa.Text),
    sa.Column("seat", sa.Integer),
    sa.Column("author", sa.Text),
    sa.Column("facts", sa.JSON(none_as_null=True)),
)

people = sa.Table(
    "people",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("name", sa.Text),
    sa.Column("link_hash", sa.Text, index=True),
    sa.Column("created_at", Moment, nullable=False),
    *_looks(),
    sa.Column("journal_items", sa.BigInteger, nullable=False, default=0),
    sa.Column("journal_bytes", sa.BigInteger, nullable=False, default=0),
)
devices = sa.Table(
    "devices",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    _belongs_to("person", "people"),
    sa.Column("token_hash", sa.Text, nullable=False, index=True, unique=True),
    sa.Column("label", sa.Text),
    sa.Column("added_at", Moment, nullable=False),
    sa.Column("seen_at", Moment, nullable=False),
)
# Tokens that a person has ended, so that their browsers can be told to delete what they keep.
ended_devices = sa.Table(
    "ended_devices",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),  # the hash of the token
    sa.Column("ended_at", Moment, nullable=False),
)
journal = sa.Table(
    "journal",
    metadata,
    _belongs_to("person", "people", primary_key=True),
    sa.Column("kind", sa.Text, primary_key=True),
    sa.Column("key", sa.Text, primary_key=True),
    sa.Column("serial", sa.BigInteger, nullable=False),  # rises with each change of the person's journal
    sa.Column("size", sa.Integer, nullable=False),  # what it counts against the person's limit, in bytes
    sa.Column("value", sa.Text),  # JSON, or null once the item has been removed
    sa.Index("journal_by_serial", "person", "serial", "size"),
)
mutes = sa.Table(
    "mutes",
    metadata,
    _belongs_to("person", "people", primary_key=True),
    sa.Column("speaker", sa.Text, primary_key=True),
)

groups = sa.Table(
    "groups",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("version", sa.Integer, nullable=False),  # orders its changes, as a table's does
    sa.Column("key", sa.Text, nullable=False),
    sa.Column("invite_hash", sa.Text),
    sa.Column("invite_leads_here", sa.Boolean, nullable=False),
    sa.Column("shelved", sa.JSON, nullable=False),  # the ids of the unfinished tables that it does not wait for
    sa.Column("plan", Document(Plan)),
    sa.Column("agreed", sa.JSON, nullable=False),
)
members = sa.Table(
    "members",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    _belongs_to("group_id", "groups"),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("is_host", sa.Boolean, nullable=False),
    sa.Column("is_new", sa.Boolean, nullable=False),
    sa.Column("has_left", sa.Boolean, nullable=False, default=False),  # the row stays while a table names it
    # The two ways to prove that one is this member: any device of the person, and the member's own token.
    sa.Column("person", sa.Text),
    sa.Column("token_hash", sa.Text, index=True),
    sa.Column("token_device", sa.Text),  # the person's only device that knows the token; without it, any may
    sa.Column("token_moves", sa.Boolean, nullable=False, default=False),  # made for a seat link, to hand the member on
    *_looks(),
    sa.Column("read_up_to", Moment),  # when the last line that they have read was said
    sa.Column("daily", sa.Text),  # for whoever plays a daily game: its date and its game, as in "2027-01-31/NAME"
    sa.Column("played_at", Moment),  # orders the person's groups; null for a member who has always been alone
    sa.Index("members_by_daily", "person", "daily"),
    sa.Index("members_by_group", "person", "group_id"),
    sa.Index("members_by_token", "person", "token_hash"),
    sa.Index("members_by_play", "person", "played_at", "group_id"),
)
tallies = sa.Table(
    "tallies",
    metadata,
    _belongs_to("group_id", "groups", primary_key=True),
    *[sa.Column(name, sa.Text, primary_key=True) for name in ("member", "bot", "game", "figure")],
    sa.Column("number", sa.Integer, nullable=False),
)
listings = sa.Table(
    "listings",
    metadata,
    sa.Column("member", sa.Text, primary_key=True),
    sa.Column("table_id", sa.Text, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True, index=True),
    sa.Column("person", sa.Text),
    sa.Column("is_listed", sa.Boolean, nullable=False),  # not once the member has left the table
    sa.Column("is_over", sa.Boolean, nullable=False),
    sa.Column("awaits_journal", sa.Boolean, nullable=False),
    sa.Column("changed_at", Moment, nullable=False),
    sa.Index("listings_to_list", "person", "is_listed", "is_over", "changed_at", "table_id"),
    sa.Index("listings_to_enter", "person", "awaits_journal", "changed_at", "table_id"),
)
screens = sa.Table(
    "screens",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),  # the hash of its token
    sa.Column("group_id", sa.Text, sa.ForeignKey("groups.id", ondelete="CASCADE"), index=True),
    sa.Column("attached_at", Moment),
    sa.Column("code", sa.Text, index=True, unique=True),
    sa.Column("code_ends_at", Moment),
)
talk = sa.Table(
    "talk",
    metadata,
    _belongs_to("group_id", "groups", primary_key=True),
    sa.Column("spectators_of", sa.Text, primary_key=True),  # a table's id, or empty for the members' own talk
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("speaker", sa.Text, nullable=False, index=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("at", Moment, nullable=False),
    sa.Column("phrase", sa.Text),
    sa.Column("text", sa.Text),
    sa.Column("table", sa.Text),
    sa.Column("seat", sa.Integer),
    sa.Column("member", sa.Text),
)

push_key = sa.Table("push_key", metadata, sa.Column("secret", sa.Text, primary_key=True))
subscriptions = sa.Table(
    "subscriptions",
    metadata,
    _belongs_to("device", "devices", primary_key=True),
    sa.Column("person", sa.Text, nullable=False, index=True),
    sa.Column("endpoint", sa.Text, nullable=False, index=True),
    sa.Column("p256dh", sa.Text, nullable=False),
    sa.Column("auth", sa.Text, nullable=False),
    sa.Column("language", sa.Text, nullable=False),
)
# Without foreign keys: a device that is being revoked must not fail another's step. Every row ends with its reason.
notices = sa.Table(
    "notices",
    metadata,
    sa.Column("device", sa.Text, primary_key=True),
    sa.Column("table_id", sa.Text, primary_key=True),
    sa.Column("reason", sa.Text, primary_key=True),
    sa.Column("due_at", Moment, nullable=False),
    sa.Column("failures", sa.Integer, nullable=False),
)

housekeeping = sa.Table(
    "housekeeping",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),  # there is one row
    sa.Column("seen_at", Moment, nullable=False),  # the clock at retention's last round
    sa.Column("reckoned_at", Moment, nullable=False),  # the time that retention then went by
    sa.Column("checked_at", Moment, nullable=False),  # written to see whether writing works
    sa.Column("codes_rested_at", Moment),  # when the shared limit on screens' codes is whole again
)


def columns_for(kind: type, table: sa.Table) -> list[sa.Column[object]]:
    """Those that hold a dataclass's fields."""
    return [table.c[field.name] for field in fields(kind)]
