"""A game as its list of steps."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from os import PathLike
from pathlib import Path
from typing import Any, Self

from spieltisch.core.errors import BadOption, IllegalStep, quote, unknown
from spieltisch.core.game import Game
from spieltisch.core.options import stated
from spieltisch.core.state import CHANCE, State
from spieltisch.core.view import View
from spieltisch.games import GAMES, load
from spieltisch.parts.follower import UNKNOWN
from spieltisch.records import notes, reading
from spieltisch.records.account import Account
from spieltisch.records.files import write_whole
from spieltisch.records.reading import BadRecord, bad_field
from spieltisch.records.wording import seats_named, words_of

FORMAT = 1
PARTIAL_FORMAT = 2
FIELDS = ("format", "game", "options", "players", "seat", "steps")
LONGEST_PARTIAL = 5000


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
    seat: int | None = None
    """Whose knowledge it is, if it is one seat's."""

    @classmethod
    def of(cls, state: State, players: Sequence[str] | None = None) -> Self:
        """The record of a state's game so far."""
        game = state.game
        return cls(game.name, game.options, _names(game, players), [state.spell(step) for step in state.steps])

    @classmethod
    def of_view(cls, view: View, players: Sequence[str] | None = None) -> Self:
        """The record that the view's seat could have written."""
        game = view.game
        return cls(
            game.name, game.options, _names(game, players), game.parts.follower(game).transcribe(view), view.seat
        )

    @classmethod
    def read(cls, path: str | PathLike[str], game: str | None = None) -> Self:
        with Path(path).open("rb") as file:
            return cls.loads(file.read(reading.LARGEST_FILE + 1), game)

    @classmethod
    def loads(cls, source: str | bytes, game: str | None = None) -> Self:
        """From JSON, or from notes, which are checked at once. `game` is for notes that do not tell theirs."""
        text = reading.text_of(source)
        typed = notes.read(text)
        if typed is None:
            return cls.from_json(reading.parse_json(text))
        try:
            record = cls.from_json({"format": FORMAT, **typed.to_json(game)})
        except BadRecord as error:
            raise typed.placed(error) from None
        typed.split_lines(_game(record.game, record.options))
        return replace(record, steps=typed.steps).checked(typed.lines)

    @classmethod
    def from_json(cls, data: object) -> Self:
        """Checks everything but the steps."""
        given = reading.fields(data, "A record")
        if "format" in given:
            _check_format(reading.setting(given["format"]))
        for field in given:
            if field not in FIELDS:
                raise bad_field(field, unknown("field", field, FIELDS))
        for field in ("format", "game", "steps"):
            if field not in given:
                raise bad_field(field, f"The field '{field}' is missing.")
        players = reading.texts(given["players"], "players") if "players" in given else None
        options = {"players": len(players)} if players else {}
        options |= reading.fields(given.get("options", {}), "'options'")
        game = _game(given["game"], {name: reading.setting(value) for name, value in options.items()})
        names = _names(game, players)
        seat = None if given.get("seat") is None else seat_among(names, given["seat"])
        return cls(game.name, game.options, names, reading.texts(given["steps"], "steps"), seat)

    @property
    def is_partial(self) -> bool:
        """Whether it may lack secrets. It then has views, but no states."""
        return self.seat is not None or any(UNKNOWN in step for step in self.steps)

    def write(self, path: str | PathLike[str]) -> None:
        write_whole(Path(path), self.to_bytes())

    def to_bytes(self) -> bytes:
        return self.dumps().encode(errors="backslashreplace")

    def dumps(self) -> str:
        return json.dumps(self.to_json(), indent=1, ensure_ascii=False) + "\n"

    def to_json(self) -> dict[str, Any]:
        return {
            "format": PARTIAL_FORMAT if self.is_partial else FORMAT,
            "game": self.game,
            "options": stated(GAMES[self.game].known_options if self.game in GAMES else [], self.options),
            "players": self.players,
            **({"seat": self.seat} if self.is_partial else {}),
            "steps": self.steps,
        }

    def replay(self) -> State:
        """The state after the last step; `BadRecord` names the first step that is not legal."""
        *_, state = self.states()
        return state

    def states(self) -> Iterator[State]:
        """The game at its start and after each step. It is one object moving on: copy it to keep a position."""
        if self.is_partial:
            self.checked()  # a stray ? is a fault of its step
            raise BadRecord("That needs a record with all the secrets, and this one lacks some.", "partial")
        account = Account(_game(self.game, self.options), self.players, None)
        yield account.follower.state
        for text in self.steps:
            try:
                account.take(text)
            except IllegalStep as error:
                raise account.refused(error, text) from error
            yield account.follower.state

    def view(self, seat: int | None = None, steps: int | None = None) -> View:
        """A seat's view after so many steps, or all. By default the record's seat; with all secrets, the actor."""
        if steps is not None and not 0 <= steps <= len(self.steps):
            raise ValueError(f"The record has {len(self.steps)} steps, so there is no position after {steps}.")
        account = self.account()
        scene = next(islice(account.scenes(), len(self.steps) if steps is None else steps, None))
        if seat is None:
            seat = self.seat if self.is_partial or scene.state.actor == CHANCE else scene.state.actor
        account.check_eyes(seat)
        return scene.view(seat)

    def checked(self, lines: Sequence[int] = ()) -> Self:
        """In its usual form, with nothing left out, if every step can be. `lines` are the steps' in a file."""
        if self.seat is None and self.is_partial:
            onlooker = self.follow(is_terse=False)
            if len(owners := onlooker.saw_secrets - onlooker.missed_secrets) == 1:
                return replace(self, seat=owners.pop()).checked(lines)
        account = self.account(lines)
        return replace(self, steps=account.follower.steps if self.is_partial else account.follower.plain_steps())

    def account(self, lines: Sequence[int] = ()) -> Account:
        """Of all the steps. Whether the others' secrets are left out or written, the steps themselves must tell."""
        is_terse = self.seat is not None and not any(UNKNOWN in step for step in self.steps)
        account = self.follow(is_terse, lines)
        if account.refusal and self.seat is not None:
            account = max(account, self.follow(not is_terse, lines), key=lambda tried: len(tried.places))
        if account.refusal:
            raise account.refusal
        return account

    def follow(self, is_terse: bool, lines: Sequence[int] = ()) -> Account:
        """An account of the steps up to the first that is refused."""
        if self.is_partial and len(self.steps) > LONGEST_PARTIAL:
            message = f"A record with unknown secrets may have {LONGEST_PARTIAL} steps."
            raise BadRecord(message, "too_long", most=LONGEST_PARTIAL)
        return Account(_game(self.game, self.options), self.players, self.seat, is_terse=is_terse).follow(
            self.steps, lines
        )


def _check_format(version: object) -> None:
    if type(version) is int and version > PARTIAL_FORMAT:
        message = f"It has format {quote(version)}, and this Spieltisch reads up to {PARTIAL_FORMAT}. Upgrade it."
        raise BadRecord(message, "newer")
    if type(version) is not int or version < FORMAT:
        raise bad_field("format", f"'format' must be {FORMAT} or {PARTIAL_FORMAT}, not {quote(version)}.")


def seat_among(names: list[str], given: object) -> int:
    """By its number, or its name."""
    seat = reading.setting(given)
    seats = [seat] if type(seat) is int else seats_named(words_of(given), names) if isinstance(given, str) else []
    if len(seats) != 1 or not 0 <= seats[0] < len(names):
        message = f"'seat' must be a number from 0 to {len(names) - 1} or one player's name, not {quote(given)}."
        raise bad_field("seat", message)
    return seats[0]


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
