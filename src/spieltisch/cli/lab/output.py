"""Shows what the lab has found or written."""

import itertools
import json
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import typer
from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from spieltisch.cli.escaping import as_shown
from spieltisch.lab import Ratings, Standings
from spieltisch.lab.ranking.standings import Default
from spieltisch.lab.run.archive import later_runs
from spieltisch.lab.run.house_rules import differing, spell_settings
from spieltisch.lab.study.figures import Figure
from spieltisch.lab.study.findings import findings
from spieltisch.records.files import write_whole

if TYPE_CHECKING:
    from spieltisch.lab.dataset import Exported


def show_standings(
    standings: Standings | Ratings, title: str, as_json: bool, as_csv: bool, more_json: dict[str, str] | None = None
) -> None:
    if as_json:
        typer.echo(json.dumps(standings.to_json() | (more_json or {})))
    elif as_csv:
        typer.echo(standings.to_csv(), nl=False)
    else:
        console = Console()
        console.print(Text.assemble((title, "bold"), f": {standings.games:,} games, seed {standings.seed}"))
        console.print(Text(spell_settings(standings.options), "dim"))
        if isinstance(standings, Ratings):
            _show_ratings(console, standings)
        else:
            _show_shares(console, standings)
    for count in _unfinished(standings):
        warning = f"Unfinished after {standings.step_limit:,} steps, and won by nobody: {count}."
        typer.secho(warning, fg="yellow", err=as_json or as_csv)


def _unfinished(standings: Standings | Ratings) -> Iterable[str]:
    of_all = f"of {standings.games:,} games"
    if isinstance(standings, Ratings):
        if standings.unfinished:
            yield f"{standings.unfinished:,} {of_all}, which the ratings leave out"
        return
    if standings.unfinished:
        more = ", ..." if standings.unfinished > len(standings.first_unfinished) else ""
        yield f"{standings.unfinished:,} {of_all} ({', '.join(map(str, standings.first_unfinished))}{more})"
    if standings.default and standings.default.unfinished:
        yield f"{standings.default.unfinished:,} {of_all} under the default rules"


def _show_shares(console: Console, standings: Standings) -> None:
    shares = [(bot.name, *_share(bot.win_share, bot.low, bot.high)) for bot in standings.bots]
    console.print(_table(["Bot", "Win share"], shares))
    if pooled := [bot for bot in standings.pooled if len(bot.places) > 1]:
        shares = [(f"{bot.name} in {len(bot.places)} seats", *_share(*bot.estimate)) for bot in pooled]
        console.print(_table(["Pooled", "For each seat"], shares))
    if standings.differences:
        leads = [
            (f"{each.bot} over {each.other}", *_points(each.difference, each.low, each.high))
            for each in standings.differences
        ]
        console.print(_table(["On the same deals", "Lead in points"], leads))
    if standings.default:
        _show_changes(console, standings.default, standings.options)
    console.print(Text(f"A fair share is {1 / len(standings.bots):.1%}. Shared wins are split.", "dim"))


def _show_changes(console: Console, default: Default, options: dict[str, object]) -> None:
    console.print(Text(f"Compared with the default, {spell_settings(differing(default.options, options))}:"))
    changes = [
        (each.name, f"{each.default_win_share:.1%}", *_points(each.change, each.low, each.high))
        for each in default.changes
    ]
    console.print(_table(["Bot", "Share by default", "Change in points"], changes))


def _show_ratings(console: Console, ratings: Ratings) -> None:
    rated = [(bot.name, f"{bot.rating:+z.0f}", f"{bot.low:+z.0f} to {bot.high:+z.0f}") for bot in ratings.ratings]
    console.print(_table(["Bot", "Rating"], rated))
    met = [
        (f"{each.bot} against {each.other}", *_share(each.win_share, each.low, each.high)) for each in ratings.meetings
    ]
    console.print(_table(["With half of the seats each", "Win share"], met))
    console.print(Text("Ratings are on Elo's scale, and their mean is 0. Shared wins are split.", "dim"))


def _table(headings: list[str], rows: Iterable[tuple[str, ...]]) -> Table:
    """A row has a name, its figures, and the interval of the last."""
    figures = [Column(heading, justify="right", no_wrap=True) for heading in [*headings[1:], "95% interval"]]
    table = Table(Column(headings[0], overflow="fold"), *figures, box=box.SIMPLE_HEAD)
    for name, *cells in rows:
        table.add_row(Text(as_shown(name)), *cells)
    return table


def _share(value: float, low: float, high: float) -> tuple[str, str]:
    return f"{value:.1%}", f"{low:.1%} to {high:.1%}"


def _points(value: float, low: float, high: float) -> tuple[str, str]:
    return f"{100 * value:+z.1f}", f"{100 * low:+z.1f} to {100 * high:+z.1f}"


def output_path(given: Path | None, usual_name: str, suffixes: list[str]) -> Path:
    """Checked before the work is done. A folder gets the usual name."""
    path = given or Path(usual_name)
    if path.is_dir():
        path /= usual_name
    elif path.suffix.lower() not in suffixes:
        path = path.with_name(path.name + suffixes[0])
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        tempfile.TemporaryFile(dir=path.parent).close()
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    return path


@contextmanager
def keeping_earlier(out: Path | None, *files: Path) -> Iterator[None]:
    """Unless `--out` has named the file, what an earlier run left under the usual name gets a number."""
    earlier = [file for file in files if file.is_file()] if out is None or out.is_dir() else []
    names = ({file: file.with_stem(f"{file.stem}-{number}") for file in earlier} for number in itertools.count(1))
    kept = next(each for each in names if not any(map(Path.exists, each.values())))
    for file, name in kept.items():
        file.rename(name)
    try:
        yield
    except BaseException:
        for file, name in kept.items():
            name.replace(file)
        raise
    for file, name in kept.items():
        typer.echo(as_shown(f"The earlier {file} is now {name}"), err=True)


def write_report(page: Path, html: str, csv: str) -> None:
    write_whole(page, html.encode(errors="backslashreplace"))
    # Without the byte-order mark, Excel misreads every letter beyond ASCII.
    write_whole(page.with_suffix(".csv"), csv.encode("utf-8-sig", errors="backslashreplace"))


def show_findings(figures: list[Figure], page: Path) -> None:
    console = Console(soft_wrap=True)
    for finding in findings(figures):
        console.print(Text.assemble((finding.question, "bold"), " ", finding.answer))
        for line in (*finding.evidence, *finding.notes):
            console.print(Text("  " + as_shown(line)))
    typer.echo(as_shown(f"The report is {page}, and its data {page.with_suffix('.csv')}"))


def show_export(exported: "Exported", sources: list[Path], file: Path) -> None:
    typer.echo(as_shown(f"Games: {exported.games:,}. Steps of players: {exported.rows:,}. The data set is {file}"))
    if exported.unfinished:
        typer.secho(f"Unfinished, and won by nobody: {exported.unfinished:,} of those games.", fg="yellow")
    named = {source.resolve() for source in sources}
    for run in (run for source in sources for run in later_runs(source) if run.resolve() not in named):
        typer.secho(as_shown(f"{run} holds another run, and was left out. Name it too to have it."), fg="yellow")
