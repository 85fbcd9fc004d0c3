"""The helpers that keep data in machine words, and those for chance."""

from collections import Counter

from librt.vecs import vec

import spieltisch as st
from spieltisch.bots import odds
from spieltisch.bots.luck import DEPTH, Luck, evenly_spread
from spieltisch.core import bits
from spieltisch.core.step_list import StepList
from spieltisch.games.help.rules import cards
from tests.engine.scripting import wander


def test_a_set_knows_its_members_by_place():
    members = [0, 1, 5, 8, 9, 31, 32, 60]
    group = sum(1 << member for member in members)
    assert [bits.nth(group, place) for place in range(bits.size(group))] == members


def test_a_bag_knows_its_cards_by_place():
    rng = st.Rng(1)
    for amounts in [[15] * 15, *([rng.below(3) * rng.below(8) for _ in range(15)] for _ in range(20))]:
        bag = cards.bag_of(amounts)
        assert [cards.nth_highest(bag, place) for place in range(sum(amounts))] == cards.spread(bag)[::-1]


def test_a_step_list_holds_what_was_added_in_any_way():
    legal = StepList()
    for step in range(0, 40, 2):
        legal.add(step)
    legal.add_each(100, bits.EMPTY)
    legal.add_each(100, 1 << 31 | 0b101)
    legal.add(16_000)
    expected = [*range(0, 40, 2), 100, 102, 131, 16_000]
    assert legal.to_list() == [step for step in [*range(200), 16_000] if legal.has(step)] == expected


def test_a_sketch_plays_on_like_its_original_but_writes_no_history():
    state = wander(st.load("help").new_state(), st.Rng(1), 30)
    sketch = state.sketch()
    assert (sketch.play_out(st.Rng(2)), sketch.scores) == (state.play_out(st.Rng(2)), state.scores)
    assert sketch.steps == []


def test_luck_comes_again_lane_by_lane():
    def lanes(*order):
        return {lane: [luck.below(lane, 1000) for _ in range(DEPTH)] for lane in order}

    luck = Luck(st.Rng(1))
    first = lanes(0, 1)
    luck = luck.again()
    assert lanes(1, 0) == first
    assert lanes(0, 1) != first


def test_spread_luck_shows_every_face_of_each_die_and_is_fair_in_each_place():
    rng, firsts = st.Rng(1), Counter()
    for _ in range(720):
        rolls = [(luck.below(0, 6), luck.below(1, 6)) for luck in evenly_spread(rng, 6)]
        assert [sorted(die) for die in zip(*rolls, strict=True)] == [list(range(6))] * 2
        firsts[rolls[0]] += 1
    assert len(firsts) == 36
    assert max(firsts.values()) < 40


def test_a_sample_has_each_place_as_often_as_its_share():
    assert Counter(odds.sample(vec[float]([0.5, 0.0, 0.125, 0.375]), 16, st.Rng(1))) == {0: 8, 2: 2, 3: 6}
