"""The errors that bad input raises, and the pieces their messages share.

Each has a `code` and `facts`, which say the same to a program that has its own words.
docs/reference/errors.md lists them.
"""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import Any, Final, Self

LONGEST_QUOTE: Final = 80


class BadOption(ValueError):
    """A game, an option or a bot that does not exist, or a value that is not allowed."""

    def __init__(
        self, message: str, option: str | None = None, code: str = "bad_option", facts: dict[str, Any] | None = None
    ) -> None:
        super().__init__(message)
        self.option = option
        self.code = code
        self.facts = facts or {}

    def prefixed(self, place: str, **facts: object) -> Self:
        """The same refusal, with a message and further facts that say where it arose."""
        return type(self)(place + str(self), self.option, self.code, self.facts | facts)


class IllegalStep(ValueError):
    """A step that the rules do not allow now."""

    def __init__(self, message: str = "", code: str = "illegal_step", facts: dict[str, Any] | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.facts = facts or {}


class UnreadableStep(IllegalStep):
    """Something that is not a step of this game at any time."""


class Objection(str):
    """The words that say why a step is illegal, with their code and facts. One fact is the number of the `rule`."""

    code: str
    facts: dict[str, Any]

    def __new__(cls, words: str, code: str = "illegal_step", **facts: object) -> Self:
        objection = super().__new__(cls, words)
        objection.code, objection.facts = code, facts
        return objection


GAME_OVER: Final = Objection("the game is over", "game_over")


def refused_step(step: str, reason: str) -> IllegalStep:
    objection = reason if isinstance(reason, Objection) else Objection(reason)
    return IllegalStep(f"'{step}' is not allowed: {reason}.", objection.code, {"step": step, **objection.facts})


def quote(value: object) -> str:
    """Bad input as a message shows it: escaped, and cut if it is long."""
    try:
        text = repr(value)
    except ValueError:  # Python refuses to write out an integer of thousands of digits
        return "a huge number"
    except RecursionError:
        return "a deeply nested value"
    return text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE] + "..."


def nearest(word: object, known: Iterable[str]) -> str | None:
    """The known word that `word` looks like a typo for."""
    if not isinstance(word, str):
        return None
    return next(iter(get_close_matches(word[:LONGEST_QUOTE].lower(), list(known), n=1)), None)


def did_you_mean(meant: str | None) -> str:
    return "" if meant is None else f" Did you mean '{meant}'?"


def unknown(what: str, word: object, known: Iterable[str]) -> str:
    """The message for a name that is none of the known ones."""
    names = list(known)
    return f"There is no {what} {quote(word)}; choose from {', '.join(names)}.{did_you_mean(nearest(word, names))}"


def unknown_name(what: str, word: object, known: Iterable[str], *, code: str, option: str | None = None) -> BadOption:
    names = list(known)
    facts = {"name": quote(word), "choices": names, "suggestion": nearest(word, names)}
    return BadOption(unknown(what, word, names), option, code, facts)
