"""A group that lasts from one game to the next."""

from functools import partial

import pytest

from tests.server.client import BOT, OPEN, PERSON, Table, at_once, body, coded, eventually, http, receive_until
from tests.server.company import Evening, Person


@pytest.fixture
def evening(server):
    """After its first game."""
    evening = Evening(server)
    evening.table.finish()
    return evening


def test_the_next_game_starts_once_everyone_has_agreed_and_only_once(site):
    evening = Evening(site[0])
    anna, ben, cem = evening.people
    assert coded(evening.agree(anna))[:2] == (409, "game_on")
    with evening.follow(cem.at(site[1])) as socket:
        evening.table.finish()
        plan = receive_until(socket, lambda news: "group" in news and news["group"]["games"][0]["is_over"])["group"][
            "next"
        ]
        for person, agrees in [(anna, True), (cem, True), (cem, False)]:
            assert len(body(evening.agree(person, agrees=agrees))["games"]) == 1
        assert evening.group()["next"]["agreed"] == [evening.member("Anna")]
        assert [each.get("me/tables")["groups"][0]["awaits_you"] for each in (anna, ben)] == [False, True]
        yes = [
            partial(each.at(way).ask, "PUT", f"{evening.path}/next/agreement", next=plan["id"])
            for each in (ben, cem)
            for way in site
        ]
        assert {answer.status_code for answer in at_once(*yes)} <= {200, 409}
        receive_until(socket, lambda news: "group" in news and len(news["group"]["games"]) == 2)
    assert len(evening.group()["games"]) == 2
    table = evening.latest_table(*evening.people)
    assert (table.look()["games"], table.look()["wins"]) == (1, evening.table.look()["wins"])
    assert table.finish()


def test_people_bots_the_game_and_the_seats_change_and_wins_follow_each_person(evening):
    anna, ben, cem = evening.people
    dora = evening.let_in("Dora")
    assert evening.seated_next() == ["Anna", "Ben", "Cem", "Dora"]
    body(evening.agree(anna))
    seats = [{"member": evening.member(name)} for name in ("Dora", "Cem", "Anna")] + [{"bot": "random"}]
    planned = body(evening.plan(ben, game="uitbrekers", options={"path_length": 8}, seats=seats, takebacks=False))
    assert planned["next"]["agreed"] == []
    for person in (dora, cem, anna):
        body(evening.agree(person))
    table = evening.latest_table(dora, cem, anna)
    assert [seat["name"] for seat in table.look()["seats"]] == ["Dora", "Cem", "Anna", "Bot 1"]
    first = evening.table.look()["wins"]
    assert (table.look()["wins"], table.look()["takebacks"]) == ([0, first[2], first[0], 0], False)
    table.finish()

    group = evening.group(ben)
    assert [(game["game"], game["yours"]) for game in group["games"]] == [("uitbrekers", []), ("help", [1])]
    for member in group["members"]:
        games = [game for game in group["games"] if member["name"] in game["names"]]
        assert member["played"] == {game["game"]: 1 for game in games}
        assert member["wins"] == {
            game["game"]: 1 for game in games if game["names"].index(member["name"]) in game["winners"]
        }
    assert evening.seated_next() == ["Dora", "Cem", "Anna", "random"]


def test_nobody_agrees_to_a_game_that_they_have_not_seen_and_no_change_undoes_another(evening):
    anna, ben, _ = evening.people
    seen = evening.group()["next"]["id"]
    body(evening.plan(ben, hints=True))
    assert coded(evening.agree(anna, next=seen))[:2] == (409, "plan_changed")
    assert coded(evening.plan(anna, turn_seconds=60, instead_of=seen))[:2] == (409, "plan_changed")
    assert evening.plan(ben, hints=True, instead_of=seen).is_success  # sent again


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"seats": [BOT, BOT]}, "bad_value"),
        ({"seats": [BOT, BOT, {"member": "nobody"}]}, "no_such_member"),
        ({"seats": [BOT, BOT, {}]}, "no_such_member"),
        ({"seats": [BOT, BOT, {"bot": "sly"}]}, "unknown_bot"),
        ({"game": "chess"}, "unknown_game"),
    ],
)
def test_a_game_that_cannot_be_played_is_not_planned(evening, change, code):
    assert coded(evening.plan(evening.people[0], **change))[:2] == (422, code)


def test_whoever_has_left_is_not_seated_again(server):
    evening = Evening(server)
    assert evening.table.ask(1, "POST", "leave").is_success
    evening.table.finish()
    assert evening.seated_next() == ["Anna", "casual", "Cem"]
    assert next(each for each in evening.group()["members"] if each["name"] == "Ben")["wins"] == {}
    rematch = evening.table.at(server.url, body(evening.table.ask(0, "POST", "rematch"))["id"])
    assert [seat["name"] for seat in rematch.look()["seats"]] == ["Anna", "Bot 1", "Cem"]


def test_a_host_drops_a_member_who_then_hears_no_more_and_cannot_use_the_old_link(evening):
    anna, ben, cem = evening.people
    key, member = evening.group()["key"], f"{evening.path}/members/{evening.member('Ben')}"
    assert [coded(cem.ask(*request))[1] for request in [("DELETE", member), ("POST", f"{evening.path}/key")]] == [
        "host_only"
    ] * 2
    with evening.follow(ben) as socket:
        receive_until(socket, lambda news: "group" in news)
        assert anna.ask("DELETE", member).is_success
        assert receive_until(socket, lambda news: "code" in news)["code"] == "not_a_member"
    assert anna.ask("POST", f"{evening.path}/talk", text="He has gone").is_success
    assert body(evening.table.ask(1, "GET", "talk"))["talk"] == []
    assert coded(evening.table.ask(1, "POST", "rematch"))[1] == "not_a_member"
    assert body(anna.ask("POST", f"{evening.path}/key"))["key"] != key
    assert coded(ben.ask("POST", f"{evening.path}/members", key=key, name="Ben"))[1] == "wrong_link"
    assert body(evening.table.ask(None, "POST", "preview", invite=evening.table.opened["invite"]))["group"] is None
    assert evening.seated_next() == ["Anna", "casual", "Cem"]


def test_the_first_invite_serves_next_week_too(evening):
    preview = body(evening.table.ask(None, "POST", "preview", invite=evening.table.opened["invite"]))
    assert preview["state"] == "finished"
    path, key = f"groups/{preview['group']['id']}", preview["group"]["key"]
    shown = body(http.post(f"{evening.server.url}/api/{path}/preview", json={"key": key}))
    assert shown == {"names": ["Anna", "Ben", "Cem"], "is_full": False, "is_playing": False}
    dora = Person(evening.server, "Dora")
    assert coded(dora.ask("GET", path))[1] == "not_a_member"
    joined = [body(dora.ask("POST", f"{path}/members", key=key, name="Dora")) for _ in range(2)]
    assert [len(group["members"]) for group in joined] == [4, 4]


def test_a_latecomer_takes_a_bots_seat_at_the_next_game_and_a_player_cannot_be_dropped_from_this_one(server):
    evening = Evening(server, names=("Anna", "Ben"), bots=[BOT])
    evening.let_in("Cem")
    assert coded(evening.people[0].ask("DELETE", f"{evening.path}/members/{evening.member('Ben')}"))[1] == "game_on"
    evening.table.finish()
    assert evening.seated_next() == ["Anna", "Ben", "Cem"]


def test_people_at_one_device_agree_together_and_a_seats_token_serves_in_its_group(server):
    anna = Person(server)
    table = Table(server, "help", [PERSON, {"name": "East"}, OPEN], by=anna)
    table.join("Program")
    table.finish()
    group = body(table.ask(2, "GET", "group"))
    for seat, games in [(0, 1), (2, 2)]:
        answer = table.ask(seat, "PUT", f"../../groups/{group['id']}/next/agreement", next=group["next"]["id"])
        assert len(body(answer)["games"]) == games
    assert table.at(server.url, body(answer)["games"][0]["id"]).look(2)["seat"] == 2


def test_a_rematch_that_retention_has_removed_is_opened_anew(own_server):
    table = Table(own_server, "help")
    table.finish()
    first = body(table.ask(0, "POST", "rematch"))["id"]
    own_server.sql("UPDATE tables SET changed_at = datetime('now', '-200 days')")
    own_server.restart()
    eventually(lambda: own_server.sql("SELECT count(*) FROM tables") == [(1,)])
    second = body(table.ask(1, "POST", "rematch"))["id"]
    assert (second != first, table.at(own_server.url, second).look(0)["is_over"]) == (True, False)


@pytest.mark.parametrize("group", ["none", "%00"])
def test_a_group_that_does_not_exist(site, group):
    assert coded(Person(site[0]).ask("GET", f"groups/{group}"))[:2] == (404, "no_such_group")
