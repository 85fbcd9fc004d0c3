"""What a host gives as the database, as a URL."""

import re
from contextlib import suppress
from pathlib import Path

import sqlalchemy as sa
from platformdirs import user_data_path
from sqlalchemy.exc import ArgumentError

from spieltisch.server.settings import CannotStart

POSTGRESQL = re.compile(r"postgres(ql)?(\+\w+)?://")
KEYWORDS = re.compile(r"[a-z_]+\s*=")
"""libpq's other form: `host=/run/postgresql dbname=tables`."""


def default_url() -> str:
    folder = user_data_path("spieltisch", appauthor=False)
    try:
        folder.mkdir(0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise CannotStart(f"Cannot make the folder {folder}: {error.strerror}. Use --database.") from None
    with suppress(OSError):  # an earlier release left it open to others
        folder.chmod(0o700)
    return url_of(folder / "tables.db")


def url_of(file: Path) -> str:
    return sa.URL.create("sqlite", database=str(file)).render_as_string()


def parsed(address: str) -> sa.URL:
    address = address.strip()
    if not address:
        raise CannotStart("The database's address is empty, perhaps from an unset variable. Give one, or leave it out.")
    try:
        url = sa.make_url(address)
    except (ArgumentError, ValueError):
        if POSTGRESQL.match(address) or KEYWORDS.match(address):
            return _as_libpq_reads(address)
        raise
    if POSTGRESQL.match(address) and re.search("[,%]", f"{url.host} {''.join(url.query.get('host', ''))}"):
        return _as_libpq_reads(address)
    if url.get_backend_name() == "sqlite" and url.database and url.database.startswith("~/"):
        return url.set(database=str(Path(url.database).expanduser()))
    return url


def file_of(url: sa.URL) -> Path | None:
    """If it is SQLite, and names one plainly."""
    if url.get_backend_name() != "sqlite" or "uri" in url.query or url.database in (None, "", ":memory:"):
        return None
    return Path(url.database).resolve()


def shown(url: sa.URL) -> str:
    """Without any password."""
    hosts = f" at {url.query['host']}" if "host" in url.query else ""
    return f"{url.set(query={})}{hosts}"


def _as_libpq_reads(address: str) -> sa.URL:
    """SQLAlchemy takes a list of hosts, or a socket's folder, only in a URL's query."""
    from psycopg import ProgrammingError
    from psycopg.conninfo import conninfo_to_dict

    try:
        found = conninfo_to_dict(POSTGRESQL.sub("postgresql://", address, count=1))
    except ProgrammingError:
        raise ArgumentError("libpq cannot read this one.") from None  # its words may repeat the password
    settings = {name: str(value) for name, value in found.items()}
    if others := settings.get("host", "").count(","):
        settings.setdefault("target_session_attrs", "primary")
        if "," not in (port := settings.get("port", "")):
            settings["port"] = ",".join([port or "5432"] * (others + 1))
    user, password, name = (settings.pop(key, None) for key in ("user", "password", "dbname"))
    return sa.URL.create("postgresql", user, password, database=name, query=settings)
