"""Puts the server together: the API, the page and the answers to errors."""

import mimetypes
from functools import partial
from importlib.metadata import version

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.staticfiles import StaticFiles
from starlette.types import ASGIApp, Receive, Scope, Send

from spieltisch.page import WEB
from spieltisch.queries.expert_games import ExpertGames
from spieltisch.server.api import (
    challenge_routes,
    coach_routes,
    cookie_routes,
    daily_routes,
    description,
    group_routes,
    journal_routes,
    metrics,
    notice_routes,
    page_routes,
    people_routes,
    problems,
    record_routes,
    screen_routes,
    seat_routes,
    site_routes,
    socket_routes,
    table_routes,
    talk_routes,
)
from spieltisch.server.api.guards import Guard, charging_for_answers
from spieltisch.server.api.messages import Problem
from spieltisch.server.api.quotas import Quotas
from spieltisch.server.services import Services
from spieltisch.server.settings import Settings
from spieltisch.server.storage.store import Store


def create_app(store: Store, settings: Settings, address: str | None = None) -> FastAPI:
    """`address` is where others on the network reach us."""
    services = Services(store, settings)
    app = FastAPI(
        title="Spieltisch",
        version=version("spieltisch"),
        lifespan=lambda _: services.running(),
        docs_url=None,  # FastAPI's documentation pages load their scripts from another host
        redoc_url=None,
        redirect_slashes=False,  # behind a proxy, a redirect would lose the path's prefix
    )
    app.state.services, app.state.quotas = services, Quotas(services.limits)
    app.state.address, app.state.expert_games = address, ExpertGames()
    if settings.metrics:
        app.add_api_route("/metrics", partial(metrics.report, services, app.state.quotas), include_in_schema=False)
    # The first is matched soonest, and takes the steps.
    for_play = table_routes, socket_routes, seat_routes, record_routes, coach_routes, challenge_routes, site_routes
    for_people = people_routes, group_routes, talk_routes, screen_routes, notice_routes, cookie_routes, daily_routes
    for part in (*for_play, *for_people, journal_routes):
        app.include_router(part.router, responses={"4XX": {"model": Problem}, "5XX": {"model": Problem}})
    app.include_router(page_routes.router)
    mimetypes.add_type("text/javascript", ".js")  # Windows' registry can say otherwise, and modules would not load
    app.mount("/web", StaticFiles(directory=WEB))
    app.add_middleware(_mostly_compressed, app.state.quotas)
    app.add_middleware(Guard, services.limits, app.state.quotas)
    problems.add_handlers(app)
    description.complete(app)
    return app


def _mostly_compressed(app: ASGIApp, quotas: Quotas) -> ASGIApp:
    """Compressing the history would make each step dearer than the one before. Packs are compressed already."""
    compressed = GZipMiddleware(charging_for_answers(app, quotas), compresslevel=5)

    async def either(scope: Scope, receive: Receive, send: Send) -> None:
        await (app if scope.get("path", "").endswith(("/steps", ".pack")) else compressed)(scope, receive, send)

    return either
