"""`spieltisch`, bare and with `serve`."""

import io
import os
import re
import signal
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing
from importlib.metadata import version

import httpx
import psutil
import pytest
import segno

import spieltisch as st
from spieltisch.cli.host.hosting import best_first
from spieltisch.server.storage.database import open_database
from tests.support.commands import COMMAND, complaint, spieltisch
from tests.support.in_process import refusal, run


def test_version_says_how_the_engine_runs():
    engine = "compiled" if st.COMPILED else "interpreted"
    assert spieltisch("--version").stdout == f"Spieltisch {version('spieltisch')}, {engine}\n"


def test_the_bare_command_opens_the_page_keeps_games_in_the_data_folder_and_stops_on_ctrl_c(tmp_path):
    browser = tmp_path / "browser.py"
    browser.write_text("import sys\nprint('opened', sys.argv[1])\n")
    variables = {"BROWSER": f'"{sys.executable}" "{browser}" %s', "XDG_DATA_HOME": str(tmp_path), "HOME": str(tmp_path)}
    process = subprocess.Popen(
        [*COMMAND, "--port", "0"],
        env=os.environ | variables,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )
    try:
        address = re.search(r"http://127\.0\.0\.1:\d+/", process.stdout.readline())[0]
        assert next(line for line in process.stdout if "interpreted" not in line) == f"opened {address}\n"
        assert httpx.get(address, trust_env=False, timeout=60).headers["content-type"].startswith("text/html")
        process.send_signal(signal.SIGINT)
        assert (process.communicate(timeout=60)[1], process.returncode) == ("", 0)
    finally:
        process.kill()
    assert len(list(tmp_path.glob("**/spieltisch/tables.db"))) == 1


def test_lan_listens_on_every_address_and_shows_the_way_there(tmp_path):
    command = [*COMMAND, "--lan", "--port", "0", "--database", f"sqlite:///{tmp_path}/tables.db"]
    with subprocess.Popen(command, env=os.environ | {"BROWSER": "true"}, stdout=subprocess.PIPE, text=True) as process:
        try:
            here = re.search(r"http://127\.0\.0\.1:\d+/", process.stdout.readline())[0]
            address = httpx.get(f"{here}api/games", trust_env=False, timeout=60).json()["address"]
            assert [
                each.laddr.ip for each in psutil.Process(process.pid).net_connections() if each.status == "LISTEN"
            ] == ["0.0.0.0"]
        finally:
            process.kill()
        said = process.stdout.read()
    if address:
        code = io.StringIO()
        segno.make_qr(address).terminal(code, compact=True, border=2)
        assert f"{address}\n{code.getvalue()}" in said
    else:
        assert "no network" in said


def test_without_lan_only_this_computer_can_connect(server):
    listening = [each.laddr for each in psutil.Process().net_connections() if each.status == "LISTEN"]
    assert [address.ip for address in listening if address.port == server.port] == ["127.0.0.1"]


def test_the_address_of_a_home_network_is_offered_first():
    adapters = {
        "lo": ["127.0.0.1"],
        "docker0": ["172.17.0.1"],
        "eth0": ["169.254.3.4", "10.0.0.7"],
        "wlan0": ["192.168.1.9"],
    }
    assert best_first(adapters) == ["192.168.1.9", "10.0.0.7", "172.17.0.1"]


@pytest.mark.parametrize(
    ("name", "address"),
    [
        ("VMware Network Adapter VMnet8", "192.168.10.1"),
        ("VirtualBox Host-Only Network", "192.168.56.1"),
        ("Ethernet 2", "192.168.56.1"),
        ("vEthernet (WSL)", "192.168.112.1"),
        ("OpenVPN Wintun", "192.168.0.6"),
    ],
)
@pytest.mark.parametrize("wifi", ["192.168.178.20", "10.0.0.7"])
def test_on_windows_the_wifi_comes_before_a_virtual_adapter(name, address, wifi):
    assert best_first({name: [address], "WLAN": [wifi]}) == [wifi, address]


@pytest.mark.parametrize(
    ("flag", "cause"),
    [
        ("--limit=socket=5", "Did you mean 'sockets'?"),
        ("--limit=sockets=many", "a whole number above 0, not 'many'"),
        ("--origin=games.example.org", "--origin takes an address"),
    ],
)
def test_a_bad_limit_or_origin_is_named(flag, cause):
    assert cause in refusal("serve", "--port=0", flag)


def test_a_taken_port_is_named_with_a_way_out(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        message = refusal("serve", "--port", port, "--database", f"sqlite:///{tmp_path}/tables.db")
    assert f"Port {port} is taken" in message
    assert "--port" in message


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("{}/tables.db", "--database takes a URL"),
        ("nosuchkind://", "--database takes a URL"),
        ("sqlite:///{}/missing/tables.db", "unable to open"),
        ("sqlite:///{}/letter.txt", "not a database"),
        ("sqlite:///{}/newer.db", "newer Spieltisch"),
        ("sqlite:///file:{}/ours.db?mode=ro&uri=true", "readonly database. It must be reachable and writable"),
        ("postgresql://host:secret@127.0.0.1:{port}/tables", "host:***@127.0.0.1"),
    ],
)
def test_a_database_that_is_of_no_use_is_refused(url, cause, tmp_path, dead_port):
    (tmp_path / "letter.txt").write_text("Dear reader,\n" * 20)
    with closing(sqlite3.connect(tmp_path / "newer.db")) as newer:
        newer.executescript("CREATE TABLE alembic_version (version_num); INSERT INTO alembic_version VALUES ('999')")
    open_database(f"sqlite:///{tmp_path}/ours.db").dispose()
    assert cause in refusal("serve", "--port", 0, "--database", url.format(tmp_path, port=dead_port))


def test_flags_before_the_command_are_not_silently_dropped():
    assert "go after the command" in complaint("--port", 0, "replay", "game.json")


@pytest.mark.parametrize(("arguments", "culprit"), [("serve --port 70000", "port"), ("replay", "FILE"), ("go", "go")])
def test_a_mistyped_command_line_is_named(arguments, culprit):
    result = run(*arguments.split())
    assert result.exit_code == 2
    assert culprit in result.stderr
    assert "Traceback" not in result.stderr
