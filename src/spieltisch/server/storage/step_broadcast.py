"""The steps that have just been stored at a table. With them, the other processes need not read it again."""

from dataclasses import dataclass, replace
from datetime import datetime

from pydantic import TypeAdapter

from spieltisch.core.errors import IllegalStep
from spieltisch.server.storage.schema import Pending
from spieltisch.tables.changes import Author, Step
from spieltisch.tables.table import Table

LARGEST = 4000


@dataclass(frozen=True)
class Broadcast:
    follows: int
    """The version that the steps come after."""
    rules_revision: int
    steps: list[tuple[int, str, int | None, Author | None]]
    asked_at: datetime
    pending: Pending


_JSON = TypeAdapter(Broadcast)


def broadcast_of(before: Table, table: Table) -> str:
    """Empty unless only steps have happened, and the game goes on."""
    news = table.changes_since(before.version)
    steps = [(step.place, step.text, step.seat, step.author) for step in news if isinstance(step, Step)]
    if not steps or len(steps) < len(news) or table.is_over:
        return ""
    pending = Pending(table.clocks, table.kept_luck, table.proposal, table.time_left, table.is_clock_paused)
    text = _JSON.dump_json(Broadcast(before.version, table.rules_revision, steps, table.asked_at, pending))
    return text.decode() if len(text) <= LARGEST else ""


def after_broadcast(known: Table, text: str) -> Table | None:
    """`None` if it does not follow from this moment of the table."""
    broadcast = _JSON.validate_json(text)
    revisions = {broadcast.rules_revision, known.rules_revision, known.state.game.rules_revision}
    if broadcast.follows != known.version or len(revisions) > 1:
        return None
    steps = [Step(version, *step) for version, step in enumerate(broadcast.steps, known.version + 1)]
    try:
        progress = known.progress.after(steps)
    except IllegalStep:
        return None
    return replace(
        known,
        **vars(broadcast.pending),
        log=(*known.log, *steps),
        progress=progress,
        version=steps[-1].version,
        asked_at=broadcast.asked_at,
    )
