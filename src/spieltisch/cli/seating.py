"""Who sits where in a terminal game. A bot's name in the record says which bot it is, so a saved game can go on."""

import re
from dataclasses import dataclass, replace

from spieltisch.bots import BOTS, affordable_effort
from spieltisch.bots.protocol import Bot
from spieltisch.core.errors import BadOption
from spieltisch.core.rng import Rng
from spieltisch.lab.entrants import Entrant

USUAL_BOT = "casual"
BOT_NAME = re.compile(r"(.+) bot \d")


@dataclass(frozen=True)
class Seating:
    person: int
    names: list[str]
    bots: list[Bot | None]


def seat_players(names: list[str], person: int | None, bots: list[str] | None, rng: Rng) -> Seating:
    """`names` are a record's, or empty for a seat that is new. One bot's name is for all the other seats."""
    if person is None:
        person = next((seat for seat, name in enumerate(names) if not BOT_NAME.fullmatch(name)), 0)
    if not 0 <= person < len(names):
        message = f"--seat must be from 0 to {len(names) - 1}, not {person}."
        raise BadOption(message, None, "seat_out_of_range", {"seat": person, "last": len(names) - 1})
    others = [seat for seat in range(len(names)) if seat != person]
    wanted = (
        [_bot_of(names[seat]) for seat in others] if bots is None else bots * (len(others) if len(bots) == 1 else 1)
    )
    if len(wanted) != len(others):
        message = f"--bots takes one name, or one for each of the {len(others)} other seats."
        raise BadOption(message, None, "wrong_number_of_bots", {"needed": len(others)})
    seating = Seating(person, list(names), [None] * len(names))
    for seat, entrant in zip(others, map(Entrant.named, wanted), strict=True):
        seating.bots[seat] = replace(entrant, effort=entrant.effort * affordable_effort()).new_bot(rng.below(2**31))
        seating.names[seat] = f"{entrant.name.rpartition(':')[2]} bot {seat}"
    return seating


def _bot_of(name: str) -> str:
    """Only a built-in one: a record must not be able to run code."""
    named = BOT_NAME.fullmatch(name)
    return named[1] if named and named[1].partition("@")[0] in BOTS and ":" not in name else USUAL_BOT
