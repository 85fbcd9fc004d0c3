"""The fields of a record that say what was played and by whom."""

from collections.abc import Sequence
from typing import Any

from spieltisch.core.errors import BadOption, quote
from spieltisch.core.game import Game
from spieltisch.games import load
from spieltisch.records import reading
from spieltisch.records.reading import BadRecord, bad_field
from spieltisch.records.wording.words import Names, words_of

LONGEST_PARTIAL = 5000


def table_of(given: dict[str, Any]) -> tuple[Game, list[str], int | None]:
    """The game with its options, the players' names, and the seat whose knowledge it is."""
    players = reading.texts(given["players"], "players") if "players" in given else None
    options = {"players": len(players)} if players else {}
    options |= reading.fields(given.get("options", {}), "'options'")
    game = game_of(given["game"], {name: reading.setting(value) for name, value in options.items()})
    names = names_of(game, players)
    return game, names, None if given.get("seat") is None else seat_among(names, given["seat"])


def check_partial_length(steps: int) -> None:
    if steps > LONGEST_PARTIAL:
        message = f"A record with unknown secrets may have {LONGEST_PARTIAL} steps."
        raise BadRecord(message, "too_long", most=LONGEST_PARTIAL)


def seat_among(names: list[str], given: object) -> int:
    """Finds a seat by its number or by its player's name."""
    seat = reading.setting(given)
    seats = [seat] if type(seat) is int else Names(names).seats(words_of(given)) if isinstance(given, str) else []
    if len(seats) != 1 or not 0 <= seats[0] < len(names):
        message = f"'seat' must be a number from 0 to {len(names) - 1} or one player's name, not {quote(given)}."
        raise bad_field("seat", message)
    return seats[0]


def game_of(name: object, options: dict[str, Any]) -> Game:
    if not isinstance(name, str):
        raise bad_field("game", f"'game' must be a game's name, not {quote(name)}.")
    try:
        return load(reading.word(name), **options)
    except BadOption as error:
        raise bad_field(error.option or "game", str(error), because=error) from error


def names_of(game: Game, players: Sequence[str] | None) -> list[str]:
    if players is None:
        return [f"Seat {seat}" for seat in range(game.players)]
    if len(players) != game.players:
        message = f"'players' has {len(players)} names, but the option 'players' is {game.players}."
        raise bad_field("players", message)
    return list(players)
