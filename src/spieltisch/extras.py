"""The dependencies that only some features need."""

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


class MissingLibrary(MissingExtra, ModuleNotFoundError):
    """One feature needs a library that is usually installed, but has no wheel here or has failed to install."""

    library: str
    """Its name for pip."""


@contextmanager
def needs_library(library: str, feature: str) -> Iterator[None]:
    """Goes around its import."""
    try:
        yield
    except ImportError as error:
        words = f"{feature} needs the library {library}, which is missing or broken here ({error})."
        # A browser tells by the name which part of the engine it has yet to download.
        missing = MissingLibrary(f"{words} To install it, run: pip install {library}", name=error.name)
        missing.library = library
        raise missing from None
