"""A game as its list of steps."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any, Self

from spieltisch.core.errors import BadOption, IllegalStep, UnreadableStep, quote, unknown
from spieltisch.core.game import Game
from spieltisch.core.options import stated
from spieltisch.core.state import State
from spieltisch.games import GAMES, load
from spieltisch.records import reading
from spieltisch.records.files import write_whole
from spieltisch.records.reading import BadRecord, bad_field

FORMAT = 1
FIELDS = ("format", "game", "options", "players", "steps")


@dataclass(frozen=True)
class Record:
    """Chance is written out, so a record needs no seed. It may stop before the game's end.

    >>> record = Record.loads('{"format": 1, "game": "help", "steps": ["draw 7", "Draw  Joker"]}')
    >>> record.replay().view(0).to_json()["hands"][0]
    ['7', 'joker']
    """

    game: str
    options: dict[str, Any]
    players: list[str]
    steps: list[str]

    @classmethod
    def of(cls, state: State, players: Sequence[str] | None = None) -> Self:
        """The record of a state's game so far."""
        game = state.game
        return cls(game.name, game.options, _names(game, players), [state.spell(step) for step in state.steps])

    @classmethod
    def read(cls, path: str | PathLike[str]) -> Self:
        with Path(path).open("rb") as file:
            return cls.loads(file.read(reading.LARGEST_FILE + 1))

    @classmethod
    def loads(cls, source: str | bytes) -> Self:
        return cls.from_json(reading.parse_json(source))

    @classmethod
    def from_json(cls, data: object) -> Self:
        """Checks everything but the steps, which `replay` checks."""
        given = reading.fields(data, "A record")
        if "format" in given:
            _check_format(reading.setting(given["format"]))
        for field in given:
            if field not in FIELDS:
                raise bad_field(field, unknown("field", field, FIELDS))
        for field in ("format", "game", "steps"):
            if field not in given:
                raise bad_field(field, f"The field '{field}' is missing.")
        options = reading.fields(given.get("options", {}), "'options'")
        game = _game(given["game"], {name: reading.setting(value) for name, value in options.items()})
        players = reading.texts(given["players"], "players") if "players" in given else None
        return cls(game.name, game.options, _names(game, players), reading.texts(given["steps"], "steps"))

    def write(self, path: str | PathLike[str]) -> None:
        write_whole(Path(path), self.to_bytes())

    def to_bytes(self) -> bytes:
        return self.dumps().encode(errors="backslashreplace")

    def dumps(self) -> str:
        return json.dumps(self.to_json(), indent=1, ensure_ascii=False) + "\n"

    def to_json(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "game": self.game,
            "options": stated(GAMES[self.game].known_options if self.game in GAMES else [], self.options),
            "players": self.players,
            "steps": self.steps,
        }

    def replay(self) -> State:
        """The state after the last step; `BadRecord` names the first step that is not legal."""
        *_, state = self.states()
        return state

    def states(self) -> Iterator[State]:
        """The game at its start and after each step. It is one object moving on: copy it to keep a position."""
        state = _game(self.game, self.options).new_state()
        yield state
        for number, text in enumerate(self.steps, start=1):
            try:
                state.apply(state.parse(text))
            except IllegalStep as error:
                cause = "unreadable" if isinstance(error, UnreadableStep) else "illegal"
                message = f"Step {number}: {error}"
                raise BadRecord(message, cause, because=error, number=number, step=quote(text)) from error
            yield state


def _check_format(version: object) -> None:
    if type(version) is int and version > FORMAT:
        message = f"It has format {quote(version)}, and this Spieltisch reads format {FORMAT}. Upgrade it."
        raise BadRecord(message, "newer")
    if type(version) is not int or version != FORMAT:
        raise bad_field("format", f"'format' must be {FORMAT}, not {quote(version)}.")


def _game(name: object, options: dict[str, Any]) -> Game:
    if not isinstance(name, str):
        raise bad_field("game", f"'game' must be a game's name, not {quote(name)}.")
    try:
        return load(reading.word(name), **options)
    except BadOption as error:
        raise bad_field(error.option or "game", str(error), because=error) from error


def _names(game: Game, players: Sequence[str] | None) -> list[str]:
    if players is None:
        return [f"Seat {seat}" for seat in range(game.players)]
    if len(players) != game.players:
        message = f"'players' has {len(players)} names, but the option 'players' is {game.players}."
        raise bad_field("players", message)
    return list(players)
