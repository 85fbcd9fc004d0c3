"""Reads the steps of one line: as the notation, else as a sentence of the log, else as free wording."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from spieltisch.parts.follower import UNKNOWN, Follower
from spieltisch.parts.grammar import Claim, Said, Term
from spieltisch.records.wording import log_texts
from spieltisch.records.wording.log_texts import SUBJECT, Blank
from spieltisch.records.wording.terms import BREAKS, NamesWin, Translator
from spieltisch.records.wording.words import LONGEST_LINE, plain, words_in, words_of

LONGEST_CLAUSE = 40


class StepReader:
    def __init__(self, follower: Follower[Any], names: Sequence[str] = (), own_seat: int | None = None) -> None:
        self.notation = follower.state.game.notation
        self.grammar = follower.grammar(follower.spelled)
        self.translator = Translator(self.grammar.words, names, own_seat)
        self.names = names
        self._own_seat = own_seat
        self._read: dict[str, list[Said]] = {}

    def read(self, text: str) -> list[Said]:
        """The list is empty if the text makes no sense. A name that two seats share raises `UnreadableStep`."""
        if text not in self._read:
            self._read[text] = next(filter(None, self._readings(text)), []) if len(text) <= LONGEST_LINE else []
        return self._read[text]

    def one_step(self, text: str) -> Said | None:
        """For a record in JSON. There, each text is one step, and only a `?` or a seat allows unknown secrets."""
        steps = [said for said in self.read(text) if not said.is_implied]
        if len(steps) != 1 or not steps[0].steps:
            return None
        is_unknown = steps[0].steps[0].endswith(UNKNOWN)
        return None if is_unknown and UNKNOWN not in text and self._own_seat is None else steps[0]

    def sentence(self, text: str) -> Claim | None:
        """All that it says, if it is a sentence of the log."""
        return next(self._sentences(text), None)

    def values(self, words: list[str]) -> list[Term] | None:
        """The pieces and numbers, if these words are nothing else."""
        if not all(word.isdecimal() or word in self.grammar.words for word in words):
            return None
        terms = [term for term in self.translator.terms(words, NamesWin.NOWHERE) if term != "and"]
        is_values = all(isinstance(term, str) and (term in self.grammar.pieces or _is_number(term)) for term in terms)
        return terms if is_values and terms else None

    def _readings(self, text: str) -> Iterator[list[Said]]:
        if (number := self.notation.find(text)) is not None:
            yield [Said((self.notation.spell(number),))]
        if self.grammar.spelled(text.split()) == text:  # in `draw ?`, no word is a name, whatever a player is called
            yield [Said((text,))]
        yield from map(self._told, self._sentences(text))
        words = [word.text for word in words_in(plain(text))]
        tried: list[list[Term]] = []
        for names_win in NamesWin:
            if (terms := self.translator.terms(words, names_win)) not in tried:
                tried.append(terms)
                yield self._clauses(terms)

    # Sentences of the log

    def _sentences(self, text: str) -> Iterator[Claim]:
        if self.grammar.sentences is None:
            return
        words = words_of(text)
        for found, filling in log_texts.matches(self.grammar.sentences, words, self._fits):
            blanks = {blank.name: self._filled(blank, words[place]) for blank, place in filling.items()}
            yield Claim(found.event, {name: terms for name, terms in blanks.items() if terms}, found.key)

    def _fits(self, blank: Blank, words: list[str]) -> bool:
        return not words or self._filled(blank, words) is not None

    def _filled(self, blank: Blank, words: list[str]) -> list[Term] | None:
        if not blank.takes_players:
            return self.values(words)
        seats = self.translator.players(words, may_have_writer=blank.name == SUBJECT)
        return seats if seats and (blank.name != SUBJECT or len(seats) == 1) else None

    def _told(self, sentence: Claim) -> list[Said]:
        """The blanks that the step does not use are kept as a claim."""
        step = self.grammar.steps_told.get(sentence.key) or self.grammar.steps_told.get(sentence.event)
        if step is None:
            return [Said(claims=(sentence,) if sentence.event else ())]
        filled = defaultdict(str, {name: " ".join(map(str, terms)) for name, terms in sentence.blanks.items()})
        steps = self._clause([*sentence.blanks.get(SUBJECT, []), *step.format_map(filled).split()], None)
        rest = {name: terms for name, terms in sentence.blanks.items() if f"{{{name}}}" not in step}
        if len(steps) == 1 and len(steps[0].steps) > 1:  # it may turn out to be another event, between the same players
            players = [term for terms in rest.values() for term in terms if isinstance(term, int)]
            return [replace(steps[0], others=tuple(players))]
        return steps and [*steps[:-1], replace(steps[-1], claims=(replace(sentence, blanks=rest),))]

    # Free wording

    def _clauses(self, terms: list[Term]) -> list[Said]:
        """Takes the longest clause that makes sense, again and again. One without a name keeps the last player."""
        steps: list[Said] = []
        start, seat = 0, None
        while start < len(terms):
            if terms[start] in BREAKS:
                start += 1
                continue
            readings = ((end, self._clause(terms[start:end], seat)) for end in _clause_ends(terms, start))
            end, clause = next(((end, clause) for end, clause in readings if clause), (start, []))
            if not clause:
                return []
            steps += clause
            start, seat = end, self._subject(terms[start:end], seat)
        return steps

    def _clause(self, terms: list[Term], earlier: int | None) -> list[Said]:
        seat = self._subject(terms, earlier)
        others = tuple(term for term in terms if isinstance(term, int) and term != seat)
        words = [term for term in terms if isinstance(term, str) and term != "turn"]
        if others and not self.grammar.addressing_verbs.intersection(words):
            return []
        if "turn" in terms and not words and seat is not None:
            return [Said(seat=seat)]
        steps = self.grammar.understand(words, seat, isinstance(terms[0], int))
        return [replace(said, others=others) for said in steps] if others else steps

    def _subject(self, terms: list[Term], earlier: int | None) -> int | None:
        """The player who acts."""
        seats = [term for term in terms if isinstance(term, int)]
        source = terms[terms.index("from") + 1 :][:1] if "from" in terms else []
        if source and isinstance(source[0], int):
            return source[0]
        is_addressed = len(seats) == 1 and terms[0] != seats[0] and self.grammar.addressing_verbs.intersection(terms)
        return earlier if is_addressed or not seats else seats[0]


def _clause_ends(terms: list[Term], start: int) -> list[int]:
    """The longest first. A name may start a new clause, and after a break it always does."""
    ends = []
    for end in range(start + 1, min(len(terms), start + LONGEST_CLAUSE) + 1):
        if end == len(terms) or terms[end] in BREAKS or isinstance(terms[end], int):
            ends.append(end)
            if end + 1 < len(terms) and terms[end] in BREAKS and isinstance(terms[end + 1], int):
                break
    return ends[::-1]


def _is_number(word: str) -> bool:
    return word.isdecimal() and len(word) <= 3
