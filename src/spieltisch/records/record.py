"""A game as its list of steps."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from os import PathLike
from pathlib import Path
from typing import Any, Self

from spieltisch.core.errors import IllegalStep, quote, unknown
from spieltisch.core.options import stated
from spieltisch.core.state import CHANCE, State
from spieltisch.core.view import View
from spieltisch.games import GAMES
from spieltisch.parts.follower import UNKNOWN
from spieltisch.records import reading
from spieltisch.records.account import Account
from spieltisch.records.fields import check_partial_length, game_of, names_of, table_of
from spieltisch.records.files import write_whole
from spieltisch.records.notes import following, sorting
from spieltisch.records.reading import BadRecord, bad_field
from spieltisch.records.wording.words import LONGEST_LINE

FORMAT = 1
PARTIAL_FORMAT = 2
FIELDS = ("format", "game", "options", "players", "seat", "steps")


@dataclass(frozen=True)
class Record:
    """A game as a list of steps; see docs/research/records.md.

    >>> record = Record.loads('{"format": 1, "game": "help", "steps": ["draw 7", "Draw  Joker"]}')
    >>> record.replay().view(0).to_json()["hands"][0]
    ['7', 'joker']
    """

    game: str
    options: dict[str, Any]
    players: list[str]
    steps: list[str]
    seat: int | None = None
    """The seat whose knowledge the record holds, or `None`."""

    @classmethod
    def of(cls, state: State, players: Sequence[str] | None = None) -> Self:
        """The record of a state's game so far."""
        game = state.game
        return cls(game.name, game.options, names_of(game, players), [state.spell(step) for step in state.steps])

    @classmethod
    def of_view(cls, view: View, players: Sequence[str] | None = None) -> Self:
        """The record of what the view's seat has seen."""
        game = view.game
        return cls(
            game.name, game.options, names_of(game, players), game.parts.follower(game).transcribe(view), view.seat
        )

    @classmethod
    def read(cls, path: str | PathLike[str], game: str | None = None) -> Self:
        """Reads a file, as `loads` reads a text."""
        with Path(path).open("rb") as file:
            return cls.loads(file.read(reading.LARGEST_FILE + 1), game)

    @classmethod
    def loads(cls, source: str | bytes, game: str | None = None) -> Self:
        """Reads JSON or notes. Notes come back `checked()`. Give `game` if the notes do not say which it is."""
        text = reading.text_of(source)
        notes = sorting.read(text)
        if notes is None:
            return cls.from_json(reading.parse_json(text))
        account = following.account_of(notes, game)
        played = account.follower.state.game
        return cls(played.name, played.options, list(account.names), account.follower.steps, account.seat).checked()

    @classmethod
    def from_json(cls, data: object) -> Self:
        """Makes a record from parsed JSON. It checks everything but the steps."""
        given = reading.fields(data, "A record")
        if "format" in given:
            _check_format(reading.setting(given["format"]))
        for field in given:
            if field not in FIELDS:
                raise bad_field(field, unknown("field", field, FIELDS))
        for field in ("format", "game", "steps"):
            if field not in given:
                raise bad_field(field, f"The field '{field}' is missing.")
        game, names, seat = table_of(given)
        return cls(game.name, game.options, names, reading.texts(given["steps"], "steps"), seat)

    @property
    def is_partial(self) -> bool:
        """Whether it may lack secrets. It then has views, but no states."""
        return self.seat is not None or any(UNKNOWN in step for step in self.steps)

    def write(self, path: str | PathLike[str]) -> None:
        """Saves the record as a JSON file."""
        write_whole(Path(path), self.to_bytes())

    def to_bytes(self) -> bytes:
        return self.dumps().encode(errors="backslashreplace")

    def dumps(self) -> str:
        """The record as JSON text."""
        return json.dumps(self.to_json(), indent=1, ensure_ascii=False) + "\n"

    def to_json(self) -> dict[str, Any]:
        """The record as plain dicts and lists."""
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
        """The game at its start and after each step. It is one object that moves on: copy it to keep a position."""
        if self.is_partial:
            self.checked()  # a stray ? is a fault of its step
            raise BadRecord("That needs a record with all the secrets, and this one lacks some.", "partial")
        game = game_of(self.game, self.options)
        # Most records have only legal steps in the notation, and the rules alone take those many times as fast.
        trial = game.new_state()
        if all(_has_taken(trial, text) for text in self.steps):
            yield (state := game.new_state())
            for step in trial.steps:
                state.perform(step)
                yield state
            return
        account = Account(game, self.players, None)
        yield account.follower.state
        for text in self.steps:
            try:
                account.take(text)
            except IllegalStep as error:
                raise account.refused(error, text) from error
            yield account.follower.state

    def view(self, seat: int | None = None, steps: int | None = None) -> View:
        """A seat's view after so many `steps`, or at the end. The default seat is the record's own, or the actor."""
        if steps is not None and not 0 <= steps <= len(self.steps):
            raise ValueError(f"The record has {len(self.steps)} steps, so there is no position after {steps}.")
        account = self.account()
        scene = next(islice(account.scenes(), len(self.steps) if steps is None else steps, None))
        if seat is None:
            seat = self.seat if self.is_partial or scene.state.actor == CHANCE else scene.state.actor
        account.check_eyes(seat)
        return scene.view(seat)

    def checked(self) -> Self:
        """Checks every step, and returns the record in its usual spelling, with no step left out."""
        if self.seat is None and self.is_partial:
            onlooker = self.follow(is_terse=False)
            if len(owners := onlooker.saw_secrets - onlooker.missed_secrets) == 1:
                return replace(self, seat=owners.pop()).checked()
        account = self.account()
        return replace(self, steps=account.follower.steps if self.is_partial else account.follower.plain_steps())

    def account(self) -> Account:
        """Of all the steps. Whether the others' secrets are left out or written, the steps themselves must tell."""
        is_terse = self.seat is not None and not any(UNKNOWN in step for step in self.steps)
        account = self.follow(is_terse)
        if account.stop and self.seat is not None:
            account = max(account, self.follow(not is_terse), key=lambda tried: len(tried.places))
        if account.refusal:
            raise account.refusal
        return account

    def follow(self, is_terse: bool) -> Account:
        """An account of the steps up to the first that is refused."""
        if self.is_partial:
            check_partial_length(len(self.steps))
        game = game_of(self.game, self.options)
        return Account(game, self.players, self.seat, is_terse=is_terse and self.seat is not None).follow(self.steps)


def _has_taken(state: State, text: str) -> bool:
    """Takes the step if it is a legal one in the notation."""
    if len(text) > LONGEST_LINE or (step := state.game.notation.find(text)) is None:
        return False
    try:
        state.apply(step)
    except IllegalStep:
        return False
    return True


def _check_format(version: object) -> None:
    if type(version) is int and version > PARTIAL_FORMAT:
        message = f"It has format {quote(version)}, and this Spieltisch reads up to {PARTIAL_FORMAT}. Upgrade it."
        raise BadRecord(message, "newer")
    if type(version) is not int or version < FORMAT:
        raise bad_field("format", f"'format' must be {FORMAT} or {PARTIAL_FORMAT}, not {quote(version)}.")
