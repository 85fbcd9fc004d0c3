"""Taking a step back, and playing on from a record."""

from functools import partial

import pytest

import spieltisch as st
from tests.engine.scripting import GAMES
from tests.server.client import BETS, BOT, PERSON, Table, at_once, body, coded, http
from tests.support.sample_records import finished
from tests.support.waiting import eventually

RACE = [*BETS, "lead 0"]
ROLLED = [*RACE, "take red green blue", "roll red 1", "roll green 2", "roll blue 3"]
DEALT = [f"draw {card}" for card in (1, 9, 5, 6, 7, 8)]


def take_back(table, seat):
    return table.ask(seat, "POST", "takeback", version=table.look()["version"])


def vote(table, seat, agrees=True):
    return body(table.ask(seat, "PUT", f"proposals/{table.look()['proposal']['version']}", agrees=agrees))


def take_back_by_consent(table, seat):
    for other in body(take_back(table, seat))["proposal"]["waiting_for"]:
        vote(table, other)


def race(server, steps=ROLLED, seats=(PERSON,) * 3, **options):
    return Table(server, seats=seats, terms={"steps": steps}, **options)


def test_a_move_within_ones_turn_is_taken_back_at_once(server):
    table = race(server)
    before = table.look(0)
    assert (before["takeback"], coded(take_back(table, 0))[1]) == (None, "nothing_to_take_back")
    table.take(0, "move red")
    moved = table.take(0, "move blue")
    assert (moved["takeback"], body(take_back(table, 0))["takeback"]) == ("at_once", "at_once")
    after = body(take_back(table, 0))
    assert (after["view"], after["legal"], after["version"]) == (before["view"], before["legal"], moved["version"] + 2)
    assert [(cut["seat"], cut["steps"], cut["had_revealed"]) for cut in table.look()["cuts"]] == [
        (0, 9, False),
        (0, 8, False),
    ]
    table.take(0, "move green")
    table.finish()
    assert body(table.record())["steps"][:9] == [*ROLLED, "move green"]


def test_across_a_roll_every_other_person_must_agree_and_the_pips_stay(site):
    table = race(site[0], RACE)
    there = table.at(site[1].url)
    for _ in range(3):
        rolled = table.take(0, "take red green blue")
        assert body(take_back(table, 0))["proposal"]["waiting_for"] == [1, 2]
        assert vote(there, 2)["view"]["phase"] == "moving"
        undone = vote(there, 1)
        assert (undone["view"]["phase"], undone["cut"]["had_revealed"], undone["proposal"]) == ("taking", True, None)
        again = table.take(0, "take orange yellow black white")
        assert [die["pips"] for die in again["view"]["dice"]][:3] == [die["pips"] for die in rolled["view"]["dice"]]
        take_back_by_consent(table, 0)


def test_a_card_that_was_seen_comes_again_to_the_same_hand_also_after_a_kill(server):
    for restart in [server.restart, *[lambda: None] * 3]:
        table = Table(server, "help", terms={"steps": DEALT}, hand_size=2)
        hands = [table.take(0, "play 1")["view"]["hands"][0], table.take(1, "play 5")["view"]["hands"][1]]
        assert body(take_back(table, 0))["proposal"]
        vote(table, 1)
        restart()
        vote(table, 2)
        restart()
        assert table.look(0)["view"]["hands"][0] == ["1", "9"]
        assert [table.take(0, "play 1")["view"]["hands"][0], table.take(1, "play 5")["view"]["hands"][1]] == hands


def test_the_move_that_shows_the_bets_is_not_taken_back_unasked(server):
    state = st.load("uitbrekers", players=3, path_length=8, races=2).new_state()
    state.play_out(st.Rng(1))
    steps = st.Record.of(state).steps
    last = [place for place, step in enumerate(steps) if step.startswith("bet")][3] - 1
    table = race(server, steps[:last], races=2)
    assert table.take(table.look()["waiting_for"][0], steps[last])["takeback"] == "by_consent"


def test_bots_always_agree(server):
    table = race(server, seats=[PERSON, BOT, BOT], path_length=24)
    for disc in ("red", "green"):
        table.take(0, f"move {disc}")
    before = table.look(0)["view"]
    table.take(0, "move blue")
    eventually(lambda: table.look()["waiting_for"] == [0])
    undone = body(take_back(table, 0))
    assert (undone["view"], undone["cut"]["had_revealed"]) == (before, True)


@pytest.mark.parametrize("answer", ["no", "plays on", "withdrawn"])
def test_without_consent_nothing_is_taken_back(server, answer):
    table = Table(server)
    table.take(0, BETS[0])
    table.take(2, BETS[2])
    assert body(take_back(table, 0))["proposal"]["waiting_for"] == [1, 2]
    assert coded(take_back(table, 2)) == (409, "proposal_open", {"kind": "takeback", "seat": 0})
    refuser = 0 if answer == "withdrawn" else 1
    after = table.take(1, BETS[1]) if answer == "plays on" else vote(table, refuser, agrees=False)
    assert (after["proposal"]["declined_by"], after["cut"]) == (refuser, None)
    assert vote(table, 2)["cut"] is None
    assert take_back(table, 0).status_code == (200 if answer == "withdrawn" else 409)


def test_a_request_that_is_sent_again_takes_back_one_step(server):
    table = race(server)
    table.take(0, "move red")
    seen = table.take(0, "move blue")["version"]
    answers = at_once(*[partial(table.ask, 0, "POST", "takeback", version=seen)] * 4)
    assert sorted(answer.json().get("code", "") for answer in answers) == ["", *["already_stored"] * 3]
    assert table.look()["cut"]["steps"] == len(ROLLED) + 1


def test_a_takeback_and_anothers_step_that_race_do_not_both_count(site):
    for _ in range(6):
        table = race(site[0])
        seen = [table.take(0, f"move {disc}") for disc in ("red", "green", "blue")][-1]["version"]
        asked = table.look(1)
        back, step = at_once(
            partial(table.ask, 0, "POST", "takeback", version=seen),
            partial(table.at(site[1].url).send, 1, asked["legal"][0], asked["prompt"]),
        )
        assert sorted([back.status_code, step.status_code]) == [200, 409]
        assert table.look()["waiting_for"] == [0 if back.is_success else 1]


def test_a_table_can_do_without_takebacks(server):
    table = Table(server, terms={"takebacks": False})
    assert (table.take(0, BETS[0])["takeback"], coded(take_back(table, 0))[:2]) == (None, (403, "no_takebacks"))


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_played_on_from_any_point_of_a_record_and_counts_for_nobody(server, game):
    _, record = finished(game)
    for count in (1, len(record.steps) // 2, len(record.steps) - 1):
        seats = [PERSON, *[BOT] * (len(record.players) - 1)]
        table = Table(server, game, seats, {"steps": record.steps[:count]}, **record.options)
        table.finish()
        assert body(table.record())["steps"][:count] == record.steps[:count]
        assert (table.look()["starts_at"], table.look()["games"]) == (count, 0)
        assert body(table.ask(0, "GET", "group"))["members"][0]["played"] == {}
        assert table.at(server.url, table.rematch()).look()["games"] == 0


def test_steps_that_lead_to_no_position_are_refused(server):
    _, record = finished("help")
    wanted = {"game": "help", "options": record.options, "seats": [PERSON] * len(record.players)}
    answers = [
        http.post(f"{server.url}/api/tables", json=wanted | {"steps": steps}) for steps in (record.steps, ["zap"])
    ]
    assert [coded(answer)[:2] for answer in answers] == [(422, "game_over"), (422, "record_illegal")]


@pytest.mark.parametrize("handed_over", ["before", "meanwhile"])
@pytest.mark.parametrize("kind", ["takeback", "abandon"])
def test_whoever_was_replaced_by_a_bot_unasked_must_still_agree(site, kind, handed_over):
    table = race(site[0], RACE)
    table.take(0, "take red green blue")
    requests = [
        partial(table.ask, 0, "PUT", "seats/1/stand-in"),
        partial(take_back, table, 0) if kind == "takeback" else partial(table.ask, 0, "POST", "abandon"),
    ]
    assert table.ask(2, "PUT", "seats/2/stand-in").is_success
    for request in requests if handed_over == "before" else requests[::-1]:
        assert request().is_success
    there = table.at(site[1].url)
    assert (there.look()["cut"], there.look()["ending"]) == (None, None)
    assert there.look()["proposal"]["waiting_for"] == [1]
    done = vote(there, 1)
    assert done["cut"] if kind == "takeback" else done["ending"]


def test_a_seat_that_was_taken_back_and_then_given_to_a_bot_by_its_owner_is_not_asked(server):
    table = race(server, RACE)
    table.take(0, "take red green blue")
    for asker, method, seat in [(0, "PUT", 1), (1, "DELETE", 1), (1, "PUT", 1), (0, "PUT", 2)]:
        assert table.ask(asker, method, f"seats/{seat}/stand-in").is_success
    assert table.look(0)["takeback"] == "by_consent"
    assert table.ask(2, "POST", "leave").is_success
    assert table.look(0)["takeback"] == "at_once"


@pytest.mark.parametrize("absence", ["misses a clock", "lets a bot play"])
def test_a_step_of_someone_whose_seat_a_bot_plays_is_not_undone_without_them(server, clock, absence):
    table = Table(server, seats=[PERSON] * 2, terms={"turn_seconds": 600})
    table.take(0, BETS[0])
    table.take(1, BETS[1])
    while table.look()["waiting_for"] != [1]:
        table.take_any()
    if absence == "misses a clock":
        clock.advance(600)
    else:
        assert table.ask(1, "PUT", "seats/1/stand-in").is_success
    eventually(lambda: table.look()["waiting_for"] == [0])
    while not (shown := body(take_back(table, 0)))["proposal"]:
        server.finish_due_work()
    assert (shown["proposal"]["waiting_for"], shown["view"]["phase"] != "betting") == ([1], True)
    assert vote(table, 1)["view"]["phase"] == "betting"


def test_a_proposal_lists_every_step_that_it_would_undo_and_tells_no_bet(server):
    table = Table(server)
    for seat in (2, 1):
        table.take(seat, BETS[seat])
    body(take_back(table, 2))
    for seat in (0, 1, None):
        assert table.look(seat)["proposal"]["undoes"] == [
            {"seat": 2, "author": "person", "place": 2},
            {"seat": 1, "author": "person", "place": 1},
        ]
    vote(table, 0)
    assert vote(table, 1)["waiting_for"] == [0, 1, 2]


@pytest.mark.parametrize("leaves", ["before", "meanwhile"])
def test_the_steps_of_someone_who_has_left_stand(server, leaves):
    table = Table(server)
    for seat in (2, 1):
        table.take(seat, BETS[seat])
    if leaves == "meanwhile":
        body(take_back(table, 2))
        vote(table, 0)
    assert table.ask(1, "POST", "leave").is_success
    assert (table.look(2)["takeback"], coded(take_back(table, 2))[1]) == (None, "nothing_to_take_back")
    assert (table.look()["cut"], table.look()["waiting_for"]) == (None, [0])
