"""A player is one person, on whichever devices and tabs they use."""

import asyncio
from functools import partial
from itertools import count

import pytest

from spieltisch.server.storage.schema import metadata
from tests.server.client import BETS, OPEN, PERSON, Table, at_once, body, coded, http, receive, receive_until
from tests.server.people import Evening, Person


def all_rows(server):
    with server.store() as store, store.engine.connect() as connection:
        return str([connection.execute(table.select()).all() for table in metadata.sorted_tables])


def follow_link(browser, owner):
    """Opens the owner's private link in a browser that is somebody already."""
    return browser.ask("POST", "devices", link=body(owner.ask("POST", "me/link"))["link"])


def remove(owner, device):
    assert owner.ask("DELETE", f"me/devices/{device.get('me')['this_device']}").is_success


def seat_link(table, device, seat):
    holder = Person(device, token=f"{device.token}.{seat}")
    return body(holder.ask("POST", f"tables/{table.opened['id']}/seats/{seat}/token"))["token"]


# Removing a device


def test_a_removed_device_loses_the_seat_link_that_it_made_and_the_private_link(site):
    anna = Person(site[0])
    table, link = Table(site[0], "help", by=anna), body(anna.ask("POST", "me/link"))["link"]
    phone = anna.at(site[1]).further_device(link)
    leak = table.at(site[1].url)
    leak.tokens = {1: seat_link(table, phone, 1), 2: seat_link(table, anna, 2)}
    with leak.follow(1) as socket:
        assert receive(socket)["view"]["hands"][1]
        remove(anna, phone)
        assert receive_until(socket, lambda message: "code" in message)["code"] == "wrong_token"
    assert coded(http.get(leak.url, headers=leak.headers(1)))[:2] == (403, "wrong_token")
    assert coded(http.post(f"{site[1].url}/api/devices", json={"link": link}))[:2] == (403, "wrong_link")
    assert body(Person(site[1], "Thief").ask("POST", "me/seats", tokens=[leak.tokens[1]])) == {"adopted": []}
    assert (leak.look(2)["seat"], table.look(1)["seat"]) == (2, 1)  # another device's link goes on working


def test_a_removed_device_loses_a_seats_token_that_it_has_brought(server):
    anna, table = Person(server), Table(server)
    phone = anna.further_device()
    body(phone.ask("POST", "me/seats", tokens=[table.tokens[0]]))
    remove(anna, phone)
    assert coded(table.send(0, BETS[0], "step-0"))[1] == "wrong_token"
    assert anna.listed()[table.opened["id"]]["yours"] == [0]


# Merging


@pytest.fixture
def two_browsers(site):
    """Zebedee has played with Fay on his tablet, and is someone else on his laptop."""
    evening = Evening(site[0], ("Fay", "Zebedee"), "uitbrekers")
    assert evening.table.ask(1, "POST", "talk", text="Zebedee says hello").is_success
    return evening, Person(site[1], "Zeb"), evening.people[1]


def test_a_private_link_merges_the_two_people_with_their_tables_devices_talk_and_mutes(two_browsers, site):
    evening, laptop, tablet = two_browsers
    fay, watch, own = evening.people[0], tablet.further_device(), Table(site[1], by=laptop)
    old_link = body(tablet.ask("POST", "me/link"))["link"]
    assert fay.ask("PUT", f"me/muted/{tablet.get('me')['id']}").is_success
    assert tablet.ask("PUT", "me/muted/someone").is_success
    for _ in range(2):
        assert body(follow_link(tablet, laptop)) == {"token": tablet.token}

    me = laptop.get("me")
    assert (me["name"], len(me["devices"]), me["muted"]) == ("Zeb", 3, ["someone"])
    for device in (laptop, tablet, watch):
        assert device.listed().keys() == {own.opened["id"], evening.table.opened["id"]}
    assert laptop.get(f"tables/{evening.table.opened['id']}")["seat"] == 1
    (line,) = body(evening.table.ask(0, "GET", "talk"))["talk"]
    assert [line["speaker"]] == [me["id"]] == fay.get("me")["muted"]
    assert coded(http.post(f"{site[0].url}/api/devices", json={"link": old_link}))[1] == "wrong_link"


def test_a_merged_browser_that_is_removed_loses_its_earlier_tables_too(two_browsers):
    evening, laptop, tablet = two_browsers
    body(follow_link(tablet, laptop))
    with evening.table.follow(1) as socket:
        receive(socket)
        remove(laptop, tablet)
        assert receive_until(socket, lambda message: "code" in message)["code"] == "device_revoked"
    assert coded(evening.table.send(1, BETS[1], "step-1"))[1] == "device_revoked"
    assert laptop.listed()[evening.table.opened["id"]]["yours"] == [1]


@pytest.mark.parametrize("way", ["link", "stored token"])
def test_deleting_a_merged_person_leaves_no_name_or_line_and_no_friend_waiting(two_browsers, site, way):
    evening, laptop, tablet = two_browsers
    merged = follow_link(tablet, laptop) if way == "link" else laptop.ask("POST", "me/merge", token=tablet.token)
    assert merged.is_success
    assert laptop.ask("DELETE", "me").is_success
    assert "Zeb" not in all_rows(site[0])
    assert evening.table.play_along(0)[-1]["is_over"]


def test_a_merge_that_would_give_too_many_devices_changes_nothing(server):
    anna, ben = Person(server), Person(server, "Ben")
    for person in [anna, ben] * 10:
        person.further_device()
    assert coded(follow_link(ben, anna))[:2] == (429, "too_many_devices")
    assert [len(person.get("me")["devices"]) for person in (anna, ben)] == [11, 11]


def test_a_merge_leaves_one_member_of_two_who_have_joined_a_group_under_one_name(server):
    evening = Evening(server)
    phone, laptop = evening.let_in("Dora"), evening.let_in("Dora")
    body(follow_link(phone, laptop))
    assert evening.seated_next() == ["Anna", "Ben", "Cem", "Dora"]


# Deleting


def interrupted(server, request, interruption, nth):
    """Sends the request, and runs the interruption before its nth write. Returns whether it has made so many."""
    database, writes, happened = server.services.database, count(), []
    commit = database.commit

    async def interruptible(*arguments, **named):
        if next(writes) == nth:
            happened.append(await asyncio.to_thread(interruption))
        return await commit(*arguments, **named)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(database, "commit", interruptible)
        request()
    return bool(happened)


class Leaver:
    """Someone who deletes their data on a laptop, while their phone does something else."""

    def __init__(self, site):
        self.evening = Evening(site[0], ("Fay", "Zebedee"), "uitbrekers")
        self.laptop = self.evening.people[1]
        self.phone = self.laptop.further_device().at(site[1])
        self.lobby = Table(site[0], seats=[PERSON, OPEN, OPEN])
        self.group = body(self.lobby.ask(0, "GET", "group"))

    def delete(self):
        assert self.laptop.ask("DELETE", "me").status_code == 204

    def act(self, what):
        lobby, group = f"tables/{self.lobby.opened['id']}", f"groups/{self.group['id']}"
        path, message = {
            "joins a table": (f"{lobby}/join", {"invite": self.lobby.opened["invite"], "name": "Zebedee"}),
            "joins a group": (f"{group}/members", {"key": self.group["key"], "name": "Zebedee"}),
            "opens a table": ("tables", {"game": "uitbrekers", "seats": [{"name": "Zebedee"}, OPEN]}),
            "talks": (f"{self.evening.path}/talk", {"text": "Zebedee was here"}),
            "talks as a spectator": (f"{lobby}/talk", {"text": "Zebedee watches"}),
        }[what]
        assert self.phone.ask("POST", path, **message).status_code in (200, 204, 403)

    def check_that_nothing_is_left(self, site):
        assert "Zebedee" not in all_rows(site[0])
        assert [seat["open"] for seat in self.lobby.look()["seats"]] == [False, True, True]


ACTS = ["joins a table", "joins a group", "opens a table", "talks", "talks as a spectator"]


@pytest.mark.parametrize("what", ACTS)
def test_a_deletion_takes_along_what_another_device_does_between_its_writes(site, what):
    for nth in count():
        leaver = Leaver(site)
        if not interrupted(site[0], leaver.delete, partial(leaver.act, what), nth):
            break
        leaver.check_that_nothing_is_left(site)
    assert nth >= 3


def test_a_request_that_began_before_a_deletion_stores_nothing_after_it(site):
    for what in ACTS:
        leaver = Leaver(site)
        assert interrupted(site[1], partial(leaver.act, what), leaver.delete, 0)
        leaver.check_that_nothing_is_left(site)


def test_a_deletion_wins_against_requests_that_are_sent_at_the_same_moment(site):
    for _ in range(3):
        leaver = Leaver(site)
        at_once(leaver.delete, *[partial(leaver.act, what) for what in ACTS])
        leaver.check_that_nothing_is_left(site)


# A seat that moves


def test_a_seat_that_moves_to_its_owners_phone_leaves_the_shared_one(site):
    shared, hana = Person(site[0], "Shared"), Person(site[1], "Hana")
    table = Table(site[0], "help", [{"name": "Oma"}, {"name": "Hana"}, {"name": "Opa"}], by=shared)
    assert table.ask(1, "POST", "talk", text="Hana says hello").is_success
    table_id, token = table.opened["id"], seat_link(table, shared, 1)
    with table.follow(1) as socket:
        hand = receive(socket)["view"]["hands"][1]
        assert body(hana.ask("POST", "me/seats", tokens=[token])) == {"adopted": [token]}
        assert receive_until(socket, lambda message: "code" in message)["code"] == "wrong_token"
    assert hana.get(f"tables/{table_id}")["view"]["hands"][1] == hand
    assert [each.listed()[table_id]["yours"] for each in (shared, hana)] == [[0, 2], [1]]

    proposal = body(table.ask(0, "POST", "abandon"))["proposal"]
    for old_way in (table.tokens[1], token):
        table.tokens[1] = old_way
        refusals = [
            http.get(table.url, headers=table.headers(1)),
            table.ask(1, "PUT", f"proposals/{proposal['version']}", agrees=True),
            table.ask(1, "POST", "leave"),
        ]
        assert [coded(each)[:2] for each in refusals] == [(403, "wrong_token")] * 3

    assert shared.ask("DELETE", "me").is_success
    assert [seat["name"] for seat in table.look()["seats"]] == ["Player 1", "Hana", "Player 3"]
    assert [line["text"] for line in hana.get(f"tables/{table_id}/talk")["talk"]] == ["Hana says hello"]


def test_the_shared_phone_no_longer_agrees_to_the_next_game_for_someone_who_has_moved(server):
    shared, hana = Person(server, "Shared"), Person(server, "Hana")
    table = Table(server, "help", [{"name": "Oma"}, {"name": "Hana"}, {"name": "Opa"}], by=shared)
    table.finish()
    body(hana.ask("POST", "me/seats", tokens=[seat_link(table, shared, 1)]))
    assert body(table.ask(0, "POST", "rematch")) == {"id": None, "waiting_for": ["Hana"]}
    following = body(hana.ask("POST", f"tables/{table.opened['id']}/rematch"))["id"]
    assert [each.listed()[following]["yours"] for each in (shared, hana)] == [[0, 2], [1]]


# A second tab


def test_two_tabs_that_open_a_groups_link_make_one_member(site):
    evening, dora = Evening(site[0]), Person(site[0], "Dora")
    wanted = {"key": evening.group()["key"], "unless_member": True}
    tabs = [
        partial(dora.at(server).ask, "POST", f"{evening.path}/members", **wanted, name=name)
        for server, name in zip(site, ("Dora", "Dorothea"), strict=True)
    ]
    assert [len(body(answer)["members"]) for answer in at_once(*tabs)] == [4, 4]


def test_a_line_for_the_spectators_never_reaches_the_players(site):
    table, vera = Table(site[0], seats=[PERSON, OPEN]), Person(site[0], "Vera")
    say = partial(vera.at(site[1]).ask, "POST", f"tables/{table.opened['id']}/talk", to="spectators")
    assert say(text="Before").is_success
    vera.join(table)
    assert coded(say(text="He has bet on red")) == (409, "wrong_audience", {"to": "players"})
    assert body(table.ask(0, "GET", "talk"))["talk"] == []
