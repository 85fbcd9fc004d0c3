"""Finds the word that keeps a line from being read, and what may have been meant."""

from contextlib import suppress
from dataclasses import dataclass

from spieltisch.core.errors import LONGEST_QUOTE, UnreadableStep, did_you_mean, quote
from spieltisch.core.typos import likeness, nearest_step, unknown_step
from spieltisch.parts.follower import UNKNOWN
from spieltisch.parts.grammar import LITTLE_WORDS, Said, Term
from spieltisch.records.wording.log_texts import MOST_WORDS, own_words
from spieltisch.records.wording.reader import StepReader
from spieltisch.records.wording.words import PAUSE, Word, plain, words_in, words_of

MOST_TRIED = 8
"""So many of the words that look most like a misspelt one are tried in its place."""


@dataclass(frozen=True)
class Fault:
    error: UnreadableStep
    word: str | None = None
    """As it was written. If all the words are good, one is missing."""
    meant: str | None = None
    """A word that may take its place."""


class Unreadable:
    def __init__(self, reader: StepReader, text: str) -> None:
        self._reader = reader
        self._text = text
        self._line = plain(text)
        self._words = list(words_in(self._line))
        in_notation = {word for step in reader.notation.spellings for word in step.split() if not word.isdecimal()}
        self._known = {*in_notation, *" ".join(reader.grammar.words.values()).split(), PAUSE, "/", UNKNOWN}

    def fault(self, legal: list[str]) -> Fault:
        suggestion = self._suggestion(legal)
        facts = unknown_step(self._text, suggestion).facts
        message = str(unknown_step(self._text, None))
        word = self._word_at_fault()
        if word is None:
            return Fault(UnreadableStep(message + did_you_mean(suggestion), "unknown_step", facts))
        written, meant = self._line[word.start : word.end], self._meant(word, legal)
        if not (meant or suggestion) and self._is_a_stranger(word):
            players = ", ".join(map(quote, self._reader.names))
            message += f" {quote(written)} is none of the players: {players}."
            facts = {"given": quote(self._text), "name": quote(written)}
            return Fault(UnreadableStep(message, "unknown_name", facts), written)
        message += f" {quote(written)} is not understood here.{did_you_mean(meant or suggestion)}"
        return Fault(UnreadableStep(message, "unknown_step", facts), written, meant)

    def _word_at_fault(self) -> Word | None:
        """An unknown word, or else a number that is too high, or else a word too many."""
        unknown = [self._words[place] for place, terms in self._placed() if not all(map(self._is_known, terms))]
        of_the_log = own_words(self._reader.grammar.sentences)
        if unknown:
            return next((word for word in unknown if word.text not in of_the_log), unknown[0])
        if len(self._words) > MOST_WORDS:
            return None
        numbers = sorted((word for word in self._words if word.text.isdecimal()), key=lambda word: -int(word.text))
        too_high = (word for word in numbers if self._reads_with(word, "1"))
        too_many = (word for word in reversed(self._words) if word.text != PAUSE and self._reads_with(word, ""))
        return next(too_high, None) or next(too_many, None)

    def _meant(self, word: Word, legal: list[str]) -> str | None:
        """The likeliest word with which the line starts a kind of step that can come next."""
        verbs = {step.partition(" ")[0] for step in legal}

        def fits(other: str) -> bool:
            steps = [step for said in self._reads_with(word, other) for step in said.steps]
            return bool(self._reads_with(word, other)) and (not steps or any(it.split()[0] in verbs for it in steps))

        names, alike = self._reader.names, self._alike(word.text)
        if word == self._words[0] and self._line[word.end :].lstrip().startswith(":"):
            alike = [other for other in alike if other in names]
        meant = next((other for other in alike[:MOST_TRIED] if fits(other)), None)
        return meant.capitalize() if meant and meant not in names and self._line[word.start].isupper() else meant

    def _is_a_stranger(self, word: Word) -> bool:
        """Whether it stands where a name could."""
        is_word = word.text.isalpha() and not self._is_known(word.text)
        if not is_word or not self._reader.names:
            return False
        is_first_or_capital = word == self._words[0] or self._line[word.start].isupper()
        stands_alone = word == self._words[-1] and not self._reads_with(word, "")
        return (is_first_or_capital or stands_alone) and bool(self._reads_with(word, self._reader.names[0]))

    def _suggestion(self, legal: list[str]) -> str | None:
        """The legal step that the line is a typo for, be it in English or not."""
        words = words_of(self._text[:LONGEST_QUOTE])
        mended = [
            part
            for place, word in enumerate(words)
            for part in words_of(word if self._is_readable(words, place) else [*self._alike(word), word][0])
        ]
        for tried in (words, mended):
            with suppress(UnreadableStep):
                terms = [term for term in self._reader.translator.terms(tried) if term not in LITTLE_WORDS]
                named_first = terms[1:] if terms and isinstance(terms[0], int) else terms
                if meant := nearest_step(" ".join(map(str, named_first)), legal):
                    return meant
        return None

    def _alike(self, word: str) -> list[str]:
        if not word.isalpha() or len(word) > LONGEST_QUOTE:
            return []
        vocabulary = self._reader.grammar.words
        of_the_log = sorted(own_words(self._reader.grammar.sentences) - vocabulary.keys())
        known = [
            *self._reader.names,
            *(other for other in vocabulary if vocabulary[other] not in LITTLE_WORDS),
            *of_the_log,
        ]
        scores = {other: _likeness(word, other.casefold()) for other in known if other.casefold() != word}
        return sorted((other for other in scores if scores[other]), key=lambda other: -scores[other])

    def _placed(self) -> list[tuple[int, list[Term]]]:
        return self._reader.translator.placed([word.text for word in self._words])

    def _is_readable(self, words: list[str], place: int) -> bool:
        translator = self._reader.translator
        return words[place] in translator.vocabulary or bool(translator.names.length_at(words, place))

    def _is_known(self, term: Term) -> bool:
        return isinstance(term, int) or term.isdecimal() or term in self._known

    def _reads_with(self, word: Word, other: str) -> list[Said]:
        with suppress(UnreadableStep):
            return self._reader.read(f"{self._line[: word.start]} {other} {self._line[word.end :]}")
        return []


def _likeness(typed: str, word: str) -> float:
    """Letters in the wrong order are the commonest typo."""
    return 1.0 if sorted(typed) == sorted(word) else likeness(typed, word)
