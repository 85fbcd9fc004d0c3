"""Runs the server in this process."""

import errno
import socket
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack, suppress
from functools import partial

import uvicorn
from fastapi import FastAPI
from starlette.types import ASGIApp

from spieltisch.server.api.quiet_sockets import QuietSockets
from spieltisch.server.api.request_heads import LimitedHeads
from spieltisch.server.api.tunnel_gate import TunnelGate
from spieltisch.server.app import create_app
from spieltisch.server.garbage import Collector
from spieltisch.server.settings import CannotStart, Limits, Settings
from spieltisch.server.storage.addresses import default_url
from spieltisch.server.storage.database import open_database
from spieltisch.server.storage.store import Store
from spieltisch.server.tunnel import cloudflared

PING_SECONDS = 15
STALLED_SECONDS = 60


def serve(settings: Settings, on_ready: Callable[[str, str | None], None]) -> None:
    """Serves until interrupted. Once connections are taken, `on_ready` gets the page's address, and the tunnel's."""
    with ExitStack() as stack:
        listeners = [stack.enter_context(_listen(settings.host, settings.port))]
        port = listeners[0].getsockname()[1]
        store = Store(open_database(default_url() if settings.database is None else settings.database))
        app = create_app(store, settings, settings.shared_as and _address(settings.shared_as, port))
        public = None
        if settings.share_key is not None:
            listeners.append(stack.enter_context(_listen("127.0.0.1", 0)))
            public = stack.enter_context(_shared(app, listeners[-1].getsockname()))
        on_ready(_address(settings.host, port), public)
        run(app, listeners, settings.limits)


def _shared(app: FastAPI, entrance: tuple[str, int]) -> AbstractContextManager[str]:
    """The page's links use the tunnel's address for as long as it works."""
    app.add_middleware(TunnelGate, entrance)
    return cloudflared.tunnel(_address(*entrance).removesuffix("/"), partial(setattr, app.state, "address"))


def run(app: ASGIApp, listeners: list[socket.socket], limits: Limits) -> None:
    allow_many_files()
    config = uvicorn.Config(
        app,
        http=LimitedHeads,
        ws=QuietSockets,
        log_level="warning",
        access_log=False,
        timeout_graceful_shutdown=3,
        ws_max_size=limits.message_bytes,
        ws_ping_interval=PING_SECONDS,
        ws_ping_timeout=PING_SECONDS,
        ws_per_message_deflate=False,  # it would cost more memory than all else that a socket holds
    )
    _Server(config).run(sockets=listeners)


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config) -> None:
        super().__init__(config)
        self._garbage = Collector()

    async def on_tick(self, counter: int) -> bool:
        self._garbage.tick()
        return await super().on_tick(counter)


def allow_many_files() -> None:
    """Each socket is an open file, and the usual allowance is 256 or 1,024."""
    if sys.platform != "win32":
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (most, 10_240):  # macOS refuses its own maximum
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(now, wanted), most))
                return


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotStart(
                f"Port {port} is taken. If Spieltisch is running already, open {_address(host, port)}; "
                "otherwise choose another port with --port."
            ) from None
        raise CannotStart(f"Cannot listen on {host}, port {port}: {error.strerror}.") from None
    # asyncio does this only for sockets that it made itself; without it, each answer waits 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if hasattr(socket, "TCP_USER_TIMEOUT"):  # a client that has stopped reading cannot even be told to go
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, STALLED_SECONDS * 1000)
    return listener


def _address(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
