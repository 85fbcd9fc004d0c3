"""The names, arguments, flags and routes that outside programs rely on. These lists only ever grow."""

import importlib
import inspect

import pytest
import typer.main

import spieltisch as st
from spieltisch.cli.commands import app
from tests.server.client import Table, body, http

NAMES = {
    "spieltisch": "CHANCE COMPILED BadOption BadRecord Bot Game IllegalStep Record Rng State UnreadableStep View "
    "bot load",
    "spieltisch:Game": "new_state num_steps options players presets replay",
    "spieltisch:State": "actor apply chances copy is_over legal_steps parse play_out sample_chance scores spell steps "
    "view winners",
    "spieltisch:View": "imagine is_over key legal_steps parse spell tensor to_json",
    "spieltisch:Record": "dumps from_json loads of read replay states to_json write",
    "spieltisch:Rng": "below choice",
    "spieltisch.bots": "BOTS affordable_effort",
    "spieltisch.bots.coach": "hint judge tells winning_chances",
    "spieltisch.lab": "FaultyBot LabError Ratings Standings arena round_robin",
    "spieltisch.lab.dataset": "export",
    "spieltisch.adapters.gymnasium": "env observe",
    "spieltisch.adapters.ismcts": "Ismcts",
    "spieltisch.adapters.pettingzoo": "env observe",
}
ARGUMENTS = {
    "spieltisch:bot": "name seed effort",
    "spieltisch.lab:arena": "game bots games seed jobs scheduler step_limit records compare",
    "spieltisch.lab:round_robin": "game bots games seed jobs scheduler step_limit records",
}
LAB_FLAGS = "--box --fresh --games --jobs --no-compare --rules --scheduler --seed --set --step-limit"
FLAGS = {
    "": "--database --finished-days --key --lan --port --retention-days --share --version",
    "serve": "--database --finished-days --host --key --limit --metrics --origin --port --push-contact --push-host"
    " --retention-days --share",
    "site": "--address",
    "backup": "--database",
    "restore": "--database",
    "move": "--database",
    "tables list": "--database --json --most --unfinished",
    "tables show": "--database --json",
    "tables delete": "--database --yes",
    "people list": "--database --json --most --name",
    "people show": "--database --json",
    "people delete": "--database --yes",
    "replay": "--json",
    "play": "--bots --box --continue --name --pace --rules --save --seat --seed --set",
    "arena": f"{LAB_FLAGS} --bots --csv --json --records --round-robin",
    "dataset": "--out",
    "study": f"{LAB_FLAGS} --bot --lot-games --out --skill --skill-games --vary",
}
ROUTES = """
    get /healthz, get /api/games, post /api/qr, post /api/tables, get TABLE, post TABLE/join, post TABLE/steps,
    get TABLE/record, get TABLE/hint, post TABLE/rematch, put TABLE/seats/{seat}, delete TABLE/seats/{seat},
    put TABLE/seats/{seat}/stand-in, delete TABLE/seats/{seat}/stand-in, post /api/records,
    post /api/records/position, post /api/records/review, post /api/records/next, post /api/records/hint,
    delete TABLE, post TABLE/preview, post TABLE/leave, post TABLE/seats/{seat}/token, post TABLE/takeback,
    post TABLE/abandon, put TABLE/proposals/{version}, get TABLE/group, get TABLE/talk, post TABLE/talk,
    post /api/people, post /api/devices, get /api/me, patch /api/me, delete /api/me, post /api/me/link,
    delete /api/me/link, delete /api/me/devices/{device_id}, post /api/me/seats, delete /api/me/seat-tokens,
    put /api/me/muted/{speaker}, delete /api/me/muted/{speaker}, get /api/me/tables,
    get /api/me/tables/{table_id}, post /api/me/games, post /api/me/journal,
    put /api/me/journal/games/{table_id}, post /api/records/choices,
    get GROUP, post GROUP/preview, post GROUP/members, delete GROUP/members/{member}, post GROUP/key, put GROUP/next,
    put GROUP/next/agreement, post GROUP/talk,
    put GROUP/games/{table_id}/shelved, post /api/me/merge, get /api/cookie, put /api/cookie,
    get /api/push, put /api/me/push, delete /api/me/push,
    patch TABLE/seats/{seat}, patch GROUP/members/{member}, post TABLE/start,
    post /api/screens, delete /api/screen, post GROUP/screens, delete GROUP/screens/{screen},
    post TABLE/pause, delete TABLE/pause, put TABLE/talk/read, put GROUP/talk/read,
    post /api/daily/expert, get GROUP/daily/{day}/{game},
    post /api/challenges, post /api/challenges/read, post /api/challenges/compare
"""
SNAPSHOT = """id game version seats seat has_started waiting_for prompt legal turn_seconds deadline hints is_over scores
    winners games wins rematch history_from view rules_revision cut cuts deadlines extended timed_out left is_paused
    takebacks takeback proposal starts_at ending is_clock_paused seconds_left luck daily"""


def found(place):
    module, _, name = place.partition(":")
    return getattr(importlib.import_module(module), name) if name else importlib.import_module(module)


@pytest.mark.parametrize("place", NAMES)
def test_the_public_names_are_there(place):
    owner = st.load("help") if place == "spieltisch:Game" else found(place)
    assert [name for name in NAMES[place].split() if not hasattr(owner, name)] == []


@pytest.mark.parametrize("place", ARGUMENTS)
def test_arguments_keep_their_names_and_order(place):
    promised = ARGUMENTS[place].split()
    assert list(inspect.signature(found(place)).parameters)[: len(promised)] == promised


@pytest.mark.parametrize("name", FLAGS)
def test_a_command_keeps_its_flags_and_a_new_one_is_added_here(name):
    command = typer.main.get_command(app)
    for word in (name or "").split():
        command = command.commands[word]
    parameters = command.params
    assert {flag for each in parameters for flag in each.opts if flag.startswith("--")} == set(FLAGS[name].split())


def test_the_routes_and_a_snapshots_fields_stay_and_are_described_truly(server):
    described = body(http.get(f"{server.url}/openapi.json"))
    routes = {f"{method} {path}" for path, methods in described["paths"].items() for method in methods}
    promised = ROUTES.replace("TABLE", "/api/tables/{table_id}").replace("GROUP", "/api/groups/{group_id}")
    assert routes == {route.strip() for route in promised.split(",")}
    fields = described["components"]["schemas"]["Snapshot"]["properties"]
    assert set(Table(server).look()) == set(fields) == set(SNAPSHOT.split())
