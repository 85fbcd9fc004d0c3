"""Who may send a step, and that none acts twice."""

from functools import partial

import pytest

from tests.server.client import BETS, Table, at_once, body, http, refused


@pytest.fixture
def table(server):
    """A game of Help! whose leader is to open."""
    return Table(server, "help")


@pytest.fixture
def asked(table):
    return table.look(table.look()["waiting_for"][0])


def test_only_the_actor_is_asked_and_even_for_a_single_step(table, asked):
    assert (len(asked["legal"]), bool(asked["prompt"])) == (1, True)
    for other in {None, 0, 1, 2} - {asked["seat"]}:
        assert (table.look(other)["prompt"], table.look(other)["legal"]) == (None, [])


def test_a_step_is_read_loosely_and_raises_the_version(table, asked):
    after = table.take(asked["seat"], f" {asked['legal'][0].upper()} ")
    assert after["version"] > asked["version"]
    assert after == table.look(asked["seat"])


@pytest.mark.parametrize(
    ("step", "reason"), [("sorry", "lowest number"), ("draw 7", "not chance"), ("fly", "not a step")]
)
def test_an_illegal_step_gets_422_with_the_reason(table, asked, step, reason):
    status, detail = refused(table.send(asked["seat"], step))
    assert (status, table.look(asked["seat"])) == (422, asked)
    assert reason in detail


def test_a_stale_prompt_or_another_seats_gets_409(table, asked):
    seat, step = asked["seat"], asked["legal"][0]
    assert refused(table.send(seat, step, "an old prompt"))[0] == 409
    assert refused(table.send((seat + 1) % 3, step, asked["prompt"]))[0] == 409
    assert table.look(seat) == asked


@pytest.mark.parametrize(
    ("header", "status"), [(None, 401), ("Basic abc", 401), ("Bearer wrong", 403), ("Bearer ü", 403)]
)
def test_a_step_needs_the_seats_token(table, asked, header, status):
    answer = {"prompt": asked["prompt"], "step": asked["legal"][0]}
    headers = {"Authorization": header.encode()} if header else {}
    assert refused(http.post(f"{table.url}/steps", json=answer, headers=headers))[0] == status
    assert table.look(asked["seat"]) == asked


def test_a_token_opens_only_its_own_table(server, table):
    assert refused(http.get(table.url, headers=Table(server, "help").headers(0)))[0] == 403


def test_a_resent_step_acts_once(table, asked):
    send = partial(table.send, asked["seat"], asked["legal"][0], asked["prompt"])
    after = body(send())
    assert refused(send())[0] == 409
    assert table.look(asked["seat"]) == after


@pytest.mark.parametrize("seat", [0, 2])
def test_of_simultaneous_answers_to_one_prompt_exactly_one_acts(server, seat):
    table = Table(server)
    prompt = table.look(seat)["prompt"]
    answers = at_once(*[partial(table.send, seat, bet, prompt) for bet in BETS * 3])
    answers.sort(key=lambda answer: answer.status_code)
    assert [answer.status_code for answer in answers] == [200] + [409] * 8
    assert table.look(seat) == body(answers[0])


def test_no_step_is_taken_after_the_end(table):
    last = table.finish()[-1]
    assert refused(table.send(last["seat"], last["legal"][0], last["prompt"])) == (409, "The game is over.")
