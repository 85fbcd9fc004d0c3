"""What the page keeps in the browser's storage. Other tests ask here, unless the storage is their subject."""

import json


def of_device(person):
    return {"device": person.token}


def of_seats(table, seats):
    """A browser that holds these seats by their own tokens, and has seen the table as it is now."""
    tokens = [token if seat in seats else None for seat, token in enumerate(table.opened["tokens"])]
    kept = {"id": table.opened["id"], "tokens": tokens, "opened": 0, "shown": table.look()["version"], "over": False}
    return {"tables": [kept] if seats else []}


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


def tokens_at(page, table_id):
    """By seat, with `None` for the seats that this browser does not hold."""
    return next(table["tokens"] for table in read(page, "tables") if table["id"] == table_id)
