"""What the drivers share: the part of Playwright's `Page` that a `Visitor` plays with, and a browser's processes."""

import json
import os
import subprocess
import tempfile
from abc import ABC, abstractmethod
from contextlib import ExitStack, suppress
from pathlib import Path
from types import SimpleNamespace

import psutil

from tests.browser.visitor import PHONE
from tests.support.waiting import eventually


class Page(ABC):
    """A browser of its own with one tab, for the length of a `with`. `by` is what it presses with."""

    by: str

    def __init__(self, size=PHONE):
        self.size = size
        self.mouse = self.touchscreen = SimpleNamespace(click=self.press_at, tap=self.press_at)
        self.cleanup = ExitStack()
        self._scripts = {}
        self._processes = []

    @abstractmethod
    def _launch(self): ...

    @abstractmethod
    def _navigate(self, url): ...

    @abstractmethod
    def _call(self, function):
        """Runs the source of an async function without parameters, and returns the string that it gives."""

    @abstractmethod
    def _perform(self, actions): ...

    @abstractmethod
    def take_errors(self):
        """Every uncaught error, rejected promise and `console.error` since the last call."""

    @abstractmethod
    def screenshot(self):
        """The viewport as a Pillow image."""

    def __enter__(self):
        with self.cleanup:
            self.home = Path(self.cleanup.enter_context(tempfile.TemporaryDirectory(prefix="spieltisch-browser-")))
            self.log = self.home / "output.log"
            self._launch()
            self.cleanup = self.cleanup.pop_all()
        return self

    def __exit__(self, *_):
        self.cleanup.close()

    @abstractmethod
    def _reload(self): ...

    def goto(self, url):
        self._navigate(url)
        self._run_scripts()

    def reload(self):
        self._reload()
        self._run_scripts()

    def _run_scripts(self):
        for script in self._scripts.values():
            self.evaluate(f"() => {{ {script} }}")

    def add_init_script(self, path):
        """Unlike Playwright's, it runs once `goto` has loaded the page."""
        self._scripts[path] = path.read_text(encoding="utf-8")

    def evaluate(self, expression, argument=None):
        """The value of `expression`, or, if that is a function, what it gives for `argument`."""
        function = f"""async () => {{
            const value = ({expression});
            return JSON.stringify(await (typeof value === "function" ? value({json.dumps(argument)}) : value) ?? null);
        }}"""
        return json.loads(self._call(function))

    @property
    def url(self):
        return self.evaluate("location.href")

    def press_at(self, x, y):
        steps = [
            {"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        self._perform([{"type": "pointer", "id": self.by, "parameters": {"pointerType": self.by}, "actions": steps}])

    def _start(self, *command, **variables):
        """The program gets none of the user's profile, proxy, display, sound server or message buses."""
        apart = {
            "PATH": os.environ["PATH"],
            "HOME": str(self.home),
            "TMPDIR": str(self.home),
            "LANG": "C.UTF-8",
            "PULSE_SERVER": f"unix:{self.home}/none",
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "DBUS_SYSTEM_BUS_ADDRESS": "disabled:",
        }
        with self.log.open("a") as log:
            process = psutil.Popen(command, env=apart | variables, stdin=subprocess.DEVNULL, stdout=log, stderr=log)
        self._processes.append(process)
        self.cleanup.callback(_end_with_descendants, process)
        return process

    def _wait_until(self, ready):
        def look():
            assert all(process.poll() is None for process in self._processes), self.log.read_text()
            return ready()

        return eventually(look)


def _end_with_descendants(process):
    if process.poll() is not None:
        return
    descendants = process.children(recursive=True)
    process.terminate()  # killed, Xvfb would leave its socket behind
    _, stubborn = psutil.wait_procs([process], timeout=10)
    for each in stubborn + descendants:
        with suppress(psutil.NoSuchProcess):
            each.kill()
    process.wait()
