"""Runs the `spieltisch` command in the test's own process, which is quicker and sees a game registered there."""

import json

from typer.testing import CliRunner

from spieltisch.cli.commands import app


def run(*arguments, typed=None):
    return CliRunner().invoke(app, list(map(str, arguments)), input=typed, catch_exceptions=False)


def output(*arguments, typed=None):
    result = run(*arguments, typed=typed)
    assert result.exit_code == 0, result.output
    return result.stdout


def figures(*arguments):
    return json.loads(output(*arguments, "--json"))


def refusal(*arguments):
    """Bad input gets one line on standard error, and exit status 2."""
    result = run(*arguments)
    assert (result.exit_code, result.stdout, len(result.stderr.splitlines())) == (2, "", 1), result.output
    return result.stderr
