"""A host's commands for the database."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from spieltisch.cli.commands import app
from spieltisch.cli.escaping import as_shown
from spieltisch.cli.flags import refusing_bad_input
from spieltisch.cli.host.serve_command import Database, refuse_empty_variables

if TYPE_CHECKING:
    from spieltisch.server.upkeep.contents import Contents

MOST_LISTED = 50
TAKES_AN_ID = {"ignore_unknown_options": True}  # an id may begin with a dash

Id = Annotated[str, typer.Argument(metavar="ID", help="The id, as shown by list.", show_default=False)]
Most = Annotated[int, typer.Option(min=1, max=10**9, metavar="N", help="List at most this many.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Yes = Annotated[bool, typer.Option("--yes", help="Do not ask for confirmation.")]

tables = typer.Typer(help="List, show and delete a server's tables.", no_args_is_help=True, rich_markup_mode=None)
people = typer.Typer(help="List, show and delete a server's people.", no_args_is_help=True, rich_markup_mode=None)
app.add_typer(tables, name="tables")
app.add_typer(people, name="people")


@tables.command("list")
def list_tables(
    database: Database = None,
    unfinished: Annotated[bool, typer.Option("--unfinished", help="List only games that are not over.")] = False,
    most: Most = MOST_LISTED,
    as_json: AsJson = False,
) -> None:
    """List the tables, starting with the one that changed last."""
    with _contents(database) as contents:
        _print(contents.tables(most, unfinished), as_json)


@tables.command("show", context_settings=TAKES_AN_ID)
def show_table(table: Id, database: Database = None, as_json: AsJson = False) -> None:
    """Show a table's seats and scores, and whom it waits for or why it is broken. No secret is shown."""
    with _contents(database) as contents:
        _print(contents.table(table), as_json)


@tables.command("delete", context_settings=TAKES_AN_ID)
def delete_table(table: Id, database: Database = None, yes: Yes = False) -> None:
    """Delete a table for good, with its game."""
    with _contents(database) as contents:
        _confirm(contents.table(table), yes)
        contents.delete_table(table)
    typer.echo("The table is deleted.")


@people.command("list")
def list_people(
    database: Database = None,
    name: Annotated[str, typer.Option(metavar="TEXT", help="List only people whose name contains this.")] = "",
    most: Most = MOST_LISTED,
    as_json: AsJson = False,
) -> None:
    """List the people, starting with the one who was seen last."""
    with _contents(database) as contents:
        _print(contents.people(most, name), as_json)


@people.command("show", context_settings=TAKES_AN_ID)
def show_person(person: Id, database: Database = None, as_json: AsJson = False) -> None:
    """Show a person's tables and devices."""
    with _contents(database) as contents:
        _print(contents.person(person), as_json)


@people.command("delete", context_settings=TAKES_AN_ID)
def delete_person(person: Id, database: Database = None, yes: Yes = False) -> None:
    """Delete a person's name, devices, chat and journal. Bots take their seats in other people's games."""
    with _contents(database) as contents:
        _confirm(contents.person(person), yes)
        contents.delete_person(person)
    typer.echo("The person is deleted.")


@app.command()
def backup(file: Annotated[Path, typer.Argument(help="The new file to write.")], database: Database = None) -> None:
    """Copy a server's database into one file. The server can keep running."""
    from spieltisch.server.upkeep import backups

    with _address(database) as address:
        backups.back_up(address, file)
    typer.echo(as_shown(f"The backup is in {file}. It holds every secret of the games."))


@app.command()
def restore(file: Annotated[Path, typer.Argument(help="The backup to restore.")], database: Database = None) -> None:
    """Replace a stopped server's database with a backup. A copy of the old database is kept."""
    from spieltisch.server.upkeep import backups

    with _address(database) as address:
        restored = backups.restore(file, address)
    typer.echo(f"Restored. Tables: {restored.tables}. People: {restored.people}.")
    if restored.earlier:
        typer.echo(as_shown(f"What was there before is in {restored.earlier}."))


@app.command()
def move(
    to: Annotated[str, typer.Argument(metavar="URL", help="An empty database to copy into.")], database: Database = None
) -> None:
    """Copy a stopped server's database into another, such as from SQLite to PostgreSQL."""
    from spieltisch.server.upkeep import backups

    with _address(database) as address:
        counts = backups.move(address, to)
    typer.echo("Copied. Tables: {}. People: {}. From now on, serve only the new database.".format(*counts))


@contextmanager
def _address(database: str | None) -> Iterator[str]:
    from spieltisch.server.settings import CannotStart
    from spieltisch.server.storage.addresses import default_url

    refuse_empty_variables()
    with refusing_bad_input(CannotStart):
        yield default_url() if database is None else database


@contextmanager
def _contents(database: str | None) -> Iterator["Contents"]:
    from spieltisch.server.upkeep.contents import contents_of

    with _address(database) as address, contents_of(address) as contents:
        yield contents


def _confirm(facts: dict[str, Any], yes: bool) -> None:
    if not yes:
        _print(facts, as_json=False)
        typer.confirm("Delete this for good?", abort=True)


def _print(found: dict[str, Any] | list[dict[str, Any]], as_json: bool) -> None:
    if as_json:
        typer.echo(json.dumps(found, indent=2, default=datetime.isoformat))
    elif isinstance(found, list):
        typer.echo("\n".join(_in_columns(found)) or "There are none.")
    else:
        for name, value in found.items():
            has_rows = isinstance(value, list) and value and isinstance(value[0], dict)
            typer.echo("\n  ".join([f"{name}:", *_in_columns(value)]) if has_rows else f"{name}: {_in_words(value)}")


def _in_columns(rows: list[dict[str, Any]]) -> list[str]:
    cells = [list(rows[0]), *[[*map(_in_words, row.values())] for row in rows]] if rows else []
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return ["  ".join(map(str.ljust, line, widths)).rstrip() for line in cells]


def _in_words(value: object) -> str:
    if isinstance(value, datetime):
        return f"{value.astimezone():%Y-%m-%d %H:%M}"
    if isinstance(value, list):
        return ", ".join(map(_in_words, value)) or "-"
    if isinstance(value, dict):
        return json.dumps(value)
    return "yes" if value is True else "-" if value is None or value is False or value == "" else as_shown(str(value))
