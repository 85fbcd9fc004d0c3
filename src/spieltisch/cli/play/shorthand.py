"""Reads a step as a person types it: words cut short, and the first word or the punctuation left out."""

import math
from collections.abc import Iterator
from contextlib import suppress
from itertools import product

from spieltisch.core.errors import UnreadableStep, quote
from spieltisch.core.notation import WORD
from spieltisch.core.view import View

MOST_READINGS = 256
MOST_NAMED = 4


def read_step(text: str, view: View) -> int:
    """The legal step that is meant; failing that an illegal one, for the rules to say why not.

    Only the first word of the first legal step may be left out, so a bare number never plays a joker by surprise.
    """
    legal = view.legal_steps()
    words = WORD.findall(text.lower().replace(",", " "))
    if not words and len(legal) == 1:
        return legal[0]
    spellings = [view.spell(step).split() for step in legal]
    for known in (spellings, [spelling.split() for spelling in view.game.notation.spellings]):
        found = set(_readings(words, known, view)) | set(_readings([spellings[0][0], *words], known, view))
        meant = sorted(found.intersection(legal)) or ([] if known is spellings else sorted(found))
        if len(meant) == 1:
            return meant[0]
        if meant and meant[0] in legal:
            named = ", ".join(f"'{view.spell(step)}'" for step in meant[:MOST_NAMED])
            message = f"{quote(text)} could be {named}{', ...' * (len(meant) > MOST_NAMED)}."
            raise UnreadableStep(message, "ambiguous_step", {"given": quote(text), "steps": [*map(view.spell, meant)]})
    return view.parse(text)


def _readings(words: list[str], known: list[list[str]], view: View) -> Iterator[int]:
    """Each way to complete the words and to punctuate them that gives a step of the game."""
    verbs = {spelling[0] for spelling in known}
    others = {word for spelling in known for word in spelling[1:]}
    said = [word for word in words if word != "!"]
    choices = [_completions(word, others if place else verbs) for place, word in enumerate(said)]
    if math.prod(map(len, choices)) > MOST_READINGS:
        return
    shapes = {tuple("{}" if word.isalnum() else word for word in spelling) for spelling in known}
    shapes = {shape for shape in shapes if shape.count("{}") == len(said)} | {("{}",) * len(said)}
    word_sets = [sorted(spelling) for spelling in known]
    for completed, shape in product(product(*choices), shapes):
        text = " ".join(shape).format(*completed)
        if sorted(text.split()) in word_sets:  # parse is slow to refuse, since it looks for a suggestion
            with suppress(UnreadableStep):
                yield view.parse(text)


def _completions(word: str, known: set[str]) -> list[str]:
    """A number is never short for another."""
    return [word] if word in known or not word.isalpha() else [full for full in known if full.startswith(word)]
