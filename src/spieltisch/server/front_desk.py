"""The routes that concern no table."""

import asyncio

import segno
from fastapi import APIRouter, Request

from spieltisch.bots import BOTS
from spieltisch.core.build import COMPILED
from spieltisch.games import GAMES
from spieltisch.server.callers import PROBLEMS, host_of
from spieltisch.server.guards import address_of
from spieltisch.server.messages import Catalogue, Health, Offered, QrCode, WantedQrCode

REQUESTS_WORTH_A_QR_CODE = 100

router = APIRouter(responses=PROBLEMS)


@router.get("/healthz")
async def health(request: Request) -> Health:
    """Whether the server and its database answer."""
    clerk = host_of(request).clerk
    await clerk.call(clerk.store.check)
    return Health(status="ok", compiled=COMPILED)


@router.get("/api/games")
async def catalogue(request: Request) -> Catalogue:
    """The games with their options, and the bots."""
    games = [
        Offered(name=name, title=game.title, options=[option.to_json() for option in game.known_options])
        for name, game in GAMES.items()
    ]
    return Catalogue(games=games, bots=list(BOTS), address=request.app.state.address)


@router.post("/api/qr")
async def qr_code(wanted: WantedQrCode, request: Request) -> QrCode:
    """A POST, so that a private link stays out of every log of URLs."""
    host_of(request).quotas.requests.spend(address_of(request.scope), REQUESTS_WORTH_A_QR_CODE)
    matrix = (await asyncio.to_thread(segno.make_qr, wanted.text)).matrix
    return QrCode(rows=["".join(map(str, row)) for row in matrix])
