"""The row. It always rises strictly, so the set of its values says all about its order."""

from mypy_extensions import i64

from spieltisch.core import bits
from spieltisch.games.help.rules import cards, steps
from spieltisch.games.help.rules.cards import HIGHEST, JOKER, NUMBERS


def length(row: i64) -> i64:
    return bits.size(row)


def value_at(row: i64, place: i64) -> i64:
    """Places count from 0."""
    return bits.nth(row, place)


def last_value(row: i64) -> i64:
    """0 for an empty row."""
    return bits.highest(bits.plus(row, 0))


def higher_than(value: i64) -> i64:
    return bits.between(value + 1, HIGHEST + 1)


def card_at(value: i64, jokers: i64) -> i64:
    return i64(JOKER) if bits.has(jokers, value) else value


def bag(row: i64, jokers: i64) -> i64:
    """The row's cards, where `jokers` is the set of the values that jokers stand for."""
    return cards.one_of_each(bits.without(row, jokers)) + cards.one(JOKER) * bits.size(jokers)


def after_laying(row: i64, step: i64) -> i64:
    """With a laying or a Switch done, before a full row is cleared."""
    return bits.plus(bits.minus(row, steps.value_taken(step)), steps.value_laid(step))


def lacking(row: i64) -> i64:
    return bits.without(NUMBERS, row)


def fitting_in_place_of(row: i64, value: i64) -> i64:
    """The values strictly between the neighbours of the row's card with this value."""
    before = last_value(bits.common(row, bits.between(0, value)))
    after = bits.lowest(bits.plus(bits.common(row, higher_than(value)), HIGHEST + 1))
    return bits.between(before + 1, after)
