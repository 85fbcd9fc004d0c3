"""How `expert` does in the person's seat at a daily game. It is played in short parts, and kept for the next to ask."""

from collections import OrderedDict
from dataclasses import dataclass, replace
from hmac import compare_digest
from typing import Any

from spieltisch import bots
from spieltisch.core.state import CHANCE
from spieltisch.games import load
from spieltisch.records import Record
from spieltisch.tables import daily
from spieltisch.tables.characters import marked_name, with_bots_named
from spieltisch.tables.refusals import NotAllowed
from spieltisch.tables.seat import Seat

EFFORT = 0.015
"""What a phone can afford. A server uses no more, so that it gives the same game."""
GAMES_KEPT = 64


@dataclass(frozen=True)
class ExpertGame:
    game: str
    day: str
    steps: tuple[str, ...] = ()
    result: dict[str, Any] | None = None
    """Once it is over: its `record`, `scores` and `winners`."""

    def to_json(self) -> dict[str, Any]:
        return {"steps": len(self.steps), "result": self.result}


def played_on(so_far: ExpertGame, choices: int) -> ExpertGame:
    """After so many more choices. Each has its seed from the luck text, so the size of the parts changes nothing."""
    game = load(so_far.game)
    luck = daily.luck_of(game, so_far.day)
    seats = with_bots_named([Seat(bot="expert"), *daily.opponents_of(game, so_far.day)])
    state = Record(game.name, game.options, [], list(so_far.steps)).replay()
    while (actor := state.actor) is not None and choices:
        fixed = game.parts.luck(luck, state)
        if actor == CHANCE:
            state.apply(fixed.chance_step())
        else:
            state.apply(bots.bot(seats[actor].bot or "", fixed.bot_seed(actor), EFFORT).choose(state.view(actor)))
            choices -= 1
    record = replace(Record.of(state), players=[marked_name(seat.name, seat.bot) for seat in seats])
    result = {"record": record.to_json(), "scores": state.scores, "winners": state.winners} if state.is_over else None
    return replace(so_far, steps=tuple(record.steps), result=result)


class ExpertGames:
    """The games that were last asked for, each as far as it has got."""

    def __init__(self) -> None:
        self._games: OrderedDict[tuple[str, str], ExpertGame] = OrderedDict()

    def find(self, game: str, day: str, luck: str) -> ExpertGame:
        """The game shows the day's cards and dice. So the caller must have the luck text, which comes at the end."""
        if not compare_digest(luck.encode(errors="replace"), daily.luck_of(load(game), day).encode()):
            raise NotAllowed("This needs the luck text that the daily game shows once it is over.", "not_played")
        return self._games.get((game, day), ExpertGame(game, day))

    def keep(self, played: ExpertGame) -> ExpertGame:
        """Returns the one that has got furthest, since another caller may have been quicker."""
        key = played.game, played.day
        self._games[key] = max(self._games.pop(key, played), played, key=lambda each: len(each.steps))
        if len(self._games) > GAMES_KEPT:
            self._games.popitem(last=False)
        return self._games[key]
