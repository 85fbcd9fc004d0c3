"""The requests and the socket of one seat. Whatever may pass is raised as `NoAnswer`."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http import HTTPStatus
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError, URLError
from urllib.request import Request, urlopen

from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.sync.client import ClientConnection, connect

from spieltisch.client.errors import CannotPlay, NoAnswer
from spieltisch.client.invite import Invite

Json = dict[str, Any]

ANSWER_SECONDS = 20
PASSING_REFUSALS = (
    *("too_slow", "too_many_requests", "too_many_sockets"),
    *("server_fault", "database_failed", "database_went_back"),
)


class Line:
    def __init__(self, invite: Invite, token: str) -> None:
        self.site = invite.site
        self.url = f"{invite.site}/api/tables/{invite.table}"
        self.token = token

    def ask(self, method: str, path: str, body: Json | None = None, *, as_seat: bool = True) -> Json:
        request = Request(self.url + path, json.dumps(body).encode() if body else None, method=method)
        request.add_header("Content-Type", "application/json")
        if as_seat:
            request.add_unredirected_header("Authorization", f"Bearer {self.token}")
        with self._explained():
            try:
                with urlopen(request, timeout=ANSWER_SECONDS) as response:
                    return {} if response.status == HTTPStatus.NO_CONTENT else self._read(response.read())
            except HTTPError as error:
                with error:
                    raise self._refusal(error) from None

    def look(self, *, as_seat: bool) -> Json:
        snapshot = self.ask("GET", "?history=none", as_seat=as_seat)
        if not {"view", "proposal"} <= snapshot.keys():
            raise self._foreign()
        return snapshot

    @contextmanager
    def following(self) -> Iterator[Callable[[bool], Json | None]]:
        """Gives a function that returns the latest snapshot, with its whole history, and may wait for one."""
        with self._explained():
            socket = connect(f"ws{self.url.removeprefix('http')}/live", max_size=None, open_timeout=ANSWER_SECONDS)
        with socket:
            with self._explained():
                socket.send(json.dumps({"token": self.token, "history": "new"}))
            yield partial(self._latest, socket, [])

    def _latest(self, socket: ClientConnection, history: list[Json], wait: bool) -> Json | None:
        snapshot = None
        with self._explained(), suppress(TimeoutError):
            while not (snapshot and snapshot["is_over"]):
                snapshot = self._snapshot(socket.recv(None if wait and not snapshot else 0), history)
        return snapshot and snapshot | {"view": snapshot["view"] | {"history": list(history)}}

    def _snapshot(self, message: str | bytes, history: list[Json]) -> Json:
        snapshot = self._read(message)
        if "detail" in snapshot:
            raise self._as_error(snapshot)
        history[snapshot["history_from"] :] = snapshot["view"]["history"]
        return snapshot

    def _read(self, message: str | bytes) -> Json:
        with suppress(ValueError):
            if isinstance(data := json.loads(message), dict):
                return data
        raise self._foreign()

    def _refusal(self, error: HTTPError) -> CannotPlay:
        problem: Json = {}
        with suppress(CannotPlay):
            problem = self._read(error.read())
        if "code" not in problem and (error.code >= 500 or error.code == HTTPStatus.TOO_MANY_REQUESTS):  # a proxy
            return NoAnswer(f"{self.site} does not answer: status {error.code}.", "no_answer")
        return self._as_error(problem)

    def _as_error(self, problem: Json) -> CannotPlay:
        if not {"code", "detail"} <= problem.keys():
            return self._foreign()
        kind = NoAnswer if problem["code"] in PASSING_REFUSALS else CannotPlay
        return kind(problem["detail"], problem["code"], problem.get("facts"))

    def _foreign(self) -> CannotPlay:
        return CannotPlay(f"What answers at {self.site} is no Spieltisch server, or too old a one.", "not_a_server")

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except ConnectionClosed as error:
            raise NoAnswer(f"The line to {self.site} has broken.", "no_answer") from error
        except (OSError, HTTPException, WebSocketException, UnicodeError) as error:
            cause = error.reason if isinstance(error, URLError) else error
            words = getattr(cause, "strerror", None) or cause
            raise NoAnswer(f"{self.site} does not answer: {words}.", "no_answer") from error
