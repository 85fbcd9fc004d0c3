"""`spieltisch --share`, with a stand-in for cloudflared."""

import io
import os
import re
import signal
import subprocess

import psutil
import pytest
import segno

from spieltisch.server.tunnel import cloudflared
from tests.server.client import BOT, OPEN, PERSON, SHORT, Table, body, coded, http, receive
from tests.server.people import Person
from tests.support.commands import COMMAND
from tests.support.in_process import refusal, run
from tests.support.server import Server
from tests.support.server_process import ServerProcess, has_ended
from tests.support.tunnel import PUBLIC, Tunnel
from tests.support.waiting import PATIENCE, eventually

WANTED = {"game": "help", "options": SHORT["help"], "seats": [PERSON, BOT, BOT]}
NEEDS_KEY = (403, "needs_key", {})


@pytest.fixture
def tunnel(tmp_path, monkeypatch):
    return Tunnel(tmp_path, monkeypatch)


@pytest.fixture
def shared(tmp_path, tunnel):
    with Server(tmp_path, "--share", "--metrics") as server:
        yield server


def open_table(url, headers=None, **more):
    return http.post(f"{url}/api/tables", json=WANTED | more, headers=headers)


def address_for_links(server):
    return body(http.get(f"{server.url}/api/games"))["address"]


def failed_start(tmp_path):
    result = run("serve", "--share", "--port=0", f"--database=sqlite:///{tmp_path}/tables.db")
    assert (result.exit_code, result.stdout) == (2, "")
    return result.stderr.splitlines()[-1]


def test_the_bare_command_prints_the_address_and_a_code_with_the_key_and_ctrl_c_ends_the_tunnel(tmp_path, tunnel):
    command = [*COMMAND, "--share", "--port=0", f"--database=sqlite:///{tmp_path}/tables.db"]
    variables = os.environ | {"BROWSER": "true", "PYTHONIOENCODING": "utf-8"}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, env=variables, start_new_session=True, **pipes) as process:
        try:
            said = ""
            while "to yourself" not in said:
                said += (line := process.stdout.readline())
                assert line, process.stderr.read()
            link, key = re.search(rf"({PUBLIC}#/key/(\w+))\n", said).groups()
            segno.make_qr(link).terminal(code := io.StringIO(), compact=True, border=2)
            assert f" {PUBLIC} " in said
            assert f"{link}\n{code.getvalue()}" in said
            assert open_table(tunnel.url, key=key).is_success
            program = tunnel.process
            os.killpg(process.pid, signal.SIGINT)  # as a terminal does
            assert process.communicate(timeout=PATIENCE)[1] == "Opening a tunnel through Cloudflare ...\n"
            assert process.returncode == 0
            assert has_ended(program)
        finally:
            process.kill()


def test_an_invited_guest_plays_through_the_tunnel_and_nobody_else_gets_a_seat(shared, tunnel):
    assert address_for_links(shared) == PUBLIC
    table = Table(shared, "help", [PERSON, OPEN, BOT])
    from_afar = table.at(tunnel.url)
    assert coded(from_afar.join(invite="guessed"))[1] == "wrong_invite"
    assert body(from_afar.join("Bo"))["seat"] == 1
    with from_afar.socket(origin=tunnel.url) as socket:
        socket.send(f'{{"token": "{from_afar.tokens[1]}"}}')
        assert receive(socket)["seat"] == 1
    from_afar.finish()
    assert from_afar.rematch() != table.opened["id"]


def test_a_request_through_the_tunnel_is_never_the_hosts(shared, tunnel):
    local = {"Host": f"127.0.0.1:{shared.port}", "X-Forwarded-For": "127.0.0.1", "Test-Guest": "127.0.0.1"}
    assert coded(open_table(tunnel.url)) == NEEDS_KEY
    assert coded(open_table(tunnel.url, key="guessed")) == NEEDS_KEY
    assert coded(open_table(tunnel.url, local)) == NEEDS_KEY
    assert coded(open_table(tunnel.noted("origin"))) == NEEDS_KEY  # even if Cloudflare added no header at all


@pytest.mark.parametrize(
    "headers",
    [
        {"X-Forwarded-For": "192.0.2.7"},
        {"X-Forwarded-For": "not an address"},
        {"CF-Connecting-IP": "192.0.2.7"},
        {"Host": "games.example.org"},
        {"Host": "localhost.example.org"},
        {"Origin": "https://example.org"},
    ],
)
def test_neither_a_proxy_on_this_machine_nor_another_sites_page_is_the_host(shared, headers):
    assert coded(open_table(shared.url, headers)) == NEEDS_KEY
    assert open_table(shared.url, {"Origin": shared.url}).is_success


def test_the_hosts_own_key_works_too_and_the_links_key_ends_with_its_start(tmp_path, tunnel):
    with Server(tmp_path, "--share", "--key=Grüne Tür") as server:
        first = server.services.settings.share_key
        guest = Person(tunnel)
        table = Table(server, "help", [PERSON, OPEN, BOT])
        guest.join(table)
        link = body(guest.ask("POST", "me/link"))["link"]
        assert all(open_table(tunnel.url, key=key).is_success for key in (first, "Grüne Tür"))
        server.restart()
        assert coded(open_table(tunnel.url, key=first)) == NEEDS_KEY
        assert list(guest.at(tunnel).further_device(link).listed()) == [table.opened["id"]]


def test_the_metrics_stay_at_home(shared, tunnel):
    assert http.get(f"{shared.url}/metrics").is_success
    for path in ("metrics", "%6detrics", "metrics%0A"):
        assert coded(http.get(f"{tunnel.url}/{path}")) == (404, "no_such_address", {})


def test_the_limits_count_each_guests_own_address(tmp_path, tunnel):
    with Server(tmp_path, "--share", "--limit=new_people_per_hour=1") as server:

        def arrives(url, guest, **claimed):
            headers = {"Test-Guest": guest} | {name.replace("_", "-"): value for name, value in claimed.items()}
            return http.post(f"{url}/api/people", json={"name": "Bo"}, headers=headers).status_code

        guests = ["192.0.2.1", "192.0.2.2", "2001:db8::1", "no address"]
        assert [arrives(tunnel.url, guest) for guest in guests] == [200] * 4
        assert [arrives(tunnel.url, guest) for guest in [*guests, "2001:db8::2", "nor this"]] == [429] * 6
        assert arrives(tunnel.url, "192.0.2.1", X_Forwarded_For="192.0.2.9", CF_Connecting_IP="192.0.2.9") == 429
        assert [arrives(server.url, "", CF_Connecting_IP=f"192.0.2.{last}") for last in (3, 4)] == [200, 429]


def test_without_share_cloudflares_header_is_not_believed(tmp_path):
    with Server(tmp_path, "--limit=new_tables_per_hour=1") as server:
        answers = [open_table(server.url, {"CF-Connecting-IP": f"192.0.2.{last}"}) for last in (1, 2)]
    assert [answer.status_code for answer in answers] == [200, 429]


@pytest.mark.parametrize("launcher", [False, True])
@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGKILL])
def test_the_tunnel_ends_with_the_server(tmp_path, monkeypatch, ending, launcher):
    tunnel = Tunnel(tmp_path, monkeypatch, launcher=launcher)
    with ServerProcess(tmp_path, "--share") as server:
        assert http.get(f"{tunnel.url}/healthz").is_success
        started = server.process.children(recursive=True)
        assert tunnel.process in started
        server.process.send_signal(ending)
        eventually(lambda: all(map(has_ended, [server.process, *started])))
        assert "tunnel has ended" not in server.log.read_text()


@pytest.mark.parametrize("ending", [signal.SIGTERM, *[signal.SIGKILL] * psutil.LINUX])
def test_the_tunnel_ends_with_the_process_that_keeps_it(shared, tunnel, ending):
    program = tunnel.process
    program.parent().send_signal(ending)
    eventually(lambda: has_ended(program))


def test_when_the_tunnel_dies_the_host_is_told_and_plays_on(shared, tunnel, caplog):
    tunnel.process.kill()
    eventually(lambda: cloudflared.ENDED in caplog.messages)
    assert address_for_links(shared) is None
    assert open_table(shared.url).is_success


def test_a_tunnel_that_does_not_connect_gets_a_warning(tmp_path, monkeypatch, caplog):
    Tunnel(tmp_path, monkeypatch, "blocked")
    monkeypatch.setattr(cloudflared, "SECONDS_TO_CONNECT", 0)
    with Server(tmp_path, "--share") as server:
        assert address_for_links(server) == PUBLIC
    assert "port 7844" in caplog.text


def test_the_variables_of_the_hosts_other_tunnels_are_left_out(tmp_path, tunnel, monkeypatch):
    monkeypatch.setenv("TUNNEL_NAME", "office")
    with Server(tmp_path, "--share") as server:
        assert address_for_links(server) == PUBLIC


def test_a_tunnel_that_cannot_be_opened_is_an_error_with_its_cause(tmp_path, monkeypatch):
    tunnel = Tunnel(tmp_path, monkeypatch, "offline")
    assert re.search("could not open a tunnel.*last error: failed to request.*no such host$", failed_start(tmp_path))
    tunnel.program.write_bytes(b"\0for another processor")
    assert "cloudflared cannot be run: Exec format error" in failed_start(tmp_path)


def test_a_program_that_names_no_address_is_stopped(tmp_path, monkeypatch):
    Tunnel(tmp_path, monkeypatch, "silent")
    monkeypatch.setattr(cloudflared, "SECONDS_FOR_AN_ADDRESS", 0)
    before = set(psutil.Process().children(recursive=True))
    assert failed_start(tmp_path).endswith("could not open a tunnel. Check the internet connection.")
    assert set(psutil.Process().children(recursive=True)) <= before


def test_without_the_program_the_host_learns_where_to_get_it(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert f"cloudflared, which is not on the PATH. Install it from {cloudflared.DOWNLOADS}" in refusal("--share")


def test_lan_is_not_needed_beside_it(tunnel):
    assert "Leave out --lan" in refusal("--share", "--lan")
