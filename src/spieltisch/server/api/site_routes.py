"""The routes that concern no table."""

from fastapi import APIRouter, Request
from fastapi.responses import JSONResponse

from spieltisch.queries import catalogue as offered
from spieltisch.server.api import record_work
from spieltisch.server.api.callers import charge_for_a_computation, in_a_worker, services_of
from spieltisch.server.api.site_messages import Catalogue, Health, QrCode, WantedQrCode
from spieltisch.server.jobs.scheduler import Priority
from spieltisch.server.storage.store import prove_health

router = APIRouter()


@router.get("/healthz")
async def health(request: Request) -> Health:
    """Answers 200 if the server is running and can write to its database."""
    services = services_of(request)
    await services.database.write(prove_health)
    return Health(status="ok", compiled=services.scheduler.is_compiled)


@router.get("/api/games", response_model=Catalogue)
async def catalogue(request: Request) -> JSONResponse:
    """Lists the games with their options, and the bots.

    `casual` plays like a sensible beginner, and `skilled` like a practised player who still makes mistakes. `strong`
    has learned the game by playing it, and answers at once. `expert` also thinks ahead. `random` takes any legal step.
    """
    return JSONResponse(offered.catalogue(request.app.state.address))


@router.post("/api/qr")
async def qr_code(wanted: WantedQrCode, request: Request) -> QrCode:
    """Makes a QR code. It is a POST, so that a private link appears in no log of URLs."""
    charge_for_a_computation(request)
    return QrCode(rows=await in_a_worker(request, Priority.RECORD, record_work.qr_rows, wanted.text))
