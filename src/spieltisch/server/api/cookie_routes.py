"""Keeps a device's token in a cookie, since Safari deletes a page's own storage after a week without a visit.

The cookie authorises nothing. Our own page can only ask for the token back, and every other route needs that token in
a header. So no other site can act for a player by making their browser send a request.
"""

from datetime import timedelta

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from spieltisch.server.api.callers import OwnDevice, device_token, services_of
from spieltisch.server.api.guards import is_own_origin
from spieltisch.server.people.credentials import hash_of
from spieltisch.server.storage import device_rows, notice_rows
from spieltisch.tables.refusals import NotAllowed

LIFETIME = timedelta(days=400)
"""The longest that browsers allow. The page renews it at each visit."""

router = APIRouter(prefix="/api/cookie")


class Remembered(BaseModel):
    token: str | None = Field(description="Null if the browser has no cookie, or its device has been removed.")


@router.put("", status_code=204)
async def remember_device(device: OwnDevice, request: Request, response: Response) -> None:
    """Stores the device token in a cookie, since Safari deletes a page's storage after a week without a visit.

    The cookie lasts 400 days, and is `HttpOnly` and `SameSite=Strict`. It authorises no request, so another site cannot
    use it to act for a player.
    """
    await set_cookie(request, response, device_token(request))


@router.get("")
async def recall_device(request: Request) -> Remembered:
    """Gives the device token from the browser's cookie. Only the server's own page may ask."""
    if request.headers.get("sec-fetch-site", "same-origin") != "same-origin" or not is_own_origin(request.headers, ()):
        raise NotAllowed("Pages of this site may not ask for the cookie.", "wrong_origin")
    token = request.cookies.get(await _name(request), "")
    found = await services_of(request).database.read(device_rows.find, token)
    return Remembered(token=token if found else None)


async def set_cookie(request: Request, response: Response, token: str | None) -> None:
    """Without a token, it deletes the cookie. Over plain HTTP, a cookie without a path goes only to our API."""
    is_secure = _is_secure(request)
    response.set_cookie(
        await _name(request),
        token or "",
        max_age=int(LIFETIME.total_seconds()) if token else 0,
        path="/" if is_secure else None,
        secure=is_secure,
        httponly=True,
        samesite="strict",
    )


async def _name(request: Request) -> str:
    """Each database has its own, since servers on the ports of one machine share their cookies.

    With the prefix, a browser lets no neighbouring subdomain plant a cookie of this name.
    """
    database = hash_of(f"cookie {await services_of(request).database.read(notice_rows.read_key)}")[:12]
    return f"{'__Host-' if _is_secure(request) else ''}spieltisch-{database}"


def _is_secure(request: Request) -> bool:
    return "https" in (request.url.scheme, request.headers.get("x-forwarded-proto"))
