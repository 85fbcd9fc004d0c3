"""Reads what a device sends to its journal. For an import, a worker does that."""

from typing import NamedTuple

from spieltisch.server.api.journal_messages import JournalChanges
from spieltisch.server.api.record_bodies import read_message
from spieltisch.server.storage.journal_rows import Item, Row


class Upload(NamedTuple):
    after: int
    key: str | None
    rows: list[Row]


def read_upload(body: bytes) -> Upload:
    changes = read_message(body, JournalChanges)
    return Upload(changes.after, changes.key, [Row.of(Item(item.kind, item.key, item.value)) for item in changes.items])
