"""Runs the server in this process."""

import errno
import socket
from collections.abc import Callable

import uvicorn

from spieltisch.server.app import create_app
from spieltisch.server.database import default_url, open_database
from spieltisch.server.errors import CannotStart
from spieltisch.server.store import Store

LARGEST_SOCKET_MESSAGE = 4096


def serve(host: str, port: int, database: str | None, on_ready: Callable[[str], None]) -> None:
    """Serves until interrupted. `on_ready` gets the page's address once connections are taken."""
    with _listen(host, port) as listener:
        app = create_app(Store(open_database(database or default_url())))
        config = uvicorn.Config(
            app, log_level="warning", ws_max_size=LARGEST_SOCKET_MESSAGE, timeout_graceful_shutdown=3
        )
        on_ready(_address(host, listener.getsockname()[1]))
        uvicorn.Server(config).run(sockets=[listener])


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
    return listener


def _address(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
