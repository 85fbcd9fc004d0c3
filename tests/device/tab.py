"""The device's engine in this process, with a browser's storage in memory."""

import asyncio
import json
import threading
from queue import Queue

from spieltisch.browser.device import Device
from tests.support.waiting import PATIENCE


class Storage:
    """Does what web/device/store.ts does. Set `trouble` to make every write fail."""

    def __init__(self):
        self.heads, self.changes, self.trouble = {}, {}, None

    async def read(self, table_id, known_version):
        await asyncio.sleep(0)
        later = [row for row in self.changes.get(table_id, []) if row["version"] > known_version]
        return json.dumps({"head": self.heads.get(table_id), "changes": later})

    async def write(self, version_before, head, changes):
        await asyncio.sleep(0)
        head = json.loads(head)
        if self.heads.get(head["id"], {"version": -1})["version"] != version_before:
            return "conflict"
        if self.trouble:
            return self.trouble
        self.heads[head["id"]] = head
        self.changes.setdefault(head["id"], []).extend(json.loads(changes))
        return "stored"

    async def load(self, part):
        return False


class Browser:
    """All its tabs share one storage and one event loop."""

    def __init__(self, sources):
        self.sources, self.storage = sources, Storage()

    def __enter__(self):
        self.loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self.loop.run_forever)
        self._thread.start()
        return self

    def __exit__(self, *error):
        async def hang_up():
            sockets = asyncio.all_tasks() - {asyncio.current_task()}
            for socket in sockets:
                socket.cancel()
            await asyncio.gather(*sockets, return_exceptions=True)

        self.run(hang_up())
        self.loop.call_soon_threadsafe(self.loop.stop)
        self._thread.join()
        self.loop.close()

    def run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self.loop).result(PATIENCE)

    def new_tab(self):
        return Tab(self)


class Tab:
    def __init__(self, browser):
        self.browser, self.device = browser, Device(browser.storage, browser.sources)

    def request(self, method, address, seat=None, body=None):
        """A coroutine, for requests that are to overlap."""
        data = body if isinstance(body, bytes) else b"" if body is None else json.dumps(body).encode()
        return self.device.request(method, address, "" if seat is None else f"seat.{seat}", data)

    def ask(self, *request, **more):
        status, text = self.browser.run(self.request(*request, **more))
        return status, json.loads(text or "null")

    def follow(self, table_id, seat=None, **hello):
        return Socket(self, table_id, {"token": None if seat is None else f"seat.{seat}", **hello})


class Socket:
    def __init__(self, tab, table_id, hello):
        self._loop, self._heard = tab.browser.loop, Queue()

        async def dial():
            return tab.device.dial(
                table_id, json.dumps(hello), self._heard.put, lambda code: self._heard.put(str(code))
            )

        self._hang_up = tab.browser.run(dial())

    def recv(self, seconds):
        """A message, or the code with which the socket has closed."""
        return self._heard.get(timeout=seconds)

    def close(self):
        self._loop.call_soon_threadsafe(self._hang_up)
