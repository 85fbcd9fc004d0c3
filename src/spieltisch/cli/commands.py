"""The app to which the commands add themselves. Each imports what it needs when it runs, so that `--help` is quick."""

import io
import sys

import typer

# Plain help: loading Rich would double the time that it takes.
app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a name that the console cannot show is no reason to fail
    app(prog_name="spieltisch")
