"""With the same luck and the same requests, a device answers exactly as a server does."""

import random
from contextlib import closing

import pytest

from tests.server.client import SHORT, Table, http, receive, receive_until
from tests.support.sample_records import finished

SEATINGS = [
    [
        {"name": "Zoe\u0308", "portrait": "fox", "colour": "sky"},
        {"bot": "casual", "character": "Blip"},
        {"bot": "random"},
    ],
    [{"name": "North"}, {"name": "East"}, {"bot": "casual"}],
    [{"bot": "strong"}, {"name": "North"}, {"name": "East"}],
]
HOUSE_RULES = {"help": [{}, {"hand_size": 4}], "uitbrekers": [{}, {"path_length": 9}]}
MOST_REQUESTS = 150


def without_ids(answer):
    if isinstance(answer, dict) and "view" in answer:
        return {**answer, "id": None, "rematch": answer["rematch"] is not None}
    return answer


def any_request(rng, seen, legal):
    """Mostly a step, but also each other thing that a person can do, whether or not it is allowed just now."""
    own, proposal = seen["seat"], seen["proposal"]
    if proposal and proposal["waiting_for"] and rng.random() < 0.7:
        return "PUT", f"proposals/{proposal['version']}", {"agrees": proposal["kind"] == "takeback"}
    if seen["seats"][own]["stand_in"]:
        return "DELETE", f"seats/{own}/stand-in", None
    others = [
        ("POST", "takeback", {"version": seen["version"]}),
        ("POST", "takeback", {"version": seen["version"] - 1}),
        ("POST", "steps", {"prompt": seen["prompt"] or "step-0", "step": "nonsense"}),
        ("POST", "steps", {"prompt": "step-1", "step": "pass"}),
        ("GET", "record", None),
        ("PATCH", f"seats/{rng.choice([own, 0])}", rng.choice([{"name": " "}, {"name": "West"}, {"colour": "mint"}])),
    ]
    if sum(not seat["bot"] and not seat["stand_in"] for seat in seen["seats"]) > 1:
        others += [("POST", "abandon", None), ("PUT", f"seats/{own}/stand-in", {"bot": "casual"})]
    if legal and rng.random() < 0.8:
        return "POST", "steps", {"prompt": seen["prompt"], "step": rng.choice(legal)}
    return rng.choice(others)


class Pair:
    """One table on each side, followed by one seat's socket."""

    def __init__(self, served, tab, table_id):
        self.served, self.tab, self.address = served, tab, f"api/tables/{table_id}"

    def ask(self, method, path, seat, body=None):
        response = self.served.ask(seat, method, path, **(body or {}))
        answers = [(response.status_code, response.json() if response.content else None)]
        answers.append(self.tab.ask(method, f"{self.address}/{path}", seat, body))
        return answers

    def look(self, seat):
        """Once the bots on both sides have moved."""
        with self.served.follow(seat) as served, closing(self.tab.follow(self.address.rpartition("/")[2], seat)) as own:
            ours, theirs = (without_ids(receive_until(socket, waits_for_people)) for socket in (own, served))
        assert ours == theirs
        return ours


def waits_for_people(seen):
    waited_for = [seen["seats"][seat] for seat in seen["waiting_for"]]
    if seen["view"]["game"] == "uitbrekers" and waited_for:  # bots bet in their turn, people at any time
        waited_for = waited_for[:1]
    return not any(seat["bot"] or seat["stand_in"] for seat in waited_for)


@pytest.mark.parametrize("game", SHORT)
@pytest.mark.parametrize("seating", range(len(SEATINGS)))
def test_the_same_luck_and_requests_give_the_same_snapshots(browser, server, luck, game, seating):
    rng, seats = random.Random(luck), SEATINGS[seating]
    options = SHORT[game] | rng.choice(HOUSE_RULES[game])
    people = [number for number, seat in enumerate(seats) if "name" in seat]
    served, tab = Table(server, game, seats, **options), browser.new_tab()
    table_id = tab.ask("POST", "api/tables", body={"game": game, "options": options, "seats": seats})[1]["id"]
    pair, statuses = Pair(served, tab, table_id), set()
    seen = pair.look(people[0])
    for _ in range(MOST_REQUESTS):
        if seen["is_over"]:
            break
        if rng.random() < 0.3:
            pair.tab = browser.new_tab()  # it knows only what is stored
        awaited = [seat for seat in seen["waiting_for"] if seat in people]
        seat = rng.choice(awaited if awaited and rng.random() < 0.8 else people)
        seen = seen if seen["seat"] == seat else pair.look(seat)
        theirs, ours = pair.ask(*(request := any_request(rng, seen, seen["legal"]))[:2], seat, request[2])
        assert (ours[0], without_ids(ours[1])) == (theirs[0], without_ids(theirs[1])), request
        statuses.add(ours[0])
        seen = pair.look(seat)
    assert 200 in statuses

    # A socket that comes back is told the same moments.
    hello = {"since": 0, "history": "new"}
    with served.follow(people[0], **hello) as theirs, closing(pair.tab.follow(table_id, people[0], **hello)) as ours:
        while (moment := without_ids(receive(ours)))["version"] < seen["version"]:
            assert moment == without_ids(receive(theirs))
        assert moment == without_ids(receive(theirs))


@pytest.mark.parametrize("game", SHORT)
def test_a_rematch_carries_the_same_tally_on(browser, server, game):
    seats = SEATINGS[0]
    served, tab = Table(server, game, seats), browser.new_tab()
    table_id = tab.ask("POST", "api/tables", body={"game": game, "options": SHORT[game], "seats": seats})[1]["id"]
    pair = Pair(served, tab, table_id)
    while not (seen := pair.look(0))["is_over"]:
        pair.ask("POST", "steps", 0, {"prompt": seen["prompt"], "step": seen["legal"][0]})
    theirs, ours = pair.ask("GET", "record", 0)
    assert ours == theirs
    theirs, ours = (answer["id"] for _, answer in pair.ask("POST", "rematch", 0))
    assert pair.look(0)["rematch"]
    assert pair.ask("POST", "rematch", 0)[1][1]["id"] == ours
    assert Pair(served.at(server.url, theirs), tab, ours).look(0)["games"] == 1


@pytest.mark.parametrize("game", SHORT)
def test_both_answer_alike_about_a_record(browser, server, monkeypatch, game):
    monkeypatch.setattr("spieltisch.queries.coaching.affordable_effort", lambda: 0.015)
    record, tab = finished(game)[1].to_json(), browser.new_tab()
    spoiled = {**record, "steps": [*record["steps"][:9], "nonsense"]}
    stops = tab.ask("POST", "api/records/position", body={"record": record, "steps": 0, "seats": []})[1]["stops"]
    for address, body in [
        ("records", record),
        ("records", spoiled),
        ("records/position", {"record": record, "steps": stops[4], "seats": [0, None]}),
        ("records/position", {"record": record, "steps": 10**6, "seats": [0]}),
        ("records/next", {"record": spoiled, "fill": True}),
        ("records/hint", {"record": record, "steps": stops[4]}),
        ("records/review", {"record": record, "seat": 1, "start": 0}),
        ("records/review", {"record": record, "seat": 1, "start": stops[-4]}),
    ]:
        response = http.post(f"{server.url}/api/{address}", json=body)
        assert tab.ask("POST", f"api/{address}", body=body) == (response.status_code, response.json()), address
    assert tab.ask("GET", "api/games")[1] == {**http.get(f"{server.url}/api/games").json(), "address": None}
