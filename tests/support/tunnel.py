"""Puts a stand-in for `cloudflared` first on the PATH, so that no test can start the real one."""

import json
import os
import shlex
import sys

import psutil

from tests.support import fake_cloudflared
from tests.support.waiting import eventually

PUBLIC = f"{fake_cloudflared.ADDRESS}/"
"""Only to compare with. Requests go to `Tunnel.url`."""


class Tunnel:
    """Like a server, it has a `url`. With `launcher`, the program is the child of a shell, as some installers do it."""

    def __init__(self, folder, monkeypatch, behaviour="working", launcher=False):
        self.program, self._notes = folder / "cloudflared", folder / "tunnel.json"
        command = shlex.join([sys.executable, "-I", "-S", fake_cloudflared.__file__, behaviour, str(self._notes)])
        self.program.write_text(f'#!/bin/sh\n{"" if launcher else "exec "}{command} "$@"\nexit\n')
        self.program.chmod(0o755)
        monkeypatch.setenv("PATH", str(folder), prepend=os.pathsep)

    @property
    def url(self):
        return f"http://127.0.0.1:{self.noted('port')}"

    @property
    def process(self):
        return psutil.Process(self.noted("pid"))

    def noted(self, fact):
        eventually(self._notes.exists)
        return json.loads(self._notes.read_text())[fact]
