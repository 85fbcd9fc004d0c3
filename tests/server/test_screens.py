"""A screen shows a group's games, and can do nothing else."""

from functools import partial

import pytest

from tests.server.client import BOT, OPEN, PERSON, at_once, body, closing_code, coded, http, receive, receive_until
from tests.server.people import Evening, Person, Screen, follow
from tests.support.server import Server

DAY = 24 * 3600


def attach(evening, code, person=None):
    return (person or evening.people[0]).ask("POST", f"{evening.path}/screens", code=code)


def group_once(socket, holds=bool):
    return receive_until(socket, lambda news: holds(news.get("screen", {}).get("group") or {}))["screen"]["group"]


def other_than(code):
    return f"{(int(code) + 1) % 10**8:08}"


def test_a_screen_opens_a_table_and_follows_its_group_from_game_to_game(site):
    one, other = site
    screen, anna, ben = Screen(one), Person(one), Person(one, "Ben")
    table = screen.open()
    assert table.opened["tokens"] == [None] * 4
    with screen.at(other).follow() as socket:
        lobby = group_once(socket)
        assert (lobby["members"], lobby["games"][0]["id"]) == ([], table.opened["id"])
        table.opened["invite"] = lobby["invite"]
        anna.join(table), ben.join(table)
        members = group_once(socket, lambda group: len(group.get("members", [])) == 2)["members"]
        assert [member["host"] for member in members] == [True, False]
        assert coded(table.ask(1, "POST", "start"))[1] == "host_only"
        assert table.ask(0, "POST", "start").status_code == 204
        table.finish()
        table.rematch(1)
        finished = group_once(socket, lambda group: group and group["next"]["agreed"])
        assert (finished["next"]["agreed"], finished["invite"]) == ([members[1]["id"]], None)
        assert [member["played"] for member in finished["members"]] == [{"help": 1}] * 2
        following = table.rematch(0)
        assert group_once(socket, lambda group: len(group.get("games", [])) == 2)["games"][0]["id"] == following


def test_a_screen_gets_no_secret_no_talk_and_no_say(server):
    evening, screen = Evening(server), Screen(server)
    table, group = evening.table, body(attach(evening, screen.code()))
    table.ask(0, "POST", "talk", text="Between ourselves")
    assert group["key"] not in str(screen.state())
    with table.follow(screen=screen.token, talk=True) as socket:
        messages = [receive(socket), receive(socket)]
    assert table.look() in messages
    assert [message["talk"] for message in messages if "talk" in message] == [[]]

    table.tokens["screen"], asked = screen.token, table.look(table.look()["waiting_for"][0])
    answers = [
        table.send("screen", asked["legal"][0], asked["prompt"]),
        *[table.ask("screen", "GET", path) for path in ("talk", "group", "hint")],
        *[table.ask("screen", "POST", path) for path in ("abandon", "start", "rematch")],
        table.ask("screen", "POST", "talk", text="Hello"),
        *[http.get(f"{server.url}/api/{path}", headers=screen.headers) for path in (evening.path, "me")],
        attach(evening, Screen(server).code(), Person(server, token=screen.token)),
    ]
    assert [answer.status_code for answer in answers] == [403] * len(answers)
    for refused in (table.follow("screen"), follow(screen, evening.path)):
        with refused as socket:
            assert closing_code(socket) == 4403
    named = {"game": "help", "seats": [PERSON, OPEN, OPEN], "screen": screen.token}
    assert coded(http.post(f"{server.url}/api/tables", json=named)) == (422, "bad_field", {"field": "seats"})


def test_phones_know_while_a_screen_shows_their_table_and_any_member_detaches_it(site):
    one, other = site
    evening, screen = Evening(one), Screen(other)
    code, table = screen.code(), evening.table
    with table.follow(screen=screen.token) as too_early:
        assert closing_code(too_early) == 4403
    with screen.follow() as socket, table.follow(0, company=True) as phone:
        assert receive(socket)["screen"]["code"] == code
        [attached] = body(attach(evening, code))["screens"]
        assert receive(socket)["screen"] | {"group": None} == {"code": None, "seconds_left": None, "group": None}
        with table.at(other.url).follow(screen=screen.token) as showing:
            company = receive_until(phone, lambda news: news.get("screens"))
            assert (company["screens"], company["spectators"], company["present"]) == (1, 0, [0])

            strangers = Evening(one)
            assert strangers.people[0].ask("DELETE", f"{strangers.path}/screens/{attached['id']}").is_success
            path = f"{evening.path}/screens/{attached['id']}"
            assert coded(strangers.people[0].ask("DELETE", path))[1] == "not_a_member"
            assert evening.group()["screens"] == [attached]

            assert evening.people[2].ask("DELETE", path).status_code == 204
            assert [closing_code(each) for each in (socket, showing)] == [4403, 4403]
        receive_until(phone, lambda news: news.get("screens") == 0)
    assert evening.group()["screens"] == []


def test_a_code_attaches_once_however_many_groups_type_it_and_may_be_sent_again(site):
    evenings, screen = [Evening(server) for server in site], Screen(site[0])
    code = screen.code()
    answers = at_once(*[partial(attach, evening, code) for evening in evenings])
    assert sorted(answer.status_code for answer in answers) == [200, 403]
    assert [attach(evening, code).status_code for evening in evenings] == [answer.status_code for answer in answers]


def test_a_code_is_renewed_near_its_end_and_expires(server, clock):
    clock.stop()
    evening, screen = Evening(server), Screen(server)
    first = screen.state()
    assert 590 < first["seconds_left"] <= 600
    clock.advance(7 * 60)
    assert screen.code() == first["code"]
    clock.advance(90)
    second = screen.code()
    assert coded(attach(evening, first["code"]))[:2] == (403, "wrong_code")
    clock.advance(600)
    assert coded(attach(evening, second))[:2] == (403, "wrong_code")
    with screen.follow() as socket:
        assert receive(socket)["screen"]["code"] is None


@pytest.mark.parametrize("zero", ["0", "\uff10", "\u0660", "\u06f0", "\u0966"])
def test_a_code_may_be_typed_in_any_scripts_digits(server, zero):
    digits = "".join(chr(ord(zero) + int(digit)) for digit in Screen(server).code())
    assert body(attach(Evening(server), f"\u200f{digits[:4]}\u3000-{digits[4:]} "))["screens"]


def test_one_address_may_try_only_a_few_codes(tmp_path, clock):
    clock.stop()
    with Server(tmp_path, "--limit=screen_codes_per_address=3") as server:
        evening, screen = Evening(server), Screen(server)
        assert [coded(attach(evening, other_than(screen.code())))[1] for _ in range(3)] == ["wrong_code"] * 3
        assert coded(attach(Evening(server), screen.code()))[:2] == (429, "too_many_codes")
        clock.advance(1200)
        body(attach(evening, screen.code()))


def test_a_household_with_many_ipv6_networks_cannot_use_up_the_codes_of_everybody_else(tmp_path, clock):
    clock.stop()
    with Server(tmp_path, "--limit=screen_codes_per_address=2", "--limit=screen_codes_per_hour=4") as server:
        evening, code = Evening(server), Screen(server).code()

        def attach_from(address, code):
            headers = evening.people[0].headers | {"X-Forwarded-For": address}
            return http.post(f"{server.url}/api/{evening.path}/screens", json={"code": code}, headers=headers)

        answers = [attach_from(f"2001:db8:0:{network}00::1", other_than(code)) for network in range(1, 5)]
        assert [answer.status_code for answer in answers] == [403, 403, 429, 429]
        body(attach_from("2001:db8:1::1", code))


@pytest.mark.parametrize("site_flags", [["--limit=screen_codes_per_hour=3"]])
def test_all_processes_share_one_limit_on_codes_that_outlasts_a_restart(site, clock):
    clock.stop()
    evening, screen = Evening(site[0]), Screen(site[0])
    tries = [partial(attach, evening, other_than(screen.code()), evening.people[0].at(server)) for server in site * 3]
    assert sorted(coded(answer)[1] for answer in at_once(*tries)) == ["too_many_codes"] * 3 + ["wrong_code"] * 3
    site[0].restart()
    assert coded(attach(evening, screen.code()))[2] == {"limit": "screen_codes_per_hour", "most": 3}
    clock.advance(1200)
    body(attach(evening, screen.code()))
    clock.jump(-DAY)
    body(attach(evening, Screen(site[0]).code()))


def test_a_group_has_at_most_four_screens(server):
    evening = Evening(server)
    answers = [attach(evening, Screen(server).code()) for _ in range(5)]
    assert len(body(answers[3])["screens"]) == 4
    assert coded(answers[4]) == (409, "too_many_screens", {"most": 4})


def test_a_screens_lobby_waits_while_it_is_empty_and_the_next_guest_hosts(server):
    table = Screen(server).open()
    table.join("Anna")
    assert table.ask(0, "POST", "leave").is_success
    table.join("Ben"), table.join("Cem")
    assert [(seat["name"], seat["host"]) for seat in table.look()["seats"][:2]] == [("Ben", True), ("Cem", False)]


def test_a_lobby_that_nobody_has_joined_goes_when_its_screen_moves_on(site):
    screen, evening = Screen(site[0]), Evening(site[1])
    unused, joined = screen.open(), screen.open()
    joined.join()
    replaced = screen.open()
    with screen.follow() as socket:
        group = body(attach(evening, screen.code()))
        group_once(socket, lambda shown: shown.get("id") == group["id"])
        evening.let_in("Dora")
        group_once(socket, lambda shown: len(shown.get("members", [])) == 4)
    ended = screen.open()
    assert evening.group()["screens"] == []
    assert http.delete(f"{screen.url}/api/screen", headers=screen.headers).status_code == 204
    assert [http.get(table.url).status_code for table in (unused, joined, replaced, ended)] == [404, 200, 404, 404]


def test_a_screen_needs_the_servers_key_to_open_a_table_and_may_send_that_twice(tmp_path):
    with Server(tmp_path, "--key=sesame") as server:
        screen = Screen(server)
        wanted = {"game": "help", "seats": [OPEN, BOT, BOT], "screen": screen.token}
        assert coded(http.post(f"{server.url}/api/tables", json=wanted))[1] == "needs_key"
        assert server.sql("SELECT * FROM screens") == []
        first, again = (screen.open(key="sesame", secret="s" * 22).opened for _ in range(2))
        assert first == again
        assert screen.state()["group"]["games"][0]["id"] == first["id"]


def test_retention_deletes_a_screen_that_has_stopped_waiting_and_one_whose_group_goes(tmp_path, clock):
    with Server(tmp_path, "--retention-days=1") as server:
        Screen(server).code(), Screen(server).open()
        clock.advance_until(lambda: server.sql("SELECT count(*) FROM screens") == [(1,)], 3600)
        assert server.sql("SELECT code FROM screens") == [(None,)]
        clock.advance_until(lambda: not server.sql("SELECT * FROM screens"), DAY / 4)


def test_a_short_address_leads_to_the_screens_page_behind_any_prefix(server):
    assert http.get(f"{server.url}/tv").headers["location"] == "./#/tv"
