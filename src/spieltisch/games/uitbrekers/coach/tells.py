"""What a seat's steps gave away about its bets, to a spectator who reads them as the bots do."""

from typing import Any, Final, cast

from mypy_extensions import i64

from spieltisch.games.uitbrekers.bot import inference
from spieltisch.games.uitbrekers.rules import bets
from spieltisch.games.uitbrekers.rules.pieces import COLOURS, DISCS
from spieltisch.games.uitbrekers.rules.state import UitbrekersState

MOST_GIVEAWAYS: Final = 3
LEAST_RISE: Final = 0.05


def tells(state: UitbrekersState, seat: i64) -> list[dict[str, Any]]:
    """For each race that has ended."""
    races = inference.race_steps(state.history.events)
    replay = cast(UitbrekersState, state.game.new_state().sketch())
    told: list[dict[str, Any]] = []
    first = 0
    for steps in races if state.is_over else races[:-1]:
        told.append({"race": len(told) + 1, **_of_race(replay, steps, seat, first)})
        first += len(steps)
    return told


def _of_race(replay: UitbrekersState, steps: list[int], seat: i64, first: int) -> dict[str, Any]:
    boats, read = bets.boats_by_disc(steps[seat]), inference.Reading()
    odds = read.boat_odds()
    giveaways: list[dict[str, Any]] = []
    for number, step in enumerate(steps, first):
        if replay.to_act == seat and replay.is_in_turn() and read.see(replay, step):
            before, odds = odds, read.boat_odds()
            rise, disc = max([(odds[disc][boat] - before[disc][boat], disc) for disc, boat in enumerate(boats)])
            if rise >= LEAST_RISE:
                change = {"before": before[disc][boats[disc]], "after": odds[disc][boats[disc]]}
                giveaways.append({"number": number, "step": replay.spell(step), "disc": COLOURS[disc], **change})
        replay.perform(step)
    return {
        "discs": [{"disc": COLOURS[disc], "boat": boats[disc] + 1, "odds": odds[disc]} for disc in range(DISCS)],
        "giveaways": sorted(giveaways, key=lambda told: told["before"] - told["after"])[:MOST_GIVEAWAYS],
    }
