"""Recognises the sentences of the page's log, by the texts and the `narration.json` from which the log is made."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from string import Formatter

from spieltisch.parts.grammar import LANGUAGES
from spieltisch.parts.sentences import Sentences
from spieltisch.parts.wording import IN_ANY_GAME, package_json
from spieltisch.records.wording.words import words_of

ASIDES = [
    ["takeback.done"],
    ["takeback.done.seen"],
    ["takeback.done.nobody"],
    ["playOn.takenUp", "playOn.means"],
]
"""The log's lines about the table rather than the game, each by the keys of its sentences."""
SUBJECT = "name"
"""The blank for the player whom a sentence is about. People may leave it out."""
MOST_WORDS = 80
LONGEST_BLANK = 40


@dataclass(frozen=True)
class Blank:
    name: str
    takes_players: bool


@dataclass(frozen=True)
class LogText:
    event: str
    """The type of event that it tells. An aside tells none."""
    key: str
    parts: tuple[str | Blank, ...]
    own_words: frozenset[str]


Filling = dict[Blank, slice]
Fits = Callable[[Blank, list[str]], bool]


def matches(sentences: Sentences, words: list[str], fits: Fits) -> Iterator[tuple[LogText, Filling]]:
    """Each text that these words fill in, with the words' places by blank. The most exact text comes first."""
    present = set(words)
    for text in _log_texts(sentences.texts.package) if len(words) <= MOST_WORDS else []:
        if text.own_words <= present:
            yield from ((text, filling) for filling in _fillings(text.parts, words, 0, fits))


def own_words(sentences: Sentences | None) -> set[str]:
    """The words of all the log's texts, without their blanks."""
    return {word for text in _log_texts(sentences.texts.package) for word in text.own_words} if sentences else set()


def _fillings(parts: tuple[str | Blank, ...], words: list[str], start: int, fits: Fits) -> Iterator[Filling]:
    if not parts:
        yield from [{}] if start == len(words) else []
    elif isinstance(part := parts[0], str):
        yield from _fillings(parts[1:], words, start + 1, fits) if words[start : start + 1] == [part] else []
    else:
        for end in range(start + (part.name != SUBJECT), min(len(words), start + LONGEST_BLANK) + 1):
            if _may_follow(parts[1:], words, end) and fits(part, words[start:end]):
                yield from ({part: slice(start, end)} | rest for rest in _fillings(parts[1:], words, end, fits))


def _may_follow(parts: tuple[str | Blank, ...], words: list[str], start: int) -> bool:
    """A quick look ahead, which spares most calls of `fits`."""
    if not parts or start == len(words):
        return not parts and start == len(words)
    return isinstance(parts[0], Blank) or parts[0] == words[start]


@cache
def _log_texts(package: str) -> list[LogText]:
    narration = package_json(package, "narration.json")
    of_players = {SUBJECT} | {blank for blank, fact in narration["facts"].items() if "seat:" in fact}
    found = []
    for language in LANGUAGES:
        own, shared = (package_json(source, f"texts/{language}.json") for source in (package, IN_ANY_GAME.package))
        for event, choices in narration["events"].items():
            for key in [choices] if isinstance(choices, str) else choices:
                text = own[f"log.{key}"]
                found += [(event, key, form) for form in ([text] if isinstance(text, str) else text.values())]
        found += [("", "", " ".join(shared[key] for key in keys)) for keys in ASIDES]
    texts = [_parsed(event, key, form, of_players) for event, key, form in found]
    return sorted(dict.fromkeys(texts), key=lambda text: -len(text.own_words))


def _parsed(event: str, key: str, form: str, of_players: set[str]) -> LogText:
    parts: list[str | Blank] = []
    for words, blank, _, _ in Formatter().parse(form):
        parts += [*words_of(words), *([Blank(blank, blank in of_players)] if blank else [])]
    return LogText(event, key, tuple(parts), frozenset(part for part in parts if isinstance(part, str)))
