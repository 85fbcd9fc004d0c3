"""What a person has read, and whom they have muted, holds on all of their devices."""

from tests.server.client import OPEN, Table, body, coded
from tests.server.people import Evening, Person
from tests.server.test_talk import next_talk


def say(table, seat, *ids):
    for line in ids:
        assert table.ask(seat, "POST", "talk", id=line, text=line).status_code == 204


def unread(person):
    listed = person.get("me/tables")
    return [each["unread"] for each in (*listed["tables"], *listed["groups"])]


def test_a_line_read_on_one_device_is_read_on_the_others_and_for_nobody_else(site):
    one, other = site
    evening = Evening(one)
    table, (anna, ben, cem) = evening.table, evening.people
    laptop = anna.further_device().at(other)
    say(table, 1, "first", "second", "third")
    say(table, 0, "own")
    assert [unread(person) for person in (laptop, ben, cem)] == [[3, 3], [1, 1], [4, 4]]
    with evening.follow(laptop) as socket:
        assert next_talk(socket)["read"] is None
        assert table.ask(0, "PUT", "talk/read", line="second").status_code == 204
        assert next_talk(socket) == {"talk": [], "whole": False, "removed": [], "read": "second"}
    for overtaken in ("first", "unknown"):
        assert anna.ask("PUT", f"{evening.path}/talk/read", line=overtaken).status_code == 204
    assert [body(table.ask(seat, "GET", "talk"))["read"] for seat in (0, 1, None)] == ["second", None, None]
    assert [unread(person) for person in (laptop, cem)] == [[1, 1], [4, 4]]


def test_only_a_member_has_unread_lines_and_can_mark_them(server):
    evening, visitor = Evening(server), Person(server, "Vera")
    table, (anna, ben, _) = evening.table, evening.people
    path = f"tables/{table.opened['id']}/talk"
    assert visitor.ask("POST", path, id="aside", text="Among the spectators").is_success
    assert coded(visitor.ask("PUT", f"{path}/read", line="aside"))[1] == "not_a_member"
    table.finish()
    say(table, 0, "hello")
    assert unread(ben) == [1, 1]
    assert anna.ask("DELETE", f"{evening.path}/members/{evening.member('Ben')}").is_success
    assert unread(ben) == [0]


def test_people_who_share_a_device_are_muted_one_by_one(server):
    phone, cem = Person(server), Person(server, "Cem")
    table = Table(server, "help", [{"name": "Anna"}, {"name": "Ben"}, OPEN], by=phone)
    cem.join(table)
    group = body(table.ask(0, "GET", "group"))
    anna, ben, other = (member["id"] for member in group["members"])
    say(table, 0, "annas"), say(table, 1, "bens"), say(table, 2, "cems")
    in_group = f"groups/{group['id']}/talk"
    assert phone.ask("POST", in_group, text="Me again", member=ben).is_success
    assert coded(phone.ask("POST", in_group, text="I am Cem", member=other))[1] == "not_a_member"
    lines = body(table.ask(2, "GET", "talk"))["talk"]
    assert [(line["name"], line["member"]) for line in lines] == [
        ("Anna", anna),
        ("Ben", ben),
        ("Cem", None),
        ("Ben", ben),
    ]

    assert cem.ask("PUT", f"me/muted/{ben}").is_success
    assert unread(cem) == [1, 1]
    assert cem.ask("PUT", f"me/muted/{lines[0]['speaker']}").is_success
    assert unread(cem) == [0, 0]
    assert phone.ask("DELETE", "me").is_success
    assert cem.get("me")["muted"] == []


def test_someone_who_moves_to_their_own_device_takes_their_lines_along_under_any_name(server):
    table, own = Table(server, seats=[{"name": "Anna"}, {"name": "Otter"}], by=Person(server)), Person(server, "Ben")
    say(table, 0, "annas"), say(table, 1, "bens")
    assert table.ask(1, "PATCH", "seats/1", name="Ben").is_success
    body(own.ask("POST", "me/seats", tokens=[body(table.ask(1, "POST", "seats/1/token"))["token"]]))
    assert own.ask("DELETE", "me").is_success
    assert [line["id"] for line in body(table.ask(0, "GET", "talk"))["talk"]] == ["annas"]
