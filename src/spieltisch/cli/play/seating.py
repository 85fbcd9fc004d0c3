"""Opens a terminal game's table. Its seats have the record's names, which say who took which steps."""

import re
import sys
from itertools import cycle

from spieltisch.bots import BOTS, affordable_effort
from spieltisch.bots.protocol import Bot
from spieltisch.core.errors import BadOption
from spieltisch.core.rng import Rng
from spieltisch.core.state import State
from spieltisch.lab.run.entrants import Entrant
from spieltisch.records import Record
from spieltisch.tables.characters import CHARACTERS, character_of
from spieltisch.tables.seat import Seat
from spieltisch.tables.sources import Sources
from spieltisch.tables.table import Table, Terms

USUAL_BOT = "casual"
USUAL_NAME = "You"
BOT_NAME = re.compile(r"(?P<kind>.+) bot \d|(?P<character>.+) \(bot\)|Bot \d+")
"""As the terminal names its bots, and as a server's records do."""
HANDED_OVER = re.compile(r"(?P<before>.*), then (?P<now>.{1,200}) from step (?P<step>\d{1,9})", re.DOTALL)
"""The name of a seat that has changed hands, such as "North, then casual bot 0 from step 12"."""


def open_table(
    state: State, credited: list[str], person: int | None, name: str, wanted: list[str] | None, seed: int | None
) -> tuple[Table, dict[int, Bot]]:
    """Also returns the bots, by seat. If only one is `wanted`, it takes all the other seats."""
    names = [player(credit) for credit in credited]
    if person is None:
        person = next((seat for seat, name in enumerate(names) if not BOT_NAME.fullmatch(name)), 0)
    if not 0 <= person < len(names):
        message = f"--seat must be from 0 to {len(names) - 1}, not {person}."
        raise BadOption(message, None, "seat_out_of_range", {"seat": person, "last": len(names) - 1})
    others = [seat for seat in range(len(names)) if seat != person]
    wanted = [_bot_of(names[seat]) for seat in others] if wanted is None else wanted
    if len(wanted) not in (1, len(others)):
        message = f"--bots takes one name, or one for each of the {len(others)} other seats."
        raise BadOption(message, None, "wrong_number_of_bots", {"needed": len(others)})
    name = name.strip() or (USUAL_NAME if BOT_NAME.fullmatch(names[person]) else names[person])
    seats, bots, seeds = [Seat(_handed_to(credited[person], name, person, state), member=name)], {}, Rng(seed)
    chance = Rng() if seed is None else Rng(seeds.below(2**31))
    for seat, entrant in zip(others, map(Entrant.named, cycle(wanted)), strict=False):
        bots[seat] = entrant.new_bot(seeds.below(2**31), affordable_effort())
        name = f"{entrant.short_name}{entrant.name.partition(f':{entrant.short_name}')[2]} bot {seat}"
        seats.insert(seat, Seat(_handed_to(credited[seat], name, seat, state), entrant.name))
    sources = Sources(chance=lambda _: chance)
    return Table.opened("terminal", "terminal", state.game, seats, Terms(), sources, Record.of(state).steps), bots


def player(credit: str, step: int = sys.maxsize) -> str:
    """Who had the seat at that step, counted from 1, or has it now."""
    while (found := HANDED_OVER.fullmatch(credit)) and int(found["step"]) > step:
        credit = found["before"]
    return found["now"] if found else credit


def taken_over_after(credit: str) -> int:
    """How many steps the game had when the seat's present player sat down."""
    return int(found["step"]) - 1 if (found := HANDED_OVER.fullmatch(credit)) else 0


def _handed_to(credit: str, name: str, seat: int, state: State) -> str:
    """The seat's name once `name` plays it. Whoever has taken no step in the seat goes unnamed."""
    if state.is_over or player(credit) == name:
        return credit
    *actors, _ = (position.actor for position in Record.of(state).states())
    if seat not in actors:
        return name
    if (last := HANDED_OVER.fullmatch(credit)) and seat not in actors[taken_over_after(credit) :]:
        credit = last["before"]
    return credit if player(credit) == name else f"{credit}, then {name} from step {len(state.steps) + 1}"


def _bot_of(name: str) -> str:
    """Only a built-in one: a record must not be able to run code."""
    found = BOT_NAME.fullmatch(name)
    if found and (character := character_of(found["character"] or "")):
        return CHARACTERS[character]
    kind = (found["kind"] or "") if found else ""
    return kind if kind.partition("@")[0] in BOTS and ":" not in kind else USUAL_BOT
