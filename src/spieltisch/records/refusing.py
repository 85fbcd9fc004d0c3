"""Words the refusal of a step. For a line of notes, it also tells whose turn it is and what can come next."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import Any

from spieltisch.core.errors import IllegalStep, UnreadableStep, quote
from spieltisch.parts.follower import UNKNOWN, Follower, Unfollowable
from spieltisch.parts.grammar import Term
from spieltisch.records.reading import BadRecord
from spieltisch.records.wording.faults import Unreadable
from spieltisch.records.wording.reader import StepReader
from spieltisch.records.wording.words import plain, words_in

MOST_OF_A_KIND = 15
"""There are 630 bets, which nobody wants listed."""
ROOM_FOR_A_KIND = 70
"""In characters of a message."""

Legal = Callable[[], list[str]]
"""It may take a search, so it is called only where it is needed."""


def bad_step(error: IllegalStep, text: str, number: int, reader: StepReader, legal: Legal) -> BadRecord:
    """Refuses a step of a record in JSON."""
    error, _ = _explained(error, text, reader, legal)
    return _bad_record(error, f"Step {number}: {error}", {"number": number, "step": quote(text)})


def bad_line(
    error: IllegalStep, text: str, number: int, line: int, reader: StepReader, follower: Follower[Any], legal: Legal
) -> BadRecord:
    coming = [] if error.code == "tangled" else legal()
    error, words = _explained(error, text, reader, lambda: coming)
    pointer = f" The word at fault is {quote(words['word'])}." if "term" in error.facts and words["word"] else ""
    outlook, facts = _outlook(reader.names, follower.seat(), coming, names_turn=error.code != "wrong_seat")
    facts |= {"number": number, "step": quote(text), "line": line}
    facts |= {"game": follower.state.game.name, "players": list(reader.names)}
    facts |= {fact: word for fact, word in words.items() if word}
    return _bad_record(error, f"Line {line}: {error}{pointer}{outlook}", facts)


def _explained(
    error: IllegalStep, text: str, reader: StepReader, legal: Legal
) -> tuple[IllegalStep, dict[str, str | None]]:
    """Adds the word at fault. A follower never sees the text, so its error names only a `term`."""
    if error.code == "unknown_step":
        fault = Unreadable(reader, text).fault(legal())
        return fault.error, {"word": fault.word, "meant": fault.meant}
    if error.code == "ambiguous_step":
        error.facts["given"] = quote(text)
    return error, {"word": _word_for(error.facts["term"], text, reader) if "term" in error.facts else None}


def _bad_record(error: IllegalStep, message: str, facts: dict[str, Any]) -> BadRecord:
    if isinstance(error, Unfollowable):
        own = {name: value for name, value in error.facts.items() if name != "term"}
        return BadRecord(message, error.code, **facts, **own)
    return BadRecord(message, "unreadable" if isinstance(error, UnreadableStep) else "illegal", because=error, **facts)


def _outlook(names: Sequence[str], seat: int | None, legal: list[str], names_turn: bool) -> tuple[str, dict[str, Any]]:
    """Whose turn it is and what can come next, as sentences and as facts."""
    known = (step for step in legal if not step.endswith(UNKNOWN))
    kinds = [list(steps) for _, steps in groupby(known, lambda step: step.partition(" ")[0])]
    facts: dict[str, Any] = {"next": [step for steps in kinds for step in steps[:MOST_OF_A_KIND]]}
    words = ""
    if seat is not None:
        facts["turn"] = seat
        words += f" It is the turn of {quote(names[seat])}." if names_turn else ""
    if kinds:
        words += f" What can come next: {'; '.join(_some_of(steps, names) for steps in kinds)}"
    return words if not words or words.endswith(".") else f"{words}.", facts


def _word_for(term: Term, text: str, reader: StepReader) -> str | None:
    """The term as the line spells it. Of two, as in "Boat 3 ... 3 points", the later one is taken."""
    line = plain(text)
    words = list(words_in(line))
    places = [place for place, terms in reader.translator.placed([word.text for word in words]) if terms == [term]]
    if not places:
        return None
    return reader.names[term] if isinstance(term, int) else line[words[places[-1]].start : words[places[-1]].end]


def _some_of(steps: list[str], names: Sequence[str]) -> str:
    if steps[0].startswith("lead "):
        steps = [f"lead {names[int(step.split()[1])]}" for step in steps]
    shown = steps[:1]
    while len(shown) < len(steps) and len(", ".join(steps[: len(shown) + 1])) <= ROOM_FOR_A_KIND:
        shown = steps[: len(shown) + 1]
    return ", ".join(shown + ["..."] * (len(shown) < len(steps)))
