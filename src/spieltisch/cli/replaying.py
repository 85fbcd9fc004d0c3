"""Shows a checked record."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from spieltisch.cli.names import as_shown
from spieltisch.core.state import CHANCE, State
from spieltisch.records import Record


@dataclass(frozen=True)
class Line:
    number: int
    actor: int | None
    step: str
    new_scores: list[int] | None


def outcome_as_json(record: Record, final: State) -> str:
    return json.dumps(
        {
            "game": record.game,
            "options": record.options,
            "players": record.players,
            "steps": len(record.steps),
            "is_over": final.is_over,
            "scores": final.scores,
            "winners": final.winners,
        }
    )


def show(record: Record, final: State) -> None:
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
                console.print(Text(f"\nScores: {_by_name(names, line.new_scores)}\n", "cyan"))
    if final.is_over:
        winners = " and ".join(names[seat] for seat in final.winners)
        verdict = f"{winners} {'wins' if len(final.winners) == 1 else 'win together'}."
    else:
        verdict = "The record stops before the game's end."
    console.print(Text(f"{verdict} Every step is legal.", "bold"))


def _lines(record: Record) -> Iterator[Line]:
    states = record.states()
    state = next(states)
    for number, text in enumerate(record.steps, start=1):
        actor, scores = state.actor, state.scores
        state = next(states)
        scored = state.scores != scores or state.is_over
        yield Line(number, actor, state.spell(state.parse(text)), state.scores if scored else None)


def _by_name(names: list[str], scores: list[int]) -> str:
    return ", ".join(f"{name} {score}" for name, score in zip(names, scores, strict=True))
