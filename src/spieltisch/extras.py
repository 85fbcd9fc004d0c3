"""The optional dependencies."""

from collections.abc import Iterator
from contextlib import contextmanager


class MissingExtra(ImportError):
    """A part of Spieltisch needs a package that the plain install leaves out."""


@contextmanager
def needs(extra: str) -> Iterator[None]:
    """Goes around the import of an extra's packages."""
    try:
        yield
    except ModuleNotFoundError as error:
        advice = f'In Spieltisch\'s source folder, run: pip install ".[{extra}]"'
        raise MissingExtra(f"This needs the extra '{extra}', and {error.name} is missing. {advice}") from None
