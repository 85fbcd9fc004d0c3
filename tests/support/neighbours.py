"""The other programs that a host runs, on loopback: PostgreSQL, and nginx and Caddy as the manual sets them up."""

import os
import re
import shutil
import socket
import subprocess
import tempfile
from contextlib import ExitStack, contextmanager
from functools import cached_property
from pathlib import Path

from spieltisch.server.storage.database import open_database
from spieltisch.server.storage.schema import housekeeping, metadata, push_key
from tests.support.ports import reserved_port
from tests.support.waiting import eventually


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def from_the_manual(page, language):
    text = (Path(__file__).parents[2] / "docs" / page).read_text(encoding="utf-8")
    return re.search(rf"```{language}\n(.*?)```", text, re.DOTALL)[1]


class PostgreSQL:
    def __init__(self):
        self._user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root
        self.folder = tempfile.mkdtemp()
        if self._user:
            shutil.chown(self.folder, self._user)
        self._cleanup = ExitStack()
        self.port = self._cleanup.enter_context(reserved_port())
        self._run("initdb", "--username=host", "--auth=trust", "--encoding=UTF8", "--no-sync")
        self.start()

    def new_database(self, name, *flags):
        self._run("createdb", "--host=127.0.0.1", f"--port={self.port}", "--username=host", *flags, name)
        return f"postgresql://host@127.0.0.1:{self.port}/{name}"

    def prepared_database(self):
        """Always the same one, with today's schema and no games. Emptying it is much quicker than making a new one."""
        with self._prepared.begin() as connection:
            for table in reversed(metadata.sorted_tables):
                if table not in (housekeeping, push_key):
                    connection.execute(table.delete())
            connection.execute(housekeeping.update(), {"codes_rested_at": None})
        self._prepared.dispose()
        return self._prepared_url

    @cached_property
    def _prepared(self):
        return open_database(self._prepared_url)

    @cached_property
    def _prepared_url(self):
        return self.new_database("prepared")

    def start(self):
        settings = f"-h 127.0.0.1 -p {self.port} -k {self.folder} -F"  # without fsync, as no test cuts the power
        self._run("pg_ctl", "start", "--wait", "--log=log", "--options", settings)

    def crash(self):
        self._run("pg_ctl", "stop", "--mode=immediate")

    def _run(self, *command):
        variables = os.environ | {"PGDATA": f"{self.folder}/data"}
        subprocess.run(command, user=self._user, cwd=self.folder, env=variables, check=True, stdout=subprocess.DEVNULL)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.crash()
        self._cleanup.close()
        shutil.rmtree(self.folder)


@contextmanager
def nginx(server, folder):
    """Yields the address under which the server appears. Its access log is `folder/access.log`."""
    location = from_the_manual("host/hosting.md", "nginx").replace(":8750", f":{server.port}")
    scratch = "".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    with reserved_port() as port:
        (folder / "nginx.conf").write_text(
            "daemon off; master_process off; pid nginx.pid; events {}"
            f"http {{ access_log access.log; {scratch} server {{ listen 127.0.0.1:{port}; {location} }} }}"
        )
        with _listening(port, ["nginx", "-p", folder, "-c", "nginx.conf", "-e", "error.log"]):
            yield f"http://127.0.0.1:{port}/games"


@contextmanager
def caddy(ports, folder):
    """Yields the HTTPS address of the processes on these two ports, and the file of the certificate to trust."""
    site = from_the_manual("host/public-server.md", "caddyfile")
    site = re.sub(r":875([12])\b", lambda usual: f":{ports[int(usual[1]) - 1]}", site)
    offline = "{\nadmin off\nlocal_certs\nskip_install_trust\nauto_https disable_redirects\n}\n"
    variables = os.environ | dict.fromkeys(["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"], str(folder))
    with reserved_port() as port:
        site = site.replace("games.example.org {", f"https://127.0.0.1:{port} {{\nbind 127.0.0.1")
        (folder / "Caddyfile").write_text(offline + site)
        with _listening(port, ["caddy", "run"], cwd=folder, env=variables):
            eventually(lambda: list(folder.glob("caddy/certificates/local/*/*.json")))
            yield f"https://127.0.0.1:{port}", folder / "caddy/pki/authorities/local/root.crt"


@contextmanager
def _listening(port, command, **settings):
    with subprocess.Popen(command, **settings) as process:
        try:
            eventually(lambda: listens(port))
            yield
        finally:
            process.kill()
