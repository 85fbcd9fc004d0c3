"""The routes for the page itself."""

import re

from fastapi import APIRouter, Request
from fastapi.responses import FileResponse, HTMLResponse, RedirectResponse

from spieltisch import page
from spieltisch.server.api.previews import preview_tags

PLAIN_ADDRESS = re.compile(r"https?://([a-z0-9.-]{1,253}|\[[0-9a-f:]{2,45}\])(:[0-9]{1,5})?(/[\w.~%-]+)*/", re.A | re.I)
FROM_A_PROXY = "X-Forwarded-Host, X-Forwarded-Proto, X-Forwarded-Prefix"

router = APIRouter(include_in_schema=False)


@router.api_route("/", methods=["GET", "HEAD"])
def index(request: Request, game: str = "", lang: str = "") -> HTMLResponse:
    """An invite's link names its game before the `#`, so that a chat can show it."""
    return HTMLResponse(page.index_with(preview_tags(_address(request), game, lang)), headers={"Vary": FROM_A_PROXY})


@router.get("/service-worker.js")
async def service_worker() -> FileResponse:
    """A service worker may look after only what lies in or below its own folder."""
    return FileResponse(page.WEB / "service-worker.js")


@router.get("/tv")
async def television() -> RedirectResponse:
    """A `#` is hard to type with a remote control. The address is relative, so it keeps a proxy's prefix."""
    return RedirectResponse("./#/tv")


def _address(request: Request) -> str:
    """The page's address as its caller knows it, or nothing if the headers give no plain one.

    Anyone can send these headers. They name only the picture, only in the answer to that caller, and no cache may give
    that answer to another.
    """

    def first(header: str) -> str:
        return request.headers.get(header, "").partition(",")[0].strip()

    scheme, host = first("x-forwarded-proto") or request.scope["scheme"], first("x-forwarded-host") or first("host")
    address = f"{scheme}://{host}{first('x-forwarded-prefix').rstrip('/')}/"
    return address if PLAIN_ADDRESS.fullmatch(address) else ""
