"""A plain web host on loopback, which knows nothing of Spieltisch and sends no special headers."""

import re
import shutil
import threading
from contextlib import contextmanager, suppress
from functools import partial
from http.server import BaseHTTPRequestHandler, SimpleHTTPRequestHandler, ThreadingHTTPServer

from tests.support.in_process import output

PATH = "/some/one/games/"


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, host, *arguments):
        self.host = host
        super().__init__(*arguments, directory=host.folder)

    def do_GET(self):
        self.host.requests.append(self.path)
        if not self.host.is_up:
            self.close_connection = True
        elif not self.path.startswith(PATH):
            self.send_error(404)
        else:
            self.path = self.path.removeprefix(PATH[:-1])
            del self.headers["If-Modified-Since"]  # it counts whole seconds, and a test's releases are closer
            with suppress(ConnectionError):
                super().do_GET()

    def copyfile(self, source, target):
        content, host = source.read(), self.host
        if host.troubled and re.search(host.troubled, self.path):
            target.write(content[: len(content) // 2])
            target.flush()
            host.is_halfway.set()
            if host.goes_on.wait() and not host.cuts_off:
                target.write(content[len(content) // 2 :])
        else:
            target.write(content)

    def log_message(self, *words):
        pass


class StaticHost:
    """It serves what `spieltisch site` writes, under a path."""

    def __init__(self, folder):
        self.folder, self.requests, self.is_up = folder / "site", [], True
        self.troubled, self.cuts_off = None, False
        self.is_halfway, self.goes_on = threading.Event(), threading.Event()
        output("site", str(self.folder))

    def __enter__(self):
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, self))
        self.url = f"http://127.0.0.1:{self._server.server_port}{PATH}"
        threading.Thread(target=self._server.serve_forever, args=[0.01]).start()
        return self

    def __exit__(self, *error):
        self.stop()
        shutil.rmtree(self.folder)

    def stop(self):
        self.goes_on.set()
        self._server.shutdown()
        self._server.server_close()

    def pause_halfway(self, pattern):
        self.troubled = pattern

    def cut_off_halfway(self, pattern):
        self.troubled, self.cuts_off = pattern, True
        self.goes_on.set()

    def mend(self):
        self.troubled = None
        self.goes_on.set()


@contextmanager
def answering_404(port):
    """As some proxies do when the server behind them has gone."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_error(404)

        do_POST = do_PUT = do_GET  # noqa: N815
        log_message = _Handler.log_message

    with ThreadingHTTPServer(("127.0.0.1", port), Handler) as proxy:
        threading.Thread(target=proxy.serve_forever, args=[0.01]).start()
        try:
            yield
        finally:
            proxy.shutdown()


def become_next_release(folder):
    """Gives the page in this folder a new release, with new scripts and a new game pack. The old ones are gone."""
    release = re.search(r'data-release="(\w+)"', (folder / "index.html").read_text())[1]
    renamed = {release: f"{release}next"}
    for file in [*folder.rglob("assets/*.js"), *folder.rglob("assets/game-*.pack")]:
        renamed[file.name] = file.rename(file.with_stem(f"{file.stem}-next")).name
    for file in [folder / "index.html", *folder.rglob("*.js")]:
        text = file.read_text(encoding="utf-8")
        file.write_text(re.sub("|".join(map(re.escape, renamed)), lambda old: renamed[old[0]], text), encoding="utf-8")
    return renamed[release]
