"""The steps of Help!, as numbers and as text.

Steps of one kind are a block of numbers: its base plus a card, a value or a seat. A card goes into the row
as a *laying*: `PLAY + 7` is a 7 and `PLAY_JOKER + 7` a joker as 7, and a Switch's step ends in one of these.
"""

from typing import Final

from mypy_extensions import i64

from spieltisch.core import bits
from spieltisch.core.notation import Notation
from spieltisch.core.step_list import StepList
from spieltisch.games.help.rules import cards

# As in cards.py and options.py. mypyc folds only this module's own constants, and the rest cost a division.
HIGHEST: Final = 11
KINDS: Final = 15
MOST_PLAYERS: Final = 5

PLAY: Final = -1
PLAY_JOKER: Final = PLAY + HIGHEST
LAYINGS: Final = 2 * HIGHEST
PLAY_ZAP: Final = LAYINGS + HIGHEST * LAYINGS
PLAY_NO: Final = PLAY_ZAP + 1
PASS: Final = PLAY_NO + 1
HELP: Final = PASS + 1
SORRY: Final = HELP + 1
GIVE: Final = SORRY
DRAW: Final = GIVE + KINDS
LEAD: Final = DRAW + KINDS + 1
HAND: Final = LEAD + MOST_PLAYERS - 1
"""Only under H26. These come last, so that all other steps have the same numbers with and without them."""


def play(number: i64) -> i64:
    return PLAY + number


def add_layings(legal: StepList, numbers: i64, joker_values: i64) -> None:
    """`play` with each of these numbers, and `joker` as each of these values."""
    legal.add_each(PLAY, layings(numbers, joker_values))


def add_switches(legal: StepList, taken: i64, numbers: i64, joker_values: i64) -> None:
    """`switch`, trading the row's value `taken` for each of these numbers, or for a joker as each of these values."""
    legal.add_each(switch_for(taken) + PLAY, layings(numbers, joker_values))


def add_zap_and_no(legal: StepList, zap: bool, no: bool) -> None:
    legal.add_each(PLAY_ZAP, i64(zap) | i64(no) << PLAY_NO - PLAY_ZAP)


def add_gives(legal: StepList, kinds: i64) -> None:
    legal.add_each(GIVE, kinds)


def add_handings(legal: StepList, kinds: i64) -> None:
    legal.add_each(HAND, kinds)


def add_draws(legal: StepList, kinds: i64) -> None:
    legal.add_each(DRAW, kinds)


def add_leads(legal: StepList, seats: i64) -> None:
    legal.add_each(LEAD, seats)


def is_laying(step: i64) -> bool:
    return step < LAYINGS


def is_switch(step: i64) -> bool:
    return LAYINGS <= step < PLAY_ZAP


def is_giving(step: i64) -> bool:
    return GIVE < step <= DRAW


def is_by_chance(step: i64) -> bool:
    return DRAW < step <= HAND


def is_handing(step: i64) -> bool:
    return step > HAND


def layings(numbers: i64, jokers: i64) -> i64:
    """These numbers, and a joker as each of these values, as a set of offsets from `PLAY`."""
    return numbers | bits.raised(jokers, PLAY_JOKER - PLAY)


def switch_for(taken: i64) -> i64:
    """Add a laying to get the step that trades it for the row's card with the value `taken`."""
    return taken * LAYINGS


def value_taken(step: i64) -> i64:
    return step // LAYINGS


def card_laid(step: i64) -> i64:
    """The card that a laying or a Switch puts into the row."""
    return i64(cards.JOKER) if step % LAYINGS > PLAY_JOKER else value_laid(step)


def value_laid(step: i64) -> i64:
    return step % HIGHEST + 1


def card_spent(step: i64) -> i64:
    """The hand card that a step plays, gives or hands over; of a Switch's two, the one that goes into the row."""
    if step < PLAY_ZAP:
        return card_laid(step)
    if is_handing(step):
        return step - HAND
    return step - GIVE if step > GIVE else cards.ZAP + step - PLAY_ZAP


def cards_played(step: i64) -> list[int]:
    """The hand cards that a laying, a Switch, a Zap or a No! uses."""
    return [cards.SWITCH, card_spent(step)] if is_switch(step) else [card_spent(step)]


def _spellings() -> list[str]:
    values = cards.NAMES[:HIGHEST]
    jokers = [f"joker {value}" for value in values]
    return [
        *[f"play {value}" for value in values],
        *jokers,
        *[f"switch {taken} {laid}" for taken in values for laid in values + jokers],
        *["zap", "no", "pass", "help", "sorry"],
        *[f"give {card}" for card in cards.NAMES],
        *[f"draw {card}" for card in cards.NAMES],
        *[f"lead {seat}" for seat in range(MOST_PLAYERS)],
    ]


def _tidy(words: list[str]) -> list[str]:
    """The game and its No! card are printed with an exclamation mark."""
    return words[:-1] if words[-2:] in (["no", "!"], ["help", "!"]) else words


NOTATION: Final = Notation(_spellings(), _tidy)
NOTATION_WITH_HANDING: Final = Notation([*_spellings(), *[f"hand {card}" for card in cards.NAMES]], _tidy)
