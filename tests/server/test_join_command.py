"""`spieltisch join`: a bot of one's own at a real server's table."""

import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from queue import Queue

import pytest

import spieltisch as st
from spieltisch.client import CannotPlay, join
from spieltisch.client.invite import Invite
from tests.server.client import BETS, BOT, OPEN, PERSON, Table, body, http
from tests.support.commands import COMMAND
from tests.support.in_process import output, refusal
from tests.support.waiting import PATIENCE, eventually

NTH = """
class Nth:
    def __init__(self, place): self.place = place
    def choose(self, view): return view.legal_steps()[self.place]
"""


def link(server, table):
    return f"{server.url}/#/join/{table.opened['id']}/{table.opened['invite']}"


class Keeper:
    """Keeps what it was shown. With a `leash`, it chooses only when it is let."""

    def __init__(self, leash=None):
        self.views, self.leash = [], leash

    def choose(self, view):
        self.views.append(view)
        if self.leash:
            self.leash = self.leash.get(timeout=PATIENCE)
        return view.legal_steps()[-1]


@contextmanager
def seated(server, table, bot):
    with ThreadPoolExecutor() as threads:
        playing = threads.submit(join, link(server, table), bot, patience=10)
        try:
            eventually(lambda: table.look()["has_started"] or playing.done())
            yield playing
        finally:
            if not table.look()["is_over"]:
                table.ask(0, "POST", "abandon")


@contextmanager
def command(*arguments):
    flags = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
    with subprocess.Popen([*COMMAND, "join", *map(str, arguments)], **flags) as process:
        try:
            yield process
        finally:
            process.kill()


def play_seat_0(table, until=lambda snapshot: snapshot["is_over"]):
    while not until(now := eventually(lambda: (s := table.look(0)) and (s["prompt"] or until(s)) and s)):
        body(table.send(0, now["legal"][0], now["prompt"]))
    return now


@pytest.mark.parametrize(("game", "options"), [("help", {"helping": "caller_plays"}), ("uitbrekers", {"races": 2})])
def test_an_object_is_shown_the_very_views_of_the_arena(server, game, options):
    table, bot = Table(server, game, [PERSON, OPEN, {"bot": "random"}], **options), Keeper()
    with seated(server, table, bot) as playing:
        play_seat_0(table)
        last = playing.result(PATIENCE)
    record = st.Record.from_json(body(table.record()))
    assert record.players[1] == "Keeper bot"
    assert bot.views == [state.view(1) for state in record.states() if state.actor == 1]
    assert last == record.replay().view(1)
    assert [seat["member"] is None for seat in body(table.ask(0, "GET", "group"))["next"]["seats"]] == [
        False,
        True,
        True,
    ]


def test_it_agrees_to_a_takeback_that_is_asked_for_while_it_thinks(server):
    table, leash = Table(server, seats=[PERSON, OPEN, PERSON]), Queue()
    bot = Keeper(leash)
    with seated(server, table, bot) as playing:
        eventually(lambda: bot.views)
        table.take(0, BETS[0])
        asked = table.take(2, BETS[1])
        body(table.ask(0, "POST", "takeback", version=asked["version"]))
        body(table.ask(2, "PUT", f"proposals/{asked['version'] + 1}", agrees=True))
        leash.put(None)
        assert eventually(lambda: table.look()["cut"])["seat"] == 0
        eventually(lambda: table.look()["waiting_for"] == [0, 2])
        table.ask(2, "POST", "leave")
        play_seat_0(table)
        assert playing.result(PATIENCE).is_over


def test_the_command_plays_a_files_bot_through_a_takeback_and_a_restart(server, tmp_path):
    (tmp_path / "mine.py").write_text(NTH)
    table = Table(server, seats=[PERSON, OPEN], path_length=12)
    with command(f"(see <{link(server, table)}>).", "--bot", f"{tmp_path}/mine.py:Nth(place=-1)") as process:
        play_seat_0(table, lambda now: now["prompt"] and now["view"]["phase"] == "moving")
        body(table.ask(0, "POST", "takeback", version=table.look()["version"]))
        eventually(lambda: table.look()["cut"])
        while "took a step back" not in (line := process.stdout.readline()):
            assert line
        server.restart()
        play_seat_0(table)
        assert process.wait(PATIENCE) == 0
        shown = " ".join(process.stdout.read().split())
    assert [part for part in ("Trying again", "The line is back", "Scores: North", " won") if part not in shown] == []
    record = st.Record.from_json(body(table.record()))
    own = [(step, state) for step, state in zip(record.steps, map(st.State.copy, record.states()), strict=False)]
    assert all(step == state.spell(state.legal_steps()[-1]) for step, state in own if state.actor == 1)


def test_a_bot_that_fails_leaves_a_stand_in_and_can_come_back(server, tmp_path):
    (tmp_path / "mine.py").write_text(NTH)
    table = Table(server, seats=[PERSON, OPEN])
    with command(link(server, table), "--bot", f"{tmp_path}/mine.py:Nth(place=999)") as process:
        shown = process.communicate(timeout=PATIENCE)[0]
    assert process.returncode == 2
    assert "raised IndexError('list index out of range') at mine.py, line 4" in shown
    assert table.look()["seats"][1]["stand_in"] == "casual"
    with command(link(server, table), "--bot", "random", "--token", shown.split()[-1]) as process:
        eventually(lambda: table.look()["seats"][1]["stand_in"] is None)
        play_seat_0(table)
        assert process.wait(PATIENCE) == 0


def test_two_bots_of_one_name_differ_and_ctrl_c_in_the_lobby_opens_the_seat(server):
    table = Table(server, seats=[{"name": "Strong@0.2 Bot"}, OPEN, OPEN])
    with command(link(server, table), "--bot", "strong@0.2") as process:
        assert "strong@0.2 bot 2 has seat 1" in process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert "The seat is open again" in process.communicate(timeout=PATIENCE)[0]
    assert (process.returncode, table.look()["seats"][1]["open"]) == (130, True)


def test_a_bot_that_is_too_slow_for_the_clock_takes_its_seat_back(server, clock):
    table, leash = Table(server, seats=[PERSON, OPEN], terms={"turn_seconds": 600}), Queue()
    with seated(server, table, bot := Keeper(leash)) as playing:
        eventually(lambda: bot.views)
        table.take(0, BETS[0])
        clock.advance(600)
        eventually(lambda: 1 in table.look()["timed_out"])
        leash.put(None)
        eventually(lambda: table.look()["seats"][1]["stand_in"] is None)
        table.ask(0, "POST", "leave")
        assert playing.result(PATIENCE).is_over


def test_a_server_that_stays_away_is_given_up_on(server):
    table, leash = Table(server, seats=[PERSON, OPEN]), Queue()
    bot = Keeper(leash)
    with ThreadPoolExecutor() as threads:
        playing = threads.submit(join, link(server, table), bot, patience=0.5)
        eventually(lambda: bot.views)
        server.kill()
        leash.put(None)
        with pytest.raises(CannotPlay, match="does not answer"):
            playing.result(PATIENCE)


def test_a_bot_that_is_removed_says_so(server):
    table = Table(server, seats=[PERSON, OPEN, OPEN])
    with ThreadPoolExecutor() as threads:
        playing = threads.submit(join, link(server, table), "random")
        eventually(lambda: not table.look()["seats"][1]["open"])
        table.ask(0, "DELETE", "seats/1")
        with pytest.raises(CannotPlay, match="A host has removed"):
            playing.result(PATIENCE)


@pytest.mark.parametrize(
    ("status", "answer", "cause"),
    [
        (200, b"<html>", "no Spieltisch server"),
        (200, b"{}", "no Spieltisch server"),
        (502, b"<html>", "does not answer: status 502"),
        (404, b'{"detail": "There is no such table."}', "no Spieltisch server"),
    ],
)
def test_another_site_and_a_proxy_are_told_apart(status, answer, cause):
    class Site(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response_only(status)
            self.end_headers()
            self.wfile.write(answer)

    with HTTPServer(("127.0.0.1", 0), Site) as site, ThreadPoolExecutor() as threads:
        site.timeout = PATIENCE
        threads.submit(site.handle_request)
        assert cause in refusal("join", f"http://127.0.0.1:{site.server_port}/#/join/a/b", "--bot", "random")


def test_a_table_of_bots_is_told_from_start_to_end(server):
    table = Table(server, "help", [OPEN, {"bot": "random"}, {"bot": "random"}])
    shown = output("join", link(server, table), "--bot", "casual", "--name", "[red]Zoë")
    assert [part for part in ("[red]Zoë has seat 0", "Round 1 runs clockwise.", " won") if part not in shown] == []


def test_a_link_that_leads_to_no_seat_gets_one_clear_line(server, dead_port):
    waiting, full, closed, over = (Table(server, seats=[PERSON, OPEN, BOT]) for _ in range(4))
    for table in (full, over):
        table.join()
    http.delete(closed.url, headers=closed.headers(0))
    for seat in (0, 1):
        over.ask(seat, "POST", "abandon")
    good = link(server, waiting)
    nowhere = good.replace(f":{server.port}", f":{dead_port}")
    for given, cause in [
        (link(server, full), "The table is full."),
        (link(server, closed), "has been closed"),
        (link(server, over), "is over"),
        (good[:-1], "not this table's invite"),
        (good.replace(waiting.opened["id"], "gone"), "no such table"),
        (good.rpartition("/")[0], "cut short"),
        (f"{server.url}/#/table/{waiting.opened['id']}", "no invite to a table"),
        (good.replace("/#", "/elsewhere/#"), "nothing at this address"),
        (good.removeprefix("http://"), "no invite link"),
        (good.replace(str(server.port), "port", 1), "no invite link"),
        (nowhere, "does not answer: Connection refused"),
    ]:
        assert cause in refusal("join", given, "--bot", "random")
    assert "Did you mean 'casual'?" in refusal("join", good, "--bot", "casul")
    assert "no seat at this table" in refusal("join", good, "--token", "x" * 32)
    assert "40" in refusal("join", good, "--name", "x" * 41)
    assert waiting.look()["seats"][1]["open"]


@pytest.mark.parametrize(
    "pasted",
    [
        *["{}.", "({})", "<{}>", "“{}”,", "„{}“!", " {}\n", "'{}'", "Come and play: {}…", "[here]({})", "*{}*"],
        *["{}/", "{}?utm_source=chat", "\u200e{}\u200b", "{}。"],
    ],
)
def test_a_link_is_read_out_of_what_a_chat_has_put_around_it(pasted):
    expected = Invite("https://example.org/games", "a-B_1", "_c2-")
    for page in (
        "https://example.org/games/#",
        "HTTPS://example.org/games/?from=chat#",
        "https://example.org/games/%23",
        "https://example.org/games/?game=help&lang=de#",
        "https://example.org/games/?game=help%23",
    ):
        assert Invite.read(pasted.format(f"{page}/join/a-B_1/_c2-")) == expected
