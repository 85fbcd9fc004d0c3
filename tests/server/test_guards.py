"""Each limit refuses quickly and clearly, and real use meets none."""

import json
from contextlib import ExitStack, suppress
from functools import partial
from socket import create_connection

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from spieltisch.server.api.guards import address_of
from tests.server.client import BETS, BOT, PERSON, Table, at_once, body, http, receive, refused
from tests.support.server import Server
from tests.support.waiting import eventually

NEW_TABLE = {"game": "help", "seats": [PERSON] * 3}


def test_the_page_may_load_and_run_only_what_is_ours(server):
    headers = http.get(server.url).headers
    assert headers["content-security-policy"].startswith("default-src 'self';")
    assert "unsafe" not in headers["content-security-policy"].replace("'wasm-unsafe-eval'", "")  # it allows no script
    assert (headers["referrer-policy"], http.get(Table(server).url).headers["cache-control"]) == (
        "no-referrer",
        "no-store",
    )


@pytest.mark.parametrize("origin", ["http://elsewhere.example", "http://127.0.0.1:1", "null", "http://[", ""])
def test_another_sites_page_gets_no_socket(server, origin):
    with pytest.raises(InvalidStatus, match="403"), Table(server).socket(origin=origin):
        pass
    assert f"Refused a socket from {origin!r}" in server.log.read_text()


def test_our_own_page_and_a_named_site_get_one(tmp_path):
    with Server(tmp_path, "--origin=https://Friends.example/games/") as server:
        for origin in (server.url, "https://friends.example"):
            with Table(server).socket(origin=origin) as socket:
                socket.send("{}")
                assert receive(socket)["version"] == 0


@pytest.mark.parametrize("in_chunks", [False, True])
def test_a_large_body_is_refused(server, in_chunks):
    content = json.dumps(NEW_TABLE).encode() + b" " * 140_000
    answer = http.post(f"{server.url}/api/tables", content=iter([content]) if in_chunks else content)
    assert refused(answer) == (413, "A request's body may have 131072 bytes.")


def test_endless_headers_are_refused(server):
    with create_connection(("127.0.0.1", server.port), timeout=60) as connection:
        connection.sendall(b"GET /healthz HTTP/1.1\r\nX-Endless: ".ljust(64 * 1024 + 1, b"a"))
        assert connection.recv(1000).startswith(b"HTTP/1.1 431")


def test_a_large_message_closes_the_socket(server):
    with Table(server).socket() as socket:
        socket.send(json.dumps({"token": "x" * 5000}))
        with pytest.raises(ConnectionClosed, match="1009"):
            receive(socket)


def test_too_many_requests_are_refused_for_that_address_and_for_a_moment(tmp_path, clock):
    clock.stop()
    with Server(tmp_path, "--limit=requests_per_second=2") as server:
        health = partial(http.get, f"{server.url}/healthz")
        answers = at_once(*[health] * 40)
        assert sum(answer.is_success for answer in answers) >= 10
        last = max(answers, key=lambda answer: answer.status_code)
        assert (*refused(last), last.headers["retry-after"]) == (429, "One address may send 2 requests a second.", "1")
        assert health(headers={"X-Forwarded-For": "192.0.2.1"}).is_success  # as a proxy on this machine says it
        clock.advance(1)
        assert health().is_success


def test_too_many_tables_are_refused(tmp_path):
    with Server(tmp_path, "--limit=new_tables_per_hour=2", "--limit=unfinished_tables=3") as server:
        open_table = partial(http.post, f"{server.url}/api/tables", json=NEW_TABLE)
        first, _ = Table(server, "help"), Table(server)
        assert refused(open_table()) == (429, "One address may open 2 tables an hour.")
        assert open_table(headers={"X-Forwarded-For": "192.0.2.1"}).is_success
        assert "3 unfinished tables" in refused(open_table(headers={"X-Forwarded-For": "192.0.2.2"}))[1]
        first.finish()
        assert open_table(headers={"X-Forwarded-For": "192.0.2.2"}).is_success


@pytest.mark.parametrize(
    ("limit", "seat", "players_get_in"),
    [
        ("sockets", 0, False),
        ("sockets_per_address", 0, False),
        ("sockets_per_seat", 0, True),
        ("spectators_per_table", None, True),
    ],
)
def test_too_many_sockets_are_refused_until_one_leaves(tmp_path, limit, seat, players_get_in):
    def gets_in(seat):
        with table.socket() as socket:
            with suppress(ConnectionClosed):  # the refusal may be there first
                socket.send(json.dumps({"token": table.tokens[seat]}))
            return "view" in receive(socket)

    with Server(tmp_path, f"--limit={limit}=2") as server:
        table = Table(server)
        with table.follow(seat) as first:
            with table.follow(seat) as second:
                receive(first), receive(second)
                assert (gets_in(seat), gets_in(1)) == (False, players_get_in)
            eventually(lambda: gets_in(seat))


def test_a_large_party_behind_one_address_meets_no_limit(server):
    tables = [Table(server, seats=[PERSON] * 5 + [BOT]) for _ in range(10)]
    with ExitStack() as open_sockets:
        sockets = [open_sockets.enter_context(table.follow(seat)) for table in tables for seat in [*range(5), None] * 2]
        assert all("view" in receive(socket) for socket in sockets)
        assert all(map(body, at_once(*[partial(table.send, seat, BETS[0]) for table in tables for seat in range(5)])))


def test_the_addresses_of_one_household_count_as_one():
    counted = [
        address_of({"client": (host, 0)})
        for host in ("2001:db8::1", "2001:db8::2", "2001:db8:0:1::1", "::ffff:192.0.2.1")
    ]
    assert counted == ["2001:db8::/64", "2001:db8::/64", "2001:db8:0:1::/64", "192.0.2.1"]
