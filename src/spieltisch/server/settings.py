"""What a host can set."""

import re
import secrets
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from typing import Any, Self
from urllib.parse import urlsplit

from spieltisch.core.errors import quote, unknown
from spieltisch.server.push_addresses import HOST
from spieltisch.server.refusals import RefusalCode, TooMany

PAST_A_LIMIT: dict[str, tuple[RefusalCode, str]] = {
    "requests_per_second": ("too_many_requests", "One address may send {} requests a second."),
    "new_tables_per_hour": ("too_many_tables", "One address may open {} tables an hour."),
    "new_people_per_hour": ("too_many_requests", "One address may bring {} new people an hour."),
    "lines_per_minute": ("too_much_talk", "One person may say {} things a minute."),
    "journal_megabytes": ("journal_full", "A person's journal may have {} MB."),
    "journal_megabytes_per_hour": ("too_many_requests", "One address may send {} MB to journals in an hour."),
    "screen_codes_per_address": ("too_many_codes", "One address may try {} screens' codes an hour."),
    "screen_codes_per_hour": ("too_many_codes", "This server lets {} screens' codes be tried in an hour."),
    "unfinished_tables": ("too_many_tables", "This server has {} unfinished tables, which is its limit."),
    "sockets": ("too_many_sockets", "This server has {} sockets open, which is its limit."),
    "sockets_per_address": ("too_many_sockets", "One address may have {} sockets open."),
    "sockets_per_seat": ("too_many_sockets", "A seat can be followed by {} sockets."),
    "searches": ("too_many_requests", "This server has {} hints or reviews under way, which is its limit."),
    "searches_per_address": ("too_many_requests", "One address may have {} hints or reviews under way."),
    "spectators_per_table": ("too_many_sockets", "A table can be followed by {} sockets."),
}


class CannotStart(Exception):
    """An address, a database or a limit that the server was given is of no use."""


@dataclass(frozen=True)
class Limits:
    """docs/host/hosting.md explains each."""

    body_bytes: int = 128 * 1024
    message_bytes: int = 4096
    requests_per_second: int = 1000
    new_tables_per_hour: int = 2000
    unfinished_tables: int = 100_000
    sockets: int = 10_000
    sockets_per_address: int = 2500
    sockets_per_seat: int = 50
    spectators_per_table: int = 500
    idle_seconds: int = 60
    new_people_per_hour: int = 10_000
    lines_per_minute: int = 20
    searches: int = 200
    searches_per_address: int = 40
    screen_codes_per_hour: int = 3000
    screen_codes_per_address: int = 30
    journal_megabytes: int = 100
    journal_megabytes_per_hour: int = 200

    @classmethod
    def from_flags(cls, settings: Iterable[str]) -> Self:
        """Each setting reads `name=number`."""
        values = asdict(cls())
        for setting in settings:
            name, _, number = (part.strip() for part in setting.lower().partition("="))
            if name not in values:
                raise CannotStart(unknown("limit", name, values))
            if not (number.isascii() and number.isdecimal() and len(number) < 10 and int(number) > 0):
                raise CannotStart(f"--limit {name} takes a whole number above 0, not {quote(number)}.")
            values[name] = int(number)
        return cls(**values)

    def reached(self, name: str) -> TooMany:
        code, words = PAST_A_LIMIT[name]
        return TooMany(words.format(getattr(self, name)), code, limit=name, most=getattr(self, name))


@dataclass(frozen=True)
class Settings:
    """docs/host/hosting.md explains each flag."""

    host: str = "127.0.0.1"
    port: int = 0
    database: str | None = None
    retention_days: int | None = None
    """Without it, only a lobby that never started expires."""
    finished_days: int = 0
    key: str | None = field(default=None, repr=False)
    metrics: bool = False
    limits: Limits = field(default_factory=Limits)
    origins: frozenset[str] = frozenset()
    push_hosts: frozenset[str] = frozenset()
    push_contact: str | None = None
    shared_as: str | None = None
    """This machine's address on the network, for the page's invites."""
    share_key: str | None = field(default=None, repr=False)
    """Only with `--share`. Like `key` it opens tables, but it is new at each start, and fits into a link."""

    @classmethod
    def from_flags(
        cls,
        limit: Iterable[str] = (),
        origin: Iterable[str] = (),
        push_host: Iterable[str] = (),
        share: bool = False,
        **plain: Any,
    ) -> Self:
        origins, hosts = frozenset(map(_origin, origin or ())), frozenset(map(_push_host, push_host or ()))
        limits, share_key = Limits.from_flags(limit or ()), secrets.token_hex(12) if share else None
        return cls(limits=limits, origins=origins, push_hosts=hosts, share_key=share_key, **plain)

    def __post_init__(self) -> None:
        if self.key is not None and not self.key.strip():
            raise CannotStart("The key is empty, perhaps from an unset variable. Give one, or leave it out.")
        if self.push_contact is not None and not re.fullmatch(r"mailto:\S+@\S+|https://\S+", self.push_contact):
            raise CannotStart(f"--push-contact takes a mailto: or https: address, not {quote(self.push_contact)}.")


def _origin(url: str) -> str:
    with suppress(ValueError):
        parts = urlsplit(url.strip().lower())
        if parts.scheme in ("http", "https") and parts.netloc:
            return f"{parts.scheme}://{parts.netloc}"
    raise CannotStart(f"--origin takes an address such as https://games.example.org, not {quote(url)}.")


def _push_host(name: str) -> str:
    if HOST.fullmatch(host := name.lower().removesuffix(":443")):
        return host
    raise CannotStart(f"--push-host takes a name such as push.example.org:8443, not {quote(host)}.")
