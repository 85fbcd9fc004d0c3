"""Each reason's claim, checked against the views' JSON before and after the step."""

import re
from collections import Counter
from itertools import islice
from pathlib import Path
from types import SimpleNamespace

import pytest

import spieltisch as st
from spieltisch.games.uitbrekers.bot import inference
from tests.engine.scripting import choices, seen
from tests.engine.uitbrekers_table import COLOURS

CARDS = [*map(str, range(1, 12)), "joker", "switch", "zap", "no"]
NAMES = ["North", "East", "South", "West", "Middle"]


def last_value(view):
    return view["row"][-1]["value"] if view["row"] else 0


def numbers(cards):
    return sorted(int(card) for card in cards if card.isdigit())


def help_claims(at):
    hand, kept = at.before["hands"][at.seat], at.after["hands"][at.seat]
    fitting = [number for number in numbers(hand) if number > last_value(at.before)]
    options = at.before["options"]
    unseen = Counter(dict(zip(CARDS, options["numbers"] + options["specials"], strict=True)))
    unseen.subtract([*hand, *at.before["discards"], *(place["card"] for place in at.before["row"])])
    unseen["no"] -= len(at.before["behind_no"])
    return {
        "keep_high": lambda card, kept: at.text == f"play {card}" and fitting[0] == int(card) < int(kept) in fitting,
        "keep_special": lambda kept: at.text.startswith("play") and set(kept) == set(hand) & set(CARDS[11:]) != set(),
        "high_row": lambda **facts: (
            facts
            == {
                "value": last_value(at.after),
                "higher": sum(number > last_value(at.after) for number in numbers(unseen.elements())),
                "unseen": at.before["pile_size"] + sum(at.before["hand_sizes"]) - len(hand),
            }
        ),
        "fresh_row": lambda: at.before["row"] and not at.after["row"],
        "trade_up": lambda card, taken: (
            Counter(kept) + Counter([card, "switch"]) == Counter([*hand, taken])
            and CARDS.index(taken) > CARDS.index(card)
        ),
        "out_of_reach": lambda: at.seat in at.after["behind_no"],
        "no_number_fits": lambda value: value == last_value(at.before) and not fitting and at.text[:4] != "give",
        "give_lowest": lambda card: at.text == f"give {card}" and card.isdigit() and card == min(hand, key=CARDS.index),
    }


def uitbrekers_claims(at):
    bet = {disc: boat for boat, crew in enumerate(at.before["bets"][at.seat] or [], 1) for disc in crew}
    boarding = sum(map(len, at.before["boats"])) // 2 + 1
    free = {*at.before["prison"], *(stack["discs"][-1] for stack in at.before["path"])}
    verb, *named = at.text.removesuffix(" white").split()
    stacks = [stack["discs"] for stack in at.after["path"]]
    boarded = [(new["disc"], new["boat"]) for new in at.news if new["type"] == "board"]

    def spoils(seat, disc, boat, percent):
        odds = inference.read(at.view)[seat].boat_odds()[COLOURS.index(disc)][boat - 1]
        works_against = boat == boarding if verb == "back" else boat > boarding
        return seat != at.seat and disc in named and works_against and 50 <= percent == int(100 * odds)

    return {
        "any_bet": lambda: verb == "bet",
        "push_early": lambda discs: (
            (verb, discs) == ("take", named) and max(map(bet.get, discs)) <= min(map(bet.get, free - set(discs)))
        ),
        "leave_late": lambda disc, boat: verb == "take" and disc in free - set(named) and bet[disc] == boat > boarding,
        "toward_boat": lambda disc, boat: at.text == f"move {disc}" and bet[disc] == boat == boarding,
        "boards_as_bet": lambda disc, boat: (disc, boat) in boarded and bet[disc] == boat,
        "hold_back": lambda disc, boat: at.text == f"back {disc}" and bet[disc] == boat > boarding and not boarded,
        "cover_late": lambda disc, boat: (
            [disc, *named] in [stack[-2:] for stack in stacks] and bet[disc] == boat > boarding
        ),
        "boat_is_full": lambda disc, boat: named == [disc] and bet[disc] == boat < boarding,
        "spoil_rival": spoils,
    }


def situations(game, seed):
    """A few of the legal steps of each choice, good or bad."""
    rng = st.Rng(seed)
    for state in islice(choices(game, seed), 120):
        seat, before = state.actor, seen(state, state.actor)
        for step in {rng.choice(state.legal_steps()) for _ in range(2)}:
            following = state.copy()
            following.apply(step)
            after = seen(following, seat)
            at = SimpleNamespace(view=state.view(seat), seat=seat, before=before, after=after, text=state.spell(step))
            at.news = after["history"][len(before["history"]) :]
            yield at, step


TABLES = {
    "help": (help_claims, [{}, {"zap": "remove_last"}, {"players": 3, "row_length": 4}, {"players": 5}] * 2),
    "uitbrekers": (uitbrekers_claims, [{"path_length": 12}, {"path_length": 9, "players": 2, "races": 2}]),
}


@pytest.mark.parametrize("name", TABLES)
def test_every_reason_is_true_comes_up_has_words_and_is_documented(name):
    claims_of, tables = TABLES[name]
    used = set()
    for seed, options in enumerate(tables):
        for at, step in situations(st.load(name, **options), seed):
            if reason := at.view.game.parts.reason(at.view, step):
                code, facts = reason
                assert claims_of(at)[code](**facts), (at.text, code, facts)
                used.add(code)
                hint, review = (at.view.game.parts.reason_in_words(code, facts, NAMES, who) for who in (None, "North"))
                assert re.fullmatch(r"([A-Z][^{}\[\]]+\.){2}", hint + review)
    assert used == set(claims_of(at))
    assert used <= set(
        re.findall(r"^\| `(\w+)`", (Path(__file__).parents[2] / "docs/bots.md").read_text("utf-8"), re.M)
    )
