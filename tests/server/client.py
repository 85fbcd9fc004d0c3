"""A table as an outside program uses it."""

import asyncio
import copy
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from threading import Barrier

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.support.waiting import PATIENCE

PERSON, BOT, OPEN = {"name": "North"}, {"bot": "casual"}, {}
SHORT = {"help": {"target": 1, "specials": [2, 2, 2, 2]}, "uitbrekers": {"path_length": 8}}
BETS = [
    "bet red orange / yellow green / blue purple / black",
    "bet purple black / green blue / orange yellow / red",
    "bet red blue / green black / orange yellow / purple",
]
# Without keep-alive, no request meets a connection that a restart or an idle server has closed.
http = httpx.Client(timeout=PATIENCE, trust_env=False, limits=httpx.Limits(max_keepalive_connections=0))


def body(response):
    assert response.status_code == 200, response.text
    return response.json()


def refused(response):
    """The status and the `detail` of an error."""
    problem = response.json()
    assert [type(problem[field]) for field in ("detail", "code", "facts")] == [str, str, dict]
    return response.status_code, problem["detail"]


def coded(response):
    """The status, the `code` and the `facts` of an error."""
    return refused(response)[0], response.json()["code"], response.json()["facts"]


def receive(socket):
    return json.loads(socket.recv(PATIENCE))


def receive_until(socket, holds):
    while not holds(message := receive(socket)):
        pass
    return message


def closing_code(socket):
    receive_until(socket, lambda message: "detail" in message)
    with pytest.raises(ConnectionClosed) as closed:
        receive(socket)
    return closed.value.rcvd.code


def at_once(*requests):
    start = Barrier(len(requests))

    def send(request):
        start.wait()
        return request()

    with ThreadPoolExecutor(len(requests)) as threads:
        return list(threads.map(send, requests))


def run_apart(coroutine):
    """In a thread, as the browser tests keep a loop running in this one."""
    return at_once(partial(asyncio.run, coroutine))[0]


class KnownTable:
    """A table that is open already. A seat of `None` is a spectator."""

    def __init__(self, url, tokens):
        self.url = url
        self.tokens = {None: None, **dict(enumerate(tokens))}

    def headers(self, seat):
        return {} if seat is None else {"Authorization": f"Bearer {self.tokens[seat]}"}

    def ask(self, seat, method, path, **json):
        return http.request(method, f"{self.url}/{path}", json=json or None, headers=self.headers(seat))

    def look(self, seat=None):
        return body(http.get(self.url, headers=self.headers(seat)))

    def send(self, seat, step, prompt=None):
        answer = {"prompt": prompt or self.look(seat)["prompt"], "step": step}
        return http.post(f"{self.url}/steps", json=answer, headers=self.headers(seat))

    def take(self, seat, step):
        return body(self.send(seat, step))

    def take_first(self, seat):
        """Takes the first legal step. Returns what the seat saw before."""
        asked = self.look(seat)
        body(self.send(seat, asked["legal"][0], asked["prompt"]))
        return asked

    def take_any(self):
        """The same for the first person who is waited for."""
        return self.take_first(self.look()["waiting_for"][0])

    def finish(self):
        """Plays for every person. Returns what each was shown when asked."""
        shown, seen = [], self.look()
        while not seen["is_over"]:
            seats = seen["seats"]
            if people := [seat for seat in seen["waiting_for"] if not (seats[seat]["bot"] or seats[seat]["stand_in"])]:
                shown.append(asked := seen if seen["seat"] == people[0] else self.look(people[0]))
                seen = body(self.send(people[0], asked["legal"][0], asked["prompt"]))
            else:
                seen = self.look()
        return shown

    def rematch(self, *seats):
        """These seats agree, or else all that have a token. Returns the next table's id."""
        seats = seats or [seat for seat, token in self.tokens.items() if token]
        return [body(self.ask(seat, "POST", "rematch")) for seat in seats][-1]["id"]

    def record(self):
        return http.get(f"{self.url}/record")

    def socket(self, **how):
        address = self.url.replace("http", "ws", 1) + "/live"
        return connect(address, **{"proxy": None, "max_size": None, "max_queue": None} | how)

    @contextmanager
    def follow(self, seat=None, **hello):
        with self.socket() as socket:
            socket.send(json.dumps({"token": self.tokens[seat], **hello}))
            yield socket

    def play_along(self, seat=None, **hello):
        """Follows the table to its end, answering this seat's prompts. Returns all that the socket sent."""
        with self.follow(seat, **hello) as socket:
            shown = [receive(socket)]
            answered = set()
            while not shown[-1]["is_over"]:
                prompt = shown[-1]["prompt"]
                if prompt and prompt not in answered:
                    answered.add(prompt)
                    body(self.send(seat, shown[-1]["legal"][0], prompt))
                shown.append(receive(socket))
        return shown


class Table(KnownTable):
    """Opens a new table."""

    def __init__(self, server, game="uitbrekers", seats=(PERSON,) * 3, terms=None, by=None, **options):
        wanted = {"game": game, "options": SHORT.get(game, {}) | options, "seats": seats, **(terms or {})}
        self.opened = body(http.post(f"{server.url}/api/tables", json=wanted, headers=by and by.headers))
        super().__init__(f"{server.url}/api/tables/{self.opened['id']}", self.opened["tokens"])

    def at(self, url, table_id=None):
        """The same people at another server, or at another table."""
        twin = copy.copy(self)
        twin.url = f"{url}/api/tables/{table_id or self.opened['id']}"
        return twin

    def join(self, name="Guest", **more):
        answer = self.ask(None, "POST", "join", **{"invite": self.opened["invite"], "name": name} | more)
        if answer.is_success:
            self.tokens[answer.json()["seat"]] = answer.json()["token"]
        return answer
