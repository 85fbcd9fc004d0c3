"""The generated reference is up to date, and the declared error codes are those that the source raises."""

import ast
import re
from pathlib import Path
from typing import get_args

import pytest

from building import reference
from building.reference.markdown import anchor
from building.reference.routes import operations
from spieltisch.browser.host import DeviceCode
from spieltisch.error_codes import clients
from spieltisch.error_codes.server import BY_STATUS, CODES
from spieltisch.server import refusals as of_the_server
from spieltisch.server.settings import PAST_A_LIMIT
from spieltisch.tables import refusals as of_a_table

PACKAGE = Path(__file__).parents[2] / "src/spieltisch"
STATUS = {code: status for status, codes in BY_STATUS.items() for code in codes}


def source_of(*parts):
    return [path.read_text(encoding="utf-8") for part in parts for path in PACKAGE.glob(f"{part}/**/*.py")]


def raised_in(sources, kinds):
    """Each call of one of these classes that spells its code out: the class's name, the code and the facts."""
    for call in (node for source in sources for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)):
        if getattr(call.func, "id", None) in kinds and len(call.args) > 1 and isinstance(call.args[1], ast.Constant):
            yield call.func.id, call.args[1].value, {word.arg for word in call.keywords}


@pytest.mark.parametrize("name", reference.names())
def test_a_page_is_up_to_date(name):
    written = (reference.FOLDER / f"{name}.md").read_text(encoding="utf-8")
    assert written == reference.text_of(name), f"This page is out of date. Run: {reference.COMMAND}"


def test_every_page_is_generated():
    assert sorted(path.stem for path in reference.FOLDER.iterdir()) == sorted(reference.names())


def test_every_route_has_a_topic_and_says_what_it_does_and_which_token_it_takes():
    assert len(operations()) > 70
    assert [name for name, route in operations().items() if not (route.get("tags") and route.get("description"))] == []
    assert [name for name, route in operations().items() if ("security" in route) != ("x-token" in route)] == []


def test_the_server_raises_only_declared_codes_with_their_status_and_facts():
    modules = {**vars(of_a_table), **vars(of_the_server)}
    kinds = {name: kind for name, kind in modules.items() if isinstance(kind, type) and issubclass(kind, Exception)}
    raised = list(raised_in(source_of("server", "tables", "queries", "browser"), kinds))
    assert len(raised) > 80
    raised += [("TooMany", code, {"limit", "most"}) for code, _ in PAST_A_LIMIT.values()]
    assert {code for _, code, _ in raised} - {*CODES} == set()
    statuses = {(code, getattr(kinds[kind], "status", STATUS[code])) for kind, code, _ in raised}
    misplaced = {code for code, status in statuses if str(status) not in f"{STATUS[code]} {CODES[code].text}"}
    assert misplaced == {"headers_too_large"}  # its answer is written by hand, before any route is reached
    assert [(code, facts) for _, code, facts in raised if not are_declared(facts, CODES[code].facts.split())] == []


def are_declared(facts, declared):
    """A call with `**facts` has `None` among them, and may have any."""
    always = {fact for fact in declared if not fact.endswith("?")}
    return facts - {None} <= {fact.removesuffix("?") for fact in declared} and (None in facts or always <= facts)


def test_each_of_the_servers_codes_is_declared_once_and_used():
    source = "".join(source_of("server", "tables", "queries"))
    assert sum(map(len, BY_STATUS.values())) == len(CODES)
    assert [code for code in CODES if f'"{code}"' not in source] == []


def test_the_codes_of_a_device_and_of_a_bot_are_declared():
    assert set(clients.ON_A_DEVICE) == set(get_args(DeviceCode))
    assert {code for _, code, _ in raised_in(source_of("client"), ["CannotPlay", "NoAnswer"])} == set(clients.OF_A_BOT)


@pytest.mark.parametrize("name", reference.names())
def test_every_link_within_a_page_leads_to_one_heading(name):
    text = reference.text_of(name)
    anchors = [anchor(heading) for heading in re.findall(r"^#+ (.*)", text, re.MULTILINE)]
    assert [link for link in re.findall(r"\]\(#(.*?)\)", text) if anchors.count(link) != 1] == []
