"""A run of the lab as a command does it: with a progress bar, and picking up where it was interrupted."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import platformdirs
import typer
from rich import progress
from rich.console import Console

from spieltisch.cli.escaping import as_shown
from spieltisch.cli.flags import INTERRUPTED, describe, fail
from spieltisch.core.game import Game
from spieltisch.lab import FaultyBot
from spieltisch.lab.run import archive
from spieltisch.lab.run.checkpoints import Checkpoints
from spieltisch.lab.run.plan import Plan
from spieltisch.lab.run.runner import Runner
from spieltisch.lab.run.workers import open_workers


@contextmanager
def running(
    plans: list[Plan], jobs: int | None, scheduler: str | None, fresh: bool, records: Path | None = None
) -> Iterator[Runner]:
    checkpoints = _checkpoints()
    if fresh:
        checkpoints.forget(plans)
    total = sum(plan.games for plan in plans)

    def kept() -> int:
        return sum(checkpoints.load(plan, records).games for plan in plans)

    if done := kept():
        typer.echo(f"Carrying on after {done:,} of {total:,} games (--fresh starts again).", err=True)
    try:
        with open_workers(jobs, scheduler) as workers, _progress_bar() as bar:
            task = bar.add_task("Games", total=total, completed=done)
            yield Runner(workers, checkpoints, lambda games: bar.advance(task, games))
    except KeyboardInterrupt:
        if checkpoints.trouble:
            typer.echo(f"Stopped. What was done could not be kept: {as_shown(describe(checkpoints.trouble))}", err=True)
        else:
            typer.echo(f"Stopped. {kept():,} of {total:,} games are kept; the same command carries on.", err=True)
        raise typer.Exit(INTERRUPTED) from None
    except FaultyBot as fault:
        checkpoints.forget(plans)  # the cure may be in a file that the checkpoint does not know of
        fail(f"{fault} {_keep_record(fault, records or Path())}")
    checkpoints.forget(plans)


@contextmanager
def record_folder(wanted: Path | None, plans: list[Plan], fresh: bool) -> Iterator[Path | None]:
    """Where the run's records go, as an absolute path: a bot may change the current folder."""

    def was_interrupted_in(folder: Path) -> bool:
        return not fresh and any(_checkpoints().load(plan, folder).games for plan in plans if plan.record_stem)

    with archive.claimed(wanted, was_interrupted_in) as folder:
        if folder != wanted:
            typer.echo(as_shown(f"{wanted} holds another run, so these records go to {folder}"), err=True)
        yield folder and folder.absolute()


@contextmanager
def sparing_faults_under(defaults: Sequence[Game]) -> Iterator[None]:
    """A bot may know only the house rules. That costs the comparison, and not the run."""
    try:
        yield
    except FaultyBot as fault:
        if all(game.options != fault.record.options for game in defaults):
            raise
        typer.secho(as_shown(f"No comparison with the default rules. {fault}"), fg="yellow", err=True)


def _checkpoints() -> Checkpoints:
    cache = os.environ.get("SPIELTISCH_CACHE") or platformdirs.user_cache_dir("spieltisch", appauthor=False)
    return Checkpoints(Path(cache) / "runs")


def _keep_record(fault: FaultyBot, folder: Path) -> str:
    try:
        path = archive.keep(fault.record, folder, f"{fault.record.game}-fault-{fault.number}")
    except OSError as error:
        return f"Its record could not be written: {describe(error)}"
    return f"The game up to that choice is in {path}"


def _progress_bar() -> progress.Progress:
    console = Console(stderr=True)
    columns = [progress.TextColumn("{task.completed:,} of {task.total:,} games"), progress.BarColumn()]
    return progress.Progress(
        *columns,
        progress.TaskProgressColumn(),
        progress.TimeRemainingColumn(),
        console=console,
        transient=True,
        refresh_per_second=4,
        redirect_stdout=False,
        disable=not console.is_terminal,
    )
