"""Cards, and bags of them.

A number card is its value. A bag (a hand, the pile, the discards) is one machine word with a four-bit count
for each of the 15 kinds of card, so `+` pours one bag into another.
"""

from typing import Final

from mypy_extensions import i64

from spieltisch.core import bits
from spieltisch.core.rng import Rng

HIGHEST: Final = 11
JOKER: Final = 12
SWITCH: Final = 13
ZAP: Final = 14
NO: Final = 15
KINDS: Final = 15
MOST_OF_A_KIND: Final = 15
WIDTH: Final = 4  # the bits of each kind's count in a bag

NUMBERS: Final = 0b1111_1111_1110
"""The set of the number cards, which is also the set of all values."""
ANY_CARD: Final = 0b1111_1111_1111_1110
NO_NUMBER: Final = 12
"""The lowest number of a hand that has none: it ranks last."""
NO_CARD: Final = 0
NO_CARDS: Final = 0
"""The empty bag."""

NAMES: Final = [*[str(number) for number in range(1, HIGHEST + 1)], "joker", "switch", "zap", "no"]


def name(card: i64) -> str:
    return NAMES[card - 1]


def one(card: i64) -> i64:
    """The bag that holds just this card."""
    return bits.only(4 * (card - 1))


def one_if_any(card: i64) -> i64:
    """The empty bag for `NO_CARD`."""
    return i64(NO_CARDS) if card == NO_CARD else one(card)


def count(bag: i64, card: i64) -> i64:
    return bag >> 4 * (card - 1) & 0xF


def holds(bag: i64, card: i64) -> bool:
    return count(bag, card) != 0


def kinds(bag: i64) -> i64:
    """The set of cards of which the bag holds at least one."""
    # Fold each count into one bit, then close the gaps between those bits, doubling the stride.
    bag |= bag >> 2
    found = (bag | bag >> 1) & 0x0111_1111_1111_1111
    found = (found | found >> 3) & 0x0303_0303_0303_0303
    found = (found | found >> 6) & 0x000F_000F_000F_000F
    found = (found | found >> 12) & 0x0000_00FF_0000_00FF
    return ((found | found >> 24) & 0xFFFF) << 1


def one_of_each(group: i64) -> i64:
    """The bag that holds each card of this set once."""
    bag = group >> 1
    bag = (bag | bag << 24) & 0x0000_00FF_0000_00FF
    bag = (bag | bag << 12) & 0x000F_000F_000F_000F
    bag = (bag | bag << 6) & 0x0303_0303_0303_0303
    return (bag | bag << 3) & 0x0111_1111_1111_1111


def only_kinds(bag: i64, wanted: i64) -> i64:
    """The bag without the cards that are not in the set `wanted`."""
    return bag & one_of_each(wanted) * 0xF


def size(bag: i64) -> i64:
    # Add neighbouring counts in parallel. No sum passes 15 * 15, so each fits its byte.
    total = (bag & 0x0F0F_0F0F_0F0F_0F0F) + (bag >> 4 & 0x0F0F_0F0F_0F0F_0F0F)
    total += total >> 32
    total += total >> 16
    return (total + (total >> 8)) & 0xFF


def specials(bag: i64) -> i64:
    """How many of its cards are no numbers."""
    return size(bag >> 4 * HIGHEST)


def lowest(bag: i64) -> i64:
    """Of a bag that is not empty."""
    return (bits.lowest(bag) >> 2) + 1


def lowest_number(bag: i64) -> i64:
    return lowest(bag | one(NO_NUMBER))


def numbers_among(held: i64, values: i64) -> i64:
    """The number cards in the set `held` that have one of these values."""
    return held & values


def joker_as(held: i64, values: i64) -> i64:
    """All these values if the set `held` has a joker, and else none."""
    return bits.if_so(bits.has(held, JOKER), values)


def pick(bag: i64, rng: Rng) -> i64:
    """A card at random. Drawing this way takes the place of shuffling, so a pile has no order to leak."""
    return nth_highest(bag, rng.below(size(bag)))


def nth_highest(bag: i64, place: i64) -> i64:
    """The card that lies at this place, from 0, when the bag is sorted with its highest card first."""
    # Byte k comes to hold how many cards are of kind 2k + 1 or higher. Search those by halves.
    higher = (bag & 0x0F0F_0F0F_0F0F_0F0F) + (bag >> 4 & 0x0F0F_0F0F_0F0F_0F0F)
    higher += higher >> 8
    higher += higher >> 16
    higher += higher >> 32
    shift = 32 * i64(higher >> 32 & 0xFF > place)
    shift += 16 * i64(higher >> shift + 16 & 0xFF > place)
    shift += 8 * i64(higher >> shift + 8 & 0xFF > place)
    return (shift >> 2) + 1 + i64((higher >> shift & 0xFF) - (bag >> shift & 0xF) > place)


def bag_of(amounts: list[int]) -> i64:
    bag: i64 = 0
    for place, amount in enumerate(amounts):
        bag += one(place + 1) * amount
    return bag


def counts(bag: i64) -> list[int]:
    return [count(bag, card) for card in range(1, KINDS + 1)]


def spread(bag: i64) -> list[int]:
    """Every card in the bag, rising."""
    return [card for card in range(1, KINDS + 1) for _ in range(count(bag, card))]
