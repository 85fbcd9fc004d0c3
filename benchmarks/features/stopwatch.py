"""The table's rows, and the times that are taken for them."""

import statistics
import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager

SCALES = (1, 10)
REPEATS = 3
"""For most features. Those that take many seconds are timed once."""

FEATURES = {
    "start": "Start the program",
    "table": "Start a table at a position",
    "step": "A step, and the bots' answers",
    "takeback": "A takeback",
    "reopen": "Reopen the table",
    "record": "Open a record",
    "position": "Go to a position",
    "notes": "Read one seat's notes",
    "hint": "A hint",
    "review": "A whole review",
    "make link": "Make a challenge",
    "open link": "Open a challenge",
    "daily": "`expert` plays today's game",
    "puzzle": "Open a puzzle",
    "import": "Import your record",
    "upload": "Send it to the server",
    "own record": "Open your record",
    "search": "Search all of it",
    "download": "Download it",
    "group": "Open a group with its talk",
    "arena": "The arena",
    "study": "A study",
    "dataset": "A data set",
    "backup": "A backup",
    "restore": "Restore it",
    "site": "Write the static edition",
}


class Timed:
    share = 1.0
    """How much of the work was done, if it was cut off."""


class Stopwatch:
    def __init__(self) -> None:
        self._seconds: dict[tuple[str, int, str], list[float]] = defaultdict(list)

    @contextmanager
    def __call__(self, feature: str, scale: int = 1, game: str = "") -> Iterator[Timed]:
        start = time.perf_counter()
        yield (timed := Timed())
        seconds = (time.perf_counter() - start) / timed.share
        print(f"{FEATURES[feature]}, {scale}× {game}: {1000 * seconds:.1f} ms", file=sys.stderr)
        self._seconds[feature, scale, game].append(seconds)

    def medians(self) -> dict[str, list[float]]:
        """For each feature, the slower game's median at each scale."""
        slowest: dict[str, dict[int, float]] = defaultdict(dict)
        for (feature, scale, _), seconds in sorted(self._seconds.items()):
            slowest[feature][scale] = max(slowest[feature].get(scale, 0), statistics.median(seconds))
        return {feature: list(by_scale.values()) for feature, by_scale in slowest.items()}
