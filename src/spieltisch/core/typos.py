"""Finds the step that a mistyped text was probably meant to be."""

import re
from collections.abc import Iterable
from difflib import SequenceMatcher
from functools import cache

from spieltisch.core.errors import LONGEST_QUOTE, UnreadableStep, did_you_mean, quote

WORD = re.compile(r"[^\W\d]+|-?\d+|\?")
ALIKE = 0.7
CUT_SHORT = 0.8
IN_ITS_PLACE = 0.01
"""Decides between steps of the same words, such as bets."""


def unknown_step(text: str, meant: str | None) -> UnreadableStep:
    message = f"{quote(text)} is not a step of this game.{did_you_mean(meant)}"
    return UnreadableStep(message, "unknown_step", {"given": quote(text), "suggestion": meant})


def nearest_step(text: str, steps: Iterable[str]) -> str | None:
    """The one step that has a word like each of the text's. Its verb may be missing."""
    typed = WORD.findall(text[:LONGEST_QUOTE].lower())
    alike = cache(likeness)

    def fit(words: list[str]) -> float:
        if len(words) == len(typed) + 1:
            return fit(words[1:])
        if len(words) != len(typed):
            return 0.0
        total, left = 0.0, dict(enumerate(words))
        for place, word in enumerate(typed):
            # Numbers mean something by their place.
            free = [(at, known) for at, known in left.items() if at == place or not known.isdigit()]
            score, found = max(((alike(word, known), at) for at, known in free), default=(0.0, 0))
            if not score:
                return 0.0
            total += score - IN_ITS_PLACE * abs(found - place)
            del left[found]
        return total

    fits = sorted(((fit(WORD.findall(step)), step) for step in steps), reverse=True)
    best = [step for score, step in fits if score and abs(score - fits[0][0]) < IN_ITS_PLACE / 2]
    return best[0] if len(best) == 1 else None


def likeness(typed: str, word: str) -> float:
    """1 for the same word, and 0 for another. A number is never a typo for another."""
    if typed == word or not word.isalpha():
        return float(typed == word)
    ratio = SequenceMatcher(None, typed, word).ratio()
    return CUT_SHORT if word.startswith(typed) else ratio if ratio >= ALIKE else 0.0
