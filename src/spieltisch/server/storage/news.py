"""News for the other processes, by PostgreSQL's NOTIFY.

It is encrypted, since it tells of steps, and anyone who may connect to a database may listen there.
"""

import hashlib
import os
from base64 import b64decode, b64encode
from collections.abc import Iterator

import sqlalchemy as sa

from spieltisch.server.storage.schema import push_key

CHANGES = "spieltisch_changes"
"""Its lines: `table ID [VERSION [STEPS]]`, `group ID`, `talk GROUP`, `device ID`, `screen ID`."""
LARGEST_PARCEL = 5900
"""A notification holds less than 8,000 bytes, and Base64 adds a third."""
NONCE_BYTES = 12

_NOTIFY = sa.text("SELECT pg_notify(:channel, parcel) FROM unnest(CAST(:parcels AS text[])) AS parcel")


class Seal:
    def __init__(self, connection: sa.Connection) -> None:
        from cryptography.hazmat.primitives.ciphers.aead import AESGCMSIV  # a server on SQLite need not load it

        secret = connection.execute(push_key.select()).scalar_one()
        self._cipher = AESGCMSIV(hashlib.sha256(f"news {secret}".encode()).digest())

    def parcels(self, news: list[str]) -> Iterator[str]:
        lines = b""
        for line in map(str.encode, news):
            if len(lines) + len(line) > LARGEST_PARCEL:
                yield self._sealed(lines)
                lines = b""
            lines += line + b"\n"
        yield self._sealed(lines)

    def opened(self, parcel: str) -> list[str]:
        """Empty for what is not ours."""
        from cryptography.exceptions import InvalidTag

        try:
            sealed = b64decode(parcel)
            lines = self._cipher.decrypt(sealed[:NONCE_BYTES], sealed[NONCE_BYTES:], None)
        except (InvalidTag, ValueError):
            return []
        return lines.decode().split("\n")[:-1]

    def _sealed(self, lines: bytes) -> str:
        nonce = os.urandom(NONCE_BYTES)
        return b64encode(nonce + self._cipher.encrypt(nonce, lines, None)).decode()


def notify(connection: sa.Connection, channel: str, news: list[str]) -> None:
    """It is heard at the commit: in this order, and with no other's in between."""
    if news and connection.dialect.name == "postgresql":
        seal = connection.info["seal"] = connection.info.get("seal") or Seal(connection)
        connection.execute(_NOTIFY, {"channel": channel, "parcels": list(seal.parcels(news))})
