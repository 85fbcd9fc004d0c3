"""Which steps of De Uitbrekers a clause means."""

import re
from dataclasses import replace
from itertools import groupby
from typing import ClassVar

from spieltisch.games.uitbrekers.notes.words import OPTION_WORDS, WORDS
from spieltisch.games.uitbrekers.rules.pieces import COLOURS, DISCS
from spieltisch.parts.follower import UNKNOWN
from spieltisch.parts.grammar import Claim, Grammar, Said
from spieltisch.parts.sentences import Sentences
from spieltisch.parts.wording import Texts

MOVE_ALL = "move all"
BARE_ROLL = re.compile(r"roll( [1-6])+")
"""A roll that names no colours. Only the position can tell which dice these are."""
SHORTEST_PATH = 8
LINKING_WORDS = {",", "/", "and", "with", "to", "from"}
PLACES = {"field", "jetty", "prison", "boat"}
COLOUR = f"(?:{'|'.join(COLOURS)})"
ONE_MOVE = re.compile(
    rf"(?:(?P<before>\d+) )?(?P<disc>{COLOUR})(?: (?P<pips>\d+))?"
    rf"(?: (?:to field|field|to) (?P<field>\d+))?(?: to (?P<covers>{COLOUR}))?"
    r"(?: to)?(?: (?P<end>jetty|prison)| boat(?: (?P<boat>\d+))?)?"
)


class UitbrekersGrammar(Grammar):
    words = WORDS
    option_words = OPTION_WORDS
    pieces = frozenset(COLOURS)
    sentences = Sentences(Texts("spieltisch.games.uitbrekers"))
    steps_told: ClassVar[dict[str, str]] = {
        "bet": "bet",
        "bet.seen": "bet {boat1} / {boat2} / {boat3} / {boat4}",
        "lead": "lead",
        "take": "roll {rolls}",
        "move": "move {colour}",
        "back": "back {colour}",
        "reveal.bet": "show {boat1} / {boat2} / {boat3} / {boat4}",
    }
    secret_verbs = simultaneous_verbs = frozenset({"bet"})

    def understand(self, words: list[str], seat: int | None, is_named: bool) -> list[Said]:
        words = _without_signs(words)
        values = [word for word in words if word in COLOURS or word.isdecimal() or word == UNKNOWN]
        colours = [word for word in values if word in COLOURS]
        verbs = set(words) - set(values) - LINKING_WORDS
        if verbs == {"lead"}:
            return self.naming("lead", None if values else seat, values)
        if verbs == {"bet"} and values in ([], [UNKNOWN]):
            return self.one_of(seat, f"bet {UNKNOWN}")
        if len(colours) == DISCS and verbs <= {"bet", "show", "boat", "move"}:
            return self._bet(words, seat)
        if verbs == {"roll"} and BARE_ROLL.fullmatch(roll := " ".join(["roll", *values])):
            return [Said((roll,), seat)]
        if verbs <= {"take", "roll", "show"} and values != colours:
            return self._throw(values, seat)
        if verbs and verbs <= {"take", "roll"}:
            return self.one_of(seat, " ".join(["take", *colours]))
        if not verbs and colours[:1] == ["white"] and len(colours) == 2:
            return self.one_of(seat, f"back {colours[1]}", f"take {colours[1]} white")
        if not verbs and not is_named:
            return []
        if not verbs and "to" not in words:
            meant = ("move", "back", "take") if len(colours) == 1 else ("take",)
            return self.one_of(seat, *[" ".join([verb, *colours]) for verb in meant])
        if verbs <= {"move", "forward", "all"} and values == colours and "to" not in words and "white" not in colours:
            if verbs >= {"all"} and not colours:
                return [Said((MOVE_ALL,), seat)]
            return self.each_of(seat, [f"move {colour}" for colour in colours])
        return self._move(words, verbs, seat)

    def rules_told(self, log: list[Claim]) -> list[dict[str, object]]:
        told: dict[str, object] = {"races": max(races)} if (races := _numbers(log, "races")) else {}
        paths: list[dict[str, object]] = [{}]
        if any(sentence.key == "move.jetty" for sentence in log):
            paths.append({"path_length": max(SHORTEST_PATH, max(_numbers(log, "field"), default=0) + 1)})
        return [told | path | counting for path in paths for counting in ({}, {"counting": "skip_occupied"})]

    def _bet(self, words: list[str], seat: int | None) -> list[Said]:
        """A bet that has its player's name may also be the one that they show after the race."""
        kept = [word for word in words if word in (*COLOURS, ",", "/", "boat", UNKNOWN) or word.isdecimal()]
        number = [kept.pop(0)] if "show" in words and seat is None else []
        boats = " ".join(_by_boat(kept) if "boat" in kept else kept).strip(", ")
        if "show" in words:
            return self.naming("show", seat, [*number, *boats.split()])
        return self.one_of(seat, f"bet {boats}", *([] if seat is None else [f"show {seat} {boats}"]))

    def _throw(self, values: list[str], seat: int | None) -> list[Said]:
        """Dice with their pips. They were taken, whether or not an earlier line says so."""
        if len(values) % 2:
            return []
        dice, pips = (values[::2], values[1::2]) if values[0] in COLOURS else (values[1::2], values[::2])
        rolls = self.each_of(seat, [f"roll {die} {number}" for die, number in zip(dice, pips, strict=True)])
        taken = [replace(said, is_implied=True) for said in self.one_of(seat, " ".join(["take", *dice]))]
        return rolls and taken + rolls

    def _move(self, words: list[str], verbs: set[str], seat: int | None) -> list[Said]:
        """One disc, and perhaps how far it goes and where it lands."""
        is_back = "back" in verbs or "prison" in verbs or "white" in words
        if not verbs <= {"move", "back" if is_back else "forward", *PLACES}:
            return []
        kept = [word for word in words if word not in {*verbs, *LINKING_WORDS, "white"} - {"to", *PLACES}]
        found = ONE_MOVE.fullmatch(" ".join(kept).removeprefix("to "))
        if not found or (found["before"] and found["pips"]):
            return []
        verb, disc, pips = "back" if is_back else "move", found["disc"], found["before"] or found["pips"]
        key = {"jetty": "move.jetty", "prison": "cell"}.get(found["end"], "")
        landing = {blank: found[blank] for blank in ("field", "covers") if found[blank]}
        claims = [Claim(verb, {blank: [value] for blank, value in landing.items()}, key)] if landing or key else []
        if pips:
            claims.append(Claim("roll", {"die": ["white" if is_back else disc], "pips": [pips]}))
        if found["boat"]:
            claims.append(Claim("board", {"colour": [disc], "boat": [found["boat"]]}))
        return [replace(said, claims=tuple(claims)) for said in self.one_of(seat, f"{verb} {disc}")]


def _without_signs(words: list[str]) -> list[str]:
    """People write "red +4" and "red -2" for moves. The plus sign arrives here as "and"."""
    if len(words) == 3 and words[0] in COLOURS and words[1] == "and" and words[2].isdecimal():
        return [words[0], "forward", words[2]]
    if len(words) == 2 and words[0] in COLOURS and re.fullmatch(r"-\d", words[1]):
        return [words[0], "back", words[1][1:]]
    return words


def _numbers(log: list[Claim], blank: str) -> list[int]:
    return [int(term) for sentence in log for term in sentence.blanks.get(blank, []) if str(term).isdecimal()]


def _by_boat(words: list[str]) -> list[str]:
    """Crews that have their boats' numbers, before or after them, in the notation's order."""
    numbers = [word for word in words if word.isdecimal()]
    listed = (word for word in words if word not in (",", "/"))
    crews = [list(run) for is_crew, run in groupby(listed, COLOURS.__contains__) if is_crew]
    if sorted(numbers) != ["1", "2", "3", "4"] or len(crews) != len(numbers):
        return []
    return " / ".join(" ".join(crew) for _, crew in sorted(zip(numbers, crews, strict=True))).split()
