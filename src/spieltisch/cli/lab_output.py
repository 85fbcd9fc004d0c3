"""Shows what the arena and a study have found."""

import json
import tempfile
from pathlib import Path

import typer
from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from spieltisch.cli.names import as_shown
from spieltisch.lab import Standings
from spieltisch.lab.figures import Figure
from spieltisch.lab.findings import findings
from spieltisch.records.files import write_whole
from spieltisch.records.settings import spell_value


def show_standings(standings: Standings, title: str, as_json: bool, as_csv: bool) -> None:
    if as_json:
        typer.echo(json.dumps(standings.to_json()))
    elif as_csv:
        typer.echo(standings.to_csv(), nl=False)
    else:
        _show_table(standings, title)
    if standings.unfinished:
        numbers = ", ".join(map(str, standings.first_unfinished))
        more = ", ..." if standings.unfinished > len(standings.first_unfinished) else ""
        count = f"{standings.unfinished:,} of {standings.games:,} games ({numbers}{more})"
        warning = f"Unfinished after {standings.step_limit:,} steps, and won by nobody: {count}."
        typer.secho(warning, fg="yellow", err=as_json or as_csv)


def _show_table(standings: Standings, title: str) -> None:
    console = Console()
    console.print(Text.assemble((title, "bold"), f": {standings.games:,} games, seed {standings.seed}"))
    console.print(Text(" ".join(f"{name}={spell_value(value)}" for name, value in standings.options.items()), "dim"))
    figures = [Column(heading, justify="right", no_wrap=True) for heading in ("Win share", "95% interval")]
    table = Table(Column("Bot", overflow="fold"), *figures, box=box.SIMPLE_HEAD)
    for bot in standings.bots:
        table.add_row(Text(as_shown(bot.name)), f"{bot.win_share:.1%}", f"{bot.low:.1%} to {bot.high:.1%}")
    console.print(table)
    console.print(Text(f"A fair share is {1 / len(standings.bots):.1%}. Shared wins are split.", "dim"))


def report_path(given: Path | None, usual_name: str) -> Path:
    """Checked before the games are played. A folder gets the usual name."""
    page = given or Path(usual_name)
    if page.is_dir():
        page /= usual_name
    elif page.suffix.lower() not in (".html", ".htm"):
        page = page.with_name(page.name + ".html")
    page.parent.mkdir(parents=True, exist_ok=True)
    try:
        tempfile.TemporaryFile(dir=page.parent).close()
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(page)) from None
    return page


def write_report(page: Path, html: str, csv: str) -> None:
    write_whole(page, html.encode(errors="backslashreplace"))
    # Without the byte-order mark, Excel misreads every letter beyond ASCII.
    write_whole(page.with_suffix(".csv"), csv.encode("utf-8-sig", errors="backslashreplace"))


def show_findings(figures: list[Figure], page: Path) -> None:
    console = Console(soft_wrap=True)
    for finding in findings(figures):
        console.print(Text.assemble((finding.question, "bold"), " ", finding.answer))
        for line in finding.evidence:
            console.print(Text("  " + as_shown(line)))
    typer.echo(as_shown(f"The report is {page}, and its data {page.with_suffix('.csv')}"))
