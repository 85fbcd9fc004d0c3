"""Which tables have a luck text. Whoever knows it knows every secret, so it is only for one person against bots."""

from collections.abc import Sequence
from dataclasses import replace

from spieltisch.core.game import Game
from spieltisch.core.state import CHANCE, State
from spieltisch.tables.names import checked_line
from spieltisch.tables.refusals import BadRequest
from spieltisch.tables.seat import Seat
from spieltisch.tables.sources import Sources
from spieltisch.tables.table import Terms

LONGEST_LUCK = 200


def with_secret_luck(terms: Terms, game: Game, seats: Sequence[Seat], sources: Sources) -> Terms:
    """A game alone against bots gets a random text, so that it can be passed on as a challenge once it is over."""
    terms = replace(terms, luck=None, is_luck_brought=False, daily=None)  # a rematch brings the last game's terms
    if [seat.is_open for seat in seats if not seat.bot] != [False]:
        return terms
    halves = [sources.chance(game.new_state()).seed() for _ in range(2)]  # one seed has only 62 bits
    return replace(terms, luck="".join(f"{half:016x}" for half in halves))


def with_brought_luck(terms: Terms, text: str, seats: Sequence[Seat]) -> Terms:
    if sum(not seat.bot for seat in seats) > 1 or any(seat.is_open for seat in seats):
        raise BadRequest("A table with a luck text is for one named person, with bots in the other seats.", "not_alone")
    return replace(terms, luck=checked_luck(text), is_luck_brought=True)


def checked_luck(text: str) -> str:
    return checked_line("luck", "a luck text", LONGEST_LUCK, text)


def was_played_with(played: State, luck: str) -> bool:
    """Whether every card and die so far is the one that this luck text gives."""
    state = played.game.new_state()
    for step in played.steps:
        if state.actor == CHANCE and step != state.game.parts.luck(luck, state).chance_step():
            return False
        state.perform(step)
    return True
