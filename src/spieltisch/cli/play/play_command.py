"""The command `play`, and its flags."""

from pathlib import Path
from typing import Annotated

import typer

from spieltisch.bots.naming import split_names
from spieltisch.cli.commands import app
from spieltisch.cli.flags import Box, Rules, Settings, chosen_options, fail, game_named, refusing_bad_input, seated
from spieltisch.core.state import State
from spieltisch.games import GAMES
from spieltisch.records import BadRecord, Record

ABOUT_BOTS = (
    "Name one bot for all other seats, or one for each, which also sets the number of players. The bots are casual "
    "(a sensible beginner), skilled (practised, but makes mistakes), strong (has learned the game by playing it), "
    "expert (also thinks ahead) and random."
)
ABOUT_CONTINUING = (
    "Continue the game in this file, and keep the file up to date. With --save, or if a seat changes hands, the file "
    "stays as it is, and the game continues in a copy."
)


@app.command()
def play(
    game: Annotated[str | None, typer.Argument(metavar="GAME", help=f"One of: {', '.join(GAMES)}.")] = None,
    bots: Annotated[str | None, typer.Option(metavar="A,B", help=ABOUT_BOTS, show_default="casual")] = None,
    name: Annotated[
        str | None, typer.Option(metavar="TEXT", help="Your name at the table.", show_default="Player")
    ] = None,
    seat: Annotated[int | None, typer.Option(metavar="N", help="Your seat, counted from 0.")] = None,
    settings: Settings = None,
    rules: Rules = None,
    save: Annotated[Path | None, typer.Option(metavar="FILE", help="Save the game to this file at every turn.")] = None,
    saved: Annotated[Path | None, typer.Option("--continue", metavar="FILE", help=ABOUT_CONTINUING)] = None,
    seed: Annotated[int | None, typer.Option(metavar="S", help="The same seed gives the same luck again.")] = None,
    pace: Annotated[float, typer.Option(min=0, max=60, metavar="SECONDS", help="The pause after a bot's turn.")] = 0.5,
    box: Box = False,
) -> None:
    """Play against bots in the terminal."""
    from spieltisch.bots.match import BotFailed
    from spieltisch.cli.play.seating import USUAL_NAME, open_table
    from spieltisch.cli.play.terminal_game import TerminalGame
    from spieltisch.lab import LabError

    opponents = None if bots is None else split_names(bots)
    with refusing_bad_input(LabError, BotFailed):
        if saved:
            if settings or rules or box:
                fail("A saved game keeps its options, so --continue takes no --set, --rules or --box.")
            state, names = _saved_game(saved, game)
        elif game:
            state = _new_game(game, rules, settings, opponents or [], box)
            names = [USUAL_NAME] * state.game.players
        else:
            fail(f"Name a game ({', '.join(GAMES)}), or go on with a saved one: --continue FILE.")
        if save and save.exists() and not (saved and save.samefile(saved)):
            fail(f"{save} exists already. Give another name, or go on with it: --continue {save}")
        table, seated_bots = open_table(state, names, seat, name or "", opponents, seed)
        # Where a seat changes hands, the game goes on in a copy.
        file = save or (saved if [each.name for each in table.seats] == names else None)
        TerminalGame(table, seated_bots, file, pace).play()


def _new_game(name: str, rules: Path | None, settings: list[str] | None, opponents: list[str], box: bool) -> State:
    kind = game_named(name)
    options = chosen_options(kind, rules, settings, box)
    return (seated(kind, options, len(opponents) + 1) if len(opponents) > 1 else kind(options)).new_state()


def _saved_game(file: Path, game: str | None) -> tuple[State, list[str]]:
    try:
        record = Record.read(file)
        state = record.replay()
    except BadRecord as error:
        fail(f"{file}: {error}")
    if game and game_named(game).name != record.game:
        fail(f"{file} is a game of {state.game.title}: leave out '{game}'.")
    # Chats and word processors put in no-break spaces, and a bot's name would then be taken for a person's.
    return state, [name.replace("\u00a0", " ") for name in record.players]
