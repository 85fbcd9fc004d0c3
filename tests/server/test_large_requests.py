"""No message, however large, costs the server much memory or gets a large answer."""

import json
import sys

import psutil
import pytest
from pydantic import ValidationError

import spieltisch.server.app  # noqa: F401 (it defines every message)
from spieltisch.records.reading import LARGEST_FILE
from spieltisch.server.live.incoming import Incoming
from tests.server.client import body, http
from tests.support.sample_records import finished
from tests.support.server import Server
from tests.support.server_process import AT_NORMAL_PRIORITY, ServerProcess

ROOM = 2**20 * 256
"""How far the server's address space may grow. Its workers get a gigabyte."""
RECORD = '{"format": 1, "game": "help", "steps": []}'
JSON = {"Content-Type": "application/json"}

pytestmark = pytest.mark.xdist_group("capped")  # so its server starts only once


def many(item, size=LARGEST_FILE - 1000):
    return "[" + ",".join([item] * (size // (len(item) + 1))) + "]"


def many_fields(size):
    return "{" + ",".join(f'"{number:x}":0' for number in range(size // 11)) + "}"


def about(fields, rest=""):
    return f'{{{rest}"record": {{"format": 1, "game": "help", {fields}}}}}'


@pytest.fixture(scope="module")
def capped(tmp_path_factory):
    if sys.platform != "linux":
        pytest.skip("Only Linux caps the memory of a running process.")
    folder, no_limit = tmp_path_factory.mktemp("capped"), "--limit=requests_per_second=999999999"
    with ServerProcess(folder, no_limit, command=AT_NORMAL_PRIORITY) as server:
        for padding in (0, 100_000):  # starts the workers that read records
            body(http.post(f"{server.url}/api/records", content=RECORD + " " * padding))
        main = psutil.Process(server.process.pid)
        for process, room in [(main, ROOM), *[(worker, 4 * ROOM) for worker in main.children()]]:
            process.rlimit(psutil.RLIMIT_AS, (process.memory_info().vms + room,) * 2)
        yield server


HOSTILE = {
    "bad seats": (
        "records/position",
        lambda: f'{{"record": {RECORD}, "steps": 0, "seats": {many("-1")}}}',
        "bad_field",
    ),
    "unknown fields": ("records/next", lambda: many_fields(3_000_000), "record_shape"),
    "long field name": ("records/next", lambda: f'{{"record": {RECORD}, "{"k" * 10**6}": 1}}', "bad_field"),
    "empty lists": ("records/hint", lambda: about(f'"steps": {many("[]")}'), "record_shape"),
    "empty objects": ("records", lambda: many("{}"), "record_shape"),
    "deep lists": ("records/review", lambda: "[" * LARGEST_FILE, "record_shape"),
    "many players": (
        "records/next",
        lambda: about(f'"steps": [], "players": {many(json.dumps(""), 10**6)}'),
        "record_field",
    ),
    "long option": (
        "records/next",
        lambda: about(f'"steps": [], "options": {{"numbers": {many("1", 10**6)}}}'),
        "record_field",
    ),
    "long step": ("records/hint", lambda: about(f'"steps": ["{"ab " * 5_000_000}"]'), "record_unreadable"),
    "name that unfolds": (
        "records/hint",
        lambda: about(f'"steps": [], "seat": "{chr(0xFDFA) * 5_000_000}"'),
        "record_field",
    ),
    "long number": ("records/review", lambda: about('"steps": []', f'"seat": {"9" * 10**6}, '), "bad_json"),
    "long notes": ("records", lambda: "game: help\n" + "draw 7\n" * 2_000_000, "record_size"),
    "long history": ("records/next", lambda: about(f'"steps": {many(json.dumps("zap"), 10**6)}'), "record_too_long"),
    "table with bad seats": ("tables", lambda: f'{{"game": "help", "seats": {many("1", 130_000)}}}', "bad_field"),
    "table with bad steps": (
        "tables",
        lambda: f'{{"game": "help", "seats": [], "steps": {many("1", 130_000)}}}',
        "bad_field",
    ),
}


@pytest.mark.parametrize("name", HOSTILE)
def test_a_hostile_body_gets_a_short_refusal_under_a_memory_cap(capped, name):
    route, content, code = HOSTILE[name]
    answer = http.post(f"{capped.url}/api/{route}", content=content(), headers=JSON)
    assert (answer.status_code, answer.json()["code"]) == (422, code)
    assert len(answer.content) < 2000


def test_a_record_of_the_largest_size_is_read_under_that_cap(capped):
    state, record = finished("help")
    text = record.dumps().encode().ljust(LARGEST_FILE)
    assert body(http.post(f"{capped.url}/api/records", content=text)) == record.to_json()
    wanted = b'{"steps": %d, "seats": [0], "record": %s}' % (len(record.steps), text)
    found = body(http.post(f"{capped.url}/api/records/position", content=wanted, headers=JSON))
    assert found["views"] == [state.view(0).to_json()]


def test_a_review_that_starts_far_past_the_end_is_empty(capped):
    wanted = {"record": json.loads(RECORD), "seat": 0, "start": 10**30}
    assert body(http.post(f"{capped.url}/api/records/review", json=wanted))["chances"] == []


def test_a_large_record_counts_toward_the_rate_limit_without_a_stated_length(tmp_path, clock):
    clock.stop()
    with Server(tmp_path, "--limit=requests_per_second=2") as server:
        http.post(f"{server.url}/api/records", content=iter([b" " * (LARGEST_FILE + 200_000)]))
        assert http.get(f"{server.url}/healthz").json()["code"] == "too_many_requests"


def subclasses(model):
    return {model.__name__: model} | {
        name: sub for each in model.__subclasses__() for name, sub in subclasses(each).items()
    }


def test_every_field_of_every_message_in_the_description_stops_at_its_first_fault(capped):
    described = body(http.get(f"{capped.url}/openapi.json"))
    operations = [operation for path in described["paths"].values() for operation in path.values()]
    bodies = [
        each["requestBody"]["content"]["application/json"]["schema"] for each in operations if "requestBody" in each
    ]
    messages = [*bodies, *[socket["first"] for socket in described["x-sockets"].values()]]
    names = {
        each["$ref"].split("/")[-1]
        for message in messages
        for each in message.get("anyOf", [message])
        if "$ref" in each
    }
    assert {"NewTable", "WantedPosition", "Hello"} <= names <= subclasses(Incoming).keys()
    unknown = {f"field{number}": None for number in range(2000)}
    for name in names:
        fields = described["components"]["schemas"][name]["properties"]
        floods = [{field: flood} for field in fields for flood in ([-1] * 2000, unknown, [unknown], [[-1] * 900] * 3)]
        for message in [unknown, *floods]:
            if message != {"record": unknown}:  # a record's reader has limits of its own
                with pytest.raises(ValidationError) as raised:
                    subclasses(Incoming)[name].model_validate(message)
                assert raised.value.error_count() <= len(fields), (name, next(iter(message)))
