"""Text that no keyboard makes is refused or passed over like any other."""

import json

import pytest

from tests.server.client import BOT, PERSON, http
from tests.server.people import Evening


@pytest.mark.parametrize("odd", ["\ud800", "a\0"], ids=["half a character", "zero"])
def test_it_is_no_fault_of_the_servers_or_its_databases(site, odd):
    evening = Evening(site[0])
    evening.table.finish()
    table, group = f"tables/{evening.table.opened['id']}", evening.path
    wanted = {"game": "uitbrekers", "seats": [PERSON, BOT], "secret": "s" * 22}
    plan = {"game": "uitbrekers", "seats": [BOT, BOT]}
    changes = [{"game": odd}, {"options": {odd: odd}}, {"options": {"races": odd}}, {"seats": [BOT, {"bot": odd}]}]
    changes += [{"seats": [BOT, {**BOT, "character": odd}]}]
    requests = [
        *[("POST", "tables", wanted | change) for change in [*changes, {"steps": [odd]}]],
        *[("PUT", f"{group}/next", plan | change) for change in [*changes, {"seats": [BOT, {"member": odd}]}]],
        ("PUT", f"{group}/next/agreement", {"next": odd}),
        ("POST", f"{group}/members", {"key": odd, "name": "Dora"}),
        ("POST", f"{group}/talk", {"text": odd}),
        ("POST", f"{table}/preview", {"invite": odd}),
        ("POST", f"{group}/talk", {"text": "Hello", "member": odd}),
        ("PUT", f"{group}/talk/read", {"line": odd}),
        ("POST", f"{group}/screens", {"code": odd}),
        ("POST", "screens", {"token": odd}),
        ("PATCH", f"{table}/seats/0", {"name": odd}),
        ("PATCH", "me", {"portrait": odd}),
        ("POST", "people", {"label": odd}),
        ("POST", "devices", {"link": odd}),
        ("POST", "me/seats", {"tokens": [odd]}),
    ]
    headers = evening.people[0].headers | {"Content-Type": "application/json"}
    faults = [
        (path, content)
        for method, path, content in requests
        if http.request(
            method, f"{site[0].url}/api/{path}", content=json.dumps(content), headers=headers
        ).is_server_error
    ]
    assert faults == []
