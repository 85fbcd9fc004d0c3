"""The commands that read a record, or notes from a real table: `replay`, `hint` and `review`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from spieltisch.bots import affordable_effort, coach
from spieltisch.cli.commands import app
from spieltisch.cli.flags import fail
from spieltisch.records import studying
from spieltisch.records.fields import seat_among
from spieltisch.records.record import Record

RecordFile = Annotated[Path, typer.Argument(metavar="FILE", help="A record, notes, or a game's log.")]
Seat = Annotated[
    str | None,
    typer.Option(
        metavar="NAME", help="A player's name, or their seat counted from 0.", show_default="the record's own seat"
    ),
]


@app.command()
def replay(
    file: RecordFile,
    as_json: Annotated[
        bool,
        typer.Option(
            "--json", help="Print JSON with the game, options, players, number of steps, is_over, scores and winners."
        ),
    ] = False,
) -> None:
    """Check a record and show its game."""
    from spieltisch.cli.play import replaying

    with replaying.opened(file) as record:
        final = record.view()
    if as_json:
        typer.echo(replaying.outcome_as_json(record, final))
    else:
        replaying.show(record, final)


@app.command()
def hint(
    file: RecordFile,
    seat: Seat = None,
    after: Annotated[
        int | None,
        typer.Option(
            min=0, metavar="STEPS", help="Ask about the position after this many steps, as replay counts them."
        ),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print only the seat and the advice, as JSON.")] = False,
) -> None:
    """Ask the coach what to do at the end of a record, or at an earlier position."""
    from spieltisch.cli.play import coaching, replaying
    from spieltisch.cli.play.screen import Screen

    with replaying.opened(file) as record:
        if after is not None and after > len(record.steps):
            fail(f"{file} has only {len(record.steps)} steps.")
        view = studying.choice_in(record, _seat(record, seat), after)
    if as_json:
        typer.echo(json.dumps({"seat": view.seat, **coach.hint(view, studying.seed_for(view), affordable_effort())}))
        return
    screen = Screen(record.players)
    screen.show_table(view)
    coaching.show_hint(screen, view, studying.seed_for(view))


@app.command()
def review(file: RecordFile, seat: Seat = None) -> None:
    """Show where one player's choices cost the most, and what luck and everyone's choices brought them."""
    from spieltisch.cli.play import coaching, replaying
    from spieltisch.cli.play.screen import Screen

    with replaying.opened(file) as record:
        studied = _seat(record, seat)
        if studied is None:
            fail(f"Whose choices? Add --seat with one of: {', '.join(record.players)}.")
        choices = list(studying.choices(record, studied))
    coaching.show_review(Screen(record.players), record, studied, choices)


def _seat(record: Record, given: str | None) -> int | None:
    return record.seat if given is None else seat_among(record.players, given)
