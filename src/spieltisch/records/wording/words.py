"""Cuts a line into words, whichever punctuation a phone or a word processor has put into it, and finds names there."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from spieltisch.core.errors import LONGEST_QUOTE

LONGEST_LINE = 1000
PAUSE = ","
"""Stands for every mark that may end a clause."""
ONESELF = frozenset({"i", "me", "ich", "mir", "mich", "ik", "mij"})

WORD = re.compile(r"[^\W\d_]+|\d+\.\d+|(?<!\S)-\d+|\d+|\S")
PAUSES = ",;.|、。"
MEANINGFUL_MARKS = "?/&+"
APOSTROPHES = str.maketrans(dict.fromkeys("`\u00b4\u02bc\u02bb\u02b9\u02c8", "'"))
"""Unicode counts these as letters or accents, but people type them as apostrophes."""
INVISIBLE = re.compile("[\u00ad\u061c\u200b-\u200f\u202a-\u202e\u2060-\u2069\u20e3\ufe0e\ufe0f\ufeff]")
NOTE_ON_A_NAME = re.compile(r"^\[[^\[\]]+\]|\s\(\w+\)$")
"""A record calls a bot `Rusty (bot)`, and the log calls it `Rusty`. A line loses `[AB]` as it does a chat's time."""


@dataclass(frozen=True)
class Word:
    text: str
    """In lower case."""
    start: int
    end: int
    """Of its place in the line's `plain` form."""


def plain(text: str) -> str:
    return unicodedata.normalize("NFKC", INVISIBLE.sub("", text[:LONGEST_LINE]).translate(APOSTROPHES))


def words_in(line: str) -> Iterator[Word]:
    """Of a `plain` line. Dashes, quotes, brackets, colons and the like are left out."""
    for found in WORD.finditer(line):
        text = found[0]
        if text in PAUSES:
            yield Word(PAUSE, *found.span())
        elif len(text) > 1 or text in MEANINGFUL_MARKS or not unicodedata.category(text).startswith(("P", "Sm")):
            yield Word(text.casefold(), *found.span())


def words_of(text: str) -> list[str]:
    """The words in lower case, without commas and other pauses."""
    return [word.text for word in words_in(plain(text)) if word.text != PAUSE]


def is_emoji(word: str) -> bool:
    return len(word) == 1 and unicodedata.category(word) in ("So", "Sk")


class Names:
    """The players' seats by the words of their names."""

    def __init__(self, names: Sequence[str]) -> None:
        self._seats = _seats_by_words([NOTE_ON_A_NAME.sub("", name[:LONGEST_QUOTE]) for name in names])
        self._seats |= _seats_by_words([name[:LONGEST_QUOTE] for name in names])
        self._lengths = sorted({len(name) for name in self._seats}, reverse=True)

    def seats(self, words: Sequence[str]) -> list[int]:
        """The seats that have this name. There may be several."""
        return self._seats.get(tuple(words), [])

    def length_at(self, words: Sequence[str], start: int) -> int:
        """The number of words in the longest name that starts there, or 0 if none does."""
        fitting = (length for length in self._lengths if start + length <= len(words))
        return next((length for length in fitting if self.seats(words[start : start + length])), 0)


def _seats_by_words(names: list[str]) -> dict[tuple[str, ...], list[int]]:
    seats: dict[tuple[str, ...], list[int]] = {}
    for seat, name in enumerate(names):
        with_pauses = [word.text for word in words_in(plain(name).strip(PAUSES + " "))]
        for words in {tuple(words_of(name)), tuple(with_pauses)} - {()}:
            seats.setdefault(words, []).append(seat)
    return seats
