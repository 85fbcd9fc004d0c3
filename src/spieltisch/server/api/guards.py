"""What every request passes on its way in, and what every answer gets on its way out."""

import asyncio
from collections.abc import Collection
from ipaddress import IPv6Address, IPv6Network
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from spieltisch import page
from spieltisch.records.reading import LARGEST_FILE
from spieltisch.server.api import problems
from spieltisch.server.api.quotas import Quotas
from spieltisch.server.live.turns import caller
from spieltisch.server.refusals import TooLarge, TooMany, TooSlow
from spieltisch.server.settings import Limits

POLICY = f"{page.POLICY}; frame-ancestors 'none'".encode()
HEADERS = [
    (b"content-security-policy", POLICY),
    (b"referrer-policy", b"no-referrer"),
    (b"x-content-type-options", b"nosniff"),
]
FOR_THE_API = [*HEADERS, (b"cache-control", b"no-store")]
FOR_THE_PAGE = [*HEADERS, (b"cache-control", b"no-cache")]
FOR_ITS_ASSETS = [*HEADERS, (b"cache-control", b"max-age=31536000, immutable")]  # their names change with them
BYTES_WORTH_A_REQUEST = 1024
JOURNAL_BYTES_WORTH_A_REQUEST = 10 * 1024
"""A worker reads these, and they have a limit of their own."""
BODY_SECONDS = 30
FREE_ANSWER_BYTES, ANSWER_BYTES_WORTH_A_REQUEST = 100_000, 10_000


class Guard:
    def __init__(self, app: ASGIApp, limits: Limits, quotas: Quotas) -> None:
        self._app = app
        self._limits = limits
        self._quotas = quotas

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        caller.set(address := address_of(scope))
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_headers_for(scope["path"], message["status"])]
            await send(message)

        app, length = self._app, int(Headers(scope=scope).get("content-length", 0))
        # A record that is somewhat too large gets its reader's answer, which the page can word.
        most = LARGEST_FILE + self._limits.body_bytes if "/api/records" in scope["path"] else self._limits.body_bytes
        worth = JOURNAL_BYTES_WORTH_A_REQUEST if scope["path"].endswith("/api/me/journal") else BYTES_WORTH_A_REQUEST
        try:
            self._quotas.requests.spend(address, 1 + min(length, most) // worth)
            if length > most:
                app = problems.response(_too_large(most))
        except TooMany as refusal:
            app = problems.response(refusal)
        await app(scope, self._limited(receive, address, length, most), send_with_headers)

    def _limited(self, receive: Receive, address: str, length: int, most: int) -> Receive:
        """For a body that does not say how long it is, or never ends."""
        received, complete = 0, False

        async def limited() -> Message:
            nonlocal received, complete, length
            try:
                async with asyncio.timeout(None if complete else BODY_SECONDS):
                    message = await receive()
            except TimeoutError:
                words = f"Nothing of the body has come for {BODY_SECONDS} seconds."
                raise TooSlow(words, "too_slow", seconds=BODY_SECONDS) from None
            received, complete = received + len(message.get("body", b"")), not message.get("more_body")
            if received > most:
                raise _too_large(most)
            if received > max(length, self._limits.body_bytes):  # a large record of unknown length costs the most
                length = most
                self._quotas.requests.spend(address, most // BYTES_WORTH_A_REQUEST)
            return message

        return limited


def charging_for_answers(app: ASGIApp, quotas: Quotas) -> ASGIApp:
    """A small request can ask for a long game's whole history. This must see the answer before it is compressed."""

    async def charging(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_and_charge(message: Message) -> None:
            if (excess := len(message.get("body", b"")) - FREE_ANSWER_BYTES) > 0:
                quotas.requests.owe(caller.get(), excess / ANSWER_BYTES_WORTH_A_REQUEST)
            await send(message)

        is_an_api_request = scope["type"] == "http" and scope["path"].startswith("/api/")
        await app(scope, receive, send_and_charge if is_an_api_request else send)

    return charging


def address_of(scope: Scope, ipv6_prefix: int = 64) -> str:
    """Whom the limits count. With IPv6 that is a network: one household has all of its addresses."""
    address: str = scope["client"][0] if scope.get("client") else ""
    if ":" in address:
        try:
            parsed = IPv6Address(address)
        except ValueError:
            return address
        return str(parsed.ipv4_mapped or IPv6Network((int(parsed), ipv6_prefix), strict=False))
    return address


def is_own_origin(headers: Headers, also: Collection[str]) -> bool:
    """Whether a socket comes from our page, or from a program: those send no origin."""
    origin = headers.get("origin")
    if origin is None or origin in also:
        return True
    try:
        page = urlsplit(origin)
    except ValueError:
        return False
    # A proxy may pass the host on without its port.
    hosts = {headers.get(name, "").lower() for name in ("host", "x-forwarded-host")} - {""}
    return not hosts.isdisjoint({page.netloc, page.hostname})


def _headers_for(path: str, status: int) -> list[tuple[bytes, bytes]]:
    if path.startswith("/api/"):
        return FOR_THE_API
    return FOR_ITS_ASSETS if path.startswith("/web/assets/") and status < 400 else FOR_THE_PAGE


def _too_large(most: int) -> TooLarge:
    return TooLarge(f"A request's body may have {most} bytes.", "body_too_large", most=most)
