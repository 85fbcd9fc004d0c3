"""The manual's public server: its unit, its settings and Caddy; and what such a server meets."""

import json
import os
import shlex
import socket
import ssl
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import httpx
import pytest
from typer.main import get_command
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from spieltisch.cli.commands import app
from tests.server.client import BOT, PERSON, SHORT, body, coded, http, receive
from tests.server.people import Evening
from tests.support.neighbours import caddy, from_the_manual
from tests.support.ports import reserved_port
from tests.support.server import Server
from tests.support.waiting import PATIENCE, eventually

UNIT = from_the_manual("host/public-server.md", "ini").replace("/opt/spieltisch/bin", str(Path(sys.executable).parent))
SETTINGS = dict(line.split("=", 1) for line in from_the_manual("host/public-server.md", "properties").splitlines())
WANTED = {"game": "help", "options": SHORT["help"] | {"target": 3}, "seats": [PERSON, BOT, {"bot": "strong"}]}


@pytest.mark.skipif(sys.platform != "linux", reason="systemd is Linux's")
def test_systemd_finds_no_fault_in_the_unit(tmp_path):
    (tmp_path / "spieltisch@.service").write_text(UNIT)
    verify = ["systemd-analyze", "verify", tmp_path / "spieltisch@8751.service"]
    verdict = subprocess.run(verify, capture_output=True, text=True)
    assert (verdict.returncode, "spieltisch" in verdict.stderr) == (0, False), verdict.stderr


def test_a_game_over_https_goes_on_while_the_processes_are_restarted_one_at_a_time(postgresql, tmp_path):
    variables = os.environ | SETTINGS | {"SPIELTISCH_DATABASE": postgresql.new_database("public")}
    processes, stack = {}, ExitStack()
    log = stack.enter_context((tmp_path / "log").open("w"))

    def restart(port):
        lines = dict(line.split("=", 1) for line in UNIT.replace("%i", str(port)).splitlines() if "=" in line)
        if port in processes:
            processes[port].terminate()
            processes[port].wait(PATIENCE)
            body(client.get("/healthz"))
        processes[port] = stack.enter_context(
            subprocess.Popen(shlex.split(lines["ExecStart"]), env=variables, stderr=log)
        )
        stack.callback(processes[port].terminate)
        subprocess.run(shlex.split(lines["ExecStartPost"]), check=True, env={})

    with stack:
        ports = [stack.enter_context(reserved_port()) for _ in range(2)]
        for port in ports:
            restart(port)
        url, root = stack.enter_context(caddy(ports, tmp_path))
        trust = ssl.create_default_context(cafile=root)
        client = stack.enter_context(httpx.Client(base_url=url, verify=trust, trust_env=False, timeout=PATIENCE))
        assert "<html" in client.get("/").text
        assert [client.get(path).status_code for path in ("/metrics", "/%6detrics")] == [404, 404]
        assert "spieltisch_sockets" in http.get(f"http://127.0.0.1:{ports[0]}/metrics").text
        assert coded(client.post("/api/tables", json=WANTED))[1] == "needs_key"
        opened = body(client.post("/api/tables", json=WANTED | {"key": SETTINGS["SPIELTISCH_KEY"]}))
        assert {coded(client.get(f"/api/tables/{opened['id']}/record"))[1] for _ in range(20)} == {"not_over"}
        counted = [http.get(f"http://127.0.0.1:{port}/metrics").text for port in ports]
        assert sum("not_over" in each for each in counted) == 1  # the table stays at one process
        path, token, connections, shown = f"/api/tables/{opened['id']}", opened["tokens"][0], 0, {"is_over": False}
        while not shown["is_over"]:
            connections += 1
            with connect(f"wss{url[5:]}{path}/live", ssl=trust, origin=url, proxy=None, max_queue=None) as following:
                following.send(json.dumps({"token": token}))
                try:
                    while not (shown := receive(following))["is_over"]:
                        if shown["prompt"]:
                            answer = {"prompt": shown["prompt"], "step": shown["legal"][0]}
                            sent = client.post(
                                f"{path}/steps", json=answer, headers={"Authorization": f"Bearer {token}"}
                            )
                            assert sent.is_success or coded(sent)[1] == "already_stored"
                            while ports:
                                restart(ports.pop())
                except ConnectionClosed as closed:
                    restarts = closed.rcvd.code
        assert (connections, restarts) == (2, 1012)
    assert (tmp_path / "log").read_text() == ""


def test_every_setting_can_come_from_the_environment(tmp_path, monkeypatch):
    flags = get_command(app).commands["serve"].params
    assert [flag.envvar for flag in flags] == [f"SPIELTISCH_{flag.name.upper()}" for flag in flags]
    monkeypatch.setenv("SPIELTISCH_LIMIT", "sockets=9 new_tables_per_hour=1")
    monkeypatch.setenv("SPIELTISCH_PORT", "1")  # the flag goes first
    with Server(tmp_path) as server:
        assert [http.post(f"{server.url}/api/tables", json=WANTED).status_code for _ in range(2)] == [200, 429]


def test_with_a_key_nobody_else_opens_a_table_and_guests_need_none(tmp_path):
    with Server(tmp_path, "--key=Grüne Tür") as server:
        for wrong in ({}, {"key": ""}, {"key": "grüne Tür"}):
            assert coded(http.post(f"{server.url}/api/tables", json=WANTED | wrong)) == (403, "needs_key", {})
        evening = Evening(server, terms={"key": " Grüne Tür\n"})
        evening.table.finish()
        for person in evening.people:
            body(evening.agree(person))
        assert len(evening.group()["games"]) == 2


def test_a_request_that_offers_http_2_keeps_its_body(server):
    curl = ["curl", "--silent", "--http2", "--noproxy", "*", "--json", json.dumps(WANTED)]
    assert "tokens" in json.loads(subprocess.check_output([*curl, f"{server.url}/api/tables"]))

    content = json.dumps({"text": "hello"}).encode()
    head = b"POST /api/qr HTTP/1.1\r\nHost: here\r\nConnection: Upgrade, HTTP2-Settings\r\nUpgrade: h2c\r\n"
    head += b"HTTP2-Settings: AAMAAABk\r\nContent-Type: application/json\r\n"
    sized = head + b"Content-Length: %d\r\n\r\n" % len(content)
    chunked = head + b"Transfer-Encoding: chunked\r\n\r\n%x\r\n%b\r\n0\r\n\r\n" % (len(content), content)
    for pieces, answers in [([sized, content], 1), ([chunked], 1), ([sized + content + chunked], 2)]:
        with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as line:
            for piece in pieces:
                line.sendall(piece)
                eventually(lambda: http.get(f"{server.url}/healthz").is_success)  # so each is read by itself
            heard = b""
            while heard.count(b'{"rows"') < answers:
                more = line.recv(65536)
                assert more, heard
                heard += more
    assert server.log.read_text() == ""


def test_a_fault_is_logged_with_its_table_and_no_secret(server):
    evening = Evening(server)
    server.sql("UPDATE tables SET terms = '7', version = 99")
    assert coded(evening.table.ask(0, "GET", "hint"))[:2] == (500, "server_fault")
    eventually(lambda: "Traceback" in server.log.read_text())
    said = server.log.read_text()
    assert (evening.table.opened["id"] in said, evening.people[0].token in said) == (True, False)
    server.kill()
    server.log.write_text("")
