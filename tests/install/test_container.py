"""The container's files. Building an image needs Docker, so this runs the image's commands without one."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import yaml

from tests.server.client import Table, http
from tests.support.commands import COMMAND
from tests.support.ports import reserved_port
from tests.support.waiting import PATIENCE

ROOT = Path(__file__).parents[2]
LAST_STAGE = (ROOT / "Dockerfile").read_text(encoding="utf-8").replace("\\\n", "").split("\nFROM ")[-1]
VARIABLES = dict(re.findall(r"^ENV (SPIELTISCH_\w+)=(\S+)$", LAST_STAGE, re.MULTILINE))


def instruction(name):
    return re.search(rf"^{name} (.*)$", LAST_STAGE, re.MULTILINE)[1]


class Container:
    """The image's command and variables, with a folder for its volume, and on a free port of loopback."""

    def __init__(self, volume, port):
        self.url = f"http://127.0.0.1:{port}"
        moved = {name: value.replace(instruction("VOLUME"), str(volume)) for name, value in VARIABLES.items()}
        elsewhere = {"HOME": str(volume.parent), "XDG_DATA_HOME": str(volume.parent)}
        self.variables = os.environ | elsewhere | moved | {"SPIELTISCH_HOST": "127.0.0.1", "SPIELTISCH_PORT": str(port)}

    def __enter__(self):
        program, *arguments = json.loads(instruction("ENTRYPOINT")) + json.loads(instruction("CMD"))
        assert program == "spieltisch"
        self.process = subprocess.Popen([*COMMAND, *arguments], env=self.variables, stdout=subprocess.PIPE, text=True)
        assert self.url in self.process.stdout.readline()
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.communicate(timeout=PATIENCE)

    def is_healthy(self):
        program, *arguments = json.loads(instruction("HEALTHCHECK").partition(" CMD ")[2])
        assert program == "python"
        check = subprocess.run([sys.executable, *arguments], env=self.variables, capture_output=True, timeout=PATIENCE)
        return check.returncode == 0


def test_the_health_check_tells_whether_it_serves_and_the_volume_alone_keeps_a_game(tmp_path):
    first, second = tmp_path / "first/volume", tmp_path / "second/volume"
    first.mkdir(parents=True)
    with reserved_port() as port:
        with Container(first, port) as container:
            assert container.is_healthy()
            table = Table(container)
        assert not container.is_healthy()
        second.parent.mkdir()
        with Container(first.rename(second), port):
            assert http.get(table.url).is_success


def test_compose_keeps_the_images_volume_and_offers_its_port_to_this_computer_only():
    compose = yaml.safe_load((ROOT / "compose.yaml").read_text(encoding="utf-8"))
    (service,), (volume,) = compose["services"].values(), compose["volumes"]
    assert service["volumes"] == [f"{volume}:{instruction('VOLUME')}"]
    assert service["ports"] == [f"127.0.0.1:{instruction('EXPOSE')}:{VARIABLES['SPIELTISCH_PORT']}"]
    assert VARIABLES["SPIELTISCH_HOST"] == "0.0.0.0"  # or Docker could not pass a connection on
