"""Today's game: a date and a game decide the luck and the opponents, so everybody meets the same ones.

Stored results rely on what a date gives. tests/stored/daily.json pins that, so never change it in place.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, datetime, timedelta
from hashlib import sha256
from itertools import cycle, islice

from spieltisch.core.game import Game
from spieltisch.core.rng import Rng
from spieltisch.tables.fixed_luck import was_played_with
from spieltisch.tables.refusals import BadRequest
from spieltisch.tables.seat import Seat

OPPONENTS = {
    "casual": ["Rusty", "Pixel", "Blip"],
    "skilled": ["Bolt", "Nimbus"],
    "strong": ["Turbo", "Morse", "Radar"],
}
"""A day has one of each level, so all days are about equally hard. `expert` would play differently on each machine."""
OWN_SEAT = 0
WESTERNMOST, EASTERNMOST = timedelta(hours=-12), timedelta(hours=14)
MOST_STEPS = 3000
"""Checking a game's luck takes time that grows with the square of its length. A long game has about 1,000 steps."""


def luck_of(game: Game, day: str) -> str:
    """The text names its day, so the page can tell when a link would spoil a daily game."""
    return f"daily-{day}-{_digest('luck', game, day).hex()[:24]}"


def opponents_of(game: Game, day: str) -> list[Seat]:
    """In the order of their seats, which follow the person's."""
    rng = Rng(int.from_bytes(_digest("opponents", game, day)))
    bots = [Seat(rng.choice(OPPONENTS[level]), level) for level in islice(cycle(OPPONENTS), game.players - 1)]
    return [bots.pop(rng.below(left)) for left in range(len(bots), 0, -1)]


def seats_for(game: Game, day: str, wanted: Sequence[Seat]) -> list[Seat]:
    """A request names only the person. One for a finished game also lists the opponents that it had."""
    opponents = opponents_of(game, day)
    if not wanted or not wanted[OWN_SEAT].member:
        raise not_daily("its first seat is a named person's", "seats")
    if wanted[1:] and [seat.bot for seat in wanted[1:]] != [seat.bot for seat in opponents]:
        raise not_daily("the date decides the opponents", "seats")
    return [wanted[OWN_SEAT], *opponents]


def check_luck(game: Game, day: str, steps: Sequence[str]) -> None:
    """Every card and die of these legal steps must be the day's. The bots' choices may differ between releases."""
    if len(steps) > MOST_STEPS:
        raise not_daily(f"it has at most {MOST_STEPS} steps", "steps")
    if not was_played_with(game.replay(map(game.new_state().parse, steps)), luck_of(game, day)):
        raise not_daily("it has the cards and dice of its day", "steps")


def checked_day(text: str) -> date:
    with suppress(ValueError):
        if re.fullmatch(r"\d{4}-\d\d-\d\d", text, re.ASCII):
            return date.fromisoformat(text)
    raise BadRequest("daily: a date is written like 2027-01-31.", "bad_field", field="daily")


def must_be_today(day: str, now: datetime, may_be_past: bool = False) -> None:
    """Somewhere on earth. `now` is in UTC."""
    earliest, latest = (now + WESTERNMOST).date(), (now + EASTERNMOST).date()
    if checked_day(day) > latest or (checked_day(day) < earliest and not may_be_past):
        raise BadRequest(f"By this server's clock, it is {day} nowhere on earth.", "not_today", today=str(now.date()))


def not_daily(rule: str, field: str) -> BadRequest:
    return BadRequest(f"This does not fit a daily game: {rule}.", "not_daily", field=field)


def _digest(purpose: str, game: Game, day: str) -> bytes:
    return sha256(f"daily {purpose} {game.name} {checked_day(day)}".encode()).digest()
