"""Once uvicorn has dropped a socket that stopped reading, it takes our next message for a mistake, with a traceback."""

from typing import Any

from uvicorn.protocols.utils import ClientDisconnected
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol


class QuietSockets(WebSocketsSansIOProtocol):
    async def send(self, message: Any) -> None:
        await self.writable.wait()
        if self.close_sent:
            raise ClientDisconnected
        await super().send(message)
