"""Times every feature through every interface, at the usual size and at ten times that.

The times are kept in build/features, so the table also has the interfaces that were timed earlier.
"""

import argparse
import json
import sys
import tempfile
from importlib import import_module
from pathlib import Path

from stopwatch import FEATURES, Stopwatch

BENCHMARKS = Path(__file__).resolve().parent.parent
KEPT = BENCHMARKS.parent / "build/features"
INTERFACES = {
    "page": ("Page", "in_a_browser", "measure_at_a_server"),
    "device": ("On the device", "in_a_browser", "measure_on_the_device"),
    "http": ("HTTP", "over_http", "measure"),
    "commands": ("Command line", "in_a_terminal", "measure"),
    "python": ("Python", "in_python", "measure"),
}
"""Each has a heading, and the module and the function that time it."""


def measure(interface: str) -> None:
    _, module, function = INTERFACES[interface]
    stopwatch = Stopwatch()
    with tempfile.TemporaryDirectory() as folder:
        getattr(import_module(module), function)(stopwatch, Path(folder))
    KEPT.mkdir(parents=True, exist_ok=True)
    (KEPT / f"{interface}.json").write_text(json.dumps(stopwatch.medians()), encoding="utf-8")


def in_milliseconds(seconds: float) -> str:
    rounded = float(f"{1000 * seconds:.2g}")
    return f"{rounded:,.0f}" if rounded >= 1 else "<1"


def table() -> str:
    files = {heading: KEPT / f"{interface}.json" for interface, (heading, *_) in INTERFACES.items()}
    columns = {heading: json.loads(file.read_bytes()) for heading, file in files.items() if file.exists()}
    rows = [["Milliseconds", *columns], ["---"] * (1 + len(columns))]
    for feature, words in FEATURES.items():
        rows.append([words, *(" / ".join(map(in_milliseconds, each.get(feature, []))) for each in columns.values())])
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="*", choices=INTERFACES, default=INTERFACES, help="the interfaces to time")
    sys.path.append(str(BENCHMARKS / "page"))  # for its hosts and its made-up records
    for name in parser.parse_args().only:
        measure(name)
    print(table())
