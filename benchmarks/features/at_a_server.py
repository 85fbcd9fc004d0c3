"""A server in a process of its own, and what is stored in it before anything is timed."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import httpx
from hosts import serving
from samples import GROUP_GAMES, LINES_OF_TALK, SLOWER_GAME

SPIELTISCH = [sys.executable, "-m", "spieltisch"]
LIMITS = ["lines_per_minute=1000", "new_tables_per_hour=10000", "requests_per_second=100000"]


class Api:
    def __init__(self, client: httpx.Client) -> None:
        self.client, self.url = client, str(client.base_url).removesuffix("api/")

    def __call__(self, path: str, body: object = None, token: str = "") -> Any:
        """With a body it is a POST. A text is sent as it is."""
        headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {token}"} if token else {})
        content = body if body is None or isinstance(body, str) else json.dumps(body)
        answer = self.client.request("GET" if body is None else "POST", path, content=content, headers=headers)
        assert answer.is_success, answer.text
        return answer.json() if answer.content else None


@contextmanager
def server(database: Path) -> Iterator[Api]:
    flags = ["--port=0", f"--database=sqlite:///{database}", *(f"--limit={limit}" for limit in LIMITS)]
    with (
        serving(*SPIELTISCH, "serve", *flags) as port,
        httpx.Client(base_url=f"http://127.0.0.1:{port}/api/", timeout=60, trust_env=False) as client,
    ):
        yield Api(client)


def old_group(api: Api, scale: int) -> tuple[str, str, str]:
    """Gives its id, its latest table's, and the token of a member's device. Its games were all given up."""
    device = api("people", {})["token"]
    opened = api("tables", {"game": SLOWER_GAME, "seats": [{"name": "Ada"}, {}]}, device)
    table = opened["id"]
    tokens = [opened["tokens"][0], api(f"tables/{table}/join", {"invite": opened["invite"], "name": "Bo"})["token"]]
    for _ in range(scale * GROUP_GAMES):
        for token in tokens:
            api(f"tables/{table}/abandon", {}, token)
        *_, rematch = [api(f"tables/{table}/rematch", {}, token) for token in tokens]
        table = rematch["id"]
    for number in range(scale * LINES_OF_TALK):
        api(f"tables/{table}/talk", {"text": f"Line {number}"}, tokens[0])
    return api(f"tables/{table}/group", token=device)["id"], table, device
