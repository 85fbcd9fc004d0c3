"""What the page keeps in the browser's storage. Other tests ask here, unless the storage is their subject."""

import json
from types import SimpleNamespace

from tests.server.client import body
from tests.server.people import Person

MOST_SEATS = 6
FIXED_LOOK = {"look": {"portrait": "fox", "colour": "sky"}}
"""A new browser would draw its portrait by lot, and with it the name of someone who gives none."""


def of_device(person):
    return {"device": person.token}


def of_seats(table, seats):
    """A browser that has opened the links of these seats, and has seen the table as it is now."""
    if not seats:
        return {}
    person = Person(SimpleNamespace(url=table.url.split("/api/")[0]), name=None)
    tokens = {seat: table.tokens[seat] for seat in seats}
    adopted = body(person.ask("POST", "me/seats", tokens=list(tokens.values())))["adopted"]
    notes = {"id": table.url.split("/")[-1], "seats": sorted(seats), "opened": 0, "shown": table.look()["version"]}
    if anothers := {seat: token for seat, token in tokens.items() if token not in adopted}:
        notes["seatTokens"] = anothers
    return {**of_device(person), "myTables": [notes]}


def of_companion_game(name, game, players, entries, **options):
    """Followed from the first seat. Each entry is a list of steps."""
    kept = {"id": name, "game": game, "options": {"players": len(players), **options}, "players": players, "seat": 0}
    return {"sittings": [name], f"sitting.{name}": kept | {"entries": entries, "keys": [], "begunAt": 0}}


def script_to_store(values):
    """Stores each value, unless the page has already stored one under that key."""
    lines = [f"localStorage['spieltisch.{key}'] ??= {json.dumps(json.dumps(value))};" for key, value in values.items()]
    return f"if (location.host) {{ {' '.join(lines)} }}"


def replace_all_but_settings(page, values):
    page.evaluate(f"""() => {{
        for (const key of Object.keys(localStorage)) if (!key.endsWith("settings")) delete localStorage[key];
        {script_to_store(values)}
    }}""")


def read(page, key):
    return page.evaluate("key => JSON.parse(localStorage[`spieltisch.${key}`] ?? null)", key)


def notes_on(page, table_id):
    return next(table for table in read(page, "myTables") if table["id"] == table_id)


def tokens_at(page, table_id):
    """By seat, with `None` for the seats that this browser does not hold."""
    notes, device = notes_on(page, table_id), read(page, "device")
    own = {seat: notes.get("seatTokens", {}).get(str(seat), f"{device}.{seat}") for seat in notes["seats"]}
    return [own.get(seat) for seat in range(MOST_SEATS)]
