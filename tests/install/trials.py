"""Uses an installed Spieltisch from outside, as a user would. Each trial needs other libraries of the installation."""

import json
import re

from building import packs
from tests.install.installing import run
from tests.server.client import PERSON, Table, body, http

NOTES = """Spieler: Anna, Ben, Cas
ich: Anna
ziehe 2, 7, Joker, 11
Anna fängt an
ich spiele 2 und ziehe 5
Ben tauscht 2 gegen 4
"""
"""Only the SAT solver can tell whether the others can have had such cards."""


def send_notes(server):
    return http.post(f"{server.url}/api/records", content=NOTES.encode())


def play_at_a_table(server):
    """To the end, over a socket. The bot needs a worker process and NumPy."""
    assert "<script" in http.get(server.url).text
    assert Table(server, seats=[PERSON, {"bot": "strong"}]).play_along(0)[-1]["is_over"]


def try_the_other_features(server):
    assert "/api/tables" in body(http.get(f"{server.url}/openapi.json"))["paths"]
    assert body(send_notes(server))["game"] == "help"
    assert len(body(http.get(f"{server.url}/api/push"))["key"]) == 87


def write_the_site(command, folder):
    """Every file that the page or its service worker names must be there."""
    run(*command, "site", folder)
    index = (folder / "index.html").read_text(encoding="utf-8")
    named = set(re.findall(r"web/[\w./-]+\.\w+", index + (folder / "service-worker.js").read_text(encoding="utf-8")))
    assert {f"web/assets/{name}" for name in packs.names().values() if name.endswith(".pack")} < named
    assert [name for name in named if not (folder / name).is_file() or not (folder / name).stat().st_size] == []
    assert "Pyodide" in (folder / "LICENSES.txt").read_text(encoding="utf-8")
    assert json.loads(re.search(r'id="catalogue">(.*?)</script>', index)[1])
