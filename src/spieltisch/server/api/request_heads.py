"""Mends uvicorn's fast HTTP parser, which takes headers of any size and waits for them for ever.

It also drops the body of a request that offers to change to HTTP/2, as curl's and Java's do.
"""

import asyncio
import sys

import httptools
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from spieltisch.server.api import problems
from spieltisch.server.refusals import TooLarge

LARGEST_HEAD = 64 * 1024
HEAD_SECONDS = 30
TOO_LARGE = (
    b"HTTP/1.1 431 Request Header Fields Too Large\r\nContent-Type: application/json\r\nConnection: close\r\n\r\n"
    + problems.as_json(
        TooLarge(f"The headers may have {LARGEST_HEAD} bytes.", "headers_too_large", most=LARGEST_HEAD)
    ).encode()
)


class LimitedHeads(HttpToolsProtocol):
    _deadline: asyncio.TimerHandle | None = None
    _received = 0
    _body_starts_at: int | None = None
    """In the latest data, after a head that has offered another protocol."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._expect_head()

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._expect_head()

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        while self._body_starts_at is not None:
            data, self._body_starts_at = self._head_without_the_offer() + data[self._body_starts_at :], None
            self.parser = httptools.HttpRequestParser(self)
            super().data_received(data)
        if self._deadline:  # the head is still not complete
            self._received += len(data)
            if self._received > LARGEST_HEAD:
                self.transport.write(TOO_LARGE)
                self.transport.close()

    def on_headers_complete(self) -> None:
        self._stop_expecting()
        if not self._offers_another_protocol():
            super().on_headers_complete()

    def on_message_complete(self) -> None:
        if not self._offers_another_protocol():
            super().on_message_complete()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_expecting()
        super().connection_lost(exc)

    def _offers_another_protocol(self) -> bool:
        return self.parser.should_upgrade() and self.parser.get_method() != b"CONNECT" and not self._should_upgrade()

    def _unsupported_upgrade_warning(self) -> None:
        """uvicorn calls this while it handles the parser's exception, which tells where the head has ended."""
        if self._offers_another_protocol() and (stopped := sys.exception()):
            self._body_starts_at = stopped.args[0]

    def _head_without_the_offer(self) -> bytes:
        first = b"%b %b HTTP/%b" % (self.parser.get_method(), self.url, self.parser.get_http_version().encode())
        return b"\r\n".join([first, *[b"%b: %b" % each for each in self.headers if each[0] != b"upgrade"], b"", b""])

    def _expect_head(self) -> None:
        self._deadline = self._deadline or self.loop.call_later(HEAD_SECONDS, self.transport.abort)

    def _stop_expecting(self) -> None:
        if self._deadline:
            self._deadline.cancel()
        self._deadline, self._received = None, 0
