"""A place at a table, and the secrets that lead to one."""

import hashlib
import secrets
from dataclasses import dataclass


def new_secret() -> str:
    """For a table's id, an invite or a token: 144 bits from the system."""
    return secrets.token_urlsafe(18)


def hash_of(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


@dataclass(frozen=True)
class Seat:
    """Open, or a bot's, or a person's. A person is whoever has the token."""

    name: str = ""
    bot: str | None = None
    token_hash: str | None = None
    is_host: bool = False
    stand_in: str | None = None
    """The level of the bot that plays while the person is away."""

    @property
    def is_open(self) -> bool:
        return self.bot is None and self.token_hash is None

    @property
    def played_by(self) -> str | None:
        """The level of the bot that chooses for this seat, if one does."""
        return self.bot or self.stand_in
