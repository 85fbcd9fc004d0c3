"""uvicorn's sockets, with less noise in the log and fewer wakings of the process."""

from typing import Any

from uvicorn.protocols.utils import ClientDisconnected
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from spieltisch.server.live.turns import to_the_beat


class QuietSockets(WebSocketsSansIOProtocol):
    async def send(self, message: Any) -> None:
        """Once uvicorn has dropped a socket that stopped reading, it takes a message for our mistake, and logs it."""
        await self.writable.wait()
        if self.close_sent:
            raise ClientDisconnected
        await super().send(message)

    def schedule_ping(self) -> None:
        assert self.ping_interval
        self.ping_timer = self.loop.call_later(to_the_beat(self.ping_interval), self.send_keepalive_ping)
