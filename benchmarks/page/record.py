"""How long the page takes with a record of 50 games and with one of 5,000. See docs/develop/benchmarks.md."""

import statistics
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from hosts import chromium, serving
from past_games import SENT, file_of, past_games
from playwright.sync_api import Browser

SIZES = (50, 5000)
REPEATS = 9
SHOWN = """selector => new Promise(function look(done) {
    if (document.querySelector(selector)) requestAnimationFrame(() => setTimeout(done));
    else setTimeout(look, 5, done);
})"""


class Person:
    """A browser profile of its own, whose record has so many games."""

    def __init__(self, browser: Browser, url: str, file: Path, games: int) -> None:
        self.url, self.file = url, file
        self.times: dict[str, list[tuple[float, float]]] = defaultdict(list)
        self.tools = browser.new_browser_cdp_session()
        self.page = browser.new_context(viewport={"width": 360, "height": 640}).new_page()
        self.page.set_default_timeout(300_000)
        file.write_bytes(file_of(past_games(games)))

    def processor_seconds(self) -> dict[int, float]:
        return {each["id"]: each["cpuTime"] for each in self.tools.send("SystemInfo.getProcessInfo")["processInfo"]}

    @contextmanager
    def timing(self, task: str) -> Iterator[None]:
        """By the clock, and by the processor time of all of Chromium, which other programs hardly change."""
        before, start = self.processor_seconds(), time.perf_counter()
        yield
        elapsed = time.perf_counter() - start
        used = sum(seconds - before.get(process, 0) for process, seconds in self.processor_seconds().items())
        self.times[task].append((elapsed, used))

    def open(self, task: str, route: str, shown: str) -> None:
        self.page.goto("about:blank")
        with self.timing(task):
            self.page.goto(f"{self.url}#/{route}", wait_until="commit")
            self.page.evaluate(SHOWN, shown)

    def import_and_download(self) -> None:
        self.page.goto(f"{self.url}#/record")
        self.page.evaluate(SHOWN, ".ladder")
        with self.timing("Import, until the rating is shown"):
            self.page.set_input_files("[data-key=import]", self.file)
            self.page.evaluate(SHOWN, "main:has(.outcome .sentence):has([data-key=past-0]) .choices-chart")
        with self.timing("After that, until the server has it all"):
            self.page.evaluate(SENT)
        with self.timing("Download all"):
            with self.page.expect_download() as download:
                self.page.click("[data-key=download-all]")
            print(f"The file has {download.value.path().stat().st_size / 1e6:.1f} MB.")

    def look_around(self) -> None:
        self.open("The front page", "", "[data-key=ladder-line]")
        self.open("Your record", "record", ".choices-chart")
        self.open("All past games", "record/games", ".past-games li")
        for task, words, shown in (
            ("A search for an opponent", "Bolt", ".past-games:not(:has([data-key=past-1]))"),
            ("A search that finds nothing", "Nobody", ".past-games:empty"),
        ):
            with self.timing(task):
                self.page.fill("[data-key=names]", words)
                self.page.evaluate(SHOWN, shown)

    def medians(self, task: str) -> str:
        elapsed, used = (1000 * statistics.median(seconds) for seconds in zip(*self.times[task], strict=True))
        return f"{elapsed:.0f} ms ({used:.0f} ms of processor time)"


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        database = f"--database=sqlite:///{folder}/tables.db"
        with serving(sys.executable, "-m", "spieltisch", "serve", "--port=0", database) as port:
            people = [Person(browser, f"http://127.0.0.1:{port}/", Path(folder, f"{n}.json"), n) for n in SIZES]
            for person in people:
                person.import_and_download()
            for _ in range(REPEATS):
                for person in people:
                    person.look_around()
    print(f"With {' and with '.join(map(str, SIZES))} games:")
    for task in people[0].times:
        print(f"{task}: {', '.join(person.medians(task) for person in people)}")


main()
