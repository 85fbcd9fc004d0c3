"""Takes a seat from an invite link and plays it at random: python outside_bot.py LINK [NAME]"""

import json
import random
import secrets
import sys
import time
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from websockets.exceptions import ConnectionClosed, InvalidHandshake
from websockets.sync.client import connect

NO_WAY_BACK = (4403, 4404)  # the seat, or the table, is gone


def choose(view: dict[str, Any], legal: list[str]) -> str:
    return random.choice(legal)  # your idea goes here


def post(url: str, token: str, /, **body: str) -> None:
    headers = {"Content-Type": "application/json", "Authorization": f"Bearer {token}"}
    urlopen(Request(url, json.dumps(body).encode(), headers), timeout=30).close()


def play(table: str, token: str) -> list[int]:
    """Returns the final scores."""
    with connect(table.replace("http", "ws", 1) + "/live", max_size=None) as socket:
        socket.send(json.dumps({"token": token}))
        while not (snapshot := json.loads(socket.recv())).get("is_over"):
            if "detail" in snapshot:
                print(snapshot["detail"])  # the socket closes next, with a code that says whether to come back
            elif snapshot["prompt"]:
                try:
                    step = choose(snapshot["view"], snapshot["legal"])
                    post(f"{table}/steps", token, prompt=snapshot["prompt"], step=step)
                except HTTPError as error:
                    if error.code != 409:  # that one only says: answered already
                        raise
    return list(snapshot["scores"])


def main(link: str, name: str = "Outside bot") -> None:
    page, _, rest = link.partition("#/join/")
    site = page.partition("?")[0]
    table_id, invite = rest.split("/")
    table, token = f"{site}api/tables/{table_id}", secrets.token_urlsafe()
    post(f"{table}/join", token, invite=invite, name=name, token=token)
    while True:
        try:
            print("Scores:", play(table, token))
            return
        except (OSError, ConnectionClosed, InvalidHandshake) as error:
            if isinstance(error, ConnectionClosed) and error.rcvd and error.rcvd.code in NO_WAY_BACK:
                sys.exit(1)
            print("Trying again:", error)
            time.sleep(1)


if __name__ == "__main__":
    main(*sys.argv[1:])
