"""The page's types are those of the server's description."""

from deno import find_deno_bin

from building import page
from tests.server.client import body, http


def test_the_committed_wire_types_are_up_to_date(server):
    fresh = page.wire_types(find_deno_bin(), body(http.get(f"{server.url}/openapi.json")))
    is_up_to_date = page.WIRE_TYPES.read_text(encoding="utf-8") == fresh
    assert is_up_to_date, "renew them: PYTHONPATH=src .venv/bin/python -m building.page"
