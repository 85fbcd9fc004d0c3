"""Debian's Firefox, by WebDriver BiDi and by touch."""

import base64
import io
import itertools
import json
import re
import shutil

from PIL import Image
from websockets.sync.client import connect

from tests.browser.other_browsers.page import Page
from tests.server.client import PATIENCE, receive

INSECURE_HOST = "kitchen.test"
"""Firefox resolves it to loopback, and distrusts it as it does an address on a home network."""
HUNG_UP = "Firefox can’t establish a connection to the server at ws:"
"""Logged also when a screen is left while its socket is opening. A socket that never opens shows in the page."""

PREFERENCES = {
    "network.dns.localDomains": INSECURE_HOST,
    "devtools.jsonview.enabled": False,  # its viewer has no storage
    "dom.w3c_touch_events.enabled": 1,
    "ui.primaryPointerCapabilities": 1,  # a coarse pointer that cannot hover
    "ui.allPointerCapabilities": 1,
    # No background networking. The first line stops whatever the others miss.
    "network.dns.disabled": True,
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.newtabpage.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.update.enabled": False,
    "browser.startup.page": 0,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "dom.security.https_first": False,
    "extensions.getAddons.cache.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "telemetry.fog.test.localhost_port": -1,
}


class Firefox(Page):
    by = "touch"

    def _launch(self):
        program = shutil.which("firefox-esr") or shutil.which("firefox")
        assert program, "The tests need Firefox: sudo apt install firefox-esr"
        profile = self.home / "profile"
        profile.mkdir()
        lines = (f'user_pref("{name}", {json.dumps(value)});\n' for name, value in PREFERENCES.items())
        (profile / "user.js").write_text("".join(lines))
        self._start(
            *(program, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"),
            MOZ_CRASHREPORTER_DISABLE="1",
            MOZ_REMOTE_SETTINGS_DEVTOOLS="1",  # or it ignores services.settings.server
        )
        address = self._wait_until(lambda: re.search(r"listening on (ws://127\.0\.0\.1:\d+)\n", self.log.read_text()))
        self._socket = self.cleanup.enter_context(
            connect(f"{address[1]}/session", proxy=None, max_size=None, open_timeout=PATIENCE, ping_interval=None)
        )
        self._ids, self._errors = itertools.count(), []
        self._ask("session.new", capabilities={})
        self._tab = self._ask("browsingContext.create", type="tab")["context"]
        self._ask("session.subscribe", events=["log.entryAdded"], contexts=[self._tab])
        self._ask("browsingContext.setViewport", context=self._tab, viewport=self.size)

    def _ask(self, method, **parameters):
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": parameters}))
        while (message := receive(self._socket))["type"] == "event":
            if message["params"]["level"] == "error" and not message["params"]["text"].startswith(HUNG_UP):
                self._errors.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]

    def _navigate(self, url):
        self._ask("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def _reload(self):
        self._ask("browsingContext.reload", context=self._tab, wait="complete")

    def _call(self, function):
        target = {"context": self._tab}
        outcome = self._ask("script.callFunction", functionDeclaration=function, target=target, awaitPromise=True)
        assert outcome["type"] == "success", (outcome["exceptionDetails"]["text"], self._errors)
        return outcome["result"]["value"]

    def _perform(self, actions):
        self._ask("input.performActions", context=self._tab, actions=actions)

    def take_errors(self):
        self.evaluate("null")  # events are read on the way to an answer
        errors, self._errors = self._errors, []
        return errors

    def screenshot(self):
        png = self._ask("browsingContext.captureScreenshot", context=self._tab)["data"]
        return Image.open(io.BytesIO(base64.b64decode(png))).convert("RGB")
