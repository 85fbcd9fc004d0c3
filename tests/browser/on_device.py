"""For the tests of the engine in the browser."""

import inspect
import json
import shutil

from spieltisch import page
from tests.support.sources import steady_chance
from tests.support.waiting import eventually

READY = "[data-offline=ready]"
OFFLINE_PLAY = {"service_workers": "allow"}

SEEDING = """
import sys, spieltisch as st, spieltisch.browser.device as module
from zlib import crc32
{steady_chance}
class Device(module.Device):
    def __init__(self, host):
        super().__init__(host, module.Sources(chance=steady_chance({luck!r})))
        sys.device = self
module.Device = Device
"""
STORED = """async store => {
    const { name } = (await indexedDB.databases()).find(({ name }) => name.startsWith("spieltisch /"));
    const answer = (request) => new Promise((done) => { request.onsuccess = () => done(request.result) });
    const database = await answer(indexedDB.open(name));
    return answer(database.transaction(store).objectStore(store).getAll()).finally(() => database.close());
}"""
KEPT = """async () => {
    const requests = await (await caches.open((await caches.keys())[0])).keys();
    return requests.map(({ url }) => url.split("/").pop());
}"""


def seeded_copy(folder, luck):
    shutil.copytree(page.WEB, folder)
    [worker] = folder.glob("assets/worker-*.js")
    seeding = json.dumps(SEEDING.format(steady_chance=inspect.getsource(steady_chance), luck=luck))
    hook = f"""Object.defineProperty(self, "python", {{ set(python) {{
        python.runPython({seeding});
        self.run = (code) => python.runPythonAsync(code);
    }} }});"""
    worker.write_text(hook + worker.read_text(encoding="utf-8"), encoding="utf-8")
    return folder


def run_python(tab, code):
    """In the tab's engine, where `sys.device` is its `Device`."""

    def started():
        tab.evaluate("null")  # Playwright hears of a new worker only during a call
        return next((worker for worker in tab.workers if worker.evaluate("'run' in self")), None)

    return eventually(started).evaluate("code => run(code)", code)


def heads(tab):
    return [table["head"] for table in tab.evaluate(STORED, "tables")]


def changes(tab):
    return tab.evaluate(STORED, "changes")


def kept_files(tab):
    return tab.evaluate(KEPT)


def seat_bots(visitor, *names):
    """From the second seat on."""
    for seat, name in enumerate(names, 1):
        visitor.choose_sitter(seat, name)
