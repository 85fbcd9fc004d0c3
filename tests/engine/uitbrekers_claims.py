"""What each reason of De Uitbrekers claims, in plain Python on the views' JSON. Only the reading of a rival's bet
comes from the coach's own code. The games have one race."""

from functools import cache, cached_property
from itertools import pairwise, product

import spieltisch as st
from spieltisch.games.uitbrekers.bot.beliefs import boat_odds
from spieltisch.games.uitbrekers.coach.turns import heard
from tests.engine.scripting import play
from tests.engine.uitbrekers_table import COLOURS


class Island:
    def __init__(self, state, moves=()):
        self.seen, self.moves = state.view(None).position_to_json(), moves
        self.boat = {disc: boat for boat, crew in enumerate(self.seen["boats"], 1) for disc in crew}
        stacks = {stack["field"]: stack["discs"] for stack in self.seen["path"]}
        self.field = dict.fromkeys(self.seen["prison"], 0) | dict.fromkeys(self.boat, 99)
        self.field |= {disc: field for field, discs in stacks.items() for disc in discs}
        self.under = {below: above for discs in stacks.values() for below, above in pairwise(discs)}
        self.free = set(COLOURS) - set(self.boat) - set(self.under)
        self.looks = (self.boat, self.field, self.under)


def ends(state, moves=()):
    """Of the turn, by every order of its moves."""
    island = Island(state, moves)
    if island.seen["phase"] != "moving":
        return [island]
    texts = [move["step"] for move in island.seen["moves"]]
    return [end for text in texts for end in ends(play(state.copy(), text), (*moves, text))]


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
        self.before, self.after = Island(state), Island(self.following)
        self.boarding = len(self.before.boat) // 2 + 1

    @cached_property
    def ends(self):
        assert self.verb in ("move", "back")
        return ends(self.following, (self.text,))

    def likelihood(self, disc, boat):
        return sum(p for p, seating in zip(self.odds, seatings(), strict=True) if seating[disc] == boat)

    def may_pull(self, disc):
        return "white" in self.named and disc in self.before.free and (self.before.field[disc] or disc in self.named)

    def percent_ending_with(self, disc):
        ending = []
        for roll in product(range(1, 7), repeat=len(self.named)):
            rolls = ", ".join(f"roll {die} {pips}" for die, pips in zip(self.named, roll, strict=True))
            found = ends(play(self.following.copy(), rolls))
            ending.append(any(end.boat.get(disc) == 4 and end.moves[-1] == f"back {disc}" for end in found))
        return round(100 * sum(ending) / len(ending))

    def suspects(self, seat, disc, boat, percent):
        inputs = heard(view := self.state.view(self.seat))
        odds = boat_odds(inputs.position(view), inputs, seat)[COLOURS.index(disc)][boat - 1]
        return seat != self.seat and self.bet[disc] != boat and 50 <= percent == int(100 * odds)


def alone(at):
    """What `reason` says of one step."""
    bet, boarding, named = at.bet, at.boarding, [die for die in at.named if die != "white"]
    left_out = at.before.free - set(named)
    return {
        "any_bet": lambda: at.verb == "bet",
        "push_early": lambda discs: (
            (at.verb, discs) == ("take", named) and max(map(bet.get, discs)) <= min(map(bet.get, left_out))
        ),
        "leave_late": lambda disc, boat: at.verb == "take" and disc in left_out and bet[disc] == boat > boarding,
        "toward_boat": lambda disc, boat: at.text == f"move {disc}" and bet[disc] == boat == boarding,
        "boards_as_bet": lambda disc, boat: disc not in at.before.boat and at.after.boat.get(disc) == bet[disc] == boat,
        "hold_back": lambda disc, boat: (
            at.text == f"back {disc}" and bet[disc] == boat > boarding and disc not in at.after.boat
        ),
        "cover_late": lambda disc, boat: at.text == f"move {at.after.under.get(disc)}" and bet[disc] == boat > boarding,
        "boat_is_full": lambda disc, boat: named == [disc] and bet[disc] == boat < boarding,
        "spoil_rival": lambda seat, disc, boat, percent: (
            at.suspects(seat, disc, boat, percent)
            and disc in named
            and (boat == boarding if at.verb == "back" else boat > boarding)
        ),
    }


def without_alternative(at):
    def any_order():
        by_first = [Choice(at.state, at.state.spell(step)).ends for step in at.state.legal_steps()]
        return any(all(end.looks in [each.looks for each in found] for found in by_first) for end in at.ends)

    return {"any_bet": lambda: at.verb == "bet", "any_order": any_order}


def against(at, other):
    """What `contrast` says: true of the one step, and not of the other."""
    own, others = alone(at), alone(other)
    added, dropped = set(at.named) - set(other.named), set(other.named) - set(at.named)

    def helps(disc, boat):
        return at.bet[disc] == boat >= at.boarding and at.likelihood(disc, boat) > other.likelihood(disc, boat)

    def needed(claim, later=False):
        return lambda disc, boat: helps(disc, boat) and (boat > at.boarding or not later) and claim(disc, boat)

    def only_here(code):
        return needed(lambda disc, boat: own[code](disc, boat) and not others[code](disc, boat))

    def only_way(holds, later=False):
        def is_only_way(disc, boat):
            return any(holds(end, disc) for end in at.ends) and not any(holds(end, disc) for end in other.ends)

        return needed(is_only_way, later)

    def further(end, disc, heading):
        return all(heading * (end.field[disc] - each.field[disc]) > 0 for each in other.ends)

    def spoils(seat, disc, boat, percent):
        return at.suspects(seat, disc, boat, percent) and at.likelihood(disc, boat) < other.likelihood(disc, boat)

    def better_odds(disc, boat, percent, other_percent):
        figures = [round(100 * each.likelihood(disc, boat)) for each in (at, other)]
        return helps(disc, boat) and [percent, other_percent] == figures and percent > other_percent

    can_board = only_way(lambda end, disc: end.boat.get(disc) == at.bet[disc])
    can_pull = only_way(lambda end, disc: f"back {disc}" in end.moves, later=True)
    return {
        "leave_late": lambda disc, boat: only_here("leave_late")(disc, boat) and disc in dropped,
        "push_needed": needed(lambda disc, boat: at.verb == "take" and disc in added),
        "white_holds_back": needed(lambda disc, boat: "white" in added and at.may_pull(disc), later=True),
        "white_clears_way": needed(
            lambda disc, boat: added == {"white"} and any(map(at.may_pull, {*COLOURS} - {disc}))
        ),
        "skip_white": needed(lambda disc, boat: dropped == {"white"}),
        "white_spoils": lambda **facts: spoils(**facts) and "white" in added and at.may_pull(facts["disc"]),
        "white_ends_race": lambda disc, percent: (
            helps(disc, 4) and percent == at.percent_ending_with(disc) > other.percent_ending_with(disc)
        ),
        "boards_as_bet": lambda disc, boat: own["boards_as_bet"](disc, boat) and can_board(disc, boat),
        "can_board": can_board,
        "keeps_out": only_way(lambda end, disc: end.boat.get(disc, 4) >= at.bet[disc], later=True),
        "hold_back": lambda disc, boat: own["hold_back"](disc, boat) and can_pull(disc, boat),
        "save_white": lambda disc, boat: at.verb == "move" and can_pull(disc, boat),
        "die_lapses": only_way(lambda end, disc: f"move {disc}" not in end.moves, later=True),
        "further_back": only_way(lambda end, disc: further(end, disc, -1), later=True),
        "cover_late": only_here("cover_late"),
        "can_cover": only_way(lambda end, disc: disc in end.under, later=True),
        "before_covered": only_way(lambda end, disc: f"move {disc}" in end.moves or disc not in end.under),
        "spares": only_way(lambda end, disc: f"back {disc}" not in end.moves),
        "further_ahead": only_way(lambda end, disc: further(end, disc, 1)),
        "stays_free": only_way(lambda end, disc: disc not in end.under),
        "better_odds": better_odds,
        "spoil_rival": spoils,
    }
