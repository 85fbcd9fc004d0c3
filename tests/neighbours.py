"""The other programs that a host runs, on loopback: PostgreSQL, and nginx as docs/hosting.md sets it up."""

import os
import re
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.server.client import eventually


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class PostgreSQL:
    def __init__(self):
        self._user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root
        self._folder = tempfile.mkdtemp()
        if self._user:
            shutil.chown(self._folder, self._user)
        self._port = free_port()
        self._run("initdb", "--username=host", "--auth=trust", "--encoding=UTF8", "--no-sync")
        self.start()

    def new_database(self, name):
        self._run("createdb", "--host=127.0.0.1", f"--port={self._port}", "--username=host", name)
        return f"postgresql://host@127.0.0.1:{self._port}/{name}"

    def start(self):
        settings = f"-h 127.0.0.1 -p {self._port} -k {self._folder}"
        self._run("pg_ctl", "start", "--wait", "--log=log", "--options", settings)

    def crash(self):
        self._run("pg_ctl", "stop", "--mode=immediate")

    def _run(self, *command):
        variables = os.environ | {"PGDATA": f"{self._folder}/data"}
        subprocess.run(command, user=self._user, cwd=self._folder, env=variables, check=True, stdout=subprocess.DEVNULL)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self._folder)


@contextmanager
def nginx(server, folder):
    """Yields the address under which the server appears. Its access log is `folder/access.log`."""
    manual = (Path(__file__).parents[1] / "docs/hosting.md").read_text(encoding="utf-8")
    location = re.search(r"```nginx\n(.*?)```", manual, re.DOTALL)[1].replace(":8750", f":{server.port}")
    port = free_port()
    scratch = "".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; events {}"
        f"http {{ access_log access.log; {scratch} server {{ listen 127.0.0.1:{port}; {location} }} }}"
    )
    with subprocess.Popen(["nginx", "-p", folder, "-c", "nginx.conf", "-e", "error.log"]) as process:
        try:
            eventually(lambda: listens(port))
            yield f"http://127.0.0.1:{port}/games"
        finally:
            process.kill()
