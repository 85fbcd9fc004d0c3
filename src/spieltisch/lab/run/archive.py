"""Where a run's records go. A folder holds the games of one run, and no later run touches them."""

import itertools
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from spieltisch.lab.run.plan import Plan
from spieltisch.records import Record

IN_USE = ".in-use"
"""Lies in a folder while a run writes there, so that two runs which start together do not both find it empty."""
LATER_RUN = "run-"


def record_path(folder: Path, plan: Plan, number: int) -> Path:
    return folder / f"{plan.record_stem}-{number:0{len(str(plan.games))}}.json"


@contextmanager
def claimed(folder: Path | None, is_own: Callable[[Path], bool] = lambda place: False) -> Iterator[Path | None]:
    """The folder itself, or else the first of `run-2`, `run-3` and so on inside it that no other run has used.

    `is_own` knows the place where this very run was interrupted.
    """
    if folder is None:
        yield None
        return
    later = (folder / f"{LATER_RUN}{number}" for number in itertools.count(2))
    own = next(filter(is_own, [folder, *later_runs(folder)]), None)
    place = own or next(filter(_take, itertools.chain([folder], later)))
    try:
        yield place
    finally:
        (place / IN_USE).unlink(missing_ok=True)


def later_runs(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob(f"{LATER_RUN}*") if path.is_dir())


def keep(record: Record, folder: Path, stem: str) -> Path:
    """Writes the record under a name that holds no other."""
    names = itertools.chain([stem], (f"{stem}-{number}" for number in itertools.count(2)))
    paths = (folder / f"{name}.json" for name in names)
    path = next(path for path in paths if not path.exists() or path.read_bytes() == record.to_bytes())
    record.write(path)
    return path


def _take(place: Path) -> bool:
    place.mkdir(parents=True, exist_ok=True)
    if _holds_games(place):
        return False
    try:
        (place / IN_USE).touch(exist_ok=False)
    except FileExistsError:
        return False
    if _holds_games(place):  # a short run has come and gone meanwhile
        (place / IN_USE).unlink()
        return False
    return True


def _holds_games(place: Path) -> bool:
    return any(place.glob("game-*.json"))
