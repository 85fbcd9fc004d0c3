"""The page's downloads, and the engine in Chromium beside the same Python on this machine."""

import gzip
import json
import socket
import socketserver
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from hosts import GAMES, MY_MOVE, chromium, serving
from playwright.sync_api import Browser, Page

STARTS = 10
SLOW_LINE = 10e6 / 8
"""In bytes a second."""
SPIELTISCH = [sys.executable, "-m", "spieltisch"]
THINKING = Path(__file__).with_name("thinking.py")
PLAY_TO_THE_END = """async (myMove) => {
    const longTasks = [];
    new PerformanceObserver((found) => longTasks.push(...found.getEntries())).observe({ type: "longtask" });
    const press = (what) => document.querySelector(what)?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    const pause = () => new Promise((next) => setTimeout(next, 100));
    for (let turn = 0; !document.querySelector("[data-key=again]"); turn++) {
        if (turn % 10 === 0 && press("[data-key=hint]")) while (document.querySelector("[aria-busy]")) await pause();
        ["[data-key=continue]", ...myMove.split(", ")].some(press);
        await pause();
    }
    return longTasks.map(({ duration }) => duration);
}"""


class Line(socketserver.ThreadingTCPServer):
    """Stands between the browser and a host. It counts what the browser receives, and can slow that down."""

    daemon_threads = True

    def __init__(self, port: int, speed: float = float("inf")) -> None:
        super().__init__(("127.0.0.1", 0), _Relay)
        self.port, self.speed, self.received, self.wire = port, speed, 0, threading.Lock()
        self.url = f"http://127.0.0.1:{self.server_address[1]}/"
        threading.Thread(target=self.serve_forever, daemon=True).start()


class _Relay(socketserver.BaseRequestHandler):
    server: Line

    def handle(self) -> None:
        with socket.create_connection(("127.0.0.1", self.server.port)) as host, suppress(OSError):
            threading.Thread(target=self._ask, args=[host], daemon=True).start()
            while data := host.recv(16384):
                with self.server.wire:
                    self.server.received += len(data)
                    time.sleep(len(data) / self.server.speed)
                self.request.sendall(data)

    def _ask(self, host: socket.socket) -> None:
        with suppress(OSError):
            while data := self.request.recv(16384):
                host.sendall(data)


def new_page(browser: Browser) -> Page:
    context = browser.new_context(viewport={"width": 360, "height": 640})
    context.set_default_timeout(600_000)
    return context.new_page()


def choose(page: Page, game: str, level: str, speed: str) -> None:
    """For the next time that the front page loads."""
    sitters = [{"who": who, "name": ""} for who in ("person", level, level, level)]
    chosen = {"game": game, "sitters": sitters, f"options.{game}": {"players": 4}, "settings": {"speed": speed}}
    page.evaluate(
        "all => { for (const key in all) localStorage[`spieltisch.${key}`] = JSON.stringify(all[key]) }", chosen
    )


def first_visit_to_a_server(browser: Browser, folder: Path) -> None:
    with serving(*SPIELTISCH, "serve", "--port=0", f"--database=sqlite:///{folder}/tables.db") as port:
        line, page = Line(port), new_page(browser)
        page.goto(line.url)
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        page.wait_for_timeout(2000)
        print(f"A server's first visit: {line.received / 1e3:.0f} kB")
        before = line.received
        page.click("[data-key=keep-offline]")
        page.wait_for_selector("[data-offline=ready]")
        print(f"The engine's download from a server: {(line.received - before) / 1e6:.2f} MB")
        page.context.close()


def first_visit_to_a_site(browser: Browser, site: Path, port: int) -> None:
    for file in sorted([*site.rglob("*.pack"), *site.rglob("worker-*.js")]):
        size = len(gzip.compress(file.read_bytes())) if file.suffix == ".js" else file.stat().st_size
        print(f"  {file.name.split('-')[0]}: {size / 1e6:.2f} MB")
    page, start = new_page(browser), time.perf_counter()
    page.add_init_script("""localStorage["spieltisch.settings"] = '{"speed": "instant"}'""")
    page.goto(Line(port, SLOW_LINE).url, wait_until="commit")
    moments = []
    for selector in ("[data-key=start]", f"{MY_MOVE}, [data-key=continue]", "[data-offline=ready]"):
        page.wait_for_function("selector => document.querySelector(selector)", arg=selector)
        moments.append(time.perf_counter() - start)
        if len(moments) == 1:
            page.click(selector)
    print(
        "The static site at 10 Mbit/s: usable after {:.1f} s, a first move {:.1f} s, offline {:.1f} s".format(*moments)
    )
    page.context.close()


def cached_starts(page: Page, url: str) -> None:
    """From opening the address until the person can move, with Play pressed at once and no waiting for the eye."""
    for game in GAMES:
        for level in ("casual", "strong"):
            choose(page, game, level, "instant")
            seconds = []
            for _ in range(STARTS):
                context = page.context
                page.close()
                page = context.new_page()
                page.goto(url, wait_until="commit")
                page.click("[data-key=start]")
                ready = "moves => document.querySelector(moves) && performance.now()"
                seconds.append(page.wait_for_function(ready, arg=f"{MY_MOVE}, [data-key=continue]").json_value() / 1000)
            middle, most = statistics.median(seconds), max(seconds)
            print(f"A cached start, {game} against {level}: median {middle:.2f} s, slowest {most:.2f} s")


def thinking(page: Page) -> None:
    """The page's last game was against `strong`, so its engine has NumPy once a hint has been given."""
    page.click("[data-key=hint]")
    page.wait_for_selector("[data-advised]")
    program = f"{THINKING.read_text(encoding='utf-8')}\njson.dumps(measure())"
    in_a_browser = page.workers[0].evaluate("code => python.runPython(code, { globals: python.toPy({}) })", program)
    natively = subprocess.check_output([sys.executable, THINKING])
    for place, figures in (("Chromium", in_a_browser), ("this machine's Python", natively)):
        for what, seconds in json.loads(figures).items():
            middle, most = statistics.median(seconds), max(seconds)
            top = statistics.quantiles(seconds, n=100, method="inclusive")[98]
            print(
                f"{what}, {place}: {len(seconds)} times, median {middle:.3f} s, 99% {top:.3f} s, slowest {most:.3f} s"
            )


def long_tasks(page: Page, url: str) -> None:
    for game in GAMES:
        choose(page, game, "strong", "fast")
        page.goto(url)
        page.reload()
        page.click("[data-key=start]")
        page.wait_for_selector(".stage .board svg")
        found: list[Any] = page.evaluate(PLAY_TO_THE_END, MY_MOVE)
        print(f"{game} against strong, with hints: tasks over 50 ms: {[round(each) for each in found]}")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, chromium() as browser:
        first_visit_to_a_server(browser, Path(scratch))
        subprocess.run([*SPIELTISCH, "site", site := Path(scratch, "site")], check=True, stdout=subprocess.DEVNULL)
        with serving(sys.executable, "-um", "http.server", "0", "--bind=127.0.0.1", f"--directory={site}") as port:
            first_visit_to_a_site(browser, site, port)
            context, url = (page := new_page(browser)).context, f"http://127.0.0.1:{port}/"
            page.goto(url)
            page.wait_for_selector("[data-offline=ready]")
        cached_starts(page, url)
        thinking(context.pages[0])
        long_tasks(context.pages[0], url)


main()
