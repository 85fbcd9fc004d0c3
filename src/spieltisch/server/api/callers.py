"""What a route needs to know of its caller."""

import asyncio
import secrets
from collections.abc import Callable, Sized
from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import Depends, Request
from fastapi.requests import HTTPConnection
from fastapi.security import HTTPBearer
from starlette.requests import ClientDisconnect

from spieltisch.server.api.guards import address_of
from spieltisch.server.api.quotas import Quotas
from spieltisch.server.api.tunnel_gate import is_from_the_host
from spieltisch.server.jobs.scheduler import Priority
from spieltisch.server.jobs.workers import Arguments, Result
from spieltisch.server.people.credentials import PREFIX, Caller, Credential, Device, hash_of
from spieltisch.server.refusals import NoToken
from spieltisch.server.services import Services
from spieltisch.server.storage.device_rows import locked_owner
from spieltisch.tables.refusals import NotAllowed
from spieltisch.tables.table import Table

REQUESTS_WORTH_A_COMPUTATION = 100
STEPS_WORTH_A_REQUEST = 5
FREE_HISTORY, EVENTS_WORTH_A_REQUEST = 1000, 100
LARGE_RECORD = 64 * 1024
"""In bytes. That is several times a long game."""


def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


def quotas_of(connection: HTTPConnection) -> Quotas:
    quotas: Quotas = connection.app.state.quotas
    return quotas


def device_token(connection: HTTPConnection) -> str:
    """The calling device's, without any seat's number."""
    return PREFIX + connection.headers["authorization"].split()[-1].split(".")[1]


def as_device(token: Credential) -> Device:
    if not isinstance(token, Device):
        raise NotAllowed("This needs a device's token, not a seat's.", "needs_a_person")
    return token


async def write_as(
    request: Request, device: Device, write: Callable[..., object], *arguments: object, **named: object
) -> None:
    """`write` gets the connection, the device's person and the rest. A device just removed is refused."""
    await services_of(request).database.write(
        lambda connection: write(connection, locked_owner(connection, device), *arguments, **named)
    )


def charge_for_a_computation(connection: HTTPConnection) -> None:
    quotas_of(connection).requests.spend(address_of(connection.scope), REQUESTS_WORTH_A_COMPUTATION)


def charge_for_steps(connection: HTTPConnection, steps: Sized) -> None:
    """For a table that starts from a record. The server holds the table, so no worker can replay and store these."""
    quotas_of(connection).requests.spend(address_of(connection.scope), len(steps) // STEPS_WORTH_A_REQUEST)


def charge_for_a_replay(connection: HTTPConnection, table: Table) -> None:
    """A takeback replays its game. A usual game is free."""
    charge_for_steps(connection, table.log[FREE_HISTORY:])


def charge_for_a_history(connection: HTTPConnection, table: Table) -> None:
    """For a socket, as `charging_for_answers` does for a request: a usual game is free, and a far longer one is not."""
    cost = max(0, table.version - FREE_HISTORY) / EVENTS_WORTH_A_REQUEST
    quotas_of(connection).requests.spend(address_of(connection.scope), cost)


async def in_a_worker(
    request: Request, priority: Priority, work: Callable[[*Arguments], Result], *arguments: *Arguments
) -> Result:
    """If the caller leaves before its turn has come, the work is dropped."""
    with quotas_of(request).jobs[priority].taken(address_of(request.scope)):
        working = asyncio.create_task(services_of(request).scheduler.run(priority, work, *arguments))
        leaving = asyncio.create_task(_until_gone(request))
        try:
            await asyncio.wait([working, leaving], return_when=asyncio.FIRST_COMPLETED)
            if not working.done():
                raise ClientDisconnect
            return working.result()
        finally:
            working.cancel()
            leaving.cancel()


async def work_on(
    request: Request, work: Callable[[bytes], Result], body: bytes, priority: Priority = Priority.RECORD
) -> Result:
    """A large body may take seconds, so it waits with the reviews."""
    return await in_a_worker(request, Priority.REVIEW if len(body) > LARGE_RECORD else priority, work, body)


async def _until_gone(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass


def check_key(connection: HTTPConnection, given: str | None) -> None:
    """A wrong guess is dear."""
    settings, guess = services_of(connection).settings, hash_of((given or "").strip())
    keys = [hash_of(key.strip()) for key in (settings.key, settings.share_key) if key is not None]
    if keys and not is_from_the_host(connection.scope) and not any(secrets.compare_digest(key, guess) for key in keys):
        charge_for_a_computation(connection)
        words = "This is not the server's key." if given else "To open a table here, you need the server's key."
        raise NotAllowed(words, "needs_key")


async def charge_for_a_table(connection: HTTPConnection) -> None:
    quotas_of(connection).new_tables.spend(address_of(connection.scope))
    database, limits = services_of(connection).database, services_of(connection).limits
    if await database.call(database.store.count_unfinished) >= limits.unfinished_tables:
        raise limits.reached("unfinished_tables")


@dataclass(frozen=True)
class AtTable:
    """A caller at the table that the request's path names."""

    services: Services
    table_id: str
    caller: Caller

    async def latest(self) -> tuple[Table, int]:
        """With the caller's seat. Like `change`, it refuses a caller who has none."""
        table = await self.services.rooms.latest(self.table_id)
        return table, self.caller.seat_at(table)

    async def change(self, edit: Callable[[Table, int], Table]) -> Table:
        return await self.services.rooms.change(self.table_id, lambda table: edit(table, self.caller.seat_at(table)))

    @property
    def present(self) -> list[int]:
        return self.services.presence.seats_at(self.table_id)


class _Bearer(HTTPBearer):
    def __init__(self, required: bool) -> None:
        super().__init__(scheme_name="HTTPBearer", auto_error=False)
        self._required = required

    async def __call__(self, request: HTTPConnection) -> Any:
        token = self._token(request)
        return token and await services_of(request).tokens.credential(token)

    def _token(self, request: HTTPConnection) -> str | None:
        header = request.headers.get("authorization")
        if header is None and not self._required:
            return None
        scheme, _, token = (header or "").partition(" ")
        if scheme.lower() != "bearer" or not token.strip():
            raise NoToken("This needs the seat's token, in the header Authorization: Bearer TOKEN.", "no_token")
        return token.strip()


class _AtTheTable(_Bearer):
    async def __call__(self, request: HTTPConnection, table_id: str) -> AtTable | None:  # type: ignore[override]
        services, token = services_of(request), self._token(request)
        return AtTable(services, table_id, await services.tokens.at_table(table_id, token)) if token else None


class _Device(_Bearer):
    """Where a device is optional, any other Authorization is passed over: it may be meant for a proxy."""

    async def __call__(self, request: HTTPConnection) -> Any:
        if not self._required and f" {PREFIX}" not in request.headers.get("authorization", ""):
            return None
        return as_device(await super().__call__(request))


Token = Annotated[Credential, Depends(_Bearer(required=True))]
Player = Annotated[AtTable, Depends(_AtTheTable(required=True))]
PlayerOrSpectator = Annotated[AtTable | None, Depends(_AtTheTable(required=False))]
OwnDevice = Annotated[Device, Depends(_Device(required=True))]
DeviceIfAny = Annotated[Device | None, Depends(_Device(required=False))]
OPTIONAL_TOKEN: dict[str, Any] = {"security": [{}]}
