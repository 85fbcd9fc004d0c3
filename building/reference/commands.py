"""docs/reference/commands.md, from the command line's own help, the server's limits and its metrics."""

import ast
import inspect
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from prometheus_client.metrics import MetricWrapperBase
from typer.main import get_command

from building.reference.markdown import as_code, joined, link, prose, table
from spieltisch.cli.commands import app
from spieltisch.games import GAMES
from spieltisch.server.api import metrics
from spieltisch.server.settings import PAST_A_LIMIT, Limits

INTRODUCTION = """
    Look up a command, a [game's option](#game-options), or a server's [limits](#limits) and [metrics](#metrics) here.
    In a clone, `python3 scripts/play.py ARGUMENTS` runs `spieltisch ARGUMENTS`.

    Flags go after the command. A flag overrides its environment variable. To give several values in a variable,
    separate them with spaces.

    Bad input, a bad record or a failing bot gives one error message, and exit status 2.
"""
ABOUT_OPTIONS = """
    Set an option with `--set NAME=VALUE`, or in a rules file. Each game's rules explain what its options change.
"""
ABOUT_LIMITS = """
    Change a limit with `spieltisch serve --limit NAME=NUMBER`. A request past a limit gets the [error](errors.md) in
    the last column. [HTTP routes](routes.md) has the limits that cannot be changed.
"""
ABOUT_METRICS = """
    With `--metrics`, each server process gives these at `/metrics`, together with the usual `process_…` metrics of
    the Prometheus library.
"""


def page() -> str:
    commands = dict(_commands("spieltisch", get_command(app)))
    return joined(
        "# Commands, limits and metrics",
        prose(INTRODUCTION),
        "\n".join(f"- {link(name)}" for name in commands),
        *map(_command, commands, commands.values()),
        "## Game options",
        prose(ABOUT_OPTIONS),
        *map(_options, GAMES),
        "## Limits",
        prose(ABOUT_LIMITS),
        prose(Limits.__doc__ or ""),
        table(["Name", "Default", "What it limits", "Error"], _limits()),
        "## Metrics",
        prose(ABOUT_METRICS),
        table(["Name", "Type", "Meaning"], _metrics()),
    )


def _commands(name: str, command: Any) -> Iterator[tuple[str, Any]]:
    """Without a group such as `tables`, which does nothing by itself."""
    if command.params:
        yield name, command
    for word, below in getattr(command, "commands", {}).items():
        yield from _commands(f"{name} {word}", below)


def _command(name: str, command: Any) -> str:
    rows = [
        [f"`{_usage(each)}`", each.help or "", _default(each), as_code(filter(None, [each.envvar]))]
        for each in command.params
    ]
    headings = ["Argument or flag", "Meaning", "Default", "Environment variable"]
    return joined(f"## {name}", prose(command.help), table(headings, rows))


def _usage(parameter: Any) -> str:
    if parameter.param_type_name == "argument":
        return str(parameter.metavar or parameter.name.upper())
    return str(parameter.opts[0] if parameter.is_flag else f"{parameter.opts[0]} {parameter.metavar or 'VALUE'}")


def _default(parameter: Any) -> str:
    if parameter.required:
        return "(required)"
    if isinstance(parameter.show_default, str):
        return parameter.show_default
    return "" if parameter.default is False or parameter.default in (None, "") else f"`{parameter.default}`"


def _options(name: str) -> str:
    game = GAMES[name]
    rows = [[f"`{each.name}`", f"`{each.default}`", each.allowed().replace("'", "`")] for each in game.known_options]
    return joined(f"### [{game.title}](../play/{name}.md)", table(["Option", "Default", "Allowed values"], rows))


def _limits() -> Iterator[list[str]]:
    """Python keeps no attribute's docstring, so they are read from the source."""
    [declaration] = ast.parse(inspect.getsource(Limits)).body
    for field, after in pairwise(ast.iter_child_nodes(declaration)):
        if isinstance(field, ast.AnnAssign):
            name = ast.unparse(field.target)
            if not isinstance(after, ast.Expr):
                raise ValueError(f"The limit '{name}' needs a docstring.")
            code = as_code(PAST_A_LIMIT.get(name, ())[:1])
            yield [f"`{name}`", str(getattr(Limits, name)), ast.literal_eval(after.value), code]


def _metrics() -> Iterator[list[str]]:
    for collector in vars(metrics).values():
        for metric in collector.describe() if isinstance(collector, MetricWrapperBase) else ():
            yield [f"`{metric.name}{'_total' if metric.type == 'counter' else ''}`", metric.type, metric.documentation]
