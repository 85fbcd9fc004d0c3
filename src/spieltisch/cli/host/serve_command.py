"""The command `serve`, and `spieltisch` without a command, which also opens the browser."""

import os
from typing import Annotated, Any

import typer

from spieltisch.cli.commands import app
from spieltisch.cli.flags import fail
from spieltisch.core.build import COMPILED

LOOPBACK = "127.0.0.1"
PORT = 8750
"""Fixed, because a browser keeps its seats per address: on another port, it would not list its games."""
EVERY_NETWORK = "0.0.0.0"
PREFIX = "SPIELTISCH_"


def _setting(name: str, about: str, **more: Any) -> Any:
    """A host's flag, which the environment can give too."""
    return typer.Option(f"--{name}", help=about, envvar=PREFIX + name.upper().replace("-", "_"), **more)


Port = Annotated[
    int, _setting("port", "The port to listen on. With 0, any free port is used.", metavar="N", min=0, max=65535)
]
Database = Annotated[
    str | None,
    _setting(
        "database",
        "The database, as sqlite:///FILE or postgresql://USER@HOST/NAME.",
        metavar="URL",
        show_default="tables.db in your data folder",
    ),
]
Retention = Annotated[
    int | None,
    _setting(
        "retention-days",
        "Delete an unfinished game after this many days without a change. With 0, even old lobbies are kept.",
        metavar="N",
        min=0,
        max=36_500,
        show_default="only lobbies that never started, after 180 days",
    ),
]
Finished = Annotated[
    int,
    _setting(
        "finished-days",
        "Delete a finished game after this many days. With 0, they are all kept.",
        metavar="N",
        min=0,
        max=36_500,
    ),
]
Key = Annotated[
    str | None,
    _setting(
        "key", "A password for opening tables. Invited guests and a group's next games do not need it.", metavar="TEXT"
    ),
]
Share = Annotated[bool, _setting("share", "Let invited friends in from the internet, through cloudflared.")]
Several = list[str] | None


@app.callback(invoke_without_command=True)
def play_in_browser(
    context: typer.Context,
    lan: Annotated[bool, typer.Option("--lan", help="Let phones on this network in, and show a QR code.")] = False,
    port: Port = PORT,
    database: Database = None,
    retention_days: Retention = None,
    version: Annotated[
        bool, typer.Option("--version", help="Show the version, and whether the engine is compiled.")
    ] = False,
    finished_days: Finished = 0,
    key: Key = None,
    share: Share = False,
) -> None:
    """Tabletop games, with bots and a lab. Without a command, this starts a server and opens your browser."""
    if version:
        from importlib import metadata

        typer.echo(f"Spieltisch {metadata.version('spieltisch')}, {'compiled' if COMPILED else 'interpreted'}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        if lan and share:
            fail("--share lets phones on this network in too. Leave out --lan.")
        flags = {name: value for name, value in context.params.items() if name not in ("lan", "version")}
        _serve(flags | {"host": EVERY_NETWORK if lan else LOOPBACK}, open_browser=True)
    elif lan:
        fail("--lan goes with no command. To serve the network, use: spieltisch serve --host 0.0.0.0")
    elif any(_was_typed(context, each.name, each.default) for each in context.command.params):
        fail("Flags go after the command, as in: spieltisch serve --port 8000")


@app.command()
def serve(
    context: typer.Context,
    host: Annotated[
        str, _setting("host", "The address to listen on. 0.0.0.0 means every network.", metavar="ADDRESS")
    ] = LOOPBACK,
    port: Port = PORT,
    database: Database = None,
    retention_days: Retention = None,
    limit: Annotated[
        Several, _setting("limit", "Change one of the server's limits. May be repeated.", metavar="NAME=NUMBER")
    ] = None,
    origin: Annotated[
        Several, _setting("origin", "Let the pages of another site open sockets. May be repeated.", metavar="URL")
    ] = None,
    push_host: Annotated[
        Several,
        _setting("push-host", "Allow notices to go to another push service. May be repeated.", metavar="HOST[:PORT]"),
    ] = None,
    push_contact: Annotated[
        str | None,
        _setting(
            "push-contact",
            "A mailto: or https: address at which push services can reach you.",
            metavar="URL",
            show_default="mailto:nobody@example.org",
        ),
    ] = None,
    finished_days: Finished = 0,
    key: Key = None,
    metrics: Annotated[bool, _setting("metrics", "Serve /metrics, for Prometheus.")] = False,
    share: Share = False,
) -> None:
    """Start a server for the page and the API, without opening a browser."""
    _serve(context.params, open_browser=False)


def refuse_empty_variables() -> None:
    """Taken for unset, one would serve the wrong database, and the other let everyone in."""
    for name in (f"{PREFIX}DATABASE", f"{PREFIX}KEY"):
        if os.environ.get(name) == "":
            fail(f"{name} is empty. Give it a value, or unset it.")


def _was_typed(context: typer.Context, name: str | None, default: object) -> bool:
    source = context.get_parameter_source(name or "")
    return source is not None and source.name == "COMMANDLINE" and context.params[name or ""] != default


def _serve(flags: dict[str, Any], open_browser: bool) -> None:
    from spieltisch.cli.host import hosting
    from spieltisch.server.settings import CannotStart, Settings

    refuse_empty_variables()
    try:
        hosting.serve(Settings.from_flags(**flags), open_browser)
    except CannotStart as error:
        fail(str(error))
    except KeyboardInterrupt:
        pass
