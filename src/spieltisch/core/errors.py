"""The errors that bad input raises, and the pieces their messages share."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import Any, Final

from mypy_extensions import mypyc_attr

LONGEST_QUOTE: Final = 80


@mypyc_attr(native_class=False)
class BadOption(ValueError):
    """A game, an option or a bot that does not exist, or a value that is not allowed."""

    def __init__(
        self, message: str, option: str | None = None, code: str = "bad_option", facts: dict[str, Any] | None = None
    ) -> None:
        super().__init__(message)
        self.option = option
        self.code = code
        self.facts = facts or {}


@mypyc_attr(native_class=False)
class IllegalStep(ValueError):
    """A step that the rules do not allow now. `code` and `facts` say why, to a program that has its own words."""

    def __init__(self, message: str = "", code: str = "illegal_step", facts: dict[str, Any] | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.facts = facts or {}


@mypyc_attr(native_class=False)
class UnreadableStep(IllegalStep):
    """Something that is not a step of this game at any time."""


def quote(value: object) -> str:
    """Bad input as a message shows it: escaped, and cut if it is long."""
    try:
        text = repr(value)
    except ValueError:  # Python refuses to write out an integer of thousands of digits
        return "a huge number"
    except RecursionError:
        return "a deeply nested value"
    return text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE] + "..."


def suggestion(word: str, known: Iterable[str]) -> str:
    """A question to append to a message if `word` looks like a slip for a known one, else nothing."""
    nearest = get_close_matches(word[:LONGEST_QUOTE].lower(), list(known), n=1)
    return f" Did you mean '{nearest[0]}'?" if nearest else ""


def unknown(what: str, word: object, known: Iterable[str]) -> str:
    """The message for a name that is none of the known ones."""
    names = list(known)
    hint = suggestion(word, names) if isinstance(word, str) else ""
    return f"There is no {what} {quote(word)}; choose from {', '.join(names)}.{hint}"
