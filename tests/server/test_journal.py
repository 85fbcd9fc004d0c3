"""A person's journal gets each of their finished games once, and follows them to their other devices."""

import json
from datetime import timedelta
from functools import partial

from spieltisch.server.storage import finished_rows, people_rows, retention, schema, talk_rows
from tests.server.client import BOT, OPEN, PERSON, Table, at_once, body, coded, http
from tests.server.journals import Journal, note
from tests.server.people import Evening, Person
from tests.server.test_daily import attempt
from tests.support.sample_records import finished
from tests.support.server import Server
from tests.support.waiting import eventually

DAY = 24 * 3600


def alone(server, person, **terms):
    table = Table(server, "help", [PERSON, BOT, BOT], terms, by=person)
    eventually(lambda: len(table.look(0)["legal"]) > 0)
    return table


def stored(server):
    with server.store() as store, store.engine.connect() as connection:
        return connection.scalars(schema.journal.select().with_only_columns(schema.journal.c.value)).all()


def played(table):
    table.finish()
    return table.opened["id"]


def test_a_game_comes_once_when_it_is_over_and_its_luck_no_sooner(site):
    anna = Person(site[0])
    phone, laptop = Journal(anna), Journal(anna.further_device().at(site[1]))
    table = alone(site[0], anna)
    assert (phone.games(), phone.enter(table.opened["id"])) == ({}, None)
    table_id, end = played(table), table.look(0)
    first, second, entered = at_once(phone.games, laptop.games, partial(laptop.enter, table_id))
    assert first == second == {table_id: entered}
    assert {field: entered[field] for field in ("luck", "scores", "winners")} == {
        field: end[field] for field in ("luck", "scores", "winners")
    }
    assert (entered["own"], entered["marks"], entered["steps"]) == ([0], [], body(table.record())["steps"])
    assert phone.exchange()["items"] == []
    assert Journal(Person(site[0], "Ben")).enter(table_id) is None


def test_its_end_is_that_of_the_game_and_not_of_what_came_later(server, clock):
    table = alone(server, anna := Person(server))
    clock.advance(60)
    table_id = played(table)
    clock.advance(DAY)
    table.rematch(0)
    game = Journal(anna).games()[table_id]
    assert (game["finished_at"] - game["opened_at"]) // 60_000 == 1


def test_a_hint_marks_the_askers_game_from_any_device_and_leaves_the_table_as_it_is(site):
    evening = Evening(site[0], ["Anna", "Ben"], "uitbrekers", terms={"hints": True})
    table, seat = evening.table, evening.table.look()["waiting_for"][0]
    before, elsewhere = table.look(seat), evening.people[seat].further_device().at(site[1])
    for _ in range(2):
        elsewhere.get(f"tables/{table.opened['id']}/hint")
    assert table.look(seat) == before
    table_id = played(table)
    marks = [Journal(person).games()[table_id]["marks"] for person in evening.people]
    assert (marks[seat], marks[1 - seat]) == (["hints"], [])


def test_a_game_tells_what_else_keeps_it_from_being_rated(server):
    anna = Person(server)
    taken_back, stood_in, left, untouched = (alone(server, anna) for _ in range(4))
    taken_back.take_first(0)
    eventually(lambda: taken_back.ask(0, "POST", "takeback", version=taken_back.look()["version"]).is_success)
    stood_in.ask(0, "PUT", "seats/0/stand-in", bot="casual")
    left.take_first(0)
    for table in (left, untouched):
        table.ask(0, "POST", "leave")
    record = finished("help")[1]
    seats = [PERSON, *[BOT] * (len(record.players) - 1)]
    taken_up = Table(server, "help", seats, {"steps": record.steps[:-3], "options": record.options}, by=anna)
    expected = {
        played(taken_back): (["takebacks"], None, 0),
        played(stood_in): (["stand_in"], None, 0),
        played(alone(server, anna, luck="mine")): (["brought_luck"], None, 0),
        played(taken_up): ([], None, len(record.steps) - 3),
        left.opened["id"]: ([], "abandoned", 0),
    }
    games = Journal(anna).games()
    assert {key: (game["marks"], game["ending"], game["starts_at"]) for key, game in games.items()} == expected


def test_luck_that_was_given_up_before_the_first_step_is_remembered_since_its_record_shows_it(server, clock):
    anna, day = Person(server), str(clock.now().date())
    for table in (alone(server, anna, luck="a friend's"), attempt(anna, day)):
        body(table.ask(0, "POST", "abandon"))
        game = Journal(anna).enter(table.look()["id"])
        assert (game["ending"], game["luck"]) == ("abandoned", table.look()["luck"])


def test_whoever_has_left_gets_no_result_from_their_bot(server):
    evening = Evening(server, ["Anna", "Ben"], "uitbrekers")
    assert evening.table.ask(1, "POST", "leave").is_success
    del evening.table.tokens[1]
    table_id = played(evening.table)
    stayed, left = (Journal(person).games()[table_id] for person in evening.people)
    assert (stayed["ending"], stayed["winners"]) == (None, evening.table.look()["winners"])
    assert (left["ending"], left["winners"]) == ("abandoned", [])


def test_a_closed_lobby_is_no_game(server):
    anna = Person(server)
    assert Table(server, seats=[PERSON, OPEN], by=anna).ask(0, "POST", "leave").is_success
    assert Journal(anna).games() == {}


def test_changes_reach_the_other_device_and_the_last_one_wins(site):
    anna = Person(site[0])
    phone, laptop = Journal(anna), Journal(anna.further_device().at(site[1]))
    table_id = played(alone(site[0], anna))
    phone.games()
    assert phone.exchange(note("a", tries=1), note("b", tries=1))["items"] == []
    laptop.catch_up()
    laptop.exchange(note("b", tries=2), {"kind": "game", "key": table_id, "value": None})
    assert phone.catch_up() == laptop.catch_up() == Journal(anna).catch_up()
    assert phone.items == {("game", table_id): None, ("puzzle", "a"): {"tries": 1}, ("puzzle", "b"): {"tries": 2}}
    assert phone.enter(table_id) is None


def test_nothing_is_missed_when_two_devices_write_at_once(site):
    anna = Person(site[0])
    journals = [Journal(anna.at(each)) for each in site]

    def write(journal, name):
        for number in range(8):
            journal.exchange(note(f"{name} {number}"), note("shared", by=name, number=number))

    at_once(*(partial(write, journal, name) for name, journal in enumerate(journals)))
    assert journals[0].catch_up() == journals[1].catch_up() == Journal(anna).catch_up()
    assert len(journals[0].items) == 17


def test_a_long_journal_comes_in_pages(server, monkeypatch):
    monkeypatch.setattr("spieltisch.server.api.journal_routes.ENTERED_AT_ONCE", 2)
    anna = Person(server)
    tables = {played(alone(server, anna)) for _ in range(3)}
    assert Journal(anna).exchange()["more"]
    for start in range(0, 1500, 500):
        Journal(anna).exchange(*(note(str(number)) for number in range(start, start + 500)))
    first = (journal := Journal(anna)).exchange()
    assert (len(first["items"]), first["more"], first["total"]) == (1000, True, 1503)
    assert (journal.games().keys(), len(journal.items)) == (tables, 1503)


def test_entering_a_game_and_counting_unread_talk_do_not_grow_with_the_persons_tables(server):
    anna = Person(server)
    table_id, person = played(alone(server, anna)), anna.get("me")["id"]
    group = anna.listed()[table_id]["group"]

    def database_operations():
        counted = []
        with server.store() as store, store.engine.connect() as connection:
            connection.connection.set_progress_handler(lambda: counted.append(1), 1)
            finished_rows.read_game(connection, person, table_id)
            talk_rows.count_unread(connection, person, people_rows.member_ids(connection, person, group))
        return len(counted)

    before, more = database_operations(), 30
    for _ in range(more):
        Table(server, seats=[PERSON, OPEN], by=anna)
    assert database_operations() < before + more


def test_a_merge_joins_two_journals(site):
    anna, other = Person(site[0]), Person(site[1])
    own = Journal(anna)
    entered = played(alone(site[1], other))
    Journal(other).exchange(note("both", by="other"), note("other's"))
    waiting = played(alone(site[1], other))
    own.exchange(note("both", by="anna"))
    body(other.ask("POST", "devices", link=body(anna.ask("POST", "me/link"))["link"]))
    assert own.games().keys() == {entered, waiting}
    assert (own.items["puzzle", "both"], own.items["puzzle", "other's"]) == ({"by": "anna"}, {})
    assert Journal(other).catch_up() == own.items


def test_a_friend_who_deletes_their_data_leaves_no_name_in_it(site):
    evening = Evening(site[0], ["Anna", "Benedikt"], "uitbrekers")
    anna, ben = evening.people
    table_id, journal = played(evening.table), Journal(anna)

    def names(journal):
        return [seat["name"] for seat in journal.games()[table_id]["seats"]]

    assert names(journal) == ["Anna", "Benedikt"]
    journal.exchange({"kind": "game", "key": table_id, "value": journal.games()[table_id]})  # as after an import
    assert ben.at(site[1]).ask("DELETE", "me").is_success
    assert names(journal) == names(Journal(anna)) == ["Anna", "Player 2"]
    assert "Benedikt" not in str(stored(site[0]))


def test_deleting_ones_data_deletes_it_and_tells_the_other_devices_why(site):
    anna = Person(site[0])
    removed, laptop = anna.further_device(), anna.further_device().at(site[1])
    played(alone(site[0], anna))
    Journal(anna).exchange(note("a"))
    anna.ask("DELETE", f"me/devices/{removed.get('me')['this_device']}")
    assert coded(removed.ask("GET", "me")) == (403, "device_revoked", {"by_its_person": True})
    assert anna.ask("DELETE", "me").is_success
    assert stored(site[0]) == []
    eventually(lambda: laptop.ask("GET", "me").status_code == 403)
    assert coded(laptop.ask("GET", "me")) == (403, "device_revoked", {"by_its_person": True})
    assert coded(Person(site[0], token="device.unknown").ask("GET", "me")) == (403, "device_revoked", {})


def test_it_is_kept_for_as_long_as_finished_games_are(server, clock):
    Journal(Person(server)).exchange(note("a"))
    before, after = clock.now() - timedelta(days=1), clock.now() + timedelta(days=1)
    with server.store() as store:
        for finished_since, is_kept in [(None, True), (before, True), (after, False)]:
            [*retention.sweep(store.engine, after, None, finished_since)]
            assert bool(stored(server)) == is_kept


def test_a_full_journal_takes_nothing_more_but_can_shrink(tmp_path):
    with Server(tmp_path, "--limit=journal_megabytes=1") as server:
        journal, large = Journal(Person(server)), {"text": "x" * 15_000}
        for start in range(0, 64, 8):
            journal.exchange(*(note(str(number), **large) for number in range(start, start + 8)))
        answer = journal.send(note("a", **large), note("b", **large))
        assert coded(answer) == (429, "journal_full", {"limit": "journal_megabytes", "most": 1})
        assert journal.exchange(note("0") | {"value": None})["total"] == 64
        journal.exchange(note("a", **large))


def test_with_a_key_only_those_who_have_it_or_were_invited_can_store(tmp_path):
    with Server(tmp_path, "--key=sesame") as server:
        stranger = Journal(Person(server))
        assert coded(stranger.send(note("a")))[:2] == (403, "needs_key")
        assert stranger.exchange()["total"] == 0
        assert body(stranger.send(note("a"), key="sesame"))["total"] == 1
        guest = Evening(server, terms={"key": "sesame"}).people[1]
        assert Journal(guest).exchange(note("a"))["total"] == 1


def test_what_is_no_item_is_refused_with_all_that_came_with_it(server):
    anna = Person(server)
    game = Journal(anna).enter(played(alone(server, anna)))
    unfit = [
        *({"kind": "game", "key": game["id"], "value": game | fault} for fault in [{"seats": [1]}, {"own": ["0"]}]),
        {"kind": "game", "key": "another", "value": game},
        {"kind": "game", "key": "a list", "value": []},
        *(note(key) for key in ("", "a\0", "\ud800", "k" * 301)),
        note("a") | {"kind": "No kind"},
        note("a", text="x" * 16_000),
        note("a", number=float("nan")),
        note("a", deep=json.loads("[" * 400 + "]" * 400)),
    ]
    headers = anna.headers | {"Content-Type": "application/json"}
    for item in unfit:
        content = json.dumps({"items": [note("good"), item]})
        assert coded(http.post(f"{server.url}/api/me/journal", content=content, headers=headers))[0] == 422, item
    assert [*Journal(anna).catch_up()] == [("game", game["id"])]


def test_judging_only_the_choices_finds_the_reviews_mistakes(server, monkeypatch):
    monkeypatch.setattr("spieltisch.queries.coaching.affordable_effort", lambda: 0.05)
    table = Table(server, "uitbrekers", [PERSON, BOT])
    real_choices = sum(len(asked["legal"]) > 1 for asked in table.finish())

    def parts(route):
        wanted = {"record": body(table.record()), "seat": 0, "start": 0}
        while wanted["start"] is not None:
            yield (part := body(http.post(f"{server.url}/api/records/{route}", json=wanted)))
            wanted["start"] = part["next"]

    judged = [*parts("choices")]
    slips = [slip for part in parts("review") for slip in part["slips"]]
    assert slips
    assert [mistake | {"chart": 0, "guess": 0} for part in judged for mistake in part["mistakes"]] == [
        slip | {"chart": 0, "guess": 0} for slip in slips
    ]
    assert sum(part["choices"] for part in judged) == real_choices
