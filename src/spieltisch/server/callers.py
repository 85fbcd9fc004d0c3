"""What a route needs to know of its caller."""

from typing import Annotated, Any

from fastapi import Depends
from fastapi.requests import HTTPConnection
from fastapi.security import HTTPBearer

from spieltisch.server.errors import NoToken
from spieltisch.server.host import Host
from spieltisch.server.messages import Problem

PROBLEMS: dict[int | str, dict[str, Any]] = {"4XX": {"model": Problem}, 503: {"model": Problem}}


def host_of(connection: HTTPConnection) -> Host:
    host: Host = connection.app.state.host
    return host


class _SeatToken(HTTPBearer):
    def __init__(self, required: bool) -> None:
        super().__init__(scheme_name="HTTPBearer", auto_error=False)
        self._required = required

    async def __call__(self, request: HTTPConnection) -> Any:
        header = request.headers.get("authorization")
        if header is None and not self._required:
            return None
        scheme, _, token = (header or "").partition(" ")
        if scheme.lower() != "bearer" or not token.strip():
            raise NoToken("This needs the seat's token, in the header Authorization: Bearer TOKEN.")
        return token.strip()


Token = Annotated[str, Depends(_SeatToken(required=True))]
TokenOrSpectator = Annotated[str | None, Depends(_SeatToken(required=False))]
