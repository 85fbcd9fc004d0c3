"""A run of the lab as a command does it: with a progress bar, and picking up where it was interrupted."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs
import typer
from rich import progress
from rich.console import Console

from spieltisch.cli.flags import INTERRUPTED, describe, fail
from spieltisch.cli.names import as_shown
from spieltisch.lab import FaultyBot
from spieltisch.lab.checkpoints import Checkpoints
from spieltisch.lab.plan import Plan
from spieltisch.lab.runner import Runner
from spieltisch.lab.workers import open_workers


@contextmanager
def running(
    plans: list[Plan], jobs: int | None, scheduler: str | None, fresh: bool, records: Path | None = None
) -> Iterator[Runner]:
    cache = os.environ.get("SPIELTISCH_CACHE") or platformdirs.user_cache_dir("spieltisch", appauthor=False)
    checkpoints = Checkpoints(Path(cache) / "runs")
    if fresh:
        checkpoints.forget(plans)
    total = sum(plan.games for plan in plans)

    def kept() -> int:
        return sum(checkpoints.load(plan, records and records.resolve()).games for plan in plans)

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


def _keep_record(fault: FaultyBot, folder: Path) -> str:
    path = folder / f"{fault.record.game}-fault-{fault.number}.json"
    try:
        fault.record.write(path)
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
