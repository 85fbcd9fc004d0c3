"""What each reason for taking dice claims, in plain Python on the views' JSON. Only the reading of a rival's bet
comes from the coach's own code. The games have one race. `turn_claims.py` has the reasons after the roll."""

from functools import cache
from itertools import product

import spieltisch as st
from spieltisch.games.uitbrekers.coach import stakes
from tests.engine.scripting import play
from tests.engine.turn_claims import Island, endings
from tests.engine.uitbrekers_table import COLOURS


@cache
def seatings():
    """For each outcome, each disc's boat."""
    state = st.load("uitbrekers").new_state()
    spelled = [state.spell(bet).removeprefix("bet ").split(" / ") for bet in range(630)]
    return [{disc: boat for boat, crew in enumerate(crews, 1) for disc in crew.split()} for crews in spelled]


def made_up_odds(state, rng):
    aboard = Island(state).boat.items()
    possible = [outcome for outcome, seating in enumerate(seatings()) if aboard <= seating.items()]
    odds = [0.0] * 630
    for _ in range(4):
        odds[rng.choice(possible)] += 1 / 4
    return odds


class Choice:
    """A step in a real state, and what can follow from it."""

    def __init__(self, state, text, odds=None):
        self.state, self.text, self.odds, self.seat = state, text, odds, state.actor
        crews = state.view(self.seat).position_to_json()["bets"][self.seat] or []
        self.bet = {disc: boat for boat, crew in enumerate(crews, 1) for disc in crew}
        self.verb, *self.named = text.split()
        self.following = play(state.copy(), text)
        self.before = Island(state)
        self.boarding = self.before.boarding

    def likelihood(self, disc, boat):
        return sum(p for p, seating in zip(self.odds, seatings(), strict=True) if seating[disc] == boat)

    def may_pull(self, disc):
        return "white" in self.named and disc in self.before.free and (self.before.field[disc] or disc in self.named)

    def percent_ending_with(self, disc):
        ending = []
        for roll in product(range(1, 7), repeat=len(self.named)):
            rolls = ", ".join(f"roll {die} {pips}" for die, pips in zip(self.named, roll, strict=True))
            found = endings(play(self.following.copy(), rolls))
            ending.append(any(end.boat.get(disc) == 4 and end.steps[-1] == f"back {disc}" for end in found))
        return round(100 * sum(ending) / len(ending))

    def suspects(self, seat, disc, boat, percent):
        odds = stakes.boat_odds(self.state.view(self.seat), seat)[COLOURS.index(disc)][boat - 1]
        return seat != self.seat and self.bet[disc] != boat and 50 <= percent == int(100 * odds)


def without_alternative(at):
    return {"any_bet": lambda: at.verb == "bet"}


def against(at, other):
    """What `contrast` says: true of the one step, and not of the other."""
    added, dropped = set(at.named) - set(other.named), set(other.named) - set(at.named)

    def helps(disc, boat):
        return at.bet[disc] == boat >= at.boarding and at.likelihood(disc, boat) > other.likelihood(disc, boat)

    def needed(claim, later=False):
        return lambda disc, boat: helps(disc, boat) and (boat > at.boarding or not later) and claim(disc)

    def spoiled(claim, later=False):
        def holds(seat, disc, boat, percent):
            is_hurt = at.suspects(seat, disc, boat, percent) and at.likelihood(disc, boat) < other.likelihood(
                disc, boat
            )
            return is_hurt and (boat > at.boarding if later else boat == at.boarding) and claim(disc)

        return holds

    def better_odds(disc, boat, percent, other_percent):
        figures = [round(100 * each.likelihood(disc, boat)) for each in (at, other)]
        return helps(disc, boat) and [percent, other_percent] == figures and percent > other_percent

    def can_pull(disc):
        return "white" in added and at.may_pull(disc)

    return {
        "leave_late": needed(dropped.__contains__, later=True),
        "push_needed": needed(added.__contains__),
        "white_holds_back": needed(can_pull, later=True),
        "white_clears_way": needed(lambda disc: added == {"white"} and any(map(at.may_pull, {*COLOURS} - {disc}))),
        "skip_white": needed(lambda disc: dropped == {"white"}),
        "white_ends_race": lambda disc, percent: (
            helps(disc, 4) and percent == at.percent_ending_with(disc) > other.percent_ending_with(disc)
        ),
        "better_odds": better_odds,
        "white_spoils": spoiled(can_pull),
        "stall_rival": spoiled(dropped.__contains__),
        "rush_rival": spoiled(added.__contains__, later=True),
    }
