"""What a seat's steps gave away about its bets, to a spectator who reads them as the bots do."""

from itertools import pairwise
from typing import Any, Final, cast

from spieltisch.games.uitbrekers.bot.beliefs import boat_odds_after
from spieltisch.games.uitbrekers.bot.sightings import Sighting, sightings
from spieltisch.games.uitbrekers.rules import bets, steps
from spieltisch.games.uitbrekers.rules.pieces import COLOURS, DISCS
from spieltisch.games.uitbrekers.rules.state import BETTING, MOVING, TAKING, UitbrekersState

MOST_GIVEAWAYS: Final = 3
LEAST_RISE: Final = 0.05


def tells(state: UitbrekersState, seat: int) -> list[dict[str, Any]]:
    """For each race that has ended. Its last step is left out, since nobody can act on what that shows."""
    replay = cast(UitbrekersState, state.game.new_state())
    told: list[dict[str, Any]] = []
    telling: list[dict[str, Any]] = []
    for number, step in enumerate(state.steps):
        earlier, heard = replay.copy_position(), replay.history.length
        is_telling = replay.to_act == seat and (
            replay.phase == TAKING or (replay.phase == MOVING and step >= steps.BACK)
        )
        replay.perform(step)
        if earlier.phase != BETTING and (replay.is_over or replay.race > earlier.race):
            seen = sightings(replay.setup, replay.history, heard)[seat]
            told.append(_of_race(earlier, seat, seen, telling))
            telling = []
        elif is_telling:
            telling.append({"number": number, "step": replay.spell(step)})
    return told


def _of_race(race: UitbrekersState, seat: int, seen: list[Sighting], telling: list[dict[str, Any]]) -> dict[str, Any]:
    """`telling` names the step of each sighting."""
    boats = bets.boats_by_disc(race.bets[seat])
    odds = [boat_odds_after(seen[:count]) for count in range(len(seen) + 1)]
    giveaways = []
    for step, (before, after) in zip(telling, pairwise(odds), strict=True):
        rise, disc = max((after[disc][boat] - before[disc][boat], disc) for disc, boat in enumerate(boats))
        if rise >= LEAST_RISE:
            change = {"before": before[disc][boats[disc]], "after": after[disc][boats[disc]]}
            giveaways.append({**step, "disc": COLOURS[disc], **change})
    return {
        "race": race.race,
        "discs": [{"disc": COLOURS[disc], "boat": boats[disc] + 1, "odds": odds[-1][disc]} for disc in range(DISCS)],
        "giveaways": sorted(giveaways, key=lambda told: told["before"] - told["after"])[:MOST_GIVEAWAYS],
    }
