"""Remembers what a piece of set-up was made from, so that it is done again only when that changes."""

import hashlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def digest(files: Iterable[Path], facts: Iterable[str] = ()) -> str:
    hashed = hashlib.sha256(repr([*facts]).encode())
    for path in sorted(files):
        hashed.update(path.relative_to(ROOT).as_posix().encode() + b"\0" + path.read_bytes())
    return hashed.hexdigest()


class Stamp:
    def __init__(self, path: Path, files: Iterable[Path] = (), facts: Iterable[str] = ()) -> None:
        self._path = path
        self._digest = digest(files, facts)

    def is_stale(self) -> bool:
        return not self._path.exists() or self._path.read_text() != self._digest

    @contextmanager
    def renewing(self) -> Iterator[None]:
        """Goes around the work. If that is cut short, it passes neither for done nor for the state before."""
        self._path.unlink(missing_ok=True)
        yield
        self._path.write_text(self._digest)
