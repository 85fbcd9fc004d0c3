"""Reads a step as people write it: in their language, with names for seats, and perhaps after its player's name."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from spieltisch.core.errors import LONGEST_QUOTE, UnreadableStep, quote
from spieltisch.core.slips import likeness, nearest_step, unknown_step
from spieltisch.parts.follower import Follower

WORD = re.compile(r"[^\W\d]+|\d+|[^\s:;.!()]")
LONGEST_STEP = 1000
ONESELF = ("me", "i", "ich", "ik")


@dataclass(frozen=True)
class Said:
    step: str
    """In its usual spelling."""
    seat: int | None = None
    """Whose it is said to be."""


def words_of(text: str) -> list[str]:
    return WORD.findall(unicodedata.normalize("NFKC", text[:LONGEST_STEP]).casefold())


def seats_named(words: list[str], names: Sequence[str]) -> list[int]:
    return [seat for seat, name in enumerate(names) if words_of(name) == words]


class StepReader:
    def __init__(self, follower: Follower[Any], names: Sequence[str] = (), own_seat: int | None = None) -> None:
        self._follower = follower
        self._names = names
        self._seats: dict[tuple[str, ...], list[int]] = {}
        for seat, name in enumerate(names):
            self._seats.setdefault(tuple(words_of(name[:LONGEST_QUOTE])), []).append(seat)
        self._seats.pop((), None)
        if own_seat is not None:
            self._seats = {(word,): [own_seat] for word in ONESELF} | self._seats
        self._read: dict[str, Said | None] = {}

    def read(self, text: str) -> Said | None:
        if text not in self._read:
            self._read[text] = next(self._readings(text), None)
        return self._read[text]

    def split(self, text: str) -> list[str]:
        """The steps of a line such as `Ben rolls red 3, blue 4`. Any other line stays as it is."""
        words = [word for word in words_of(text) if word != "," and self._translated([word])]
        for place, verb in enumerate(self._translated(words)):
            if size := self._follower.listing_verbs.get(verb):
                start, listed = words[: place + 1], words[place + 1 :]
                parts = [listed[first : first + size] for first in range(0, len(listed), size)]
                if len(parts) > 1 and all(self._follower.spelled([verb, *self._translated(part)]) for part in parts):
                    return [" ".join(start + part) for part in parts]
        return [text]

    def in_english(self, text: str) -> list[str]:
        return self._translated(words_of(text))

    def refusal(self, text: str, legal: list[str]) -> UnreadableStep:
        """Of a text that cannot be read."""
        meant = self._suggestion(text, legal)
        error = unknown_step(text, meant)
        if meant is None and (stranger := self._stranger_in(text[:LONGEST_STEP])):
            players = ", ".join(map(quote, self._names))
            message = f"{error} {quote(stranger)} is none of the players: {players}."
            return UnreadableStep(message, "unknown_name", {"given": quote(text), "name": quote(stranger)})
        return error

    def _stranger_in(self, text: str) -> str:
        """What stands where a name could, and is none."""
        before, colon, _ = text.partition(":")
        verb, *rest = text.split() or [""]
        is_naming = len(rest) == 1 and self._follower.naming_verbs.intersection(self.in_english(verb))
        name = before.strip() if colon else rest[0] if is_naming else ""
        is_known = name.isdecimal() or seats_named(words_of(name), self._names)
        return "" if is_known or not self._names else name

    def _suggestion(self, text: str, legal: list[str]) -> str | None:
        """The legal step that an unreadable text is a slip for, be it in English or not."""
        words = words_of(text[:LONGEST_QUOTE])
        for tried in (words, *[rest for _, rest in self._after_a_name(words, text)]):
            for mend in (str, self._nearest_word):
                mended = self._translated([mend(word) for word in tried])
                mended[1:] = [str(self._seat_like(mended[1:], word)) for word in mended[1:]]
                if meant := nearest_step(" ".join(mended), legal):
                    return meant
        return None

    def _readings(self, text: str) -> Iterator[Said]:
        if len(text) > LONGEST_STEP:
            return
        if (number := self._follower.state.game.notation.find(text)) is not None:
            yield Said(self._follower.state.spell(number))
        words = words_of(text)
        yield from (Said(step) for step in self._steps(words, text))
        for seat, rest in self._after_a_name(words, text):
            yield from (Said(step, seat) for step in self._steps(rest, text))
            if rest:  # as in "Anna leads"
                named = self._steps([rest[0], str(seat), *rest[1:]], text)
                yield from (Said(step) for step in named if step.split()[0] in self._follower.naming_verbs)

    def _steps(self, words: list[str], text: str) -> Iterator[str]:
        orders = [words]
        if self._follower.naming_verbs.intersection(self._translated(words[:1])):
            orders += [[words[0], str(seat), *rest] for seat, rest in self._after_a_name(words[1:], text)]
        orders.append(words[-1:] + words[:-1])  # German and Dutch may end in the verb
        for order in orders:
            if step := self._follower.spelled(self._translated(order)):
                yield step

    def _after_a_name(self, words: list[str], text: str) -> Iterator[tuple[int, list[str]]]:
        for name in sorted(self._seats, key=len, reverse=True):
            if tuple(words[: len(name)]) == name:
                seat, *others = self._seats[name]
                if others:
                    message = f"{quote(text)} has a name that two seats share. Write the seat's number, from 0."
                    raise UnreadableStep(message, "ambiguous_name", {"given": quote(text), "seats": [seat, *others]})
                yield seat, words[len(name) :]

    def _translated(self, words: list[str]) -> list[str]:
        return [known for word in words if (known := self._follower.words.get(word, word))]

    def _nearest_word(self, word: str) -> str:
        known = [known for known, meaning in self._follower.words.items() if meaning and likeness(word, known)]
        return word if word in self._follower.words else max(known, key=lambda it: likeness(word, it), default=word)

    def _seat_like(self, among: list[str], word: str) -> int | str:
        """For a lone word that is a slip for one name."""
        seats = [seat for name, seats in self._seats.items() for seat in seats if likeness(word, " ".join(name))]
        return seats[0] if len(among) == len(seats) == 1 else word
