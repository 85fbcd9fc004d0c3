"""A place at a table, and the secrets that lead to one."""

import base64
import hashlib
import hmac
import secrets
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

SECRET_BYTES = 18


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


@dataclass(frozen=True, kw_only=True)
class Held:
    """Belongs to whoever has its token, and to every device of its person."""

    token_hash: str | None = None
    person: str | None = None

    def is_held_by(self, credential: Credential) -> bool:
        if isinstance(credential, Device):
            return self.person == credential.person
        return self.token_hash is not None and secrets.compare_digest(self.token_hash, hash_of(credential))


def held_by(credential: Credential) -> Held:
    return Held(person=credential.person) if isinstance(credential, Device) else Held(token_hash=hash_of(credential))


@dataclass(frozen=True)
class Seat(Held):
    """Open, or a bot's, or a person's."""

    name: str = ""
    bot: str | None = None
    is_host: bool = False
    stand_in: str | None = None
    """The level of the bot that plays while the person is away."""
    member: str | None = None
    """Who this is in the table's group."""
    has_timed_out: bool = False
    has_left: bool = False
    was_replaced: bool = False
    """Another person has called the stand-in, which so cannot consent for this one."""

    @property
    def is_open(self) -> bool:
        return not (self.bot or self.token_hash or self.person or self.has_left)

    @property
    def is_a_persons(self) -> bool:
        """Also while a bot stands in, but not once they have left."""
        return bool(self.token_hash or self.person) and not self.has_left

    @property
    def played_by(self) -> str | None:
        """The level of the bot that chooses for this seat, if one does."""
        return self.bot or self.stand_in


def seat_for(name: str, credential: Credential, is_host: bool = False) -> Seat:
    """For someone who is new to the table's group."""
    return Seat(name, is_host=is_host, member=new_secret(), **vars(held_by(credential)))
