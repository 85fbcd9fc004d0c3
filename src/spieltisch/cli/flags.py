"""The flags that several commands share, and how they become a game."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from spieltisch.cli.escaping import as_shown
from spieltisch.core.errors import BadOption
from spieltisch.core.game import Game
from spieltisch.extras import MissingExtra
from spieltisch.games import GAMES, load

BAD_INPUT = 2
INTERRUPTED = 130

GameName = Annotated[str, typer.Argument(metavar="GAME", help=f"One of: {', '.join(GAMES)}.", show_default=False)]
Settings = Annotated[
    list[str] | None, typer.Option("--set", metavar="NAME=VALUE", help="Set an option of the game. May be repeated.")
]
Rules = Annotated[
    Path | None,
    typer.Option(
        metavar="FILE.toml",
        help="Read the game's options from a file of up to 64 kB, in UTF-8 or UTF-16. --set overrides them.",
    ),
]
Box = Annotated[
    bool,
    typer.Option(
        "--box", help="Use the options of the boxed game, as far as we know them. --rules and --set override them."
    ),
]


def game_named(name: str) -> type[Game]:
    return type(load(name.strip().lower()))


def chosen_options(
    game: type[Game], rules: Path | None, settings: list[str] | None, box: bool = False
) -> dict[str, object]:
    from spieltisch.records.settings import read_rules, read_settings

    try:
        from_file = read_rules(rules, game) if rules else {}
    except BadOption as error:
        raise error.prefixed(f"{rules}: ") from None
    return (game.presets.get("box", {}) if box else {}) | from_file | read_settings(settings or [], game)


def seated(game: type[Game], options: dict[str, object], players: int) -> Game:
    """The game for as many players as the bots given make."""
    if options.get("players", players) != players:
        message = f"--bots makes {players} players, but the option 'players' is {options['players']}."
        raise BadOption(message, None, "wrong_number_of_bots", {"needed": options["players"]})
    try:
        return game(options | {"players": players})
    except BadOption as error:
        raise error.prefixed("--bots takes one name a seat, with commas between. ") from None


@contextmanager
def refusing_bad_input(*more: type[Exception]) -> Iterator[None]:
    refusals: tuple[type[Exception], ...] = (BadOption, MissingExtra, *more)
    try:
        yield
    except refusals as error:
        fail(str(error))
    except BrokenPipeError:
        raise
    except OSError as error:
        fail(describe(error))


def describe(error: OSError) -> str:
    return f"{error.filename}: {error.strerror}." if error.filename else f"{error}."


def fail(message: str) -> NoReturn:
    typer.echo(f"Error: {as_shown(message)}", err=True)
    raise typer.Exit(BAD_INPUT)
