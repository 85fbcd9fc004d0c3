"""The secrets by which a caller proves to be a member, and the caller once that is proved."""

import base64
import hashlib
import hmac
import secrets
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

from spieltisch.tables.refusals import NotAllowed
from spieltisch.tables.table import Table

SECRET_BYTES = 18
PREFIX = "device."
"""A device's token starts with this. A seat's own token has no dot."""


def new_secret() -> str:
    """For an id, an invite or a token: 144 bits from the system."""
    return secrets.token_urlsafe(SECRET_BYTES)


def secrets_from(seed: str | None) -> Iterator[str]:
    """New ones, or the same again for the same seed. None of them tells anything of the seed, or of another."""
    for number in count():
        if seed is None:
            yield new_secret()
        else:
            yield base64.urlsafe_b64encode(hmac.digest(seed.encode(), b"%d" % number, "sha256")[:SECRET_BYTES]).decode()


def hash_of(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


@dataclass(frozen=True)
class Device:
    """A caller who has shown the token of one of a person's devices."""

    id: str
    person: str
    token_hash: str
    seat: int | None = None
    """Which of the person's seats is meant. Without it, the first."""


Credential = str | Device
"""A seat's own token, or a device."""


@dataclass(frozen=True)
class Caller:
    """The members of one group whom a credential stands for. People who share a device are several members."""

    credential: Credential
    members: frozenset[str]

    @property
    def meant_seat(self) -> int | None:
        return self.credential.seat if isinstance(self.credential, Device) else None

    def seats_at(self, table: Table) -> list[int]:
        return table.seats_of(self.members)

    def has_seat_at(self, table: Table) -> bool:
        seats = self.seats_at(table)
        return bool(seats) if self.meant_seat is None else self.meant_seat in seats

    def was_removed_from(self, table: Table) -> bool:
        return not self.members.isdisjoint(table.removed)

    def seat_at(self, table: Table, meant: int | None = None) -> int:
        """The seat that is meant, here or by the token, or else the first. A caller without it is told why."""
        meant = self.meant_seat if meant is None else meant
        for number in self.seats_at(table):
            if meant in (None, number):
                return number
        if self.was_removed_from(table):
            raise NotAllowed("The host has cleared this seat.", "seat_cleared")
        if any(seat.has_left and seat.member in self.members for seat in table.seats):
            raise NotAllowed("This seat has been given up.", "seat_left")
        raise NotAllowed("This token belongs to no seat at this table.", "wrong_token")
