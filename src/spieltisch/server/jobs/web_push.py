"""Speaks to push services. Its libraries are slow to load, so it is imported only once someone wants notices."""

import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import timedelta
from email.utils import parsedate_to_datetime
from enum import Enum, auto
from functools import lru_cache
from http import HTTPStatus

import aiohttp
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid, b64urlencode
from pywebpush import WebPusher
from yarl import URL

from spieltisch.server.sources import now
from spieltisch.server.storage.notice_rows import Subscription

TIMEOUT = aiohttp.ClientTimeout(total=15, connect=5)
CONNECTIONS_TO_A_SERVICE = 50
SIGNED_SECONDS = 6 * 3600
"""A signature is used for so long, and holds twice as long. Apple asks for at most one an hour."""

THROTTLED = (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.NOT_ACCEPTABLE)
"""Microsoft's service throttles with 406."""

log = logging.getLogger(__name__)


class Delivery(Enum):
    DONE = auto()
    """It has arrived, may have, or never will."""
    GONE = auto()


def encrypted(subscription: Subscription, message: bytes) -> bytes:
    """Raises `ValueError` if the subscription's key is none."""
    keys = {"p256dh": subscription.p256dh, "auth": subscription.auth}
    body: bytes = WebPusher({"endpoint": subscription.endpoint, "keys": keys}).encode(message)["body"]
    return body


def _wait_asked_for(retry_after: str) -> timedelta:
    """The header holds a number of seconds or a date. One that makes no sense counts for nothing."""
    with suppress(ValueError, TypeError, OverflowError):
        if retry_after.isdecimal():
            return timedelta(seconds=int(retry_after))
        return parsedate_to_datetime(retry_after) - now()
    return timedelta()


class Pusher:
    """pywebpush encrypts and signs. Its own sending would follow a redirect, and read an answer of any length."""

    def __init__(self, secret: int, contact: str) -> None:
        key = ec.derive_private_key(secret, ec.SECP256R1())
        self.public_key: str = b64urlencode(
            key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        )
        self._vapid = Vapid(key, {"no-strict": True})  # its check of the contact refuses a path
        self._contact = contact
        self._signature = lru_cache(self._sign)
        tracing = aiohttp.TraceConfig()
        tracing.on_request_headers_sent.append(lambda _, context, __: context.trace_request_ctx["leaving"]())
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0, limit_per_host=CONNECTIONS_TO_A_SERVICE),
            cookie_jar=aiohttp.DummyCookieJar(),
            timeout=TIMEOUT,
            trace_configs=[tracing],
        )

    async def send(
        self,
        service: str,
        to: Subscription,
        message: bytes,
        topic: str,
        seconds: int,
        leaving: Callable[[], Awaitable[None]],
    ) -> Delivery | timedelta:
        """The service keeps it for so many seconds, or until another of the same topic comes.

        `leaving` is awaited once the connection stands, before the first byte is written.
        A length of time as the result means that the notice should be tried again, and no sooner than that.
        """
        headers = {"Content-Encoding": "aes128gcm", "TTL": str(seconds), "Topic": topic, "Urgency": "high"}
        try:
            async with self._session.post(
                URL(to.endpoint, encoded=True),
                data=encrypted(to, message),
                headers=headers | self._signature(service, int(time.time()) // SIGNED_SECONDS),
                allow_redirects=False,
                trace_request_ctx={"leaving": leaving},
            ) as answer:
                status, wait = answer.status, _wait_asked_for(answer.headers.get("Retry-After", ""))
        except (aiohttp.ClientError, TimeoutError) as error:
            log.warning("The push service %s has not answered: %s.", service, type(error).__name__)
            never_left = isinstance(error, aiohttp.ClientConnectorError | aiohttp.ConnectionTimeoutError)
            return timedelta() if never_left else Delivery.DONE
        if status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
            return Delivery.GONE
        if status >= HTTPStatus.MULTIPLE_CHOICES:
            advice = " It may want a real address as --push-contact." if status == HTTPStatus.FORBIDDEN else ""
            log.warning("The push service %s has answered with status %d.%s", service, status, advice)
        is_busy = status in THROTTLED or status >= HTTPStatus.INTERNAL_SERVER_ERROR
        return wait if is_busy else Delivery.DONE

    async def close(self) -> None:
        await self._session.close()

    def _sign(self, service: str, period: int) -> dict[str, str]:
        claims = {"aud": f"https://{service}", "sub": self._contact, "exp": (period + 2) * SIGNED_SECONDS}
        headers: dict[str, str] = self._vapid.sign(claims)
        return headers
