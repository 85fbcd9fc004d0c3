"""What a process does over and over."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from datetime import timedelta
from typing import NoReturn

from spieltisch.server.refusals import StoreFailure, Unavailable
from spieltisch.server.settings import Settings
from spieltisch.server.storage import retention
from spieltisch.server.storage.async_store import AsyncStore

RETRY_SECONDS = 0.5
LOBBY_DAYS = 180
REST_FOR_WORK = 3
"""Retention leaves the database to the players for so many times as long as it has just had it."""

log = logging.getLogger(__name__)


async def every(seconds: float, chore: Callable[[], Awaitable[None]]) -> NoReturn:
    """A chore that fails is soon tried again, and logged once until it has worked."""
    failing = False
    while True:
        try:
            await chore()
            failing = False
        except Exception as error:
            if not failing and not isinstance(error, StoreFailure):  # the store has logged that
                log.warning("%s", error, exc_info=not isinstance(error, Unavailable))
            failing = True
        await asyncio.sleep(RETRY_SECONDS if failing else seconds)


async def delete_expired(database: AsyncStore, settings: Settings) -> None:
    engine = database.store.engine
    today = await database.call(retention.reckoned_time, engine)
    lobby_days = LOBBY_DAYS if settings.retention_days is None else settings.retention_days
    periods = lobby_days, settings.retention_days, settings.finished_days
    since = [today - timedelta(days=days) if days else None for days in periods]
    sweep, started_at = retention.sweep(engine, *since), time.monotonic()
    while await database.call(lambda: next(sweep, False)):
        await asyncio.sleep(REST_FOR_WORK * (time.monotonic() - started_at))
        started_at = time.monotonic()
