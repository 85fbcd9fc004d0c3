"""How a game's steps are put into words. `records.wording` reads lines of notes with it."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import ClassVar

from spieltisch.parts.sentences import Sentences
from spieltisch.parts.wording import package_json

LANGUAGES = ("en", "de", "nl")

Term = str | int
"""A word in its English form, or a player by their seat."""

PLAIN_UMLAUTS = [
    str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"}),
    str.maketrans({"ä": "a", "ö": "o", "ü": "u"}),
]


@dataclass(frozen=True)
class Claim:
    """What a line says about an event besides the step itself, such as the field on which a move ends."""

    event: str
    """The event's type."""
    blanks: dict[str, list[Term]] = field(default_factory=dict)
    """By the names that the log's texts have for them."""
    key: str = ""
    """Of the log's text, if the line is one."""


@dataclass(frozen=True)
class Said:
    """One step as somebody wrote it, or a remark that names none."""

    steps: tuple[str, ...] = ()
    """Each step that the words can mean, in its usual spelling. The position decides between them."""
    seat: int | None = None
    """Whose step it is said to be."""
    others: tuple[int, ...] = ()
    """Who else is said to take part in it."""
    claims: tuple[Claim, ...] = ()
    is_implied: bool = False
    """The line implies this step, and an earlier line may have named it already."""

    @property
    def verb(self) -> str:
        return self.steps[0].partition(" ")[0] if self.steps else ""


def vocabulary(others_by_word: dict[str, str]) -> dict[str, str]:
    """Turns each English word with its others into a lookup. An underscore joins the words of a phrase."""
    pairs = [(word, word) for word in others_by_word if word and " " not in word]
    pairs += [(other.replace("_", " "), word) for word, others in others_by_word.items() for other in others.split()]
    written = {other.casefold(): word for other, word in pairs}
    plain = {other.translate(table): word for other, word in written.items() for table in PLAIN_UMLAUTS}
    return written | {other: word for other, word in plain.items() if other not in written}


def pieces(package: str, kind: str) -> dict[str, str]:
    """The names that a game's texts give its cards or colours, such as `colour.red`, as a vocabulary."""
    names: dict[str, str] = {}
    for language in LANGUAGES:
        for key, text in package_json(package, f"texts/{language}.json").items():
            if piece := re.fullmatch(rf"{kind}\.(\w+)", key):
                names[piece[1]] = " ".join([names.get(piece[1], ""), "_".join(re.findall(r"\w+", text))])
    return vocabulary(names)


LITTLE_WORDS = frozenset({"", "and", "to", "with", "from"})
SHARED_WORDS = vocabulary(
    {
        "lead": "leads led start starts started begin begins began first goes_first opens beginnt beginne beginnen "
        "begann begonnen startet starte fängt fange anfangen angefangen eröffnet eröffne startspieler begint begon "
        "opent go_first komme_raus kommt_raus kom_uit komt_uit",
        "show": "shows showed reveal reveals zeigen zeige zeigt aufdecken deckt tonen toon toont",
        "turn": "dran am_zug an_der_reihe beurt aan_de_beurt aan_zet",
        "and": "& + und en then dann danach dan daarna",
        "with": "mit met",
        "to": "onto on an auf aufs nach zu aan op naar",
        "from": "of von van",
        "1": "one eins één",
        "2": "two zwei twee",
        "3": "three drei drie",
        "4": "four vier",
        "5": "five fünf vijf",
        "6": "six sechs zes",
        "7": "seven sieben zeven",
        "8": "eight acht",
        "9": "nine neun negen",
        "10": "ten zehn tien",
        "11": "eleven elf",
        "": "a the as has have had is it s my your his her their must now also again here by_lot he she "
        "der die das den dem ein eine einen einem einer als hat habe hatte ist bin mein meine meinen dein deine seine "
        "seinen ihre ihren darf muss jetzt nun auch noch wieder hier per_los er sie hab ne nen "
        "de het een heeft heb mijn je zijn haar mag moet nu ook nog weer door_loting hij zij ze",
    }
)


class Grammar:
    """This one knows the notation alone. A game's subclass knows its words in every language."""

    words: ClassVar[dict[str, str]] = {}
    """By a word or phrase that people write: its English form, or nothing for one that says nothing."""
    option_words: ClassVar[dict[str, str]] = {}
    """By what the page calls an option or one of its choices: its name."""
    pieces: ClassVar[frozenset[str]] = frozenset()
    """The words that may fill a blank in a sentence of the log, besides numbers and names."""
    sentences: ClassVar[Sentences | None] = None
    steps_told: ClassVar[dict[str, str]] = {}
    """By a key of the log, or else by a type of event: its step, in words. Other sentences are remarks."""
    addressing_verbs: ClassVar[frozenset[str]] = frozenset()
    """A name after one of these may be the player to whom it is done."""
    secret_verbs: ClassVar[frozenset[str]] = frozenset()
    simultaneous_verbs: ClassVar[frozenset[str]] = frozenset()
    """The players take these steps at the same time, so notes may have them in any order."""

    def __init__(self, spelled: Callable[[list[str]], str | None]) -> None:
        self.spelled = spelled

    def understand(self, words: list[str], seat: int | None, is_named: bool) -> list[Said]:
        """The steps of one clause, or none if it makes no sense. Only one that `is_named` may do without a verb."""
        return self.one_of(seat, " ".join(words), " ".join(words[-1:] + words[:-1]))

    def seating(self, sentences: list[tuple[Claim, str]]) -> list[str]:
        """The players in seat order, given a log's sentences, each with the name of the player that it is about."""
        return list(dict.fromkeys(name for _, name in sentences if name))

    def rules_told(self, log: list[Claim]) -> list[dict[str, object]]:
        """The options with which this log may have been played, the likeliest first."""
        return [{}]

    def one_of(self, seat: int | None, *meanings: str) -> list[Said]:
        """One step, which may be any of those meanings that are steps of this game."""
        steps = dict.fromkeys(step for meaning in meanings if (step := self.spelled(meaning.split())))
        return [Said(tuple(steps), seat)] if steps else []

    def each_of(self, seat: int | None, meanings: list[str]) -> list[Said]:
        """A step for each meaning, if all of them are steps of this game."""
        steps = [said for meaning in meanings for said in self.one_of(seat, meaning)]
        return steps if len(steps) == len(meanings) else []

    def naming(self, verb: str, seat: int | None, rest: list[str]) -> list[Said]:
        """A step such as `lead 2`, whose seat was given by name or is the first of the other words."""
        return self.one_of(None, " ".join([verb, *([] if seat is None else [str(seat)]), *rest]))
