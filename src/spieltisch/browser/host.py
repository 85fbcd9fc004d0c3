"""What the engine needs from the browser, and the refusals that only a device has."""

import sys
from collections.abc import Awaitable, Callable
from typing import Literal, Protocol, TypeVar

from spieltisch.tables.refusals import Refusal

DeviceCode = Literal["device_full", "device_failed", "engine_missing", "device_unreadable", "device_fault"]
"""`error_codes.clients` explains each."""
Written = Literal["stored", "conflict", "full", "failed"]
Result = TypeVar("Result")

PARTS = {"numpy": "numpy", "threadpoolctl": "numpy", "pysat": "solver"}
"""The part of the download that has each library. A game against `casual` needs none of them."""


class Host(Protocol):
    """Only text and numbers cross this border."""

    def read(self, table_id: str, known_version: int) -> Awaitable[str | None]:
        """JSON: the table's `head` (null if there is none) and its later `changes`. `None` if reading fails."""

    def write(self, version_before: int, head: str, changes: str) -> Awaitable[Written]:
        """Stores all or nothing, and only if the table is still at that version. A new table's is -1."""

    def load(self, part: str) -> Awaitable[bool]:
        """Makes a part's libraries ready to import. False if it cannot be downloaded."""


class DeviceTrouble(Refusal):
    status = 503

    def __init__(self, message: str, code: DeviceCode) -> None:
        super().__init__(message, code)


def storage_failed() -> DeviceTrouble:
    return DeviceTrouble("This browser's storage does not work.", "device_failed")


async def with_libraries(host: Host, work: Callable[[], Result]) -> Result:
    """Does the work, which must change nothing. If it needs a library, that is loaded and the work starts again."""
    loaded: set[str] = set()
    while True:
        try:
            return work()
        except ModuleNotFoundError as error:
            part = PARTS.get(error.name or "")
            if part is None or part in loaded:
                raise
        if not await host.load(part):
            raise DeviceTrouble("A part of the engine has not been downloaded yet.", "engine_missing")
        loaded.add(part)
        sys.path_importer_cache.clear()  # `invalidate_caches` needs parts of Python that the download leaves out
