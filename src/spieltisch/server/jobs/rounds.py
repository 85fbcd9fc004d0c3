"""What a process does over and over."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from datetime import timedelta
from typing import NoReturn

from spieltisch.server.storage.async_store import AsyncStore
from spieltisch.server.tables.refusals import Unavailable
from spieltisch.server.tables.table import now

RETRY_SECONDS = 0.5

log = logging.getLogger(__name__)


async def every(seconds: float, chore: Callable[[], Awaitable[None]]) -> NoReturn:
    """A chore that fails is soon tried again, and logged once until it has worked."""
    failing = False
    while True:
        try:
            await chore()
            failing = False
        except Exception as error:
            if not failing:
                log.warning("%s", error, exc_info=not isinstance(error, Unavailable))
            failing = True
        await asyncio.sleep(RETRY_SECONDS if failing else seconds)


async def delete_abandoned(database: AsyncStore, retention_days: int) -> None:
    if retention_days:
        await database.call(database.store.delete_abandoned, now() - timedelta(days=retention_days))
