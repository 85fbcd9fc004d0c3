"""Records: whole games as JSON. They name their game, so they sit above the registry and not in `core`."""

from spieltisch.records.reading import BadRecord
from spieltisch.records.record import Record

__all__ = ["BadRecord", "Record"]
