"""The lines of notes that name the game, the players, the writer and the rules."""

import re
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cache
from typing import Any

from spieltisch.core.errors import quote, unknown
from spieltisch.games import GAMES
from spieltisch.parts.grammar import LITTLE_WORDS, Grammar, vocabulary
from spieltisch.records import reading
from spieltisch.records.reading import BadRecord, bad_field
from spieltisch.records.wording.words import ONESELF, Names, plain, words_of

HEADING = re.compile(r"([^:=\uff1a]{1,40}?)(?:\s?[:=\uff1a]|\s[–—-]\s|\t)[\s*_]*(.*)")
HEADINGS = vocabulary(
    {
        "game": "spiel spel",
        "players": "spieler spielerinnen spieler_innen mitspieler spelers",
        "seat": "me ich ik",
        "rules": "regeln regels",
    }
)
PRESETS = vocabulary({"box": "boxed schachtel doos"})
BETWEEN_NAMES = r"[,;&\t\uff0c\u3001]|\s(?:and|und|en)\s"
IN_QUOTES = r'\s{0,3}["“„«]([^"“”„«»]+)["“”»](\s?\((?:me|ich|ik)\))?\s??'
ONE_NAME = re.compile(rf"(?:{IN_QUOTES}|(.*?))(?:{BETWEEN_NAMES}|$)")
"""Quotes count only around a whole name, so that `Ben "Ace" Li` is one player."""
ONESELF_IN_BRACKETS = re.compile(r"\s?\((?:me|ich|ik)\)$", re.I)
AROUND_A_NAME = " \t\u00a0\u202f\u200b\u200e\u200f\u2068\u2069*"
ALIKE = 0.75


@dataclass
class Headings:
    values: dict[str, str] = field(default_factory=dict)
    lines: dict[str, int] = field(default_factory=dict)

    def add(self, name: str, value: str, line: int) -> None:
        if name in self.values and words_of(value) != words_of(self.values[name]):
            raise BadRecord(f"Line {line}: '{name}' is given twice.", "field", field=quote(name), line=line)
        self.values[name], self.lines[name] = value, line

    @property
    def game(self) -> str | None:
        return game_named(self.values["game"]) if "game" in self.values else None

    @property
    def names(self) -> list[str]:
        """The list is empty if the heading gives only the number of players."""
        return [ONESELF_IN_BRACKETS.sub("", name) for name in self._listed()]

    @property
    def likely_writer(self) -> str | None:
        """A player who is called "Me" or the like. A table may have someone of that name too."""
        return next((name for name in self.names if name.casefold() in ONESELF - {"i"}), None)

    def to_json(self, game: str) -> dict[str, Any]:
        """The headings as the fields of a record in JSON."""
        options = {name: text for name, text in self.values.items() if name not in ("game", "seat", "rules")}
        data: dict[str, Any] = {"game": game}
        if self.names:
            data["players"] = self.names
            del options["players"]
        own = [name for name in self._listed() if ONESELF_IN_BRACKETS.search(name)]
        if "seat" in self.values or own:
            data["seat"] = self.values.get("seat") or ONESELF_IN_BRACKETS.sub("", "".join(own[:1]))
        preset = _preset(game, self.values["rules"]) if "rules" in self.values else {}
        return data | {"options": preset | {name: _value(text) for name, text in options.items()}}

    def placed(self, error: BadRecord) -> BadRecord:
        """The refusal of a heading, with its line."""
        lines = [line for name, line in self.lines.items() if quote(name) == error.facts.get("field")]
        if not lines:
            return error
        return BadRecord(f"Line {lines[0]}: {error}", error.cause, because=error.because, **error.facts, line=lines[0])

    def _listed(self) -> list[str]:
        """Quotes keep a name such as "Tom & Jerry" together."""
        text = re.sub(r"(?<=\w\w)\.$", "", self.values.get("players", ""))
        names = [name for parts in ONE_NAME.findall(text) if (name := "".join(parts).strip(AROUND_A_NAME))]
        return [] if text.isdecimal() else names[0].split() if len(names) == 1 else names


def heading_in(line: str) -> tuple[str, str] | None:
    """If the line is a heading, returns its English name and its value."""
    if found := HEADING.fullmatch(line[:2000]):
        words = " ".join(words_of(found[1]))
        return (_known()[words], found[2]) if words in _known() else None
    first, *rest = words_of(line[:100]) or [""]
    return ("rules", line) if HEADINGS.get(first) == "rules" and PRESETS.keys() & rest else None


def check_spelling(line: str, number: int, names: Names) -> None:
    """Refuses a line that looks like a heading with a typo in it, unless a player has that name."""
    found = HEADING.fullmatch(line[:2000])
    words = words_of(found[1]) if found else []
    if not found or names.length_at(words, 0) or is_of_a_game(found[1]):
        return
    for close in get_close_matches(" ".join(words), list(_known()), n=1, cutoff=ALIKE):
        word = plain(found[1]).strip(" *_")
        meant = close.capitalize() if word[0].isupper() else close
        message = f"Line {number}: There is no heading {quote(word)}. Did you mean '{meant}'?"
        raise BadRecord(message, "unknown_heading", line=number, word=word, meant=meant)


def game_named(text: str) -> str:
    """The name of the game that has this name or title. Any other text is returned as it is."""
    words = words_of(text[:100])
    return next((name for name, game in GAMES.items() if words in (words_of(game.title), [name])), text)


def is_of_a_game(text: str) -> bool:
    """Whether it has a word, other than a number, that means something in a step."""
    return any(grammar.words.get(word, "").isalpha() for word in words_of(text) for grammar in _grammars())


def has_a_verb(text: str) -> bool:
    """Words such as those of the name "Anna van Wit" may be a game's too, but they are no verbs."""
    meanings = [(grammar.words.get(word, ""), grammar) for word in words_of(text) for grammar in _grammars()]
    return any(word.isalpha() and word not in {*grammar.pieces, *LITTLE_WORDS} for word, grammar in meanings)


def _grammars() -> list[type[Grammar]]:
    return [grammar_of(name) for name in GAMES]


@cache
def grammar_of(name: str) -> type[Grammar]:
    game = GAMES[name]({})
    return game.parts.follower(game).grammar


def _known() -> dict[str, str]:
    """Maps each way of writing a heading to its English name."""
    return _known_in(tuple(GAMES))


@cache
def _known_in(games: tuple[str, ...]) -> dict[str, str]:
    options = {option.name.replace("_", " "): option.name for name in games for option in GAMES[name].known_options}
    labels = {words: name for words, name in _option_words().items() if name in options.values()}
    return labels | options | HEADINGS


def _option_words() -> dict[str, str]:
    return {words: name for grammar in _grammars() for words, name in grammar.option_words.items()}


def _preset(game: str, text: str) -> dict[str, object]:
    presets = GAMES[reading.word(game)].presets if reading.word(game) in GAMES else {}
    name = next((PRESETS[word] for word in words_of(text) if word in PRESETS), reading.word(text))
    if name not in presets:
        raise bad_field("rules", unknown("set of rules", text, presets))
    return presets[name]


def _value(text: str) -> str | list[str]:
    parts = re.findall(r"[^\s,;\[\]\"“”„*]+", plain(text).rstrip("."))
    if len(parts) > 1 and all(part.isdecimal() for part in parts):
        return parts
    return _option_words().get(" ".join(words_of(text)), "_".join(parts))
