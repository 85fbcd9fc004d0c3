"""The other programs that a host runs, on loopback: PostgreSQL, and nginx and Caddy as the manual sets them up."""

import os
import re
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.support.waiting import eventually


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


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
        self.port = free_port()
        self._run("initdb", "--username=host", "--auth=trust", "--encoding=UTF8", "--no-sync")
        self.start()

    def new_database(self, name, *flags):
        self._run("createdb", "--host=127.0.0.1", f"--port={self.port}", "--username=host", *flags, name)
        return f"postgresql://host@127.0.0.1:{self.port}/{name}"

    def start(self):
        settings = f"-h 127.0.0.1 -p {self.port} -k {self.folder}"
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
        shutil.rmtree(self.folder)


@contextmanager
def nginx(server, folder):
    """Yields the address under which the server appears. Its access log is `folder/access.log`."""
    location = from_the_manual("hosting.md", "nginx").replace(":8750", f":{server.port}")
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


@contextmanager
def caddy(ports, folder):
    """Yields the HTTPS address of the processes on these two ports, and the file of the certificate to trust."""
    port, site = free_port(), from_the_manual("public-server.md", "caddyfile")
    site = re.sub(r":875([12])\b", lambda usual: f":{ports[int(usual[1]) - 1]}", site)
    site = site.replace("games.example.org {", f"https://127.0.0.1:{port} {{\nbind 127.0.0.1")
    offline = "{\nadmin off\nlocal_certs\nskip_install_trust\nauto_https disable_redirects\n}\n"
    (folder / "Caddyfile").write_text(offline + site)
    variables = os.environ | dict.fromkeys(["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"], str(folder))
    with subprocess.Popen(["caddy", "run"], cwd=folder, env=variables) as process:
        try:
            eventually(lambda: listens(port) and list(folder.glob("caddy/certificates/local/*/*.json")))
            yield f"https://127.0.0.1:{port}", folder / "caddy/pki/authorities/local/root.crt"
        finally:
            process.kill()
