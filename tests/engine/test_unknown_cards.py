"""The check of a record with unknown cards, against every way in which the cards could lie.

With few kinds of card and small hands, all those ways can be played side by side, by the rules alone.
"""

import random
from dataclasses import replace

import pytest

import spieltisch as st
from spieltisch.games.help.rules.state import DEALING, DRAWING, GIVING
from tests.support.sample_records import by_the_book

BOX = {"zap": "remove_last", "helping": "caller_plays"}
FEW_KINDS = {"players": 3, "hand_size": 2, "row_length": 3, "numbers": [14, 15, 15] + [0] * 8}
TRIED = ["help", "sorry", "play 1", "play 3", "draw 1", "draw switch", "zap", "lead 1", "switch 2 2"]


def onward(worlds):
    """By what seat 0 would write next, the worlds that follow, each with whether its leader has been named."""
    found = {}
    for world, is_led in worlds:
        if not is_led and world.actor != st.CHANCE:
            found.setdefault(f"lead {world.actor}", {})[tuple(world.hands)] = (world, True)
            continue
        is_unseen = world.phase in (DEALING, DRAWING, GIVING) and 0 not in (world.player, world.helper)
        for step in world.legal_steps():
            after, text = world.sketch(), world.spell(step)
            after.perform(step)
            was_led = (is_led or text.startswith("lead")) and after.round == world.round
            found.setdefault(f"{text[:4]} ?" if is_unseen else text, {})[tuple(after.hands)] = (after, was_led)
    return {text: list(by_hands.values()) for text, by_hands in found.items()}


def compare(options, seed, from_step=0):
    """Follows a game that is played by the book, which makes long rounds. Gives its last state."""
    final, rng = by_the_book("help", seed, **FEW_KINDS | options), random.Random(seed)
    record = st.Record.of_view(final.view(0))
    worlds, steps = [(final.game.new_state(), False)], []

    def followed(*more):
        return replace(record, steps=[*steps, *more]).follow(is_terse=True)

    for step in (step for step in record.steps if not step.startswith(("tie", "show"))):
        possible = onward(worlds)
        if not step.endswith("?") and len(steps) >= from_step:
            assert set(followed().legal()) == set(possible), steps
            tried = rng.choice(TRIED)
            assert (followed(tried).refusal is None) == (tried in possible), (steps, tried)
        steps.append(step)
        worlds = possible[step]
    return final


@pytest.mark.parametrize(
    "options",
    [
        {"specials": [0, 3, 1, 0], "zap": "remove_last"},
        {"specials": [1, 4, 0, 0], **BOX},
        {"specials": [0, 0, 0, 2], "numbers": [1, 14, 14, 15] + [0] * 7},
    ],
)
def test_exactly_the_steps_that_some_deal_allows_can_come_next(options):
    assert compare({**options, "target": 2}, 1).is_over


def test_the_cards_are_counted_across_reshuffles():
    assert len(compare({"specials": [0, 2, 15, 0], "target": 1, "hand_size": 3}, 28, from_step=250).reshuffled) == 2
