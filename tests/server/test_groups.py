"""A group that lasts from one game to the next."""

from functools import partial

import pytest

from tests.server.client import BOT, OPEN, PERSON, Table, at_once, body, coded, http, receive_until
from tests.server.people import Evening, Person
from tests.support.waiting import eventually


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
    assert [seat["name"] for seat in table.look()["seats"]] == ["Dora", "Cem", "Anna", "Wobble"]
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
    rematch = evening.table.at(server.url, evening.table.rematch(0, 2))
    assert [seat["name"] for seat in rematch.look()["seats"]] == ["Anna", "Rusty", "Cem"]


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


def test_a_rematch_that_retention_has_removed_is_opened_anew(server):
    table = Table(server, "help")
    table.finish()
    first = table.rematch()
    server.sql("UPDATE tables SET changed_at = datetime('now', '-200 days')")
    server.restart("--retention-days=180")
    eventually(lambda: server.sql("SELECT count(*) FROM tables") == [(1,)])
    second = table.rematch()
    assert (second != first, table.at(server.url, second).look(0)["is_over"]) == (True, False)


@pytest.mark.parametrize("group", ["none", "%00"])
def test_a_group_that_does_not_exist(site, group):
    assert coded(Person(site[0]).ask("GET", f"groups/{group}"))[:2] == (404, "no_such_group")


@pytest.mark.parametrize("way", ["leave", "erase"])
def test_agreement_is_void_once_a_bot_has_taken_someones_place(evening, way):
    anna, ben, cem = evening.people
    for person in (anna, cem):
        body(evening.agree(person))
    assert (evening.table.ask(1, "POST", "leave") if way == "leave" else ben.ask("DELETE", "me")).is_success
    assert (evening.seated_next(), evening.group()["next"]["agreed"]) == (["Anna", "casual", "Cem"], [])


def test_leaving_an_older_table_voids_no_agreement(evening):
    evening.table.at(evening.server.url, evening.table.rematch()).finish()
    agreed = body(evening.agree(evening.people[0]))["next"]
    assert evening.table.ask(1, "POST", "leave").is_success
    assert evening.group()["next"] == agreed


def test_latecomers_get_the_free_seats_in_the_order_of_their_coming(evening):
    for name in ("Zoe", "Yusuf", "Dora"):
        evening.let_in(name)
    assert evening.seated_next() == ["Anna", "Ben", "Cem", "Zoe", "Yusuf"]


def test_a_token_that_can_lead_to_one_seat_only_is_one_member(evening):
    program = Person(evening.server, token="p" * 22)
    for name in ("Program", "Its twin"):
        body(program.ask("POST", f"{evening.path}/members", key=evening.group()["key"], name=name))
    assert evening.seated_next() == ["Anna", "Ben", "Cem", "Program"]


def test_a_game_from_a_record_stays_out_of_the_tally_and_the_latest_terms_go_on(server):
    first = Table(server, "help")
    first.finish()
    evening = Evening(server, names=["Anna"], bots=[BOT] * 2, terms={"steps": body(first.record())["steps"][:-1]})
    anna, table = evening.people[0], evening.table
    for seconds in (60, 600):
        table.finish()
        body(evening.plan(anna, turn_seconds=seconds))
        body(evening.agree(anna))
        table = evening.latest_table(anna)
    group = evening.group()
    assert ([game["counts"] for game in group["games"]][1:], group["next"]["turn_seconds"]) == ([True, False], 600)


def test_a_newcomer_takes_the_place_of_the_bot_that_has_come_for_someone_who_left(server):
    evening = Evening(server, game="uitbrekers")
    evening.table.finish()
    assert evening.people[1].ask("DELETE", f"{evening.path}/members/{evening.member('Ben')}").status_code == 204
    evening.let_in("Dana")
    assert evening.seated_next() == ["Anna", "Dana", "Cem"]


def first_lobby(server):
    anna = Person(server)
    table = Table(server, "help", [{"name": "Anna"}, OPEN, OPEN], by=anna)
    return anna, table, body(table.ask(0, "GET", "group"))


@pytest.mark.parametrize("token", [None, "p" * 22], ids=["device", "own token"])
@pytest.mark.parametrize("name", ["Ben", "Benjamin"])
def test_whoever_comes_by_the_key_and_then_by_the_invite_is_one_member(site, token, name):
    _, table, group = first_lobby(site[0])
    ben = Person(site[1], "Ben", token)
    body(ben.ask("POST", f"groups/{group['id']}/members", key=group["key"], name=name))
    body(table.join("Ben", token=token)) if token else ben.join(table)
    group = ben.get(f"groups/{group['id']}")
    assert [member["name"] for member in group["members"]] == ["Anna", "Ben"]
    assert sum(bool(seat["member"]) for seat in group["next"]["seats"]) == 2


def test_of_two_who_share_a_device_the_one_who_sits_down_leaves_the_other_a_member(server):
    anna, table, group = first_lobby(server)
    ben = Person(server, "Ben")
    for name in ("Dana", "Ben"):
        body(ben.ask("POST", f"groups/{group['id']}/members", key=group["key"], name=name))
    ben.join(table)
    assert [member["name"] for member in anna.get(f"groups/{group['id']}")["members"]] == ["Anna", "Ben", "Dana"]


def test_every_member_has_an_invite_to_the_lobby_which_ends_with_the_key(server):
    anna, table, group = first_lobby(server)
    body(table.join("Ben", invite=group["invite"]))
    renewed = body(anna.ask("POST", f"groups/{group['id']}/key"))
    assert coded(table.join("Cem", invite=group["invite"]))[1] == "wrong_invite"
    body(table.join("Cem", invite=renewed["invite"]))
    assert body(table.ask(None, "POST", "preview", invite=renewed["invite"]))["group"]["key"] == renewed["key"]
    assert body(table.ask(0, "GET", "group"))["invite"] is None


def test_a_stand_ins_win_stays_with_whoever_leaves_only_after_the_end(server):
    evening = Evening(server)
    for seat in range(3):
        assert evening.table.ask(seat, "PUT", f"seats/{seat}/stand-in").is_success
    evening.table.finish()
    members = evening.group()["members"]
    assert any(member["wins"] for member in members)
    for seat in range(3):
        assert evening.table.ask(seat, "POST", "leave").is_success
    assert evening.group()["members"] == members


@pytest.mark.parametrize("seats", [[BOT, BOT], [OPEN, OPEN]], ids=["game", "lobby"])
def test_a_group_outlasts_its_only_player_and_goes_with_its_last_member(site, seats):
    anna, ben = Person(site[0]), Person(site[1], "Ben")
    table = Table(site[0], "help", [{"name": "Anna"}, *seats], by=anna)
    group = body(table.ask(0, "GET", "group"))
    path = f"groups/{group['id']}"
    body(ben.ask("POST", f"{path}/members", key=group["key"], name="Ben"))
    assert anna.ask("DELETE", "me").is_success
    assert "Anna" not in str(ben.get(path))
    started = body(ben.ask("PUT", f"{path}/next/agreement", next=ben.get(path)["next"]["id"]))
    assert [seat["bot"] or seat["name"] for seat in started["games"][0]["seats"]] == ["Ben", "casual", "casual"]
    assert ben.ask("DELETE", "me").is_success
    assert coded(http.get(table.url))[1] == "no_such_table"
    assert coded(Person(site[0]).ask("GET", path))[1] == "no_such_group"


def test_spectators_learn_of_the_next_game(site):
    evening = Evening(site[0])
    evening.table.finish()
    with evening.table.at(site[1].url).follow() as socket:
        for person in evening.people:
            body(evening.agree(person))
        assert receive_until(socket, lambda shown: shown["rematch"])["rematch"] == evening.group()["games"][0]["id"]


def test_a_rematch_is_only_the_callers_agreement_and_starts_nobodys_clock(server):
    evening = Evening(server, terms={"turn_seconds": 600})
    table = evening.table
    table.finish()
    for _ in range(2):
        assert body(table.ask(0, "POST", "rematch")) == {"id": None, "waiting_for": ["Ben", "Cem"]}
    assert (len(evening.group()["games"]), table.look()["rematch"]) == (1, None)
    body(evening.agree(evening.people[1]))
    started = body(table.ask(2, "POST", "rematch"))
    assert started == body(table.ask(0, "POST", "rematch")) == {"id": table.look()["rematch"], "waiting_for": []}
    assert evening.latest_table(*evening.people).look()["deadline"]


def test_a_rematch_agrees_to_no_other_game(evening):
    body(evening.plan(evening.people[1], turn_seconds=10))
    assert coded(evening.table.ask(0, "POST", "rematch"))[:2] == (409, "plan_changed")
    assert evening.group()["next"]["agreed"] == []


def test_neither_the_table_nor_the_group_gives_a_leaver_the_win_of_their_bot(server):
    for _ in range(20):
        evening = Evening(server)
        for seat in (1, 2):
            assert evening.table.ask(seat, "POST", "leave").is_success
        result = evening.table.play_along(0)[-1]
        if result["winners"] != [0]:
            break
    wins = [int(0 in result["winners"]), 0, 0]
    assert (result["winners"] != [0], result["wins"]) == (True, wins)
    assert [member["wins"].get("help", 0) for member in evening.group()["members"]] == wins


def test_a_host_sets_aside_a_game_that_blocks_the_group_and_its_player_can_still_finish_it(site):
    evening = Evening(site[0])
    anna, ben, cem = evening.people
    evening.table.finish()
    everyone = evening.group()["next"]["seats"]
    body(evening.plan(ben, seats=[{"member": evening.member("Ben")}, BOT, BOT]))
    body(evening.agree(ben))
    solo = evening.latest_table(ben)
    shelf = f"{evening.path}/games/{solo.look()['id']}/shelved"
    assert coded(evening.plan(anna, seats=everyone))[:2] == (409, "game_on")
    assert coded(cem.ask("PUT", shelf))[:2] == (403, "host_only")
    for _ in range(2):
        assert body(anna.at(site[1]).ask("PUT", shelf))["games"][0]["is_shelved"]

    body(evening.plan(anna, seats=everyone))
    for person in evening.people:
        body(evening.agree(person))
    assert solo.play_along(0)[-1]["is_over"]
    assert [game["is_over"] for game in evening.group()["games"]] == [False, True, True]
    assert evening.latest_table(*evening.people).finish()
