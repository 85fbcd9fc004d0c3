"""Steps as text."""

import re
from collections.abc import Callable
from operator import index
from typing import Final, SupportsIndex, cast, final

from mypy_extensions import i64

from spieltisch.core.errors import UnreadableStep, quote
from spieltisch.core.typos import nearest_step, unknown_step

WORD: Final = re.compile(r"[^\W\d]+|\d+|\S")


@final
class Notation:
    """A game's steps, numbered from 0, each with one spelling.

    `tidy` turns the words of another accepted spelling into those of the usual one.
    """

    def __init__(self, spellings: list[str], tidy: Callable[[list[str]], list[str]]) -> None:
        self.spellings = spellings
        self._steps = {text: step for step, text in enumerate(spellings)}
        self._tidy = tidy

    def number(self, step: object) -> i64:
        """A step of any integer type as a plain one."""
        try:
            number = index(cast(SupportsIndex, step))
        except TypeError:
            message = f"A step is an integer, not {quote(step)}; parse() reads text."
            raise UnreadableStep(message, "step_not_integer", {"given": quote(step)}) from None
        if not 0 <= number < len(self.spellings):
            last, given = len(self.spellings) - 1, quote(number)
            message = f"Steps run from 0 to {last}, not {given}."
            raise UnreadableStep(message, "step_out_of_range", {"given": given, "last": last})
        return number

    def spell(self, step: object) -> str:
        return self.spellings[self.number(step)]

    def find(self, text: str) -> int | None:
        step = self._steps.get(text)
        return self._steps.get(" ".join(self._tidy(WORD.findall(text.lower())))) if step is None else step

    def parse(self, text: object, legal: Callable[[], list[int]] = list) -> int:
        """A refusal may suggest one of the `legal` steps."""
        if not isinstance(text, str):
            message = f"A step is written as text, not as {quote(text)}."
            raise UnreadableStep(message, "step_not_text", {"given": quote(text)})
        step = self.find(text)
        if step is None:
            raise unknown_step(text, nearest_step(text, [self.spellings[known] for known in legal()]))
        return step
