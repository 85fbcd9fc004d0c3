"""Speaks to push services. Its libraries are slow to load, so it is imported only once someone wants notices."""

import logging
import time
from enum import Enum, auto
from http import HTTPStatus

import aiohttp
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid, b64urlencode
from pywebpush import WebPusher
from yarl import URL

from spieltisch.server.storage.notice_rows import Subscription

TIMEOUT = aiohttp.ClientTimeout(total=15, connect=5)
CONNECTIONS_TO_A_SERVICE = 50
SIGNED_SECONDS = 12 * 3600

log = logging.getLogger(__name__)


class Delivery(Enum):
    DONE = auto()
    """It has arrived, may have, or never will."""
    GONE = auto()
    TRY_AGAIN = auto()


def encrypted(subscription: Subscription, message: bytes) -> bytes:
    """Raises `ValueError` if the subscription's key is none."""
    keys = {"p256dh": subscription.p256dh, "auth": subscription.auth}
    body: bytes = WebPusher({"endpoint": subscription.endpoint, "keys": keys}).encode(message)["body"]
    return body


class Pusher:
    """pywebpush encrypts and signs. Its own sending would follow a redirect, and read an answer of any length."""

    def __init__(self, secret: int, contact: str) -> None:
        key = ec.derive_private_key(secret, ec.SECP256R1())
        self.public_key: str = b64urlencode(
            key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        )
        self._vapid = Vapid(key, {"no-strict": True})  # its check of the contact refuses a path
        self._contact = contact
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0, limit_per_host=CONNECTIONS_TO_A_SERVICE),
            cookie_jar=aiohttp.DummyCookieJar(),
            timeout=TIMEOUT,
        )

    async def send(self, service: str, to: Subscription, message: bytes, topic: str, seconds: int) -> Delivery:
        """The service keeps it for so many seconds, or until another of the same topic comes."""
        claims = {"aud": f"https://{service}", "sub": self._contact, "exp": int(time.time()) + SIGNED_SECONDS}
        headers = {"Content-Encoding": "aes128gcm", "TTL": str(seconds), "Topic": topic, "Urgency": "high"}
        try:
            async with self._session.post(
                URL(to.endpoint, encoded=True),
                data=encrypted(to, message),
                headers=headers | self._vapid.sign(claims),
                allow_redirects=False,
            ) as answer:
                status = answer.status
        except (aiohttp.ClientError, TimeoutError) as error:
            log.warning("The push service %s has not answered: %s.", service, type(error).__name__)
            never_left = isinstance(error, aiohttp.ClientConnectorError | aiohttp.ConnectionTimeoutError)
            return Delivery.TRY_AGAIN if never_left else Delivery.DONE
        if status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
            return Delivery.GONE
        if status >= HTTPStatus.MULTIPLE_CHOICES:
            log.warning("The push service %s has answered with status %d.", service, status)
        is_busy = status == HTTPStatus.TOO_MANY_REQUESTS or status >= HTTPStatus.INTERNAL_SERVER_ERROR
        return Delivery.TRY_AGAIN if is_busy else Delivery.DONE

    async def close(self) -> None:
        await self._session.close()
