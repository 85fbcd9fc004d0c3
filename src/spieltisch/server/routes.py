"""The HTTP API. The page uses nothing else."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response
from fastapi.requests import HTTPConnection
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from spieltisch.bots import BOTS
from spieltisch.core.build import COMPILED
from spieltisch.games import GAMES
from spieltisch.records import Record
from spieltisch.server import seating
from spieltisch.server.errors import NotNow, NoToken
from spieltisch.server.host import Host
from spieltisch.server.messages import Answer, Catalogue, Health, NewTable, Offered, Opened, Problem, Snapshot
from spieltisch.server.table import Table


async def _host(connection: HTTPConnection) -> Host:
    host: Host = connection.app.state.host
    return host


TheHost = Annotated[Host, Depends(_host)]


async def _table(table_id: str, host: TheHost) -> Table:
    return await host.latest(table_id)


TheTable = Annotated[Table, Depends(_table)]
Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


async def _seat(table: TheTable, bearer: Bearer, request: Request) -> int | None:
    if bearer is None and "authorization" in request.headers:
        raise NoToken("The Authorization header must read: Bearer TOKEN.")
    return table.seat_of(bearer.credentials if bearer else None)


CallersSeat = Annotated[int | None, Depends(_seat)]

router = APIRouter(responses={"4XX": {"model": Problem}, 503: {"model": Problem}})


@router.get("/healthz")
def health(request: Request) -> Health:
    """Whether the server and its database answer."""
    request.app.state.store.check()
    return Health(status="ok", compiled=COMPILED)


@router.get("/api/games")
async def catalogue() -> Catalogue:
    """The games with their options, and the bots."""
    games = [
        Offered(name=name, title=game.title, options=[option.to_json() for option in game.known_options])
        for name, game in GAMES.items()
    ]
    return Catalogue(games=games, bots=list(BOTS))


@router.post("/api/tables")
async def open_table(request: NewTable, host: TheHost) -> Opened:
    game = seating.game_for(request)
    seats, tokens = seating.seats_for(request)
    table = await host.open(game, seats)
    return Opened(id=table.id, tokens=tokens, invite=None)


@router.get("/api/tables/{table_id}")
async def look(table: TheTable, seat: CallersSeat) -> Snapshot:
    """The table as the token's seat sees it, or as a spectator does."""
    return Snapshot.of(table, seat)


@router.post("/api/tables/{table_id}/steps")
async def take_step(answer: Answer, table: TheTable, seat: CallersSeat, host: TheHost) -> Snapshot:
    """Answers a prompt. Success means that the step is stored."""
    if seat is None:
        raise NoToken("A step needs the seat's token, as Authorization: Bearer TOKEN.")
    return Snapshot.of(await host.answer(table, seat, str(answer.prompt), answer.step), seat)


@router.get("/api/tables/{table_id}/record")
async def record(table: TheTable, response: Response) -> dict[str, Any]:
    if not table.state.is_over:
        raise NotNow("The record shows every secret, so it waits until the game is over.")
    response.headers["Content-Disposition"] = f'attachment; filename="{table.state.game.name}-{table.id[:8]}.json"'
    return Record.of(table.state, [seat.name for seat in table.seats]).to_json()
