"""The cookie gives a browser its token back, and lets no other site act for it."""

from http.cookies import SimpleCookie

import pytest

from tests.server.client import Table, body, coded, http
from tests.server.people import Person
from tests.support.server import Server


def cookie_in(answer):
    http.cookies.clear()  # the client would send it with every later request
    (cookie,) = SimpleCookie(answer.headers["set-cookie"]).values()
    return cookie


def remember(person, **headers):
    return cookie_in(http.put(f"{person.url}/api/cookie", headers=person.headers | headers))


def ask(server, cookie, method="GET", path="cookie", **headers):
    return http.request(
        method, f"{server.url}/api/{path}", headers={"Cookie": f"{cookie.key}={cookie.value}"} | headers
    )


def test_a_lasting_cookie_that_no_script_can_read_gives_the_token_back(server):
    anna = Person(server)
    cookie = remember(anna)
    assert (cookie["httponly"], cookie["samesite"], int(cookie["max-age"])) == (True, "strict", 400 * 86_400)
    server.restart()
    answer = ask(server, cookie, **{"Sec-Fetch-Site": "same-origin"})
    assert (body(answer), answer.headers["cache-control"]) == ({"token": anna.token}, "no-store")
    assert body(http.get(f"{server.url}/api/cookie")) == {"token": None}


def test_over_https_it_is_bound_to_this_host(server):
    cookie = remember(Person(server), **{"X-Forwarded-Proto": "https"})
    assert (cookie.key.startswith("__Host-"), cookie["secure"], cookie["path"], cookie["domain"]) == (
        True,
        True,
        "/",
        "",
    )


def test_the_cookie_authorises_nothing(server):
    anna = Person(server)
    cookie, table = remember(anna), f"tables/{Table(server, by=anna).opened['id']}"
    for method, path in [("GET", "me"), ("DELETE", "me"), ("POST", "me/link"), ("POST", f"{table}/leave")]:
        assert coded(ask(server, cookie, method, path))[:2] == (401, "no_token")
    assert body(ask(server, cookie, path=table))["seat"] is None


@pytest.mark.parametrize(
    "headers", [{"Sec-Fetch-Site": "cross-site"}, {"Sec-Fetch-Site": "same-site"}, {"Origin": "http://127.0.0.1:1"}]
)
def test_another_sites_page_cannot_ask_for_the_token(server, headers):
    answer = ask(server, remember(Person(server)), **headers)
    assert (coded(answer)[:2], "access-control-allow-origin" in answer.headers) == ((403, "wrong_origin"), False)


def test_it_ends_with_its_device_and_with_its_person(server):
    anna = Person(server)
    phone = anna.further_device()
    cookie = remember(phone)
    assert anna.ask("DELETE", f"me/devices/{phone.get('me')['this_device']}").is_success
    assert body(ask(server, cookie)) == {"token": None}
    deleted = cookie_in(anna.ask("DELETE", "me"))
    assert (deleted.key, deleted.value, deleted["max-age"]) == (cookie.key, "", "0")


def test_two_servers_on_one_machine_do_not_overwrite_each_others_cookie(server, tmp_path):
    with Server(tmp_path, database_url=f"sqlite:///{tmp_path}/other.db") as other:
        assert remember(Person(server)).key != remember(Person(other)).key
