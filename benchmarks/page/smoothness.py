"""Touches, animations and rest on a slowed phone, beside another installed Spieltisch."""

import argparse
import json
import random
import statistics
import sys
import tempfile
import time
from dataclasses import dataclass, field

from hosts import GAMES, MY_MOVE, chromium, serving
from playwright.sync_api import Browser, CDPSession, Page

SLOWDOWN = 4
TARGET_MILLISECONDS = 100
TAP_SECONDS = 0.08
SETTLING_SECONDS, REST_SECONDS = 12, 5
PHONE = {"viewport": {"width": 390, "height": 760}, "has_touch": True, "is_mobile": True}
MOVES = ["[data-key=again]", "[data-key=continue]", *MY_MOVE.split(", ")]

# The browser's Event Timing gives the time from a touch to the next paint, but only from 16 ms on.
WATCH = """{
    window.slowTouches = { pointerdown: [], click: [] };
    new PerformanceObserver((found) => {
        for (const { name, duration } of found.getEntries()) slowTouches[name]?.push(duration);
    }).observe({ type: "event", durationThreshold: 16 });
}"""
AIM = """([selectors, share]) => {
    const offers = selectors.map((selector) => document.querySelectorAll(selector)).find((all) => all.length);
    const box = offers?.[Math.floor(share * offers.length)].getBoundingClientRect();
    return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""


@dataclass
class Figures:
    landings: list[float] = field(default_factory=list)
    liftings: list[float] = field(default_factory=list)
    due: int = 0
    dropped: int = 0
    busy_at_rest: list[float] = field(default_factory=list)

    def __str__(self) -> str:
        return (
            f"The finger lands: {in_words(self.landings)}. It is lifted: {in_words(self.liftings)}. "
            f"{self.dropped} of {self.due} frames dropped. "
            f"At rest, {statistics.mean(self.busy_at_rest):.2%} of a core"
        )


def in_words(times: list[float]) -> str:
    in_time = sum(each <= TARGET_MILLISECONDS for each in times)
    return f"{in_time} of {len(times)} in time, median {statistics.median(times):.0f} ms, slowest {max(times):.0f} ms"


def sit_down(browser: Browser, url: str, game: str) -> Page:
    page = browser.new_context(**PHONE).new_page()  # type: ignore[arg-type]
    page.add_init_script(WATCH)
    seats = [{"name": "Ada"}, *[{"bot": "casual"}] * 3]
    table = page.request.post(f"{url}api/tables", data={"game": game, "seats": seats}).json()
    page.goto(f"{url}#/seat/{table['id']}/{table['tokens'][0]}")
    page.wait_for_selector(".board svg")
    return page


def play(browser: Browser, url: str, game: str, seconds: int, figures: Figures) -> None:
    """Makes random moves at the default settings, and then leaves the table alone while it is the player's turn."""
    page, rng, taps = sit_down(browser, url, game), random.Random(1), 0
    tools = page.context.new_cdp_session(page)
    tools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    browser.start_tracing(page=page, categories=["disabled-by-default-devtools.timeline.frame"])
    end = time.monotonic() + seconds
    while time.monotonic() < end or not page.evaluate(AIM, [MOVES, 0]):
        if point := page.evaluate(AIM, [MOVES, rng.random()]):
            tap(tools, *point)
            taps += 1
        time.sleep(0.6)
    due, dropped = frames_in(browser.stop_tracing())
    figures.due += due
    figures.dropped += dropped
    for times, slow in zip(
        (figures.landings, figures.liftings), page.evaluate("Object.values(slowTouches)"), strict=True
    ):
        times += slow + [16] * (taps - len(slow))

    tools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    time.sleep(SETTLING_SECONDS)
    before = processor_seconds(browser)
    time.sleep(REST_SECONDS)
    figures.busy_at_rest.append((processor_seconds(browser) - before) / REST_SECONDS)
    page.context.close()


def tap(tools: CDPSession, x: float, y: float) -> None:
    """A finger stays on the glass for a moment, which Playwright's own tap does not."""
    tools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
    time.sleep(TAP_SECONDS)
    tools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def frames_in(trace: bytes) -> tuple[int, int]:
    """How many frames were due, and how many of those Chromium counts as dropped, wholly or in part."""
    due, dropped = set(), set()
    for event in json.loads(trace)["traceEvents"]:
        frame = event.get("args", {}).get("frame_reporter")
        if frame and frame["state"] != "STATE_NO_UPDATE_DESIRED":
            due.add(frame["frame_sequence"])
            if frame["affects_smoothness"]:
                dropped.add(frame["frame_sequence"])
    return len(due), len(dropped)


def processor_seconds(browser: Browser) -> float:
    """Of all the browser's processes."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    return float(sum(process["cpuTime"] for process in processes))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("beside", help="the Python of an environment with the other Spieltisch")
    parser.add_argument("--seconds", type=int, default=45, help="of play in each turn")
    parser.add_argument("--turns", type=int, default=2, help="that each Spieltisch gets at each game")
    parser.add_argument("--game", choices=GAMES, help="default: both")
    arguments = parser.parse_args()
    pythons = {"this": sys.executable, "other": arguments.beside}
    with tempfile.TemporaryDirectory() as scratch, chromium() as browser:
        for game in [arguments.game] if arguments.game else GAMES:
            figures = {name: Figures() for name in pythons}
            for name in [*pythons] * arguments.turns:
                flags = ["--port=0", f"--database=sqlite:///{scratch}/{name}.db"]
                # A phone does not share its processor with the server.
                with serving("nice", "-n19", pythons[name], "-m", "spieltisch", "serve", *flags) as port:
                    play(browser, f"http://127.0.0.1:{port}/", game, arguments.seconds, figures[name])
            for name in pythons:
                print(f"{game}, {name}: {figures[name]}", flush=True)


main()
