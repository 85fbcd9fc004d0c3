"""Debian's WebKitGTK under Xvfb, by WebDriver and by mouse: its driver has no touch."""

import re
import shutil
import socket
from pathlib import Path
from urllib.parse import urljoin

from PIL import ImageGrab

from tests.browser.other_browsers.page import Page
from tests.server.client import body, http

TOOLBAR_ROOM = 100
NARROW_TOOLBAR = "* { min-width: 0; padding: 0; margin: 0 }"
"""Or the window stays 447 px wide."""
WATCHED_WINDOW = Path(__file__).with_name("watched_window.js")


class WebKit(Page):
    by = "mouse"

    def _launch(self):
        program = next(Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser"), None)
        installed = program and shutil.which("WebKitWebDriver") and shutil.which("Xvfb")
        assert installed, "The tests need WebKit: sudo apt install webkit2gtk-driver xvfb gstreamer1.0-plugins-good"
        style = self.home / ".config/gtk-3.0/gtk.css"
        style.parent.mkdir(parents=True)
        style.write_text(NARROW_TOOLBAR)

        width, height = self.size["width"], self.size["height"]
        screen = f"{width}x{height + TOOLBAR_ROOM}x24"
        self._start("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", screen)
        self._display = ":" + self._wait_until(lambda: re.search(r"^(\d+)\n", self.log.read_text(), re.MULTILINE))[1]

        inspector = _free_port()
        browser = self._start(
            *(program, "--automation", f"--geometry={width}x{height}"),
            "--javascript-can-open-windows-automatically=true",
            DISPLAY=self._display,
            GIO_USE_PROXY_RESOLVER="dummy",
            GSETTINGS_BACKEND="memory",
            GST_PLUGIN_FEATURE_RANK="jackaudiosink:NONE,alsasink:NONE",
            NO_AT_BRIDGE="1",
            WEBKIT_DISABLE_COMPOSITING_MODE="1",
            WEBKIT_INSPECTOR_SERVER=f"127.0.0.1:{inspector}",
        )
        self._wait_until(lambda: _listens(browser, inspector))
        port = _free_port()
        driver = self._start("WebKitWebDriver", "--host=127.0.0.1", f"--port={port}", f"--target=127.0.0.1:{inspector}")
        self._wait_until(lambda: _listens(driver, port))

        self._address = f"http://127.0.0.1:{port}"
        self._address += "/session/" + self._ask("session", capabilities={})["sessionId"]
        self._opener = body(http.get(f"{self._address}/window"))["value"]
        self._errors, self._is_open = [], False

    def _ask(self, path, **parameters):
        return body(http.post(f"{self._address}/{path}", json=parameters))["value"]

    def _navigate(self, url):
        """Each page gets a window of its own, to be watched from its first line."""
        if self._is_open:
            self._errors = self.take_errors()
            self._is_open = False
            body(http.delete(f"{self._address}/window"))
            self._ask("window", handle=self._opener)
        self._ask("url", url=urljoin(url, "/nothing"))
        self.evaluate(f"url => {{ {WATCHED_WINDOW.read_text(encoding='utf-8')} return openWatched(url) }}", url)
        [window] = set(body(http.get(f"{self._address}/window/handles"))["value"]) - {self._opener}
        self._ask("window", handle=window)
        self._is_open = True
        self._toolbar = self.evaluate("outerHeight - innerHeight")
        self._ask("window/rect", x=0, y=0, width=self.size["width"], height=self.size["height"] + self._toolbar)
        self._wait_until(lambda: self.evaluate("{width: innerWidth, height: innerHeight}") == self.size)

    def _reload(self):
        self._ask("refresh")

    def _call(self, function):
        return self._ask("execute/sync", script=f"return ({function})()", args=[])

    def _perform(self, actions):
        self._ask("actions", actions=actions)

    def take_errors(self):
        errors, self._errors = self._errors, []
        return errors + (self.evaluate("opener.errors.splice(0)") if self._is_open else [])

    def screenshot(self):
        """From the display, because the driver's own screenshot hangs on the boards."""
        self.evaluate("new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))")
        viewport = (0, self._toolbar, self.size["width"], self._toolbar + self.size["height"])
        return ImageGrab.grab(viewport, xdisplay=self._display)


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def _listens(process, port):
    return any(each.status == "LISTEN" and each.laddr.port == port for each in process.net_connections())
