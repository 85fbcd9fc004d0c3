"""Opens a record, and shows it."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from spieltisch.cli.escaping import as_shown
from spieltisch.cli.flags import fail
from spieltisch.core.state import CHANCE
from spieltisch.core.view import View
from spieltisch.extras import MissingLibrary
from spieltisch.records import BadRecord, Record


@dataclass(frozen=True)
class Line:
    number: int
    actor: int | None
    step: str
    new_scores: list[int] | None


@contextmanager
def opened(file: Path) -> Iterator[Record]:
    """Checked. What is wrong with it, now or as it is used, ends the command."""
    try:
        yield Record.read(file).checked()
    except OSError as error:
        fail(f"{file}: {error.strerror}.")
    except (BadRecord, MissingLibrary) as error:
        fail(f"{file}: {error}")


def outcome_as_json(record: Record, final: View) -> str:
    played = {"game": record.game, "options": record.options, "players": record.players, "steps": len(record.steps)}
    return json.dumps(played | {"is_over": final.is_over, "scores": final.scores, "winners": final.winners})


def show(record: Record, final: View) -> None:
    console = Console(soft_wrap=True)
    names = [as_shown(name) for name in record.players]
    width = max(cell_len(name) for name in [*names, "chance"])
    console.print(Text(final.game.title, "bold"))
    console.print(Text(", ".join(f"{name}={value}" for name, value in record.options.items()) + "\n", "dim"))
    # A run of steps by one actor, such as a deal, shares a line.
    for actor, run in groupby(_lines(record), key=lambda line: line.actor):
        lines = list(run)
        who = Text("chance") if actor is None or actor == CHANCE else Text(names[actor], "bold")
        who.align("left", width)
        steps = ", ".join(line.step for line in lines)
        console.print(
            Text.assemble(f"{lines[0].number:>5}  ", who, "  ", steps, style="dim" if actor == CHANCE else "")
        )
        for line in lines:
            if line.new_scores is not None:
                console.print(Text(f"\nScores: {', '.join(map('{} {}'.format, names, line.new_scores))}\n", "cyan"))
    if final.is_over:
        winners = " and ".join(names[seat] for seat in final.winners)
        verdict = f"{winners} {'wins' if len(final.winners) == 1 else 'win together'}."
    else:
        verdict = "The record stops before the game's end."
    console.print(Text(f"{verdict} Every step is {'possible' if record.is_partial else 'legal'}.", "bold"))


def _lines(record: Record) -> Iterator[Line]:
    scenes = record.account().scenes()
    state = next(scenes).state
    for number, step in enumerate(record.steps, start=1):
        actor, scores = state.actor, state.scores
        state = next(scenes).state
        scored = state.scores != scores or (state.is_over and actor is not None)
        yield Line(number, actor, step, state.scores if scored else None)
