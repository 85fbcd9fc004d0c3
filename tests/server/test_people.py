"""A person without an account: devices, links, seats from before, and being forgotten."""

import hashlib
from functools import partial
from uuid import uuid4

import spieltisch as st
from spieltisch.server.storage.schema import metadata, people
from tests.server.client import BETS, BOT, OPEN, PERSON, Table, at_once, body, coded, http, receive, receive_until
from tests.server.people import Evening, Person, follow
from tests.support.waiting import eventually


def test_a_link_brings_every_table_to_another_device(site):
    anna = Person(site[0])
    tables = [Table(site[0], seats=[PERSON, BOT, PERSON], by=anna), Table(site[0], seats=[PERSON, OPEN])]
    anna.join(tables[1])
    phone = anna.at(site[1]).further_device(label="Phone")
    assert {table_id: each["yours"] for table_id, each in phone.listed().items()} == {
        tables[0].opened["id"]: [0, 2],
        tables[1].opened["id"]: [1],
    }
    there = tables[0].at(site[1].url)
    there.tokens = {2: f"{phone.token}.2", 1: f"{phone.token}.1", 0: phone.token}
    assert there.take(2, BETS[2]) == tables[0].look(2)
    assert (there.look(0)["seat"], coded(there.ask(1, "GET", "hint"))[1]) == (0, "wrong_token")
    me = phone.get("me")
    assert [(each["label"], each["id"] == me["this_device"]) for each in me["devices"]] == [
        (None, False),
        ("Phone", True),
    ]


def test_a_revoked_device_loses_its_socket_and_its_seats_everywhere(site):
    anna = Person(site[0])
    table, phone = Table(site[0], by=anna), anna.at(site[1]).further_device()
    there = table.at(site[1].url)
    there.tokens = {0: f"{phone.token}.0"}
    with there.follow(0) as socket:
        receive(socket)
        assert anna.ask("DELETE", f"me/devices/{phone.get('me')['this_device']}").is_success
        assert receive(socket)["code"] == "device_revoked"
    assert coded(there.send(0, BETS[0], "step-0")) == (403, "device_revoked", {"by_its_person": True})
    assert table.take(0, BETS[0])["version"] == 1


def test_nobody_revokes_anothers_device(server):
    anna, ben = Person(server), Person(server, "Ben")
    ben.ask("DELETE", f"me/devices/{anna.get('me')['this_device']}")
    assert len(anna.get("me")["devices"]) == 1


def test_a_link_is_dead_once_it_is_revoked_or_replaced_and_its_devices_stay(server):
    anna = Person(server)
    first, second = (body(anna.ask("POST", "me/link"))["link"] for _ in range(2))
    phone = anna.further_device(second)
    assert (anna.get("me")["has_link"], anna.ask("DELETE", "me/link").status_code) == (True, 204)
    for link in (first, second, ""):
        assert coded(http.post(f"{server.url}/api/devices", json={"link": link}))[:2] == (403, "wrong_link")
    assert phone.get("me")["has_link"] is False


def test_requests_that_are_sent_again_make_one_person_one_device_and_one_seat(server):
    token = "device." + hashlib.sha256(server.url.encode()).hexdigest()
    answers = at_once(*[partial(http.post, f"{server.url}/api/people", json={"token": token})] * 3)
    assert [body(answer) for answer in answers] == [{"token": token}] * 3
    anna, table = Person(server, token=token), Table(server, seats=[PERSON, OPEN, OPEN])
    link = body(anna.ask("POST", "me/link"))["link"]
    phone, _ = (anna.further_device(link, token=f"{token}x") for _ in range(2))
    assert len(anna.get("me")["devices"]) == 2
    assert at_once(partial(anna.join, table), partial(phone.join, table)) == [1, 1]


def test_a_person_has_twenty_devices_at_most(server):
    anna = Person(server)
    link = body(anna.ask("POST", "me/link"))["link"]
    answers = [http.post(f"{server.url}/api/devices", json={"link": link}) for _ in range(20)]
    assert (answers[-2].status_code, coded(answers[-1])) == (200, (429, "too_many_devices", {"most": 20}))


def test_a_seat_is_adopted_by_its_token_which_works_until_its_owner_revokes_it(site):
    table = Table(site[0], "help")
    table.finish()
    rematch = table.at(site[0].url, table.rematch())
    anna, thief, token = Person(site[1]), Person(site[1], "Thief"), table.tokens[0]
    assert body(anna.ask("POST", "me/seats", tokens=[token, "unknown"])) == {"adopted": [token]}
    assert body(thief.ask("POST", "me/seats", tokens=[token])) == {"adopted": []}
    assert ([each["yours"] for each in anna.listed().values()], thief.listed()) == ([[0], [0]], {})
    assert (rematch.look(0)["seat"], anna.get("me")["seat_tokens"]) == (0, 1)

    with rematch.follow(0) as socket:
        receive(socket)
        assert anna.ask("DELETE", "me/seat-tokens").is_success
        assert receive_until(socket, lambda message: "code" in message)["code"] == "wrong_token"
    assert [coded(each.ask(0, "GET", path))[0] for each in (table, rematch) for path in ("hint", "group")] == [403] * 4
    assert anna.get(f"tables/{rematch.look()['id']}")["seat"] == 0
    assert rematch.look(1)["has_started"]


def test_someone_who_shares_a_device_gets_a_token_for_their_seat_alone(server):
    table = Table(server, by=Person(server))
    assert coded(table.ask(0, "POST", "seats/1/token"))[1] == "owner_only"
    table.tokens[1] = body(table.ask(1, "POST", "seats/1/token"))["token"]
    assert (table.look(1)["seat"], "device" in table.tokens[1]) == (1, False)
    assert coded(table.ask(1, "POST", "seats/1/token"))[:2] == (403, "needs_a_person")


def test_the_list_says_whose_turn_it_is_for_how_long_and_who_has_the_seat(server):
    evening = Evening(server, game="uitbrekers", terms={"turn_seconds": 3 * 86_400})
    evening.table.take(0, BETS[0])
    evening.table.ask(2, "PUT", "seats/2/stand-in")
    (listed,) = evening.people[2].listed().values()
    assert (listed["waiting_for"], listed["seats"][2]["stand_in"]) == ([1, 2], "casual")
    assert listed["deadlines"] == [None, evening.table.look()["deadline"], None]
    assert [group["names"] for group in evening.people[1].get("me/tables")["groups"]] == [["Anna", "Ben", "Cem"]]


def test_a_person_is_forgotten_and_the_others_games_stay_whole(site):
    evening = Evening(site[0], names=("Anna", "Zebedee", "Cem"))
    anna, leaver, cem = evening.people
    evening.table.finish()
    record = body(evening.table.record())
    for person in evening.people:
        body(evening.agree(person))
    running, alone = evening.latest_table(anna, cem), Table(site[0], seats=[{"name": "Zebedee"}, BOT], by=leaver)
    lobby = Table(site[0], seats=[PERSON, OPEN, OPEN])
    leaver.join(lobby)
    for person, text in [(leaver, "Zebedee was here"), (anna, "Hello")]:
        assert person.ask("POST", f"{evening.path}/talk", text=text).is_success

    assert leaver.at(site[1]).ask("DELETE", "me").status_code == 204
    eventually(lambda: leaver.ask("GET", "me/tables").status_code == 403)
    assert body(evening.table.record()) == record | {"players": ["Anna", "Player 2", "Cem"]}
    assert (coded(http.get(alone.url))[1], lobby.look()["seats"][1]["open"]) == ("no_such_table", True)
    assert [line["text"] for line in body(running.ask(0, "GET", "talk"))["talk"]] == ["Hello"]
    assert running.look()["left"] == [1]
    running.finish()
    assert st.Record.from_json(body(running.record())).replay().is_over
    assert evening.seated_next() == ["Anna", "casual", "Cem"]
    with site[0].store() as store, store.engine.connect() as connection:
        assert "Zebedee" not in str([connection.execute(table.select()).all() for table in metadata.sorted_tables])


def test_a_devices_token_and_a_link_are_stored_only_as_hashes(server):
    anna = Person(server)
    Table(server, by=anna)
    secrets = [anna.token.removeprefix("device."), body(anna.ask("POST", "me/link"))["link"]]
    stored = b"".join(file.read_bytes() for file in server.database.parent.glob(server.database.name + "*"))
    assert [secret.encode() in stored + server.log.read_bytes() for secret in secrets] == [False, False]


def test_someone_who_has_nothing_here_and_does_not_come_back_is_removed(server):
    idle, player = Person(server, "Idle"), Person(server, "Player")
    Table(server, by=player)
    server.sql("UPDATE people SET created_at = datetime('now', '-200 days')")
    server.sql("UPDATE devices SET seen_at = datetime('now', '-200 days')")
    server.restart()
    eventually(lambda: server.sql("SELECT name FROM people") == [("Player",)])
    assert (coded(idle.ask("GET", "me"))[1], len(player.listed())) == ("device_revoked", 1)


def test_a_person_learns_their_seats_at_one_table_and_that_they_were_removed(server):
    anna, ben = Person(server), Person(server, "Ben")
    table = Table(server, "help", [PERSON, OPEN, PERSON, OPEN], by=anna)
    path = f"me/tables/{table.opened['id']}"
    assert [anna.get(path)["yours"], ben.get(path)] == [[0, 2], {"yours": [], "was_removed": False}]
    table.ask(0, "DELETE", f"seats/{ben.join(table)}")
    assert ben.get(path) == {"yours": [], "was_removed": True}
    assert anna.listed()[table.opened["id"]]["scores"] == table.look()["scores"]


def test_a_request_with_a_secret_opens_one_table_however_often_it_is_sent(site):
    anna = Person(site[0])
    wanted = {"game": "uitbrekers", "seats": [PERSON, OPEN], "secret": "s" * 22}
    sends = [partial(anna.at(server).ask, "POST", "tables", **wanted) for server in (*site, *site)]
    first, *again = map(body, [*at_once(*sends), sends[0]()])
    assert (again, list(anna.listed())) == ([first] * len(sends), [first["id"]])

    others = [Person(site[0]).ask("POST", "tables", **wanted), anna.ask("POST", "tables", **wanted, hints=True)]
    nobodys = [body(http.post(f"{site[0].url}/api/tables", json=wanted)) for _ in range(2)]
    assert nobodys[0] == nobodys[1]
    secrets = [each[part] for each in (first, *map(body, others), nobodys[0]) for part in ("id", "invite")]
    assert len({*secrets, nobodys[0]["tokens"][0]}) == 9


def test_a_broken_table_keeps_no_other_from_being_adopted_revoked_or_erased(server):
    anna, tables = Person(server), [Table(server) for _ in range(3)]
    broken, sound, unadopted = sorted(tables, key=lambda table: table.opened["id"])

    def set_aside(table):
        server.sql(f"UPDATE tables SET is_set_aside = 1 WHERE id = '{table.opened['id']}'")

    body(anna.ask("POST", "me/seats", tokens=[broken.tokens[0]]))
    set_aside(broken)
    set_aside(unadopted)
    adopted = anna.ask("POST", "me/seats", tokens=[sound.tokens[0], unadopted.tokens[0]])
    assert body(adopted)["adopted"] == sorted([sound.tokens[0], unadopted.tokens[0]])
    assert anna.ask("DELETE", "me/seat-tokens").is_success
    assert coded(sound.ask(0, "GET", "hint"))[1] == "wrong_token"
    assert coded(anna.ask("DELETE", "me"))[1] == "table_set_aside"
    assert sound.look()["seats"][0]["name"] == "Player 1"


def test_what_someone_said_under_a_seats_token_is_erased_also_after_they_have_left_the_group(server):
    anna, table = Person(server), Table(server, "help")
    assert table.ask(0, "POST", "talk", text="My number is 12345").is_success
    body(anna.ask("POST", "me/seats", tokens=[table.tokens[0]]))
    table.finish()
    group = body(table.ask(0, "GET", "group"))
    member = next(each["id"] for each in group["members"] if each["yours"])
    assert anna.ask("DELETE", f"groups/{group['id']}/members/{member}").is_success
    assert anna.ask("DELETE", "me").is_success
    assert body(table.ask(1, "GET", "talk"))["talk"] == []


def test_a_token_that_is_sent_to_two_processes_at_once_makes_one_device(site):
    for _ in range(5):
        wanted = {"name": uuid4().hex, "token": f"device.{uuid4().hex}"}
        sends = [partial(http.post, f"{server.url}/api/people", json=wanted) for server in (*site, *site)]
        assert {answer.status_code for answer in at_once(*sends)} == {200}
        with site[0].store() as store, store.engine.connect() as connection:
            assert len(connection.execute(people.select().where(people.c.name == wanted["name"])).all()) == 1


def test_a_persons_socket_tells_of_a_mute_and_ends_with_its_device(site):
    anna = Person(site[0])
    phone = anna.further_device().at(site[1])
    with follow(phone, "me") as socket:
        assert receive(socket) == {"muted": []}
        assert anna.ask("PUT", "me/muted/someone").is_success
        assert receive_until(socket, lambda news: "muted" in news) == {"muted": ["someone"]}
        assert anna.ask("DELETE", f"me/devices/{phone.get('me')['this_device']}").is_success
        assert receive_until(socket, lambda news: "code" in news)["code"] == "device_revoked"
    with follow(Person(site[0], token="p" * 22), "me") as socket:
        assert receive(socket)["code"] == "needs_a_person"
