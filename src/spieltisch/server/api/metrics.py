"""What a process tells Prometheus. docs/reference/commands.md lists it."""

from contextlib import suppress

from fastapi import Response
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector
from prometheus_client.exposition import generate_latest

from spieltisch.server.api.quotas import Quotas
from spieltisch.server.refusals import StoreFailure
from spieltisch.server.services import Services

REGISTRY = CollectorRegistry()
ProcessCollector(registry=REGISTRY)

STEP_SECONDS = Histogram(
    "spieltisch_step_seconds", "The time from a step's arrival until it is stored.", registry=REGISTRY
)
REFUSALS = Counter(
    "spieltisch_refusals", "Refused requests and sockets, by their error `code`.", ["code"], registry=REGISTRY
)
TABLES = Gauge(
    "spieltisch_tables",
    "The label `kind` is `in_memory` for the tables that this process has loaded, or `unfinished` for those in the "
    "whole database.",
    ["kind"],
    registry=REGISTRY,
)
SOCKETS = Gauge("spieltisch_sockets", "The sockets that are open at this process.", registry=REGISTRY)
WAITING = Gauge(
    "spieltisch_waiting",
    "Work that waits for its turn. The label `queue` is `awaited_bot`, `hint`, `record`, `review` or "
    "`unattended_bot` for jobs of the workers, `paced` for other work that no player waits for, or `write` "
    "for writes to the database.",
    ["queue"],
    registry=REGISTRY,
)
SEARCHING = Gauge("spieltisch_busy_workers", "The worker processes that are busy.", registry=REGISTRY)
DATABASE_UP = Gauge(
    "spieltisch_database_up", "1 if the database has just answered, and otherwise 0.", registry=REGISTRY
)


async def report(services: Services, quotas: Quotas) -> Response:
    DATABASE_UP.set(0)
    with suppress(StoreFailure):
        TABLES.labels("unfinished").set(await services.database.call(services.database.store.count_unfinished))
        DATABASE_UP.set(1)
    TABLES.labels("in_memory").set(len(list(services.rooms)))
    SOCKETS.set(quotas.sockets.count)
    SEARCHING.set(len(services.scheduler.running))
    for priority, turns in services.scheduler.waiting.items():
        WAITING.labels(priority.name.lower()).set(len(turns))
    WAITING.labels("paced").set(len(services.rooms.pace.waiting))
    WAITING.labels("write").set(services.database.waiting_writes)
    return Response(generate_latest(REGISTRY), media_type=CONTENT_TYPE_LATEST)
