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
from spieltisch.server.refusals import TooMany

PAST_A_LIMIT: dict[str, tuple[str, str]] = {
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
    "searches": ("too_many_requests", "This server has {} hints, reviews or records under way, which is its limit."),
    "searches_per_address": ("too_many_requests", "One address may have {} hints, reviews or records under way."),
    "spectators_per_table": ("too_many_sockets", "A table can be followed by {} sockets."),
}


class CannotStart(Exception):
    """An address, a database or a limit that the server was given is of no use."""


@dataclass(frozen=True)
class Limits:
    """A limit holds for one server process, unless it says otherwise. A whole IPv6 /64 counts as one address."""

    requests_per_second: int = 1000
    """Requests from one address, which may send five seconds' worth at once. A socket's message counts as a request.
    Large or costly requests count as several, as docs/reference/routes.md lists."""
    body_bytes: int = 128 * 1024
    """The size of a request's body. A record may have 16 MB."""
    message_bytes: int = 4096
    """The size of a message to a socket. A larger one closes the socket with code 1009."""
    new_tables_per_hour: int = 2000
    """The tables that one address opens."""
    unfinished_tables: int = 100_000
    """The unfinished tables in the whole database."""
    sockets: int = 10_000
    """Open sockets, from all addresses together."""
    sockets_per_address: int = 2500
    """Open sockets from one address."""
    sockets_per_seat: int = 50
    """Sockets that follow one seat."""
    spectators_per_table: int = 500
    """Spectators' sockets at one table. Screens may open as many again."""
    idle_seconds: int = 60
    """A table that nobody follows leaves memory after this time. It is loaded again when someone asks for it."""
    new_people_per_hour: int = 10_000
    """The people that one address creates. A screen that asks for its code counts too."""
    lines_per_minute: int = 20
    """Lines of chat from one speaker."""
    searches: int = 200
    """Jobs that are running or waiting for a worker process. Three kinds are counted apart: hints, parts of reviews,
    and other work such as reading a record."""
    searches_per_address: int = 40
    """Such jobs for one address."""
    screen_codes_per_hour: int = 3000
    """Attempts to attach a screen by its code, from everyone and at all processes together."""
    screen_codes_per_address: int = 30
    """Such attempts from one address in an hour. Here a whole IPv6 /48 counts as one address."""
    journal_megabytes: int = 100
    """The size of one person's journal of finished games. A game takes about 5 kB."""
    journal_megabytes_per_hour: int = 200
    """What one address may send to journals."""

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
    """What the flags of `spieltisch serve` have set."""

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
