"""The features as a person meets them in Chromium: at a server, and in the static edition, whose engine is Pyodide."""

import subprocess
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from at_a_server import SPIELTISCH, old_group, server
from hosts import MY_MOVE, chromium, serving
from past_games import SENT, Entry, file_of, past_game, past_games
from samples import DAY, GAMES, OWN_GAMES, SEATS, SLOWER_GAME, Sample, played, samples, slow_samples
from stopwatch import REPEATS, SCALES, Stopwatch
from tab import Tab

import spieltisch as st
from spieltisch.tables import daily

REVIEW_SECONDS = 15
"""A longer review is cut off, and its time is scaled up from how far it has got."""
ANSWERED = f".stage:has([data-key=takeback]:enabled) :is({MY_MOVE}), [data-key=continue], [data-key=again]"
IMPORTED = "main:has(.outcome .sentence):has([data-key=past-0]) .choices-chart"


def measure_at_a_server(timing: Stopwatch, folder: Path) -> None:
    with server(folder / "tables.db") as api, chromium() as browser:
        use_everything(timing, partial(Tab, browser, api.url, folder), has_a_server=True)
        for scale in SCALES:
            group, _, device = old_group(api, scale)
            tab = Tab(browser, api.url, folder, device=device)
            for _ in range(REPEATS):
                with timing("group", scale):
                    tab.load(f"group/{group}", "main:has(.past-games) .said")


def measure_on_the_device(timing: Stopwatch, folder: Path) -> None:
    subprocess.run([*SPIELTISCH, "site", site := folder / "site"], check=True, stdout=subprocess.DEVNULL)
    host = [sys.executable, "-um", "http.server", "0", "--bind=127.0.0.1", f"--directory={site}"]
    with serving(*host) as port, chromium() as browser:
        use_everything(timing, partial(Tab, browser, f"http://127.0.0.1:{port}/", folder), has_a_server=False)


def use_everything(timing: Stopwatch, new_tab: Callable[[], Tab], has_a_server: bool) -> None:
    tab = new_tab()
    if not has_a_server:
        tab.wait_for("[data-offline=ready]")
    for _ in range(REPEATS):
        with timing("start"):
            tab.load("", "[data-key=start]")
    tables = []
    for sample in samples():
        read(timing, tab, sample)
        tables.append((sample, play_on(timing, tab, sample)))
    for game in GAMES * REPEATS:
        with timing("puzzle", 1, game):
            tab.go(f"puzzles/{game}", "[data-key=next-puzzle]")
            tab.press("[data-key=next-puzzle]", ".puzzle.my-turn .board svg")
    for sample in samples():
        challenge(timing, tab, sample)
    compare_with_expert(timing, tab)
    for sample in slow_samples():
        review(timing, tab, sample)
    for sample, table in tables:
        if sample.game == SLOWER_GAME:
            with timing("reopen", *sample.size):
                tab.load(table, MY_MOVE)
    for scale in SCALES:
        tab.page.context.close()
        keep_a_record(timing, tab := new_tab(), scale, has_a_server)
    tab.page.context.close()


def read(timing: Stopwatch, tab: Tab, sample: Sample) -> None:
    for feature, text in (("notes", sample.notes), ("record", sample.record.dumps())):
        tab.go("", "[data-key=start]")
        tab.press("details:not([open]) [data-key=more]", ".file input")
        with timing(feature, *sample.size):
            tab.choose_file(".file input", text.encode(), ".looking-back .board svg")
    stop = sum(state.actor != st.CHANCE for state in sample.unfinished.states()) - 1
    with timing("position", *sample.size):
        tab.page.fill(".replay-controls input", str(stop))
        tab.page.evaluate("part => until(() => location.hash.includes(part))", f"/{stop}/")
    with timing("hint", *sample.size):
        tab.press("[data-key=hint]", ".coached")


def play_on(timing: Stopwatch, tab: Tab, sample: Sample) -> str:
    """From the position that the replay shows. Gives the table's route."""
    tab.press("[data-key=play-on]", "[data-key=sitter-1]")
    for seat in (1, 2, 3):
        tab.page.select_option(f"[data-key=sitter-{seat}]", "strong")
    with timing("table", *sample.size):
        tab.press("[data-key=start]", MY_MOVE)
    with timing("step", *sample.size):
        tab.move()
        tab.wait_for(ANSWERED)
    tab.press("[data-key=continue]", "[data-key=takeback]:enabled")
    with timing("takeback", *sample.size):
        tab.press("[data-key=takeback]", ".my-turn [data-key=takeback]:disabled")
    return tab.page.url.partition("#/")[2]


def challenge(timing: Stopwatch, tab: Tab, sample: Sample) -> None:
    link = sample.link
    with timing("open link", *sample.size):
        tab.go(f"challenge/{link}", ".to-beat")
    entry = f"[data-key={enter(tab, sample.state, sample.luck)}] summary"
    tab.go("record/games", entry)
    tab.press(entry, "[data-key=challenge]")
    with timing("make link", *sample.size):
        tab.press("[data-key=challenge]", ".link-card input")
    tab.page.keyboard.press("Escape")


def review(timing: Stopwatch, tab: Tab, sample: Sample) -> None:
    route = f"review/{enter(tab, sample.state, sample.luck)}/0/0"
    with timing("review", sample.scale) as timed:
        tab.go(route, ".review .progress progress")
        timed.share = tab.share_reviewed(REVIEW_SECONDS)


def compare_with_expert(timing: Stopwatch, tab: Tab) -> None:
    """The coach judges the person's own game meanwhile."""
    game = st.load(SLOWER_GAME)
    luck = daily.luck_of(game, DAY)
    enter(tab, played(game, luck), luck, daily=DAY)
    with timing("daily"):
        tab.go(f"daily/{SLOWER_GAME}/{DAY}", "[data-key=verdict]:not(.on-its-way)")


def enter(tab: Tab, state: st.State, luck: str, **more: str) -> str:
    """Adds a finished game to the person's record, and gives its id."""
    name = f"{state.game.name}-{len(state.steps)}-{luck.replace(' ', '-')}"
    seats = [{"bot": None, "portrait": None, "colour": None} | seat for seat in SEATS]
    entry: Entry = past_game(0, state.game.name) | {"id": name, "seats": seats, "luck": luck, **more}
    entry |= {"options": state.game.options, "steps": st.Record.of(state).steps}
    entry |= {"scores": state.scores, "winners": state.winners}
    tab.go("record", ".ladder")
    tab.choose_file("[data-key=import]", file_of([entry]), ".outcome .sentence")
    return name


def keep_a_record(timing: Stopwatch, tab: Tab, scale: int, has_a_server: bool) -> None:
    content = file_of(past_games(scale * OWN_GAMES))
    tab.go("record", ".ladder")
    with timing("import", scale):
        tab.choose_file("[data-key=import]", content, IMPORTED)
    if has_a_server:
        with timing("upload", scale):
            tab.page.evaluate(SENT)
    with timing("download", scale), tab.page.expect_download():
        tab.press("[data-key=download-all]")
    for _ in range(REPEATS):
        with timing("own record", scale):
            tab.load("record", ".choices-chart")
        tab.go("record/games", ".past-games li")
        with timing("search", scale):
            tab.page.fill("[data-key=names]", "Nobody")
            tab.wait_for(".past-games:empty")
