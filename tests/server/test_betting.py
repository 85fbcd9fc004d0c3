"""At a table, everyone bets at the same time."""

from functools import partial

from tests.server.client import BETS, BOT, PERSON, Table, at_once, body, receive, refused


def crews(bet):
    return [crew.split() for crew in bet.removeprefix("bet ").split("/")]


def test_every_seat_is_asked_and_its_prompt_stays_while_others_bet(server):
    table = Table(server)
    first = [table.look(seat) for seat in range(3)]
    assert [len(snapshot["legal"]) for snapshot in first] == [630] * 3
    for bettor, waiting in [(2, [0, 1]), (0, [1])]:
        table.take(bettor, BETS[bettor])
        assert table.look()["waiting_for"] == waiting
        assert [table.look(seat)["prompt"] for seat in waiting] == [first[seat]["prompt"] for seat in waiting]


def test_an_early_bet_is_shown_to_its_owner_alone_and_cannot_be_changed(server):
    table = Table(server)
    before = table.look(2)
    after = table.take(2, BETS[2])
    assert (after["view"]["bets"], after["prompt"], after["legal"]) == ([None, None, crews(BETS[2])], None, [])
    assert after["version"] > before["version"]
    for other in (0, 1, None):
        view = table.look(other)["view"]
        assert (view["bets"], view["has_bet"]) == ([None] * 3, [False, False, True])
    assert refused(table.send(2, BETS[0], before["prompt"]))[0] == 409


def test_an_early_step_must_be_a_bet(server):
    table = Table(server)
    assert refused(table.send(2, "move red"))[0] == 422
    assert table.look()["version"] == 0


def test_early_bets_survive_a_restart_and_become_steps_in_seat_order(server):
    table = Table(server)
    prompt = table.look(0)["prompt"]
    table.take(2, BETS[2])
    before = table.take(1, BETS[1])
    server.kill()
    server.start()
    assert table.look(1) == before
    body(table.send(0, BETS[0], prompt))
    table.finish()
    assert body(table.record())["steps"][:3] == BETS


def test_bets_that_arrive_together_all_count_and_the_race_starts(server):
    for _ in range(5):
        table = Table(server)
        sends = [partial(table.send, seat, BETS[seat], table.look(seat)["prompt"]) for seat in range(3)]
        with table.follow() as socket:
            assert [answer.status_code for answer in at_once(*sends)] == [200] * 3
            while receive(socket)["view"]["phase"] != "taking":
                pass
        assert [table.look(seat)["view"]["bets"][seat] for seat in range(3)] == [crews(bet) for bet in BETS]


def test_a_person_can_bet_before_a_bot_who_waits_for_another_person(server):
    table = Table(server, seats=[PERSON, BOT, PERSON])
    table.take(2, BETS[2])
    table.take(0, BETS[0])
    with table.follow(2) as socket:
        while (view := receive(socket)["view"])["phase"] == "betting":
            pass
    assert (view["has_bet"], view["bets"]) == ([True] * 3, [None, None, crews(BETS[2])])
