"""Visitors at a table that was opened through the API."""

import json

ADA, BO, CY = ({"name": name} for name in ("Ada", "Bo", "Cy"))


def sit(visit, table, *seats, before=lambda page: None, **how):
    """A browser that holds these seats, as the released page stored them. With none, a spectator's."""
    visitor = visit(url="about:blank", **how)
    table_id, tokens = table.opened["id"], table.opened["tokens"]
    held = [token if seat in seats else None for seat, token in enumerate(tokens)]
    kept = [{"id": table_id, "tokens": held, "opened": 0, "shown": table.look()["version"], "over": False}]
    stored = json.dumps(json.dumps(kept if seats else []))
    visitor.page.add_init_script(f"if (location.host) localStorage['spieltisch.tables'] ??= {stored}")
    before(visitor.page)
    visitor.page.goto(f"{table.url.split('/api/')[0]}/#/table/{table_id}")
    visitor.page.wait_for_selector("[data-light]:not([data-light=offline])")
    return visitor
