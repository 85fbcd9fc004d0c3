"""What a seat's steps gave away about its bets, to a spectator who reads them as the bots do."""

from typing import Any, Final, cast

from spieltisch.games.uitbrekers.bot.beliefs import boat_odds
from spieltisch.games.uitbrekers.rules import bets, steps
from spieltisch.games.uitbrekers.rules.pieces import COLOURS, DISCS
from spieltisch.games.uitbrekers.rules.state import BETTING, MOVING, TAKING, UitbrekersState
from spieltisch.games.uitbrekers.rules.view import UitbrekersView

MOST_GIVEAWAYS: Final = 3
LEAST_RISE: Final = 0.05


def tells(state: UitbrekersState, seat: int) -> list[dict[str, Any]]:
    """For each race that has ended."""
    replay = cast(UitbrekersState, state.game.new_state())
    told: list[dict[str, Any]] = []
    giveaways: list[dict[str, Any]] = []
    for number, step in enumerate(state.steps):
        earlier, seen = replay.copy_position(), cast(UitbrekersView, replay.view(None))
        is_telling = replay.to_act == seat and (
            replay.phase == TAKING or (replay.phase == MOVING and step >= steps.BACK)
        )
        replay.perform(step)
        if earlier.phase != BETTING and (replay.is_over or replay.race > earlier.race):
            told.append(_of_race(earlier, boat_odds(seen, seat), seat, giveaways))
            giveaways = []
        elif is_telling:
            before, after = boat_odds(seen, seat), boat_odds(cast(UitbrekersView, replay.view(None)), seat)
            boats = bets.boats_by_disc(replay.bets[seat])
            rise, disc = max((after[disc][boat] - before[disc][boat], disc) for disc, boat in enumerate(boats))
            if rise >= LEAST_RISE:
                change = {"before": before[disc][boats[disc]], "after": after[disc][boats[disc]]}
                giveaways.append({"number": number, "step": replay.spell(step), "disc": COLOURS[disc], **change})
    return told


def _of_race(
    race: UitbrekersState, odds: list[list[float]], seat: int, giveaways: list[dict[str, Any]]
) -> dict[str, Any]:
    boats = bets.boats_by_disc(race.bets[seat])
    return {
        "race": race.race,
        "discs": [{"disc": COLOURS[disc], "boat": boats[disc] + 1, "odds": odds[disc]} for disc in range(DISCS)],
        "giveaways": sorted(giveaways, key=lambda told: told["before"] - told["after"])[:MOST_GIVEAWAYS],
    }
