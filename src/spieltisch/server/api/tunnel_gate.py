"""With `--share`, tells the host's requests from those that have come through the tunnel.

Both arrive from this machine. So the tunnel gets a port of its own, and no header can make its requests the host's.
"""

import re
from ipaddress import ip_address

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from spieltisch.server.api import problems
from spieltisch.server.api.guards import is_own_origin
from spieltisch.tables.refusals import Refusal

FROM_THE_HOST = "spieltisch.from_the_host"
ONLY_FOR_THE_HOST = ("/metrics",)
THIS_MACHINE = re.compile(r"(localhost|127(\.\d+){3}|\[::1\])(:\d+)?")
SET_BY_PROXIES = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip", "cf-connecting-ip")
UNKNOWN_GUEST = "tunnel"
"""The limits count all whose address Cloudflare has not told as one, and apart from the host."""


class TunnelGate:
    def __init__(self, app: ASGIApp, entrance: tuple[str, int]) -> None:
        self._app = app
        self._entrance = entrance

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._app
        if scope.get("server") == self._entrance:
            scope["client"] = (_address_of_guest(Headers(scope=scope)), 0)
            if scope["type"] == "http" and scope["path"].startswith(ONLY_FOR_THE_HOST):
                app = problems.response(Refusal("Not Found", "no_such_address"), 404)
        elif scope["type"] == "http":
            scope[FROM_THE_HOST] = _is_direct_and_local(scope)
        await app(scope, receive, send)


def is_from_the_host(scope: Scope) -> bool:
    """Never without `--share`."""
    return bool(scope.get(FROM_THE_HOST))


def _address_of_guest(headers: Headers) -> str:
    """Cloudflare sets this header itself, while X-Forwarded-For begins with whatever the guest has sent."""
    try:
        return str(ip_address(headers.get("cf-connecting-ip", "")))
    except ValueError:
        return UNKNOWN_GUEST


def _is_direct_and_local(scope: Scope) -> bool:
    """Not passed on by a proxy on this machine, and not sent by another site's page in the host's browser."""
    headers = Headers(scope=scope)
    return (
        not any(name in headers for name in SET_BY_PROXIES)
        and bool(scope.get("client"))
        and ip_address(scope["client"][0]).is_loopback
        and THIS_MACHINE.fullmatch(headers.get("host", "")) is not None
        and is_own_origin(headers, ())
    )
