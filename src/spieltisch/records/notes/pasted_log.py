"""A log that is pasted from the page may lack its headings. Its sentences then tell the players and the house rules."""

from spieltisch.parts.grammar import Claim
from spieltisch.records.notes.lines import Line
from spieltisch.records.wording import log_texts
from spieltisch.records.wording.log_texts import SUBJECT, Blank
from spieltisch.records.wording.reader import StepReader
from spieltisch.records.wording.words import PAUSE, plain, words_in

LONGEST_NAME = 8
"""In words."""


def sentences_about_anyone(reader: StepReader, lines: list[Line]) -> list[tuple[Claim, str]]:
    """Those lines that are sentences of the log whoever plays, each with the name that it is about."""
    found = {text: _sentence(reader, text) for text in {line.text for line in lines}}
    return [sentence for line in lines if (sentence := found[line.text])]


def _sentence(reader: StepReader, text: str) -> tuple[Claim, str] | None:
    def fits(blank: Blank, words: list[str]) -> bool:
        if blank.takes_players:
            return blank.name != SUBJECT or len(words) <= LONGEST_NAME
        return reader.values(words) is not None

    if reader.grammar.sentences is None:
        return None
    line = plain(text)
    words = [word for word in words_in(line) if word.text != PAUSE]
    for found, filling in log_texts.matches(reader.grammar.sentences, [word.text for word in words], fits):
        place = filling.get(Blank(SUBJECT, takes_players=True), slice(0, 0))
        # The name reaches up to the words around it, so that it keeps its own punctuation.
        start = words[place.start - 1].end if place.start else 0
        end = words[place.stop].start if place.stop < len(words) else len(line)
        name = line[start:end].strip(" :") if words[place] and found.event else ""
        return Claim(found.event, key=found.key), name
    return None
