"""Who sits where in a terminal game. The names in its record say who took which steps, and so which bots go on."""

import re
from dataclasses import dataclass

from spieltisch.bots import BOTS, affordable_effort
from spieltisch.bots.protocol import Bot
from spieltisch.core.errors import BadOption
from spieltisch.core.rng import Rng
from spieltisch.core.state import State
from spieltisch.lab.entrants import Entrant

USUAL_BOT = "casual"
USUAL_NAME = "You"
BOT_NAME = re.compile(r"(?P<kind>.+) bot \d|Bot \d+")
"""As the terminal names its bots, and as the server does."""
HANDED_OVER = re.compile(r"(?P<before>.*), then (?P<now>.{1,200}) from step (?P<step>\d{1,9})", re.DOTALL)


@dataclass(frozen=True)
class Seating:
    person: int
    players: list[str]
    """The record's names. A seat that has changed hands reads "North, then casual bot 0 from step 12"."""
    bots: list[Bot | None]

    @property
    def names(self) -> list[str]:
        return [_player_now(credit) for credit in self.players]

    @property
    def taken_over_after(self) -> list[int]:
        """By seat, how many steps the game had when its present player sat down."""
        return [int(found["step"]) - 1 if found else 0 for found in map(HANDED_OVER.fullmatch, self.players)]

    def names_at(self, step: int) -> list[str]:
        """Steps count from 1."""
        names = []
        for credit in self.players:
            while (found := HANDED_OVER.fullmatch(credit)) and int(found["step"]) > step:
                credit = found["before"]
            names.append(_player_now(credit))
        return names


def seat_players(
    players: list[str],
    person: int | None,
    bots: list[str] | None,
    rng: Rng,
    name: str | None = None,
    state: State | None = None,
) -> Seating:
    """`players` are the names in the record of `state`. One bot's name is for all the other seats."""
    names = [_player_now(credit) for credit in players]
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
    names[person] = (name or "").strip() or (USUAL_NAME if BOT_NAME.fullmatch(names[person]) else names[person])
    seated: list[Bot | None] = [None] * len(names)
    for seat, entrant in zip(others, map(Entrant.named, wanted), strict=True):
        seated[seat] = entrant.new_bot(rng.below(2**31), affordable_effort())
        parameters = entrant.name.partition(f":{entrant.short_name}")[2]
        names[seat] = f"{entrant.short_name}{parameters} bot {seat}"
    if state and state.is_over:
        return Seating(person, players, seated)
    actors = _actors(state) if state else []
    return Seating(person, [_credited(players[seat], name, seat, actors) for seat, name in enumerate(names)], seated)


def _credited(credit: str, name: str, seat: int, actors: list[int | None]) -> str:
    """Whoever has taken no step in the seat goes unnamed."""
    if _player_now(credit) == name:
        return credit
    if seat not in actors:
        return name
    if (last := HANDED_OVER.fullmatch(credit)) and seat not in actors[int(last["step"]) - 1 :]:
        credit = last["before"]
    return credit if _player_now(credit) == name else f"{credit}, then {name} from step {len(actors) + 1}"


def _player_now(credit: str) -> str:
    return found["now"] if (found := HANDED_OVER.fullmatch(credit)) else credit


def _actors(state: State) -> list[int | None]:
    """Who took each step."""
    replayed, actors = state.game.new_state(), []
    for step in state.steps:
        actors.append(replayed.actor)
        replayed.perform(step)
    return actors


def _bot_of(name: str) -> str:
    """Only a built-in one: a record must not be able to run code."""
    kind = (found["kind"] or "") if (found := BOT_NAME.fullmatch(name)) else ""
    return kind if kind.partition("@")[0] in BOTS and ":" not in kind else USUAL_BOT
