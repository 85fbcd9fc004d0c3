"""Hints, reviews, and the worker processes in which they and the bots think."""

import signal
from dataclasses import replace

import psutil
import pytest

import spieltisch as st
from spieltisch.bots import coach
from spieltisch.queries import coaching
from spieltisch.records import studying
from tests.engine.scripting import GAMES
from tests.engine.uitbrekers_table import roll, started, turn
from tests.server.client import BETS, BOT, PERSON, Table, body, http, refused
from tests.server.twins import twin_tables
from tests.support.sample_records import finished, played
from tests.support.server_process import has_ended
from tests.support.waiting import eventually

STRONG = {"bot": "strong"}


def workers_of(server):
    return [child for child in psutil.Process(server.process.pid).children() if "spawn_main" in str(child.cmdline())]


def first_part(server, record):
    return body(http.post(f"{server.url}/api/records/review", json={"record": record.to_json(), "seat": 0}))


def review(server, record, seat):
    parts = [{"next": 0}]
    while parts[-1]["next"] is not None:
        wanted = {"record": record.to_json(), "seat": seat, "start": parts[-1]["next"]}
        parts.append(body(http.post(f"{server.url}/api/records/review", json=wanted)))
    return {field: [each for part in parts[1:] for each in part[field]] for field in ("chances", "slips", "tells")}


@pytest.mark.parametrize(
    ("others", "terms", "status"),
    [([BOT, BOT], {}, 200), ([PERSON, BOT], {}, 403), ([PERSON, BOT], {"hints": True}, 200)],
)
def test_among_people_there_are_hints_only_if_the_table_allows_them(server, others, terms, status):
    table = Table(server, seats=[PERSON, *others], terms=terms)
    assert (table.ask(0, "GET", "hint").status_code, table.look()["hints"]) == (status, status == 200)
    assert refused(table.ask(None, "GET", "hint"))[0] == 401


def test_a_hint_is_a_legal_step_the_same_each_time_and_only_for_a_seat_that_must_choose(server):
    table = Table(server, terms={"hints": True})
    hint = body(table.ask(1, "GET", "hint"))
    assert body(table.ask(1, "GET", "hint")) == hint
    table.take(1, hint["step"])
    assert refused(table.ask(1, "GET", "hint"))[0] == 409


def test_hints_at_a_table_keep_to_the_turn_that_the_first_one_planned(server):
    steps = st.Record.of(roll(turn(started(), red=1, orange=3, black=5), red=2, orange=4, green=1, white=4)).steps
    table = Table(server, "uitbrekers", [BOT, PERSON], {"steps": steps}, path_length=24)
    plan = body(table.ask(1, "GET", "hint"))["plan"]
    for place, step in enumerate(plan):
        hint = body(table.ask(1, "GET", "hint"))
        assert (hint["step"], hint["plan"], len(hint["landings"])) == (step, plan[place:], len(plan) - place)
        table.take(1, step)
    assert len(plan) > 1


@pytest.mark.parametrize("game", GAMES)
def test_a_hint_does_not_depend_on_others_secrets(server, game):
    for seed in range(3):
        one, other = twin_tables(server, game, 1, seed, same_tokens=True)
        assert body(one.ask(1, "GET", "hint")) == body(other.ask(1, "GET", "hint"))


def test_a_review_charts_the_whole_game_and_finds_a_careless_players_slips(server):
    state = st.load("uitbrekers", players=2, path_length=8).new_state()
    state.play_out(st.Rng(3))
    record = st.Record.of(state)
    found = review(server, record, seat=1)
    assert [found["chances"][index]["steps"] for index in (0, -1)] == [0, len(record.steps)]
    assert [sum(point["shares"]) for point in found["chances"]] == pytest.approx([1] * len(found["chances"]))
    assert [seat for seat, share in enumerate(found["chances"][-1]["shares"]) if share] == state.winners
    assert [told["race"] for told in found["tells"]] == [1]
    assert found["slips"]
    for slip in found["slips"]:
        then = state.game.replay(state.steps[: slip["steps"]])
        assert (then.actor, then.parse(slip["step"]) in then.legal_steps()) == (1, True)
        assert slip["step"] != slip["taken"] == slip["other"]["step"] == record.steps[slip["steps"]]
        assert slip["cost"] == pytest.approx(slip["chance"] - slip["other"]["chance"])
        before, after = (
            {point["shares"][1] for point in found["chances"] if point["steps"] == steps}
            for steps in (slip["steps"], slip["steps"] + 1)
        )
        chart = slip["chart"]
        assert (before, after, slip["guess"]) == ({chart["before"]}, {chart["after"]}, None)
        assert chart["agrees"] == studying.is_borne_out(slip["cost"], chart["before"], chart["after"])


@pytest.mark.parametrize(
    ("before", "after", "agrees"),
    [(0.30, 0.27, True), (0.0, 0.0, False), (0.02, 0.0, False), (0.30, 0.31, False), (0.30, 0.29, False)],
)
def test_a_cost_stands_only_where_the_chart_had_that_much_to_lose_and_falls(before, after, agrees):
    assert studying.is_borne_out(0.03, before, after) == agrees


def test_a_slip_in_one_seats_record_comes_with_a_game_to_try_it_in(server):
    state = played("uitbrekers", 3, players=2, path_length=8)
    record = st.Record.of_view(state.game.replay(state.steps[:-1]).view(1))
    slips = review(server, record, seat=1)["slips"]
    assert slips
    for slip in slips:
        table = Table(server, "uitbrekers", [BOT, PERSON], {"steps": slip["guess"]}, path_length=8)
        assert table.look(1)["view"] == record.view(1, slip["steps"]).to_json()


@pytest.mark.parametrize(("game", "options"), [("help", {"target": 1}), ("uitbrekers", {"path_length": 8})])
def test_the_first_part_tells_luck_from_choices_and_does_no_more(server, game, options):
    state = played(game, 2, players=3, **options)
    part = first_part(server, st.Record.of(state))
    assert (part["next"], part["no_fortunes"]) == (1, None)
    shares = [(seat in state.winners) / len(state.winners) for seat in range(3)]
    assert [1 / 3 + sum(each.values()) for each in part["fortunes"]] == pytest.approx(shares)
    assert all(any(each[cause] for each in part["fortunes"]) for cause in ("luck", "choices", "rest"))


@pytest.mark.parametrize(("choices", "others"), [(-1.95, 0.3), (-1.95, 2.4), (1.3, -1.7), (0.0, 0.0)])
def test_no_part_of_a_fortune_passes_100_percent(monkeypatch, choices, others):
    state = played("uitbrekers", 2, players=3, path_length=8)
    monkeypatch.setattr(coach, "fortunes", lambda *_: [{"luck": 2.2, "choices": choices, "others": others}] * 3)
    for seat, fortune in enumerate(studying.fortunes(st.Record.of(state))):
        assert max(map(abs, fortune)) < 1 + 1e-9
        assert 1 / 3 + sum(fortune) == pytest.approx((seat in state.winners) / len(state.winners))
        assert min(fortune.rest * others, fortune.choices * choices) >= 0


def test_one_seats_record_of_a_race_with_every_bet_shown_lacks_no_secret(server):
    state = played("uitbrekers", 3, players=2, path_length=8)
    record = st.Record.of_view(state.view(1))
    assert "bet ?" in record.steps
    assert studying.fortunes(record) == studying.fortunes(st.Record.of(state))
    slips = review(server, record, seat=1)["slips"]
    assert slips
    assert all(slip["guess"] == st.Record.of(state).steps[: slip["steps"]] for slip in slips)
    assert studying.fortunes(replace(record, steps=record.steps[:-1])) == "secrets_unknown"


def test_a_review_says_why_it_cannot_tell_luck_from_choices(server):
    record = finished("help")[1]
    records = {
        "secrets_unknown": st.Record.of_view(finished("help")[0].view(0)),
        "not_over": replace(record, steps=record.steps[:-1]),
    }
    parts = {why: first_part(server, each) for why, each in records.items()}
    assert {why: (part["no_fortunes"], part["fortunes"]) for why, part in parts.items()} == {
        why: (why, []) for why in records
    }


def test_a_game_too_long_for_a_short_part_has_its_luck_told_only_in_a_terminal(monkeypatch):
    record = st.Record.of(played("uitbrekers", 1, players=2, path_length=8))
    monkeypatch.setattr(studying, "STEPS_IN_A_SHORT_JOB", len(record.steps) // 5)
    assert coaching.review_part(record, 0, 0)["no_fortunes"] == "too_long"
    assert [type(each) for each in studying.fortunes(record)] == [studying.Fortune] * 2


def test_a_hint_has_the_chances_of_two_steps_unless_it_is_for_a_bet(server):
    record = st.Record.of(played("uitbrekers", 3, players=2, path_length=8))
    takes = [number for number, step in enumerate(record.steps) if step.startswith("take")]
    bet, *others = (
        body(http.post(f"{server.url}/api/records/hint", json={"record": record.to_json(), "steps": steps}))
        for steps in (0, *takes[:4])
    )
    assert bet.keys() == {"step", "reason", "facts"}
    compared = [hint for hint in others if "other" in hint]
    assert compared
    for hint in compared:
        assert hint["step"] != hint["other"]["step"]
        assert 0 <= hint["other"]["chance"] <= hint["chance"] <= 1


@pytest.mark.parametrize(
    ("change", "seat", "cause"),
    [({"steps": ["sorry"]}, 0, "Step 1"), ({}, 9, "Seats run"), ({"steps": ["pass"] * 20_001}, 0, "20000 steps")],
)
def test_a_review_that_cannot_be_made_says_why(server, change, seat, cause):
    wanted = {"record": finished("help")[1].to_json() | change, "seat": seat}
    status, detail = refused(http.post(f"{server.url}/api/records/review", json=wanted))
    assert (status, cause in detail) == (422, True)


def test_a_thinking_bot_holds_up_no_other_table_and_a_dead_worker_is_replaced(server_process):
    table = Table(server_process, seats=[PERSON, STRONG], terms={"hints": True})
    body(table.ask(0, "GET", "hint"))
    for worker in (stopped := workers_of(server_process)):
        worker.send_signal(signal.SIGSTOP)  # as if it thought for ever
    table.take(0, BETS[0])
    assert Table(server_process, seats=[PERSON, BOT, BOT]).play_along(0)[-1]["is_over"]
    assert table.look()["waiting_for"] == [1]
    for worker in stopped:
        worker.kill()
    assert table.play_along(0)[-1]["is_over"]


def test_workers_leave_with_a_killed_server(server_process):
    body(Table(server_process, seats=[PERSON, BOT]).ask(0, "GET", "hint"))
    workers = workers_of(server_process)
    assert workers
    server_process.kill()
    eventually(lambda: all(map(has_ended, workers)))


def test_a_server_with_workers_stops_without_a_word(server_process):
    body(Table(server_process, seats=[PERSON, BOT]).ask(0, "GET", "hint"))
    family = [server_process.process, *server_process.process.children()]
    server_process.process.terminate()
    eventually(lambda: all(map(has_ended, family)))
    assert server_process.log.read_text() == ""
