"""A server whose clock is off by the seconds in the file `clock`, in the folder `SPIELTISCH_TROUBLES`."""

import sys
import time
from datetime import datetime

from spieltisch.cli import main
from spieltisch.server import serving  # noqa: F401 (its models must see the real datetime)
from spieltisch.tables import sources
from tests.server import troubled_games

COMMAND = [sys.executable, "-c", "import tests.server.set_clock as c; c.serve()"]


def set_clock(folder, seconds):
    (folder / "draft").write_text(str(seconds))
    (folder / "draft").replace(folder / "clock")


class SetDatetime:
    @staticmethod
    def now(zone):
        return datetime.fromtimestamp(time.time(), zone)


def serve():
    file, real_time = troubled_games.switch("clock"), time.time
    time.time = lambda: real_time() + (float(file.read_text()) if file.exists() else 0)
    sources.datetime = SetDatetime
    troubled_games.register()
    main()
