"""The commands and their flags. Each imports what it needs when it runs, so that `--help` is quick."""

import io
import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from spieltisch.cli.flags import fail
from spieltisch.core.build import COMPILED

LOOPBACK = "127.0.0.1"
PORT = 8750
"""Fixed, because a browser keeps its seats per address: on another port, it would not list its games."""
EVERY_NETWORK = "0.0.0.0"
RETENTION_DAYS = 180

Port = Annotated[int, typer.Option(min=0, max=65535, help="The port to listen on; 0 takes any free one.")]
Database = Annotated[
    str | None, typer.Option(metavar="URL", help="A SQLAlchemy URL.", show_default="SQLite in your data folder")
]
Retention = Annotated[
    int, typer.Option(min=0, max=36_500, help="Delete unfinished tables after this many days without a move; 0 never.")
]
RecordFile = Annotated[Path, typer.Argument(metavar="FILE", help="A record, or notes with a step on each line.")]

# Plain help: loading Rich would double the time that it takes.
app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a name that the console cannot show is no reason to fail
    app(prog_name="spieltisch")


@app.callback(invoke_without_command=True)
def play_in_browser(
    context: typer.Context,
    lan: Annotated[bool, typer.Option("--lan", help="Let phones on this network in, and show a QR code.")] = False,
    port: Port = PORT,
    database: Database = None,
    retention_days: Retention = RETENTION_DAYS,
    version: Annotated[bool, typer.Option("--version", help="Show the version and how the engine runs.")] = False,
) -> None:
    """Tabletop games, with bots and a lab. Without a command, serves on this computer and opens the browser."""
    if version:
        from importlib import metadata

        typer.echo(f"Spieltisch {metadata.version('spieltisch')}, {'compiled' if COMPILED else 'interpreted'}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        _serve(EVERY_NETWORK if lan else LOOPBACK, port, database, True, retention_days)
    elif lan:
        fail("--lan goes with no command. To serve the network, use: spieltisch serve --host 0.0.0.0")
    elif (port, database, retention_days) != (PORT, None, RETENTION_DAYS):
        fail("Flags go after the command, as in: spieltisch serve --port 8000")


@app.command()
def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = LOOPBACK,
    port: Port = PORT,
    database: Database = None,
    retention_days: Retention = RETENTION_DAYS,
    limit: Annotated[list[str] | None, typer.Option(metavar="NAME=NUMBER", help="Change one of the limits.")] = None,
    origin: Annotated[list[str] | None, typer.Option(metavar="URL", help="Let that site's pages open sockets.")] = None,
    push_host: Annotated[list[str] | None, typer.Option(metavar="HOST", help="Allow that push service too.")] = None,
    push_contact: Annotated[str | None, typer.Option(metavar="URL", help="How push services can reach you.")] = None,
) -> None:
    """Serve the page and the API, and open nothing."""
    _serve(
        host,
        port,
        database,
        False,
        retention_days,
        limits=limit or [],
        origins=origin or [],
        push_hosts=push_host or [],
        push_contact=push_contact,
    )


@app.command()
def replay(
    file: RecordFile,
    as_json: Annotated[bool, typer.Option("--json", help="Print only the outcome, as JSON.")] = False,
) -> None:
    """Check a record and show its game."""
    from spieltisch.cli import replaying

    with replaying.opened(file) as record:
        final = record.view()
    if as_json:
        typer.echo(replaying.outcome_as_json(record, final))
    else:
        replaying.show(record, final)


def _serve(host: str, port: int, database: str | None, open_browser: bool, retention_days: int, **more: Any) -> None:
    from spieltisch.cli import hosting
    from spieltisch.server.settings import CannotStart

    try:
        hosting.serve(host, port, database, open_browser, retention_days, **more)
    except CannotStart as error:
        fail(str(error))
    except KeyboardInterrupt:
        pass
