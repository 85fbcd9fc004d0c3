"""Turns the words of a line into terms: English words that a game's grammar knows, and seats."""

from collections.abc import Sequence
from enum import Enum, auto

from spieltisch.core.errors import UnreadableStep, quote
from spieltisch.parts.grammar import Term
from spieltisch.records.wording.words import ONESELF, PAUSE, Names, is_emoji

LONGEST_PHRASE = 3
WRITER = -1
"""The term for "I", until it is known who is meant."""
BREAKS = (PAUSE, "and")
"""A new clause may start after these."""


class NamesWin(Enum):
    """Where a word is a name, although the game knows it too. A player may be called "Red" or "A"."""

    AT_THE_START = auto()
    EVERYWHERE = auto()
    NOWHERE = auto()


class Translator:
    def __init__(self, vocabulary: dict[str, str], names: Sequence[str], own_seat: int | None) -> None:
        self.vocabulary = vocabulary
        self.names = Names(names)
        self._own_seat = own_seat

    def terms(self, words: list[str], names_win: NamesWin = NamesWin.AT_THE_START) -> list[Term]:
        """A word that is not known stays as it is, and so does "I" if nobody is meant by it."""
        terms = [term for _, found in self.placed(words, names_win) for term in found]
        terms = self._with_writer(terms, len(terms) > 2)
        while terms and terms[-1] in BREAKS:
            terms.pop()
        return terms

    def players(self, words: list[str], may_have_writer: bool) -> list[Term]:
        """Their seats, if these words are nothing but players. A chat's writer may stand before the only one."""
        terms = [term for _, found in self.placed(words, NamesWin.EVERYWHERE) for term in found]
        terms = self._with_writer(terms, may_have_writer and len(terms) == 2)
        seats = [term for term in terms if term != "and"]
        return seats if all(isinstance(seat, int) for seat in seats) else []

    def placed(self, words: list[str], names_win: NamesWin = NamesWin.AT_THE_START) -> list[tuple[int, list[Term]]]:
        """Each name, phrase or word by its place among the words."""
        first = next((place for place, word in enumerate(words) if not is_emoji(word)), 0)
        last = max((place for place, word in enumerate(words) if not is_emoji(word) and word != PAUSE), default=0)
        placed: list[tuple[int, list[Term]]] = []
        place = 0
        while place < len(words):
            name, (phrase, meaning) = self.names.length_at(words, place), self._phrase_at(words, place)
            is_start = place == first or words[place - 1] == PAUSE
            wins = names_win == NamesWin.EVERYWHERE or (names_win == NamesWin.AT_THE_START and is_start)
            length, found = 1, list[Term]([words[place]])
            if name and (wins or name > phrase):
                length, found = name, [self._seat(words[place : place + name])]
            elif phrase:
                length, found = phrase, [*meaning.split()]
            elif words[place] in ONESELF:
                found = [WRITER]
            elif is_emoji(words[place]) and not first <= place <= last:
                found = []
            placed.append((place, found))
            place += length
        return placed

    def _phrase_at(self, words: list[str], start: int) -> tuple[int, str]:
        for length in range(min(LONGEST_PHRASE, len(words) - start), 0, -1):
            if (meaning := self.vocabulary.get(" ".join(words[start : start + length]))) is not None:
                return length, meaning
        return 0, ""

    def _seat(self, name: list[str]) -> int:
        seat, *others = self.names.seats(name)
        if others:
            given = quote(" ".join(name))
            message = f"{given} is a name that two seats share. Write the seat's number, from 0."
            raise UnreadableStep(message, "ambiguous_name", {"given": given, "seats": [seat, *others]})
        return seat

    def _with_writer(self, terms: list[Term], may_have_writer: bool) -> list[Term]:
        """In "Anna: Ben gives me the 3", as a chat shows it, Anna is the writer and Ben is the player."""
        writer: Term | None = self._own_seat
        if may_have_writer and isinstance(terms[0], int) and isinstance(terms[1], int) and terms[0] != WRITER:
            writer, *terms = terms
        return [term if term != WRITER else "i" if writer is None else writer for term in terms]
