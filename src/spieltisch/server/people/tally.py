"""What a group's finished games add up to. It is kept as the games end, so that no request has to read them all."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

from spieltisch.tables.characters import with_bots_named
from spieltisch.tables.seat import Seat
from spieltisch.tables.table import Outcome

Figure = Literal["finished", "played", "wins"]


class Entry(NamedTuple):
    """One thing that is counted. Without a member or a bot, it is the whole group's."""

    figure: Figure
    game: str
    member: str = ""
    bot: str = ""
    """Its name."""


Tally = Counter[Entry]


def entries_of(game: str, seats: Sequence[Seat], outcome: Outcome, is_from_a_record: bool) -> set[Entry]:
    """What one game adds. One that was taken up from a record could start one move before a win."""
    entries = {Entry("finished", game)}
    if is_from_a_record:
        return entries
    entries |= {Entry("played", game), *(Entry("played", game, seat.member) for seat in seats if seat.member)}
    named = with_bots_named(seats)  # as at a rematch, which matters for a game with "Bot 1"
    winners = [named[number] for number in outcome.credited(seats)]
    return entries | {Entry("wins", game, *_whose(seat)) for seat in winners if seat.member or seat.bot}


def by_game(tally: Tally, figure: Figure, seat: Seat | None = None) -> dict[str, int]:
    """For whoever has this seat, or else for the whole group."""
    wanted = figure, *_whose(seat or Seat())
    return {each.game: count for each, count in tally.items() if (each.figure, each.member, each.bot) == wanted}


def total(tally: Tally, figure: Figure, seat: Seat | None = None) -> int:
    return sum(by_game(tally, figure, seat).values())


def _whose(seat: Seat) -> tuple[str, str]:
    return seat.member or "", seat.name if seat.bot else ""
