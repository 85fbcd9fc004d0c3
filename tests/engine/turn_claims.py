"""What each reason for a turn of De Uitbrekers tells the player, tested against what then happens on the board.

It follows the sentences that the player reads. It uses only the public interface, and none of the coach's code.
"""

from itertools import pairwise

from tests.engine.scripting import legal, play
from tests.engine.uitbrekers_table import COLOURS

ABOARD = 99


class Island:
    """The board after these `steps` of one turn."""

    def __init__(self, state, steps=()):
        seen, self.steps = state.view(None).position_to_json(), list(steps)
        self.is_moving = seen["phase"] == "moving"
        if steps and seen["phase"] == "betting":  # the turn has ended one of several races
            history = state.view(None).to_json()["history"]
            seen |= {"boats": [event for event in history if event["type"] == "race_end"][-1]["boats"], "prison": []}
        self.boat = {disc: boat for boat, crew in enumerate(seen["boats"], 1) for disc in crew}
        stacks = {stack["field"]: stack["discs"] for stack in seen["path"]}
        self.field = dict.fromkeys(seen["prison"], 0) | dict.fromkeys(self.boat, ABOARD)
        self.field |= {disc: field for field, discs in stacks.items() for disc in discs}
        self.under = {below: above for discs in stacks.values() for below, above in pairwise(discs)}
        self.free = set(COLOURS) - set(self.boat) - set(self.under)
        self.dice = {die["die"] for die in seen["dice"] if not die["played"]}
        self.boarding = len(self.boat) // 2 + 1
        self.looks = (self.boat, self.field, self.under)

    def can_get(self, disc, boat):
        return self.boat[disc] == boat if disc in self.boat else self.boarding <= boat


def endings(state, steps=()):
    """Of the turn, by every order of its moves."""
    island = Island(state, steps)
    if not island.is_moving:
        return [island]
    return [end for text in sorted(legal(state)) for end in endings(play(state.copy(), text), (*steps, text))]


def claims(state, end):
    """By code, a test of its facts. The hint was given in this state, and the turn then came to this `end`."""
    start, others, seat = Island(state), endings(state), state.actor
    crews = state.view(seat).position_to_json()["bets"][seat]
    bet = {disc: boat for boat, crew in enumerate(crews, 1) for disc in crew}

    def is_a_choice(holds):
        """It happens, and the turn could have been played so that it does not."""
        return holds(end) and not all(map(holds, others))

    def is_pulled(disc):
        return f"back {disc}" in end.steps

    def could_be_ahead(disc):
        return any(other.field[disc] > end.field[disc] for other in others)

    def could_be_behind(disc):
        return any(other.field[disc] < end.field[disc] for other in others)

    def needed(happens):
        def holds(disc, boat, **more):
            return bet[disc] == boat and disc not in end.boat and end.can_get(disc, boat) and happens(disc, **more)

        return holds

    def needed_later(happens):
        return lambda disc, boat: boat > end.boarding and needed(happens)(disc, boat)

    def rival_needs(happens):
        return lambda disc, boat, percent, **rival: (
            rival["seat"] != seat and bet[disc] != boat and 50 <= percent <= 100 and happens(disc, boat)
        )

    def is_held_back(disc, boat):
        is_hindered = end.field[disc] < start.field[disc] or disc in end.under
        could_be_better = could_be_ahead(disc) or any(disc not in other.under for other in others)
        return boat == end.boarding < 4 and end.field[disc] <= start.field[disc] and is_hindered and could_be_better

    def is_hurried(disc, boat):
        is_early = boat > end.boarding and disc not in end.boat
        return is_early and end.field[disc] > start.field[disc] and not is_pulled(disc) and could_be_behind(disc)

    def is_too_late(other, disc):
        return other.boat.get(disc, other.boarding) > bet[disc]

    def has_alternative():
        return any(other.looks != end.looks for other in others)

    return {
        "only_step": lambda: len(legal(state)) == 1 and not has_alternative(),
        "any_order": lambda: len(legal(state)) > 1 and not has_alternative(),
        **dict.fromkeys(["close_call", "simulations", "no_dragging", "in_doubt"], has_alternative),
        "better_odds": lambda disc, boat, percent, other_percent: (
            bet[disc] == boat and end.can_get(disc, boat) and percent > other_percent and has_alternative()
        ),
        "boards_as_bet": lambda disc, boat: bet[disc] == boat and is_a_choice(lambda it: it.boat.get(disc) == boat),
        "keeps_out": needed(lambda disc: any(other.boat.get(disc, 4) < bet[disc] for other in others)),
        "keeps_seat": needed(lambda disc: any(is_too_late(other, disc) for other in others)),
        "hold_back": needed_later(lambda disc: is_pulled(disc) and could_be_ahead(disc)),
        "die_lapses": needed_later(
            lambda disc: disc in start.dice and is_a_choice(lambda it: f"move {disc}" not in it.steps)
        ),
        "cover_late": needed_later(lambda disc: is_a_choice(lambda it: disc in it.under)),
        "further_back": needed_later(could_be_ahead),
        "further_ahead": needed(lambda disc: end.field[disc] > start.field[disc] and could_be_behind(disc)),
        "stays_free": needed(lambda disc: is_a_choice(lambda it: disc not in it.under)),
        "spares": needed(lambda disc: disc in end.free and is_a_choice(lambda it: f"back {disc}" not in it.steps)),
        "clears_way": needed(
            lambda disc, held: (
                is_pulled(held) and max(end.field[held], start.field[disc]) < start.field[held] and disc in end.free
            )
        ),
        "rival_misses": rival_needs(lambda disc, boat: is_a_choice(lambda it: not it.can_get(disc, boat))),
        "spoil_rival": rival_needs(is_held_back),
        "rush_rival": rival_needs(is_hurried),
    }
