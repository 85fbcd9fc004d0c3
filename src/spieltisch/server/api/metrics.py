"""What a process tells Prometheus. docs/host/upkeep.md lists it."""

from contextlib import suppress

from fastapi import Response
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector
from prometheus_client.exposition import generate_latest

from spieltisch.server.api.quotas import Quotas
from spieltisch.server.refusals import StoreFailure
from spieltisch.server.services import Services

REGISTRY = CollectorRegistry()
ProcessCollector(registry=REGISTRY)

STEP_SECONDS = Histogram("spieltisch_step_seconds", "From a step's arrival to its answer.", registry=REGISTRY)
REFUSALS = Counter("spieltisch_refusals", "Of requests and sockets.", ["code"], registry=REGISTRY)
TABLES = Gauge("spieltisch_tables", "In this process's memory, or unfinished anywhere.", ["kind"], registry=REGISTRY)
SOCKETS = Gauge("spieltisch_sockets", "Open at this process.", registry=REGISTRY)
WAITING = Gauge("spieltisch_waiting", "Work that waits for its turn.", ["queue"], registry=REGISTRY)
SEARCHING = Gauge("spieltisch_busy_workers", "Worker processes that are searching.", registry=REGISTRY)
DATABASE_UP = Gauge("spieltisch_database_up", "Whether the database has just answered.", registry=REGISTRY)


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
