"""Where two games with the same luck part."""

from itertools import permutations

import pytest

import spieltisch as st
from spieltisch.queries.challenges.comparison import compare
from tests.server.client import http
from tests.support.challenges import BEN, link_of, played

RACE = played("uitbrekers", 4, options={"players": 2})


def compared(one, other, seat=0):
    return compare(st.Record.from_json(one["record"]), other["record"]["steps"], seat)


def partings(found):
    return [(each["seat"], *(move["steps"] for move in found["moves"][each["move"]])) for each in found["partings"]]


def state_after(game, steps):
    return st.Record.from_json(game["record"] | {"steps": steps}).replay()


def with_other_order(game, ends_alike):
    """The first own turn that another order ends the same way, or differently: its place and both orders."""
    steps = game["record"]["steps"]
    for move, _ in compared(game, game)["moves"]:
        before = steps[: move["after"]]
        usual = state_after(game, before + move["steps"]).view(0).to_json(False)
        for order in list(permutations(move["steps"]))[1:] if move["seat"] == 0 else []:
            try:
                view = state_after(game, [*before, *order]).view(0).to_json(False)
            except st.BadRecord:
                continue
            if view["actor"] != 0 and (view == usual) == ends_alike:
                return move["after"], move["steps"], list(order)
    raise AssertionError("The game has no such turn.")


def test_the_same_choices_never_part():
    found = compared(RACE, RACE)
    assert found["partings"] == []
    assert all(one == other for one, other in found["moves"])


@pytest.mark.parametrize("seat", [0, 2])
def test_cards_part_at_the_first_step_that_differs_and_each_round_begins_side_by_side(seat):
    games = [played("help", seed, seat=seat) for seed in (1, 2)]
    found, (one, other) = compared(*games, seat), (game["record"]["steps"] for game in games)
    first = next(place for place, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    assert partings(found) == [(seat, [one[first]], [other[first]])]
    assert [end["scores"] for end in found["ends"]] == [state_after(it, it["record"]["steps"]).scores for it in games]

    def round_of(game, move):
        return state_after(game, game["record"]["steps"][: move["after"]]).view(0).to_json(False)["round"]

    rounds = [{round_of(game, move) for game, move in zip(games, pair, strict=True) if move} for pair in found["moves"]]
    assert {len(each) for each in rounds} == {1}
    assert any(None in pair for pair in found["moves"])
    for side, steps in enumerate([one, other]):
        shown = [step for pair in found["moves"] if pair[side] for step in pair[side]["steps"]]
        assert shown == [step for step in steps if not step.startswith(("draw", "lead"))]


def test_a_race_parts_at_the_bet_and_again_at_the_first_move_that_differs():
    bet, move = partings(compared(RACE, played("uitbrekers", 2, options={"players": 2})))
    assert [(seat, one[0].split()[0], one != other) for seat, one, other in (bet, move)] == [
        (0, "bet", True),
        (0, "take", True),
    ]


def test_another_order_that_comes_to_the_same_is_no_parting_also_after_another_bet():
    at, own, order = with_other_order(RACE, ends_alike=True)
    steps = RACE["record"]["steps"]
    bet = played("uitbrekers", 2, options={"players": 2})["record"]["steps"][0]
    other = {"record": {"steps": [bet, *steps[1:at], *order, *steps[at + len(own) :]]}}
    assert partings(compared(RACE, other)) == [(0, [steps[0]], [bet])]


def test_another_order_that_ends_differently_is_a_parting_of_the_whole_turn():
    at, own, order = with_other_order(RACE, ends_alike=False)
    other = played("uitbrekers", options={"players": 2}, start=[*RACE["record"]["steps"][:at], *order])
    assert partings(compared(RACE, other)) == [(0, own, order)]


@pytest.mark.parametrize("is_reordered", [False, True])
def test_a_bot_that_now_plays_differently_is_named_with_what_it_may_have_seen(is_reordered):
    at, own, order = with_other_order(RACE, ends_alike=True)
    start = [*RACE["record"]["steps"][:at], *(order if is_reordered else own)]
    state, old = state_after(RACE, start), RACE["record"]["steps"][len(start)]
    new = next(text for step in state.legal_steps() if (text := state.spell(step)) != old)
    found = compared(RACE, played("uitbrekers", options={"players": 2}, start=[*start, new]))
    assert partings(found) == [(1, [old], [new])]
    assert found["partings"][0]["was_reordered"] is is_reordered


def test_a_bots_bet_is_shown_only_if_it_differs():
    steps = RACE["record"]["steps"]
    assert [pair[0]["after"] for pair in compared(RACE, RACE)["moves"][:2]] == [0, 3]
    other = {"record": {"steps": [steps[0], steps[0], *steps[2:]]}}
    assert partings(compared(RACE, other)) == [(1, [steps[1]], [steps[0]])]


def test_a_device_answers_as_a_server_does(server, browser):
    first, second = played("help"), played("help", 2, person=BEN)
    tab = browser.new_tab()
    for path, wanted, status in [
        ("", first, 200),
        ("", second | {"answers": link_of(first)}, 200),
        ("", first | {"luck": "other"}, 422),
        ("/read", {"link": link_of(second, link_of(first))}, 200),
        ("/read", {"link": link_of(first)[:50]}, 422),
        ("/compare", {"record": first["record"], "other": second["record"]["steps"], "seat": 0}, 200),
        ("/compare", {"record": first["record"], "other": ["nonsense"], "seat": 0}, 422),
        ("/compare", {"record": first["record"], "other": second["record"]["steps"], "seat": 3}, 422),
    ]:
        served = http.post(f"{server.url}/api/challenges{path}", json=wanted)
        assert tab.ask("POST", f"api/challenges{path}", None, wanted) == (status, served.json()), path
        assert served.status_code == status
