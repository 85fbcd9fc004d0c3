"""The features through the server's API, over one connection on loopback."""

import json
from contextlib import ExitStack
from pathlib import Path

from at_a_server import Api, old_group, server
from past_games import past_games
from samples import DAY, OWN_GAMES, SEATS, SLOWER_GAME, Sample, samples, slow_samples
from stopwatch import REPEATS, SCALES, Stopwatch
from websockets.sync.client import connect

import spieltisch as st
from spieltisch.tables import daily

GAMES_IN_A_REQUEST = 25


def measure(timing: Stopwatch, folder: Path) -> None:
    for _ in range(REPEATS):
        with ExitStack() as stack, timing("start"):
            stack.enter_context(server(folder / "tables.db"))("games")
    with server(folder / "tables.db") as api:
        for sample in samples():
            read(timing, api, sample)
            play(timing, api, sample)
        for sample in slow_samples():
            with timing("review", sample.scale):
                wanted = {"record": sample.record.to_json(), "seat": 0, "start": 0}
                while wanted["start"] is not None:
                    wanted["start"] = api("records/review", wanted)["next"]
        today = {"game": SLOWER_GAME, "daily": DAY, "luck": daily.luck_of(st.load(SLOWER_GAME), DAY)}
        with timing("daily"):
            while not api("daily/expert", today)["result"]:
                pass
        for scale in SCALES:
            keep_a_record(timing, api, scale)
            group, table, device = old_group(api, scale)
            for _ in range(REPEATS):
                with timing("group", scale):
                    api(f"groups/{group}", token=device)
                    api(f"tables/{table}/talk", token=f"{device}.0")


def play(timing: Stopwatch, api: Api, sample: Sample) -> None:
    size, start = sample.size, sample.unfinished
    seats = [{"bot": seat["bot"]} if "bot" in seat else seat for seat in SEATS]
    with timing("table", *size):
        opened = api("tables", {"game": start.game, "options": start.options, "steps": start.steps, "seats": seats})
    path, token = f"tables/{opened['id']}", opened["tokens"][0]
    with timing("reopen", *size):
        seen = api(path, token=token)
    with connect(f"ws{api.url.removeprefix('http')}api/{path}/live", proxy=None, max_size=None) as socket:
        socket.send(json.dumps({"token": token, "history": "new"}))
        socket.recv()
        with timing("step", *size):
            seen = api(f"{path}/steps?history=none", {"prompt": seen["prompt"], "step": seen["legal"][0]}, token)
            while not (seen.get("prompt") or seen.get("is_over")):
                seen = json.loads(socket.recv())
    with timing("takeback", *size):
        api(f"{path}/takeback", {"version": seen["version"]}, token)


def read(timing: Stopwatch, api: Api, sample: Sample) -> None:
    size, record, notes = sample.size, sample.record.to_json(), sample.notes
    late = {"record": record, "steps": len(sample.unfinished.steps)}
    with timing("record", *size):
        api("records", record)
    with timing("position", *size):
        api("records/position", late | {"seats": [0]})
    with timing("notes", *size):
        api("records", notes)
    with timing("hint", *size):
        api("records/hint", late)
    with timing("make link", *size):
        link = api("challenges", {"record": record, "luck": sample.luck, "seats": SEATS})
    with timing("open link", *size):
        api("challenges/read", link)


def keep_a_record(timing: Stopwatch, api: Api, scale: int) -> None:
    device = api("people", {})["token"]
    games = [{name: value for name, value in game.items() if name != "study"} for game in past_games(scale * OWN_GAMES)]
    items = [{"kind": "game", "key": game["id"], "value": game} for game in games]
    news = {"serial": 0}
    with timing("upload", scale):
        for first in range(0, len(items), GAMES_IN_A_REQUEST):
            news = api(
                "me/journal", {"after": news["serial"], "items": items[first : first + GAMES_IN_A_REQUEST]}, device
            )
    with timing("download", scale):
        news = {"serial": 0, "more": True}
        while news["more"]:
            news = api("me/journal", {"after": news["serial"]}, device)
