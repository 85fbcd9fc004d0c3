"""What bots are called. Each level has a few characters, and the page has a portrait for each."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import count

from spieltisch.tables.seat import Seat

CHARACTERS = {
    "Wobble": "random",
    "Rusty": "casual",
    "Pixel": "casual",
    "Blip": "casual",
    "Bolt": "skilled",
    "Nimbus": "skilled",
    "Turbo": "strong",
    "Morse": "strong",
    "Radar": "strong",
    "Sonar": "expert",
    "Volta": "expert",
    "Okto": "expert",
}
"""Each with its level. Bots get them in this order."""
BOT_MARK = " (bot)"

_NUMBERED = re.compile(r"(\w+)(?: (?:[2-9]|[1-9][0-9]))?")


def character_of(name: str) -> str | None:
    """The character in a bot's name: both "Rusty" and "Rusty 2" give "Rusty"."""
    found = _NUMBERED.fullmatch(name)
    return found[1] if found and found[1] in CHARACTERS else None


def free_name(level: str, wish: str, others: Iterable[Seat]) -> str:
    """The name that is wished for, if it is free and of this level. Otherwise the first one that is."""
    taken = {seat.name.casefold() for seat in others}
    offered = [name for name, its_level in CHARACTERS.items() if its_level == level]
    if (character := character_of(wish)) in offered:
        if wish.casefold() not in taken:
            return wish
        offered = [character]
    names = (name if number == 1 else f"{name} {number}" for number in count(1) for name in offered)
    return next(name for name in names if name.casefold() not in taken)


def with_bots_named(seats: Sequence[Seat]) -> list[Seat]:
    """A bot's `name` is taken as a wish. Wishes that can be met come first, so no other bot takes those names."""
    named = {number: seat for number, seat in enumerate(seats) if not seat.bot}
    for only_wishes in (True, False):
        for number, seat in enumerate(seats):
            if seat.bot and number not in named:
                name = free_name(seat.bot, seat.name, named.values())
                if name == seat.name or not only_wishes:
                    named[number] = replace(seat, name=name)
    return [named[number] for number in range(len(seats))]


def marked_name(name: str, bot: str | None) -> str:
    """Adds "(bot)" to a character's name, for a place without portraits, such as a record. "Bot 1" needs no mark."""
    return name + BOT_MARK if bot and character_of(name) else name
