"""Notes: a game as plain text, with a few headings and then a step on each line."""

import re
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from spieltisch.core.errors import quote, unknown
from spieltisch.core.game import Game
from spieltisch.games import GAMES
from spieltisch.parts.follower import vocabulary
from spieltisch.records import reading
from spieltisch.records.reading import BadRecord, bad_field
from spieltisch.records.wording import StepReader, words_of

HEADING = re.compile(r"([^\W\d][\w -]{0,30}?)\s*[:=]\s*(.*)")
BULLET = re.compile(r"^(?:[-*•–]\s+|\d+[.):]\s*(?=[^\W\d]))")
COMMENT = re.compile(r"(?:^|\s)(?:#|//|```)")
BETWEEN_NAMES = re.compile(r"[,;&\t]| (?:and|und|en) ")
STARTS_AS_JSON = re.compile(r"\A\s*\[|^[ \t]*\{", re.MULTILINE)
HEADINGS = vocabulary(
    {
        "game": "game spiel spel",
        "players": "players spieler spielerinnen spelers",
        "seat": "seat me ich ik",
        "rules": "rules regeln regels",
    }
)
PRESETS = vocabulary({"box": "box boxed schachtel doos"})
LONGEST_NOTES = 200_000
TELLING_LINES = 30
"""So many steps are looked at to tell the game."""


@dataclass
class Notes:
    headings: dict[str, str] = field(default_factory=dict)
    heading_lines: dict[str, int] = field(default_factory=dict)
    steps: list[str] = field(default_factory=list)
    lines: list[int] = field(default_factory=list)
    """Of the steps, counted from 1."""

    def to_json(self, likely_game: str | None) -> dict[str, Any]:
        """As a record's file would have it, but for its format."""
        options: dict[str, Any] = dict(self.headings)
        game = _game_named(options.pop("game")) if "game" in options else self._game_told() or likely_game
        if game is None:
            raise BadRecord(f"Say which game it is, in a first line such as 'game: {next(iter(GAMES))}'.", "no_game")
        data: dict[str, Any] = {"game": game, "steps": self.steps}
        if "seat" in options:
            data["seat"] = options.pop("seat")
        if not options.get("players", "0").isdecimal():
            data["players"] = [name.strip() for name in BETWEEN_NAMES.split(options.pop("players")) if name.strip()]
            data["players"] = data["players"][0].split() if len(data["players"]) == 1 else data["players"]
        preset = _preset(game, options.pop("rules")) if "rules" in options else {}
        return data | {"options": preset | {name: _value(text) for name, text in options.items()}}

    def split_lines(self, game: Game) -> None:
        split = cache(StepReader(game.parts.follower(game)).split)
        placed = [(step, line) for text, line in zip(self.steps, self.lines, strict=True) for step in split(text)]
        self.steps, self.lines = [step for step, _ in placed], [line for _, line in placed]

    def placed(self, error: BadRecord) -> BadRecord:
        """The refusal of a heading, with its line."""
        lines = [line for name, line in self.heading_lines.items() if quote(name) == error.facts.get("field")]
        if not lines:
            return error
        return BadRecord(f"Line {lines[0]}: {error}", error.cause, because=error.because, **error.facts, line=lines[0])

    def _game_told(self) -> str | None:
        told = {name: self.signs_of(name) for name in GAMES}
        best = [name for name, signs in told.items() if signs == max(told.values()) > 0]
        return best[0] if len(best) == 1 else None

    def signs_of(self, name: str) -> int:
        """How many of the words and options are this game's own."""
        game = GAMES[name]({})
        reader = StepReader(game.parts.follower(game))
        known = {word for spelling in game.notation.spellings for word in spelling.split() if word.isalpha()}
        words = [word for step in self.steps[:TELLING_LINES] for word in reader.in_english(step)]
        return sum(word in known for word in words) + sum(option in game.options for option in self.headings)


def read(text: str) -> Notes | None:
    """Nothing for a text that is meant as JSON, or has not a word of a game."""
    if STARTS_AS_JSON.search(text):
        return None
    if len(text) > LONGEST_NOTES:
        raise BadRecord(f"It is no JSON, and notes may have {LONGEST_NOTES:,} characters.", "size")
    notes = Notes()
    for number, whole in enumerate(re.split(r"\r\n|\r|\n", text), start=1):
        line = BULLET.sub("", COMMENT.split(whole, maxsplit=1)[0].strip(" \t\u00a0\u200b\ufeff,;"))
        if not words_of(line[:100]):
            continue
        name, value = _heading(line, is_early=not notes.steps)
        if name in notes.headings:
            raise BadRecord(f"Line {number}: '{name}' is given twice.", "field", field=quote(name), line=number)
        if name:
            notes.headings[name], notes.heading_lines[name] = value, number
        else:
            notes.steps.append(line)
            notes.lines.append(number)
    return notes if notes.headings or any(notes.signs_of(name) for name in GAMES) else None


def _heading(line: str, is_early: bool) -> tuple[str | None, str]:
    """Any other word before a colon is a player's name."""
    if is_early and (found := HEADING.fullmatch(line[:2000])):
        name = "_".join(word for word in words_of(found[1]) if word != "-")
        options = {option.name for game in GAMES.values() for option in game.known_options}
        if name in HEADINGS or name in options:
            return HEADINGS.get(name, name), found[2]
    is_title = is_early and reading.word(_game_named(line)) in GAMES  # no game starts with a call for help
    return ("game", line) if is_title else (None, "")


def _game_named(text: str) -> str:
    """By its name or its title."""
    return next((name for name, game in GAMES.items() if words_of(game.title) == words_of(text[:100])), text)


def _preset(game: str, text: str) -> dict[str, object]:
    presets = GAMES[reading.word(game)].presets if reading.word(game) in GAMES else {}
    name = next((PRESETS[word] for word in words_of(text) if word in PRESETS), reading.word(text))
    if name not in presets:
        raise bad_field("rules", unknown("set of rules", text, presets))
    return presets[name]


def _value(text: str) -> str | list[str]:
    parts = re.findall(r"[^\s,;\[\]]+", text)
    return parts if len(parts) > 1 and all(part.isdecimal() for part in parts) else "_".join(parts)
