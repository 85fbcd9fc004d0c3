"""uvicorn's fast HTTP parser takes headers of any size, and waits for them for ever. This one does neither."""

import asyncio

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from spieltisch.server.api import problems
from spieltisch.server.tables.refusals import TooLarge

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

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._expect_head()

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._expect_head()

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        if self._deadline:  # the head is still not complete
            self._received += len(data)
            if self._received > LARGEST_HEAD:
                self.transport.write(TOO_LARGE)
                self.transport.close()

    def on_headers_complete(self) -> None:
        self._stop_expecting()
        super().on_headers_complete()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_expecting()
        super().connection_lost(exc)

    def _expect_head(self) -> None:
        self._deadline = self._deadline or self.loop.call_later(HEAD_SECONDS, self.transport.abort)

    def _stop_expecting(self) -> None:
        if self._deadline:
            self._deadline.cancel()
        self._deadline, self._received = None, 0
