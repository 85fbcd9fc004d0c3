"""Sorts the lines of a text into headings and steps, and tells which game they are of."""

import re
from dataclasses import dataclass, replace

from spieltisch.games import GAMES
from spieltisch.records.notes.headings import (
    Headings,
    check_spelling,
    game_named,
    grammar_of,
    has_a_verb,
    heading_in,
    is_of_a_game,
)
from spieltisch.records.notes.lines import IN_BRACKETS, Line, lines_of
from spieltisch.records.reading import BadRecord
from spieltisch.records.wording.words import Names, words_of

STARTS_AS_JSON = re.compile(rf"\A\s*(?!{IN_BRACKETS}[^\n\w]{{0,9}}\w)\[|^[ \t]*\{{", re.MULTILINE)
"""A chat's lines start with a bracket too, but words follow it."""
LONGEST_NOTES = 200_000
TELLING_LINES = 30
"""So many lines are looked at to tell the game."""


@dataclass(frozen=True)
class Notes:
    headings: Headings
    lines: list[Line]
    """All the lines other than the headings."""

    def game(self, likely_game: str | None) -> str:
        """Without a heading, the words that only one game has decide, and after them the names of its pieces."""
        signs = {name: self.signs_of(name) for name in GAMES}
        shared = set.intersection(*[set(words) for words in signs.values()])
        told = {name: (sum(word not in shared for word in signs[name]), self._pieces_of(name)) for name in GAMES}
        best = [name for name in GAMES if told[name] == max(told.values()) > (0, 0)]
        if game := self.headings.game or (best[0] if len(best) == 1 else likely_game):
            return game
        raise BadRecord(f"Say which game it is, in a first line such as 'game: {next(iter(GAMES))}'.", "no_game")

    def signs_of(self, name: str) -> list[str]:
        """The words and the options that this game has."""
        game, vocabulary = GAMES[name]({}), grammar_of(name).words
        known = {word for spelling in game.notation.spellings for word in spelling.split() if word.isalpha()}
        words = [word for word in self._first_words() if vocabulary.get(word, word) in known]
        return words + [option for option in self.headings.values if option in game.options]

    def _pieces_of(self, name: str) -> int:
        return sum(word in grammar_of(name).pieces for word in self._first_words())

    def _first_words(self) -> list[str]:
        of_names = set(words_of(" ".join(self.headings.names)))
        return [word for line in self.lines[:TELLING_LINES] for word in words_of(line.text) if word not in of_names]


def read(text: str) -> Notes | None:
    """Returns `None` for a text that is meant as JSON, or has no word of any game."""
    if STARTS_AS_JSON.search(text):
        return None
    if len(text) > LONGEST_NOTES:
        raise BadRecord(f"It is no JSON, and notes may have {LONGEST_NOTES:,} characters.", "size")
    lines, headings = list(lines_of(text)), Headings()
    found = [heading_in(line.whole) or heading_in(line.text) for line in lines]
    for line, heading in zip(lines, found, strict=True):
        if heading and heading[0] == "players":
            headings.add(*heading, line.number)
    names = Names(headings.names)
    steps: list[Line] = []
    for line, heading in zip(lines, found, strict=True):
        if heading and _is_heading(*heading, line, names, is_early=not steps and heading[0] not in headings.values):
            headings.add(*heading, line.number)
        elif not steps and game_named(line.text) in GAMES:  # no game starts with a call for help
            headings.add("game", game_named(line.text), line.number)
        else:
            for written in (line.whole, line.text) if not steps else ():
                check_spelling(written, line.number, names)
            steps.append(line)
    notes = Notes(headings, _with_senders(steps, lines, names))
    return notes if headings.values or any(notes.signs_of(name) for name in GAMES) else None


def _is_heading(name: str, value: str, line: Line, names: Names, is_early: bool) -> bool:
    """In `ich: ziehe 5`, the word before the colon is a player. So it is in `Zap: 4`, if someone has that name."""
    if name == "seat":
        return bool(names.seats(words_of(value))) or (is_early and not is_of_a_game(value))
    return is_early or name == "players" or not names.length_at(words_of(line.text), 0)


def _with_senders(steps: list[Line], lines: list[Line], names: Names) -> list[Line]:
    """A chat's sender is taken for the player, unless one person has sent the headings and everything else."""
    if len({line.sender for line in lines}) == 1 and len(lines) > len(steps):
        return [replace(line, sender="") for line in steps]
    is_alone = len(steps) > 1 and len({line.sender for line in steps}) == 1
    return [Line(line.number, _signed(line, names, is_alone)) for line in steps]


def _signed(line: Line, names: Names, is_alone: bool) -> str:
    """A chat may know the player Anna as "Anna Meyer". Someone who does not play may keep the notes."""
    words = words_of(line.sender)
    length = names.length_at(words, 0)
    if length == len(words) or has_a_verb(" ".join(words[length:])):  # as in "[20:15] Ben draws: 5"
        return line.whole
    if length:
        return f"{' '.join(words[:length])}: {line.text}"
    return line.text if is_alone or names.length_at(words_of(line.text), 0) else line.whole
