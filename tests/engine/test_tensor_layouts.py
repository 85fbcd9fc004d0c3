"""The tensors hold what docs/reference/tensors.md says. Each part is worked out here from the view's JSON."""

from collections import Counter

import pytest

from building.reference.tensors import places
from tests.engine.generators import HELP, UITBREKERS, for_any, moments
from tests.engine.scripting import everyone

CARDS = [*map(str, range(1, 12)), "joker", "switch", "zap", "no"]
VALUES = range(1, 12)
DISCS = ["red", "orange", "yellow", "green", "blue", "purple", "black"]
DICE = [*DISCS, "white"]
RACE_PHASES = ["betting", "lot", "taking", "rolling", "moving", "over"]


def flags(all_of_them, chosen):
    return [each in chosen for each in all_of_them]


def padded(numbers, length):
    return [*numbers, *[0] * (length - len(numbers))]


def help_parts(view):
    options, seat, phase, scores = view["options"], view["seat"], view["phase"], view["scores"]
    deck = dict(zip(CARDS, options["numbers"] + options["specials"], strict=True))
    hand = [] if seat is None else view["hands"][seat]
    row, caller_plays = [card["value"] for card in view["row"]], options["helping"] == "caller_plays"
    seen = Counter([*hand, *view["discards"], *(card["card"] for card in view["row"]), view["handed"]])
    seen["no"] += len(view["behind_no"])
    players, direction = options["players"], 1 if view["clockwise"] else -1
    around = [((seat or 0) + turns * direction) % players for turns in range(players)]
    in_both = {
        "hand": [hand.count(card) / options["hand_size"] for card in CARDS],
        "row": flags(VALUES, row),
        "jokers": flags(VALUES, [card["value"] for card in view["row"] if card["card"] == "joker"]),
        "pile": [view["pile_size"] / sum(deck.values())],
    }
    roles = {role: [view[role]] for role in ("actor", "caller", "helper")} | {"behind_no": view["behind_no"]}
    tensor = in_both | {role: flags(range(5), seats) for role, seats in roles.items()}
    tensor |= {
        "seat": flags(range(5), [seat]),
        "phase": flags(["deal", "lot", "opening", "turn", "helping", "giving", "draw", "over"], [phase]),
        "scores": padded([score / options["target"] for score in scores], 5),
        "discards": [view["discards"].count(card) / max(deck.values()) for card in CARDS],
        "clockwise": [view["clockwise"]],
        "playing": [phase == "playing"] if caller_plays else [],
        "handed": flags(CARDS, [view["handed"]]) if caller_plays else [],
    }
    information = in_both | {role: padded(flags(around, seats), 5) for role, seats in roles.items()}
    information |= {
        "variants": [options["zap"] == "close_row", caller_plays],
        "sizes": [1 / options[name] for name in ("target", "hand_size", "row_length")],
        "phase": [phase in ("opening", "turn"), *flags(["helping", "giving", "playing"], [phase])],
        "unseen": [(deck[card] - seen[card]) / 15 for card in CARDS],
        "handed": flags(CARDS, [view["handed"]]),
        "fitting": [value > max(row, default=0) for value in VALUES],
        "free_places": [1 / (options["row_length"] - len(row))],
        "present": padded([1] * players, 5),
        "last": flags(range(5), [players - 1]),
        "lacks_one": padded([scores[each] == options["target"] - 1 for each in around], 5),
        "lacks_two": padded([scores[each] == options["target"] - 2 for each in around], 5),
        "scores": padded([scores[each] / options["target"] for each in around], 5),
    }
    return tensor, information


def race_parts(view):
    options, seat, boats, length = view["options"], view["seat"], view["boats"], view["options"]["path_length"]
    aboard = [disc for crew in boats for disc in crew]
    fields = dict.fromkeys(DISCS, 0) | dict.fromkeys(aboard, length)
    fields |= {disc: stack["field"] for stack in view["path"] for disc in stack["discs"]}
    heights = {disc: height for stack in view["path"] for height, disc in enumerate(stack["discs"])}
    bet = (None if seat is None else view["bets"][seat]) or [[]] * 4
    pips = dict.fromkeys(DICE, 0) | {die["die"]: (die["pips"] or 0) / 6 for die in view["dice"]}
    unplayed = [die["die"] for die in view["dice"] if not die["played"]]
    values, races = options["boat_values"], options["races"]
    perfect = max(2 * sum(values) - values[3], 1)
    around = [((seat or 0) + distance) % options["players"] for distance in range(options["players"])]
    seats = [(1, each == view["actor"], view["scores"][each] / perfect / races) for each in around]
    in_both = {
        "fields": [fields[disc] / length for disc in DISCS],
        "heights": [heights.get(disc, 0) / 6 for disc in DISCS],
        "free": flags(DISCS, view["prison"] + [stack["discs"][-1] for stack in view["path"]]),
    }
    tensor = in_both | {
        "seat": flags(range(6), [seat]),
        "actor": flags(range(6), [view["actor"]]),
        "phase": flags(RACE_PHASES, [view["phase"]]),
        "scores": padded([score / max(2 * sum(values) * races, 1) for score in view["scores"]], 6),
        "race": [view["race"] / races],
        "unplayed": flags(DICE, unplayed),
        "pips": list(pips.values()),
        "boats_and_bet": [disc in crew for disc in DISCS for crew in boats + bet],
    }
    information = in_both | {
        "rules": [options["counting"] == "skip_occupied", 6 / length, 1 / (races - view["race"] + 1)],
        "boat_values": [value / perfect for value in values],
        "phase": flags(RACE_PHASES[:5], [view["phase"]]),
        "boarded": flags(range(7), [len(aboard)]),
        "white": ["white" in unplayed, pips["white"] * ("white" in unplayed)],
        "seats": padded([number for three in seats for number in three], 18),
        "near_the_end": [length - fields[disc] == to_go for to_go in range(1, 7) for disc in DISCS],
        "prison": flags(DISCS, view["prison"]),
        "boats": [disc in crew for crew in boats for disc in DISCS],
        "unplayed": flags(DISCS, unplayed),
        "pips": [pips[disc] * (disc in unplayed) for disc in DISCS],
        "bet": [disc in crew for crew in bet for disc in DISCS],
    }
    return tensor, information


@for_any(HELP | UITBREKERS, examples=30)
def test_each_part_is_where_the_reference_says(game, seed):
    """test_information.py checks the parts that sum up the history."""
    for state in moments(game, seed):
        view = state.view(everyone(state)[seed % (game.players + 1)])
        expected = (help_parts if game.name == "help" else race_parts)(view.to_json(with_history=False))
        for method, parts in zip(("tensor", "information_tensor"), expected, strict=True):
            numbers, place = getattr(view, method)(), places(game.name, method)
            last = [name for name in place if parts.get(name) != []][-1]
            assert len(numbers) == place[last].stop
            for name, part in parts.items():
                assert numbers[place[name]] == pytest.approx([*map(float, part)]), (method, name)
